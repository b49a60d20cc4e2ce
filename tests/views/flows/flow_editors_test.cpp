#include "model/project/managing.h"
#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/sales_model.h"
#include "tests/views/widgets.h"
#include "views/editors/info_area_editor.h"
#include "views/editors/new_object.h"
#include "views/flows/dtp_editor.h"
#include "views/flows/mapping_model.h"
#include "views/flows/transformation_editor.h"

#include <QLabel>
#include <QTreeWidget>

namespace tributary {
using namespace testing;

class FlowEditorsTest : public QObject {
    Q_OBJECT

    static QTableView& sources(const QWidget& editor) { return child<QTableView>(editor, "sourceFields"); }
    static QTableView& targets(const QWidget& editor) { return child<QTableView>(editor, "targetFields"); }
    static QString rules(const QWidget& editor) { return columnText(*targets(editor).model(), MappingModel::RuleText); }

private Q_SLOTS:
    void fieldsConnectByDragOrKeyboard() {
        OpenProject project(salesModel);
        TransformationEditor editor(project.document(), project.id("TO_ORDERS"));
        QVERIFY(showChecked(editor));
        QCOMPARE(columnText(*targets(editor).model(), 0), "DOC,CUSTOMER,AMOUNT,RECORDMODE");
        dragRow(sources(editor), 1, targets(editor), 1);
        QCOMPARE(rules(editor), "DOC,BUYER,AMOUNT,");
        dragRow(targets(editor), 1, sources(editor), 0);
        QCOMPARE(rules(editor), "DOC,DOC,AMOUNT,");
        dragRow(sources(editor), 0, sources(editor), 2);
        QCOMPARE(project->undoStack().count(), 2);

        clickCell(targets(editor), 3, 0);
        clickCell(sources(editor), 1, 0);
        QTest::keyClick(&sources(editor), Qt::Key_Return);
        QCOMPARE(rules(editor), "DOC,DOC,AMOUNT,BUYER");
        targets(editor).setFocus();
        targets(editor).selectAll();
        QTest::keyClick(&targets(editor), Qt::Key_Delete);
        QCOMPARE(rules(editor), ",,,");
        click(editor, "matchByName");
        QCOMPARE(rules(editor), "DOC,,AMOUNT,");
    }

    void aRuleHasAConstantAnUpdateAndDescriptions() {
        OpenProject project(salesModel);
        TransformationEditor editor(project.document(), project.id("TO_ORDERS"));
        QVERIFY(showChecked(editor));
        editor.reveal(Name("AMOUNT"));
        choose(child<QComboBox>(editor, "ruleKind"), "Constant");
        retype(child<QLineEdit>(editor, "ruleValue"), "1.5");
        choose(child<QComboBox>(editor, "ruleUpdate"), "Sum");
        retype(*editor.findChildren<QLineEdit*>("description-de").back(), "Zaehler");
        const Rule expected{.number = 2,
                            .target = Name("AMOUNT"),
                            .logic = ConstantRule{"1.5"},
                            .update = Update::Sum,
                            .descriptions = {{Language("de"), "Zaehler"}}};
        QVERIFY(*editor.object()->as<Transformation>()->ruleFor(Name("AMOUNT")) == expected);
    }

    void aRuleWhoseFieldIsGoneCanBeRemoved() {
        OpenProject project(salesModel);
        TransformationEditor editor(project.document(), project.id("TO_ORDERS"));
        QVERIFY(showChecked(editor));
        project->edit(project.id("ORDERS"), "Drop", [](Object& object) { object.as<Adso>()->removeField(2); });
        QCOMPARE(columnText(*targets(editor).model(), 0), "DOC,CUSTOMER,RECORDMODE,AMOUNT");
        editor.reveal(Name("AMOUNT"));
        click(editor, "removeRule");
        QCOMPARE(rules(editor), "DOC,,");
    }

    void aFlowIsBuiltFromProposals() {
        OpenProject project(salesModel);
        for (const auto& [type, selected] :
             {std::pair(ObjectType::Adso, "DS_ORDERS"), std::pair(ObjectType::Transformation, "ORDERS_2")}) {
            auto* dialog = new NewObjectDialog(project.document(), type, &project.object(selected), nullptr);
            dialog->open();
            QCOMPARE(child<QWidget>(*dialog, "create").isEnabled(), type == ObjectType::Adso);
            choose(child<QComboBox>(*dialog, "source"), "DS_ORDERS");
            click(*dialog, "create");
        }
        TransformationEditor editor(project.document(), project.id("DS_ORDERS_TO_ORDERS_2"));
        QVERIFY(showChecked(editor));
        QCOMPARE(rules(editor), "DOC,BUYER,AMOUNT,");
        click(editor, "dtp");
        click(editor, "dtp");
        QCOMPARE(project.object("LOAD_ORDERS_2").as<Dtp>()->target.text(), "ORDERS_2");
        QCOMPARE(project->drafts().size(), 3U);
    }

    void aDtpRunsAnotherFileAndShowsItsRequest() {
        OpenProject project(salesModel);
        DtpEditor editor(project.document(), project.id("LOAD_ORDERS"));
        QVERIFY(showChecked(editor));
        const auto rows = [&](Table table) {
            return statusOf(project->project(), project.id("ORDERS")).rows.at(table);
        };
        project.scratch().write("orders.csv", ordersFile);
        click(editor, "run");
        click(editor, "run");
        QVERIFY(settle(project.document()));
        QCOMPARE(rows(Table::Inbound), 2);

        project.scratch().write("bad.csv", "DOC,AMOUNT\n3,much\n");
        retype(child<QLineEdit>(editor, "file"), "bad.csv");
        click(editor, "runAndActivate");
        QVERIFY(settle(project.document()));
        VERIFY_CONTAINS(child<QLabel>(editor, "result").text(), "bad.csv:2");
        QCOMPARE(rows(Table::Active), 0);

        retype(child<QLineEdit>(editor, "file"), project.scratch().write("more.csv", "DOC,AMOUNT\n3,1\n"));
        click(editor, "runAndActivate");
        QVERIFY(settle(project.document()));
        QCOMPARE(rows(Table::Active), 3);
        QCOMPARE(columnText(*child<QTreeWidget>(editor, "runs").model(), 1).toLower(), "activated,failed,activated");

        QVERIFY(child<QLabel>(editor, "result").isVisible());
        remove(project->project(), project.id("ORDERS"), DeleteAllData{}, {});
        project->refresh();
        QTRY_VERIFY(!child<QLabel>(editor, "result").isVisible());
    }

    void anInfoAreaListsWhatItHolds() {
        OpenProject project(salesModel);
        const InfoAreaEditor editor(project.document(), project.id("SALES"));
        project->setLanguage(Language("de"));
        QCOMPARE(columnText(*child<QTreeWidget>(editor).model(), 2), "Aufträge");
    }
};

TRIBUTARY_TEST(FlowEditorsTest);

} // namespace tributary

#include "flow_editors_test.moc"
