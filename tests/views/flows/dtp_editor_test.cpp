#include "model/project/managing.h"
#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/flows/trade_model.h"
#include "tests/views/widgets.h"
#include "views/flows/dtp_editor.h"
#include "views/flows/error_stack_model.h"
#include "views/flows/filter_model.h"
#include "views/flows/step_model.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace tributary {
using namespace testing;

class DtpEditorTest : public QObject {
    Q_OBJECT

    enum Page : std::uint8_t { Requests, Conditions, Processing, Simulated, Errors };

    static QTabWidget& pages(const QWidget& editor) { return child<QTabWidget>(editor, "pages"); }
    static const Dtp& definition(const Tab& editor) { return *editor.object()->as<Dtp>(); }
    static QString filterText(const Tab& editor) {
        QStringList texts;
        std::ranges::transform(definition(editor).filter, std::back_inserter(texts), &Condition::text);
        return texts.join(' ');
    }
    static void enter(QAbstractItemView& view, int row, int column, const QString& text) {
        typeInCell(view, row, column, text);
        QTest::keyClick(&child<QLineEdit>(view), Qt::Key_Return);
        QTest::qWait(1);
    }
    /// Also waits for what the document reads after a write.
    [[nodiscard]] static bool rest(OpenProject& project) {
        return settle(project.document()) && (QTest::qWait(1), settle(project.document()));
    }

private Q_SLOTS:
    void conditionsAreTypedPastedAndRemoved() {
        OpenProject project(tradeModel);
        DtpEditor editor(project.document(), project.id("LOAD_ITEMS"));
        QVERIFY(showChecked(editor));
        pages(editor).setCurrentIndex(Conditions);
        auto& table = child<QTableView>(editor, "filter");
        const auto add = [&](const char* field) {
            click(editor, "addCondition");
            QTest::qWait(1);
            choose(child<QComboBox>(table), field);
            QTest::qWait(1);
        };
        add("DAY");
        QVERIFY(table.model()->setData(table.model()->index(0, FilterModel::Comparing), "At least"));
        enter(table, 0, FilterModel::Low, "2026-01-31");
        enter(table, 0, FilterModel::Low, "soon");
        VERIFY_CONTAINS(child<QLabel>(editor, "filterRefusal").text(), "soon");
        add("CUSTOMER");
        QGuiApplication::clipboard()->setText("ANNA\r\nB*\n");
        click(editor, "pasteValues");
        QVERIFY(table.model()->setData(table.model()->index(2, FilterModel::Sign), "Exclude"));
        QCOMPARE(filterText(editor), "DAY>=20260131 CUSTOMER=ANNA CUSTOMER!=B*");
        QCOMPARE(pages(editor).tabText(Conditions), "Filter (3)");
        clickCell(table, 1, FilterModel::High);
        click(editor, "removeCondition");
        QCOMPARE(filterText(editor), "DAY>=20260131 CUSTOMER!=B*");
    }

    void processingIsSet() {
        OpenProject project(tradeModel);
        DtpEditor editor(project.document(), project.id("LOAD_ITEMS"));
        QVERIFY(showChecked(editor));
        pages(editor).setCurrentIndex(Processing);
        click(editor, "errorStack");
        child<QSpinBox>(editor, "packageSize").setValue(500);
        child<QListWidget>(editor, "semanticKey").item(1)->setCheckState(Qt::Checked);
        QTRY_COMPARE(definition(editor).semanticKey, std::vector{Name("CUSTOMER")});
        QVERIFY(definition(editor).errorStack);
        QCOMPARE(definition(editor).packageSize, 500);
        QCOMPARE(project->undoStack().count(), 3);
    }

    void aPatternListsItsNewFilesAndARunKeepsTheFocus() {
        OpenProject project(tradeModel);
        project.scratch().write("items2.csv", QByteArray(itemsHeading) + "1,ANNA,20260105,10,EUR\n");
        project.scratch().write("items10.csv", QByteArray(itemsHeading) + "2,BEN,20260106,20,EUR\n");
        DtpEditor editor(project.document(), project.id("LOAD_ITEMS"));
        QVERIFY(showChecked(editor));
        const QAbstractItemModel& files = *child<QListView>(editor, "files").model();
        QTRY_COMPARE(columnText(files, 0), "items2.csv,items10.csv");
        click(editor, "run");
        QVERIFY(!child<QLineEdit>(editor, "file").hasFocus());
        QVERIFY(rest(project));
        QVERIFY(child<QWidget>(editor, "run").hasFocus());
        QCOMPARE(columnText(files, 0), "");
        project.scratch().write("items11.csv", itemsHeading);
        click(editor, "findFiles");
        QTRY_COMPARE(columnText(files, 0), "items11.csv");
    }

