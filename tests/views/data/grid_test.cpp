#include "tests/support/suite.h"
#include "tests/views/data/orders_data.h"
#include "views/common/empty_state.h"
#include "views/common/form_dialog.h"
#include "views/data/sql_tab.h"
#include "views/data/table_page.h"

#include <QClipboard>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace tributary::testing {
namespace {

constexpr auto threeOrders = "1,ANNA,1200.50\n2,=BEN,20\n3,CARL,-3\n";

void filterOn(const GridView& grid, const QString& field, const QString& text) {
    auto& line = child<QLineEdit>(grid, "filter " + field);
    retype(line, text);
    QTest::keyClick(&line, Qt::Key_Return);
}

QString emptyText(const GridView& grid) {
    QStringList texts;
    for (const QLabel* label : grid.emptyState().findChildren<QLabel*>()) {
        texts << label->text();
    }
    return grid.emptyState().isVisible() ? texts.join(' ') : QString();
}

QByteArray numberedRows(int count) {
    QByteArray rows;
    for (int number = 0; number < count; ++number) {
        rows += QByteArray::number(number).rightJustified(6, '0') + ",A,1\n";
    }
    return rows;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sortsFiltersAndCopies() {
        OrdersData orders;
        orders.loadAndActivate(threeOrders);
        QVERIFY(orders.show());
        GridView& grid = orders.grid("active");
        QCOMPARE(orders.column("active", 2), "1,200.50,20.00,-3.00");
        QVERIFY(grid.model()->index(0, 2).data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight);
        QVERIFY(grid.model()->headerData(0, Qt::Horizontal, Qt::DecorationRole).isValid());
        QVERIFY(!grid.model()->headerData(1, Qt::Horizontal, Qt::DecorationRole).isValid());
        QVERIFY(!grid.model()->index(0, 1).flags().testFlag(Qt::ItemIsEditable));

        QHeaderView& header = *grid.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(2) + 20, 8});
        QCOMPARE(orders.column("active", 0), "3,2,1");
        QVERIFY(header.isSortIndicatorShown());
        filterOn(grid, "AMOUNT", ">0");
        QCOMPARE(orders.column("active", 0), "2,1");
        QCOMPARE(child<QLabel>(orders.tab, "rowCount").text(), "2 of 3 rows");

        grid.selectAll();
        QTest::keySequence(&grid, QKeySequence::Copy);
        QVERIFY(orders.isIdle());
        QCOMPARE(QApplication::clipboard()->text(), "2\t'=BEN\t20.00\n1\tANNA\t1200.50\n");

