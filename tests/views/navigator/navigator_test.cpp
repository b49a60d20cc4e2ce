#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/flows/trade_model.h"
#include "tests/views/sales_model.h"
#include "tests/views/widgets.h"
#include "views/editors/new_object.h"
#include "views/navigator/navigator.h"
#include "views/navigator/object_deletion.h"
#include "views/panels/problems_panel.h"

#include <QSignalSpy>
#include <QTreeView>

namespace tributary {
using namespace testing;

class NavigatorTest : public QObject {
    Q_OBJECT

    /// "SALES(ORDERS*)", where * marks a draft.
    static QString outline(const Navigator& navigator, const QModelIndex& parent = {}) {
        const QAbstractItemModel& model = *navigator.tree().model();
        QStringList parts;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, 0, parent);
            parts << index.data().toString() + (index.data(NavigatorModel::DraftRole).toBool() ? "*" : "") +
                         (model.hasChildren(index) ? '(' + outline(navigator, index) + ')' : QString());
        }
        return parts.join(' ');
    }

private Q_SLOTS:
    void searchFindsNamesAndDescriptionsInAnyLanguage() {
        OpenProject project(salesModel);
        Navigator navigator(project.document());
        QVERIFY(showChecked(navigator));
        QCOMPARE(outline(navigator),
                 "SALES(ORDERS) DataSources(DS_ORDERS) Transformations(TO_ORDERS) DTPs(LOAD_ORDERS)");
        auto& search = child<QLineEdit>(navigator, "search");
        retype(search, "auftr");
        QCOMPARE(outline(navigator), "SALES(ORDERS)");
        retype(search, "orders load");
        QCOMPARE(outline(navigator), "DTPs(LOAD_ORDERS)");

        const QSignalSpy opened(&project.document(), &Document::openRequested);
        retype(search, "orders");
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(opened.size(), 1);
        QCOMPARE(opened[0][1].value<ObjectId>(), project.id("ORDERS"));
    }

    void aDeletionSaysWhatGoesAndStaysListedUntilDeployed() {
        OpenProject project(salesModel);
        Navigator navigator(project.document());
        QVERIFY(showChecked(navigator));
        const ObjectId orders = project.id("ORDERS");
        askToDelete(project.document(), orders, &navigator);
        VERIFY_CONTAINS(answerBox("Delete"), "DTP LOAD_ORDERS");
        QCOMPARE(outline(navigator),
                 "SALES(ORDERS*) DataSources(DS_ORDERS) Transformations(TO_ORDERS*) DTPs(LOAD_ORDERS*)");
        project->deploy({orders});
        QVERIFY(settle(project.document()));
        QCOMPARE(outline(navigator), "SALES DataSources(DS_ORDERS)");
    }

    void aDeletedInfoAreaHandsItsObjectsUp() {
        OpenProject project(salesModel);
        const ObjectId sales = project.id("SALES");
        askToDelete(project.document(), sales, nullptr);
        VERIFY_CONTAINS(answerBox("Delete"), "moves up");
        QVERIFY(project.object("ORDERS").infoArea.isEmpty());
        revertToDeployed(project.document(), sales);
        QCOMPARE(project->drafts(), std::vector{project.id("ORDERS")});
    }

    void aDeletedInfoObjectLeavesPlainFields() {
        OpenProject project(tradeModel);
        askToDelete(project.document(), project.id("CUSTOMER"), nullptr);
        VERIFY_CONTAINS(answerBox("Delete"), "keep a plain field");
        const Field& field = project.object("ITEMS").fields()[1];
        QVERIFY(field.infoObject.isEmpty());
        QCOMPARE(field.type.text(), "CHAR 10");
        QVERIFY(std::ranges::none_of(problemsOf(project->working()), &Problem::isError));
    }

    void aTransformationOutlivesTheProviderOfItsLookUp() {
        OpenProject project(tradeModel);
        project->edit(project.id("TO_ITEMS"), "Look up", [](Object& object) {
            object.as<Transformation>()->setRule(Name("DAY"), LookupRule{.provider = {.name = Name("SALES")}});
        });
        askToDelete(project.document(), project.id("SALES"), nullptr);
        VERIFY_CONTAINS(answerBox("Delete"), "need a change");
        QCOMPARE(project.object("TO_ITEMS").as<Transformation>()->rules.size(), 5U);
    }

    void everyTypeIsCreatedAndACrowdedInfoAreaIsGrouped() {
        OpenProject project(salesModel);
        Navigator navigator(project.document());
        QVERIFY(showChecked(navigator));
        for (const ObjectType type : {ObjectType::InfoObject, ObjectType::InfoSource, ObjectType::OpenHub,
                                      ObjectType::ProcessChain, ObjectType::FiscalVariant, ObjectType::Calendar}) {
            auto* dialog = new NewObjectDialog(project.document(), type, &project.object("ORDERS"), nullptr);
            dialog->open();
            retype(child<QLineEdit>(*dialog, "name"), codeOf(type));
            click(*dialog, "create");
        }
        QVERIFY(std::ranges::none_of(problemsOf(project->working()), &Problem::isError));
        QCOMPARE(project.object("DEST").fields().size(), 3U);
        VERIFY_CONTAINS(outline(navigator), "SALES(InfoObjects(IOBJ*) TRCS* ORDERS DEST* RSPC* FISC* FCAL*)");
        for (char letter = 'A'; letter <= 'J'; ++letter) {
            project->add({.name = Name(QString(letter)), .infoArea = Name("SALES"), .definition = Adso()});
        }
        VERIFY_CONTAINS(outline(navigator), "SALES(InfoObjects(IOBJ*) InfoSources(TRCS*) ADSOs(A* ");
    }

    void infoAreasInALoopAreStillListed() {
        OpenProject project;
        Navigator navigator(project.document());
        QVERIFY(showChecked(navigator));
        project->add({.name = Name("A"), .definition = InfoArea{.parent = Name("B")}});
        project->add({.name = Name("B"), .definition = InfoArea{.parent = Name("A")}});
        QCOMPARE(outline(navigator), "B*(A*)");
    }

    void aProblemJumpsToItsField() {
        OpenProject project(salesModel);
        ProblemsPanel panel(project.document());
        QVERIFY(showChecked(panel));
        project->edit(project.id("TO_ORDERS"), "Break", [](Object& object) {
            object.as<Transformation>()->setRule(Name("AMOUNT"), ConstantRule{"much"});
        });
        QVERIFY(settle(project.document()));
        const QSignalSpy opened(&project.document(), &Document::openRequested);
        auto& list = child<QTreeView>(panel, "problems");
        clickCell(list, 0, 0);
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(opened.size(), 1);
        QCOMPARE(opened[0][1].value<ObjectId>(), project.id("TO_ORDERS"));
        QCOMPARE(opened[0][2].value<Name>().text(), "AMOUNT");
    }
};

TRIBUTARY_TEST(NavigatorTest);

} // namespace tributary

#include "navigator_test.moc"