    void oneOfSeveralWaysIsChosen() {
        OpenProject project(modelWithTwoWays());
        DtpEditor editor(project.document(), project->add({.name = Name("LOAD"),
                                                           .definition = Dtp{.source = {.name = Name("IN")},
                                                                             .target = {.name = Name("OUT")}}}));
        QVERIFY(showChecked(editor));
        choose(child<QComboBox>(editor, "via"), "Via RIGHT");
        QCOMPARE(definition(editor).via, std::vector{Name("RIGHT")});
        const QSignalSpy opened(&project.document(), &Document::openRequested);
        child<QAbstractButton>(editor, "stop-TO_RIGHT").click();
        QCOMPARE(opened.value(0).value(1).value<ObjectId>(), project.id("TO_RIGHT"));
    }

    void aSimulationMarksWhatChangedAndWhatIsLeftOut() {
        OpenProject project(tradeModel);
        project.scratch().write("items1.csv",
                                QByteArray(itemsHeading) + "1,ANNA,20260105,10,EUR\n2,BEN,20260106,0,EUR\n");
        project->edit(project.id("TO_ITEMS"), "Draft", [](Object& object) {
            object.as<Transformation>()->setRule(Name("AMOUNT"), FormulaRule{"50 / AMOUNT"});
        });
        DtpEditor editor(project.document(), project.id("LOAD_ITEMS"));
        QVERIFY(showChecked(editor));
        click(editor, "simulate");
        QVERIFY(rest(project));
        const QAbstractItemModel& steps = *child<QTreeWidget>(editor, "steps").model();
        QCOMPARE(columnText(steps, 1), "2,1");
        QCOMPARE(columnText(steps, 2), ",1");
        const QAbstractItemModel& records = *child<QTableView>(editor, "simulated").model();
        const int amount = StepModel::FirstField + 3;
        QCOMPARE(columnText(records, amount), "0.00,5.00");
        VERIFY_CONTAINS(records.index(0, StepModel::Message).data().toString(), "zero");
        VERIFY_CONTAINS(records.index(1, amount).data(Qt::ToolTipRole).toString(), "10.00");
        QVERIFY(!records.index(1, StepModel::FirstField).data(Qt::BackgroundRole).isValid());
        QVERIFY(statusOf(project->project(), project.id("ITEMS")).requests.empty());

        project->undoStack().undo();
        QVERIFY(rest(project));
        QCOMPARE(columnText(records, amount), "10.00,0.00");
    }

    void badRecordsAreCorrectedDeletedAndPosted() {
        OpenProject project(tradeModel);
        project.applyOutside(
            R"({"type": "dtp", "name": "LOAD_ITEMS", "source": "DS_ITEMS", "target": "ITEMS", "errorStack": true})");
        project.reopen();
        project.scratch().write("items1.csv", QByteArray(itemsHeading) +
                                                  "1,ANNA,20260105,10,EUR\n2,BEN,20260106,ten,EUR\n"
                                                  "2,BEN,20260107,30,EUR\n3,CY,never,1,EUR\n");
        DtpEditor editor(project.document(), project.id("LOAD_ITEMS"));
        QVERIFY(showChecked(editor));
        click(editor, "run");
        QVERIFY(rest(project));
        VERIFY_CONTAINS(child<QLabel>(editor, "result").text(), "error stack holds 3 record");
        QCOMPARE(pages(editor).tabText(Errors), "Error Stack (3)");
        click(editor, "showErrorStack");
        QVERIFY(rest(project));
        auto& grid = child<QTableView>(editor, "errorRecords");
        const int amount = ErrorStackModel::FirstField + 3;
        QCOMPARE(columnText(*grid.model(), amount), "ten,30.00,1.00");
        QVERIFY(grid.model()->index(0, amount).data(Qt::BackgroundRole).isValid());

        // The second cell is still being typed when the stack is read anew for the first.
        enter(grid, 0, amount, "20");
        typeInCell(grid, 1, amount, "35");
        QVERIFY(rest(project));
        QTest::keyClick(&child<QLineEdit>(grid), Qt::Key_Return);
        QTest::qWait(1);
        QVERIFY(rest(project));
        QCOMPARE(columnText(*grid.model(), amount), "20,35,1.00");
        click(editor, "postAgain");
        QVERIFY(rest(project));
        QCOMPARE(columnText(*grid.model(), ErrorStackModel::FirstField), "3");
        click(editor, "runAndActivate");
        QVERIFY(rest(project));
        QCOMPARE(statusOf(project->project(), project.id("ITEMS")).rows.at(Table::Active), 2);

        clickCell(grid, 0, ErrorStackModel::Message);
        click(editor, "deleteRecords");
        VERIFY_CONTAINS(answerBox("Delete"), "1 record");
        QVERIFY(rest(project));
        QCOMPARE(pages(editor).tabText(Errors), "Error Stack");
        QCOMPARE(grid.model()->rowCount(), 0);
    }
};

TRIBUTARY_TEST(DtpEditorTest);

} // namespace tributary

#include "dtp_editor_test.moc"
