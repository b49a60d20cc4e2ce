#include "model/store/sqlite.h"
#include "tests/support/suite.h"
#include "tests/views/providers/shop_project.h"
#include "views/editors/adso_editor.h"
#include "views/editors/field_grid.h"
#include "views/editors/new_object.h"
#include "views/providers/aggregation_level_editor.h"
#include "views/providers/hana_editor.h"
#include "views/providers/open_ods_editor.h"
#include "views/providers/provider_rows.h"

#include <QLabel>
#include <QTreeWidget>

namespace tributary {
using namespace testing;

class ProviderEditorsTest : public QObject {
    Q_OBJECT

    static bool says(const QWidget& widget, const QString& words) {
        return std::ranges::any_of(widget.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }

private Q_SLOTS:
    void eachTypeStartsFromTheSelectedProvider() {
        ShopProject project;
        const auto create = [&](ObjectType type, const char* selected) {
            auto* dialog = new NewObjectDialog(project.document(), type, &project.object(selected), nullptr);
            const QString name = child<QLineEdit>(*dialog, "name").text();
            child<QAbstractButton>(*dialog, "create").click();
            return project.object(name);
        };
        using enum ObjectType;
        for (const ObjectType type :
             {ClassicDso, InfoCube, OpenOdsView, HanaArtifact, CompositeProvider, MultiProvider, HybridProvider}) {
            const Object created = create(type, "ORDERS");
            QVERIFY(created.type() == type);
            QCOMPARE(namesIn(created.fields()), "DOC,CUSTOMER,AMOUNT,CURRENCY");
        }
        for (const ObjectType type : {AggregationLevel, RestrictedKeyFigure, CalculatedKeyFigure, Query}) {
            QVERIFY(create(type, "CP_ORDERS").type() == type);
        }
        QVERIFY(create(Workbook, "Q_ORDERS").as<AnalysisWorkbook>()->queries ==
                std::vector{Reference::parse("Q_ORDERS")});
        QVERIFY(create(RestrictedKeyFigure, "Q_ORDERS").as<ReusableKeyFigure>()->provider ==
                Reference::parse("CP_ORDERS"));
        const auto& query = *project.object("Q_ORDERS").as<tributary::Query>();
        QCOMPARE(query.rows.at(0).field.text(), "CUSTOMER");
        QCOMPARE(query.keyFigures.at(0).measure.keyFigure.text(), "AMOUNT");
        QCOMPARE(project.errors(), "");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void aQueryNeedsAProviderThatCanBeRead() {
        ShopProject project;
        NewObjectDialog dialog(project.document(), ObjectType::Query, &project.object("STAGE"), nullptr);
        QVERIFY(showChecked(dialog));
        QVERIFY(says(dialog, "Choose a provider."));
        QVERIFY(!child<QAbstractButton>(dialog, "create").isEnabled());
    }

    void classicObjectsOfferOnlyTheirKinds() {
        ShopProject project;
        for (const ObjectType type : {ObjectType::InfoCube, ObjectType::ClassicDso}) {
            const AdsoEditor editor(project.document(), project.propose(type, "ORDERS"));
            QCOMPARE(child<QAbstractButton>(editor, "standard").isHidden(), type == ObjectType::InfoCube);
            QCOMPARE(child<QAbstractButton>(editor, "dataMart").isHidden(), type == ObjectType::ClassicDso);
        }
    }

    void aViewReadsAnotherFileAndIsPersisted() {
        ShopProject project;
        Database(project.scratch().write("crm.db", {}))
            .script(
                "CREATE TABLE people (id TEXT PRIMARY KEY, label TEXT); CREATE TABLE other (x INTEGER);"
                "INSERT INTO people VALUES ('ANNA', 'Anna Ames'), ('BEN', 'Ben Best'); INSERT INTO other VALUES (1)");
        OpenOdsEditor editor(project.document(), project.propose(ObjectType::OpenOdsView));
        QVERIFY(showChecked(editor));
        const auto view = [&] { return *editor.object()->as<OpenOdsView>(); };
        const auto enterFile = [&](const QString& file) {
            retype(child<QLineEdit>(editor, "externalFile"), file);
            QTest::keyClick(&child<QLineEdit>(editor, "externalFile"), Qt::Key_Return);
            return settle(project.document());
        };
        choose(child<QComboBox>(editor, "origin"), "Another");
        QVERIFY(enterFile("missing.db"));
        QVERIFY(child<QLabel>(editor, "externalFault").isVisible());
        QVERIFY(enterFile("crm.db"));
        QVERIFY(!child<QLabel>(editor, "externalFault").isVisible());
        for (const char* table : {"other", "people"}) {
            const int steps = project->undoStack().count();
            choose(child<QComboBox>(editor, "externalTable"), table);
            QVERIFY(settle(project.document()));
            QCOMPARE(project->undoStack().count(), steps + 1);
        }
        QCOMPARE(namesIn(view().fields), "ID,LABEL");
        QVERIFY(view().keys == std::vector{Name("ID")});
        choose(child<QComboBox>(editor, "semantics"), "Texts");
        QCOMPARE(view().textField.text(), "LABEL");
        QCOMPARE(project.shown(editor, "LABEL"), "Anna Ames,Ben Best");

        click(editor, "persist");
        retype(child<QLineEdit>(editor, "adsoName"), "ORDERS");
        click(editor, "accept");
        QVERIFY(says(editor, "The name is taken"));
        retype(child<QLineEdit>(editor, "adsoName"), "PEOPLE");
        click(editor, "accept");
        QCOMPARE(namesIn(project.object("PEOPLE").fields()), "ID,LABEL");
        QVERIFY(project.object("LOAD_PEOPLE").type() == ObjectType::Dtp);
        QCOMPARE(project.errors(), "");
    }

    void aViewsGridHasKeysAndAssociations() {
        ShopProject project;
        OpenOdsEditor editor(project.document(), project.propose(ObjectType::OpenOdsView, "ORDERS"));
        QVERIFY(showChecked(editor));
        FieldModel& fields = child<FieldGrid>(editor).model();
        QVERIFY(fields.setData(fields.index(1, fields.columnOf(Property::Key)), Qt::Checked, Qt::CheckStateRole));
        QVERIFY(fields.setData(fields.index(0, fields.columnOf(Property::Association)), "CUSTOMER", Qt::EditRole));
        QVERIFY(fields.setData(fields.index(0, fields.columnOf(Property::Name)), "NUMBER", Qt::EditRole));
        QCOMPARE(columnText(fields, fields.columnOf(Property::Key)), "1,2,,");
        QCOMPARE(columnText(fields, fields.columnOf(Property::Association)), "CUSTOMER,,,");
        QCOMPARE(choicesFor(*editor.object(), Property::Association, project->working()).join(','), ",CUSTOMER,REGION");
        QCOMPARE(project.shown(editor, "NUMBER"), "1,2,3");
    }

    void aHanaArtifactIsMetadataUntilItIsBound() {
        ShopProject project;
        HanaEditor editor(project.document(), project.propose(ObjectType::HanaArtifact, "ORDERS"));
        QVERIFY(showChecked(editor));
        QVERIFY(says(editor, "metadata only"));
        QCOMPARE(project.shown(editor, "DOC"), "");
        choose(child<QComboBox>(editor, "binding"), "A SELECT");
        QVERIFY(!says(editor, "metadata only"));
        QCOMPARE(project.errors(), "");
        QCOMPARE(project.shown(editor, "DOC"), "1,2,3");

        child<QTabWidget>(editor, "pages").setCurrentIndex(1);
        click(editor, "addSource");
        answerWithProvider(editor, "RETURNS");
        dragRow(child<QTableView>(editor, "sourceFields"), 1, child<QTableView>(editor, "targetFields"), 1);
        retype(child<QLineEdit>(editor, "hanaFormula"), "upper(BUYER)");
        const std::vector<HanaMapping> mappings = editor.object()->as<HanaArtifact>()->sources.at(1).mappings;
        QCOMPARE(mappings.size(), 4U);
        QVERIFY(mappings.back() == (HanaMapping{Name("CUSTOMER"), Name("BUYER"), "upper(BUYER)"}));
    }

    void anAggregationLevelShowsItsGrain() {
        ShopProject project;
        const ObjectId level = project.propose(ObjectType::AggregationLevel, "ORDERS");
        AggregationLevelEditor editor(project.document(), level);
        QVERIFY(showChecked(editor));
        QCOMPARE(project.shown(editor, "AMOUNT"), "2.00,4.00");
        auto& fields = child<QTreeWidget>(editor, "chosenFields");
        QCOMPARE(fields.topLevelItem(3)->checkState(0), Qt::PartiallyChecked);
        project->deploy({level});
        QVERIFY(settle(project.document()));
        editor.reveal(Name("CUSTOMER"));
        QTest::keyClick(&fields, Qt::Key_Space);
        QCOMPARE(project.shown(editor, "AMOUNT"), "6.00");

        ProviderDataTab data(project.document(), level);
        QVERIFY(showChecked(data));
        QCOMPARE(project.shown(data, "AMOUNT"), "2.00,4.00");
        QCOMPARE(child<QLabel>(data, "rowCount").text(), "2 row(s) · as deployed");
    }
};

TRIBUTARY_TEST(ProviderEditorsTest);

} // namespace tributary

#include "provider_editors_test.moc"