        filterOn(grid, "AMOUNT", "lots");
        VERIFY_CONTAINS(emptyText(grid), "Field AMOUNT");
        QTest::mouseClick(&child<QPushButton>(grid.emptyState()), Qt::LeftButton);
        QCOMPARE(orders.column("active", 0), "1,2,3");
        QCOMPARE(emptyText(grid), "");
    }

    void marksImagesAndChangedCells() {
        OrdersData orders;
        orders.loadAndActivate("1,ANNA,50\n");
        QVERIFY(orders.show());
        QCOMPARE(orders.column("changelog", 6), "50.00");
        orders.loadAndActivate("1,ANNA,70\n");
        QCOMPARE(orders.column("changelog", 3), "New (N),Before (X),After");
        QCOMPARE(orders.column("changelog", 6), "50.00,-50.00,70.00");
        const QAbstractItemModel& log = *orders.grid("changelog").model();
        const auto wash = [&](int row, int column) { return log.index(row, column).data(Qt::BackgroundRole); };
        QVERIFY(wash(0, 5) != wash(1, 5) && wash(1, 5) != wash(2, 5));
        QCOMPARE(wash(2, 4), wash(2, 5));
        QVERIFY(wash(2, 5) != wash(2, 6));
    }

    void anEmptyTableOffersTheNextStep() {
        OrdersData orders;
        orders.load(threeOrders);
        QVERIFY(orders.show());
        GridView& grid = orders.grid("active");
        VERIFY_CONTAINS(emptyText(grid), "waiting");
        QTest::mouseClick(&child<QPushButton>(grid.emptyState()), Qt::LeftButton);
        QCOMPARE(orders.column("active", 0), "1,2,3");
    }

    void followsRemodelling() {
        OrdersData orders;
        orders.loadAndActivate(threeOrders);
        QVERIFY(orders.show());
        filterOn(orders.grid("active"), "BUYER", "ANNA");
        const ObjectId id = orders.project.id("ORDERS");
        orders.project->edit(id, "Rename", [](Object& object) { object.as<Adso>()->renameField(1, Name("CLIENT")); });
        orders.project->deploy({id});
        QCOMPARE(orders.column("active", 1), "ANNA,=BEN,CARL");
        QCOMPARE(orders.grid("active").model()->headerData(1, Qt::Horizontal), "CLIENT");
    }

    void slidesOverATableLargerThanItsWindow() {
        constexpr int rows = 20000;
        OrdersData orders;
        orders.loadAndActivate(numberedRows(rows));
        TablePage page(orders.project.document(), orders.project.id("ORDERS"), Table::Active, 200);
        page.refresh(rows);
        QVERIFY(showChecked(page) && orders.isIdle());
        auto& grid = child<GridView>(page);
        auto& scroller = child<QScrollBar>(page, "rowScroller");
        const auto topKey = [&] { return grid.model()->index(grid.rowAt(0), 0).data().toString(); };
        QCOMPARE(grid.model()->rowCount(), 200);

        // More pages than the cache holds, there and back.
        for (int row = 0; row < rows - 100; row += 331) {
            scroller.setValue(row);
            QTRY_COMPARE(topKey(), QString::number(row).rightJustified(6, '0'));
        }
        scroller.setValue(5);
        QTRY_COMPARE(topKey(), "000005");

        QTest::keyClick(&grid, Qt::Key_End, Qt::ControlModifier);
        QTRY_COMPARE(grid.currentIndex().siblingAtColumn(0).data(), "019999");
        QCOMPARE(scroller.value(), scroller.maximum());
        for (int step = 0; step < 300; ++step) {
            QTest::keyClick(&grid, Qt::Key_Up);
            QCoreApplication::processEvents();
        }
        QTRY_COMPARE(grid.currentIndex().siblingAtColumn(0).data(), "019699");
    }

    void editsADirectUpdateAdsoUndoably() {
        OrdersData orders(R"(, "kind": "directUpdate")");
        orders.load("1,ANNA,10\n2,BEN,20\n");
        QVERIFY(orders.show());
        GridView& grid = orders.grid("active");
        const auto enter = [&](const QString& text) {
            typeInCell(grid, 1, 2, text);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        QVERIFY(!grid.model()->index(0, 0).flags().testFlag(Qt::ItemIsEditable));
        enter("1,000.25");
        QCOMPARE(orders.column("active", 2), "10.00,1,000.25");
        enter("much");
        VERIFY_CONTAINS(answerBox("OK"), "Field AMOUNT");

        child<QAction>(*grid.parent(), "addRow").trigger();
        auto& form = child<FormDialog>(orders.tab);
        QTRY_COMPARE(QApplication::activeWindow(), &form);
        for (const char* key : {"1", "3"}) {
            retype(child<QLineEdit>(form, "DOC"), key);
            QCOMPARE(child<QLabel>(form, "problem").isVisible(), *key == '3');
            click(form, "accept");
            QVERIFY(orders.isIdle());
        }
        QCOMPARE(child<QLineEdit>(grid, "filter DOC").y(), grid.horizontalHeader()->viewport()->height());
        grid.selectRow(0);
        child<QAction>(*grid.parent(), "deleteRows").trigger();
        VERIFY_CONTAINS(answerBox("Delete"), "Delete 1 row");
        QCOMPARE(orders.column("active", 0), "2,3");

        QCOMPARE(orders.project->undoStack().count(), 3);
        orders.project->undoStack().setIndex(0);
        QCOMPARE(orders.column("active", 2), "10.00,20.00");
        QCOMPARE(orders.column("active", 1), "ANNA,BEN");
        orders.project->undoStack().setIndex(3);
        QCOMPARE(orders.column("active", 2), "1,000.25,0.00");
    }

    void theConsoleRunsCapsAndCancelsQueries() {
        OrdersData orders;
        orders.loadAndActivate(threeOrders);
        SqlTab console(orders.project.document());
        QVERIFY(showChecked(console));
        const auto& grid = child<GridView>(console);
        const auto start = [&](const QString& sql) {
            auto& editor = child<QPlainTextEdit>(console, "sqlText");
            editor.setPlainText(sql);
            editor.setFocus();
            QTest::keyClick(&editor, Qt::Key_Return, Qt::ControlModifier);
        };
        start("SELECT BUYER FROM active.ORDERS ORDER BY DOC DESC");
        QVERIFY(orders.isIdle());
        QCOMPARE(columnText(*grid.model(), 0), "CARL,=BEN,ANNA");
        start("SELECT * FROM NOWHERE");
        QVERIFY(orders.isIdle());
        VERIFY_CONTAINS(emptyText(grid), "NOWHERE");

        const QString endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";
        start(endless + "SELECT i FROM n");
        QVERIFY(orders.isIdle());
        VERIFY_CONTAINS(child<QLabel>(console, "sqlOutcome").text(), "Only the first 10,000");
        start(endless + "SELECT max(i) FROM n");
        child<QAction>(console, "cancelSql").trigger();
        QVERIFY(orders.isIdle());
        VERIFY_CONTAINS(emptyText(grid), "cancelled");
    }
};
TRIBUTARY_TEST(GridTest);

} // namespace tributary::testing

#include "grid_test.moc"
