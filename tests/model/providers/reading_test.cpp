#include "model/providers/table_pages.h"
#include "model/store/active_rows.h"
#include "model/store/adso_store.h"
#include "model/store/connection.h"
#include "model/values/format.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <sqlite3.h>

namespace tributary::testing {
namespace {

QStringList pageOf(TablePages& pages, std::int64_t first, std::int64_t count) {
    const Batch rows = pages.page(first, count, {}).rows;
    QStringList lines;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        QStringList cells;
        for (std::size_t field = 0; field < rows.columns.size(); ++field) {
            cells << textOf(pages.fields()[field].type, rows.columns[field][row]);
        }
        lines << cells.join(',');
    }
    return lines;
}

/// Reads as another program would: with nothing but SQLite.
QStringList plainSql(const ProjectFile& project, const QByteArray& sql) {
    sqlite3* connection = nullptr;
    QStringList lines;
    sqlite3_open_v2(qPrintable(project.path()), &connection, SQLITE_OPEN_READONLY, nullptr);
    const auto addRow = [](void* out, int count, char** values, char** /*names*/) {
        *static_cast<QStringList*>(out) << QStringList(values, values + count).join(',');
        return 0;
    };
    if (sqlite3_exec(connection, sql.constData(), addRow, &lines, nullptr) != SQLITE_OK) {
        lines << sqlite3_errmsg(connection);
    }
    sqlite3_close(connection);
    return lines;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

    static constexpr int rowCount = 9000;
    std::optional<Workspace> m_workspace;

    TablePages pagesOf(TableChoice choice) const {
        choice.adso = m_workspace->id("A");
        return {m_workspace->project(), choice, {}};
    }

private Q_SLOTS:
    void initTestCase() {
        QString load = "load A\n  DOC,YEAR,CUSTOMER,V";
        for (int doc = rowCount - 1; doc >= 0; --doc) {
            load += QString("\n  %1,%2,c%3,%4").arg(doc).arg(2020 + (doc % 3)).arg(doc % 100).arg((doc % 41) - 20);
        }
        m_workspace.emplace().perform(
            "adso A key DOC:INT4 YEAR:NUMC4 data CUSTOMER:CHAR3 V:DEC5.1 index CUSTOMER partitions YEAR 2021,2022\n" +
            load + "\nactivate A\nload A\n  DOC,YEAR,CUSTOMER,V\n  0,2020,c0,5\n  1,2021,new,-19\nactivate A\n" +
            load.left(load.indexOf("\n  8000,")));
    }
    void cleanupTestCase() { m_workspace.reset(); }

    void pagesInAnyOrderMakeUpTheTable() {
        for (const Table table : allValues<Table>()) {
            QStringList expected = m_workspace->show("A", table).mid(1);
            if (table == Table::Active) {
                // The grid takes partition after partition.
                std::ranges::stable_sort(expected, {}, [](const QString& row) { return row.mid(row.indexOf(','), 5); });
            }
            TablePages pages = pagesOf({.table = table});
            QCOMPARE(pages.rowCount(), expected.size());
            for (const qsizetype first : {expected.size() - 3, 0LL, 8190LL, 2999LL, 8192LL, 500LL, expected.size()}) {
                QCOMPARE(pageOf(pages, first, 5), expected.mid(first, 5));
            }
        }
    }

    void pagesSortAndFilter() {
        TablePages active = pagesOf({.filter = {Condition::parse("DOC<5")}, .sort = SortOrder{Name("V"), true}});
        QCOMPARE(active.rowCount(), 5);
        QCOMPARE(pageOf(active, 0, 2), (QStringList{"0,2020,c0,5.0", "4,2021,c4,-16.0"}));
        QCOMPARE(pageOf(active, 4, 9), QStringList{"1,2021,new,-19.0"});

        const Filter customer{Condition::parse("CUSTOMER=C7*")};
        TablePages inbound = pagesOf({.table = Table::Inbound, .filter = customer});
        QCOMPARE(inbound.rowCount(), 110);
        QCOMPARE(pageOf(inbound, 0, 200), m_workspace->show("A", Table::Inbound, customer).mid(1));
        QCOMPARE(pagesOf({.filter = {Condition::parse("CUSTOMER=x")}}).rowCount(), 0);
        VERIFY_ERROR(pagesOf({.filter = {Condition::parse("V=much")}}), "much");
    }

    void pagesMarkChangedColumns() {
        const Tsn second = statusOf(m_workspace->project(), m_workspace->id("A")).requests[3].tsn;
        using Columns = std::vector<std::vector<std::size_t>>;
        // After four technical fields, CUSTOMER is column 6 and V column 7. Negating V is no change.
        QCOMPARE(pagesOf({.table = Table::ChangeLog, .request = second}).page(0, 9, {}).changedColumns,
                 (Columns{{7}, {7}, {6}, {6}}));
        const Page found =
            pagesOf({.table = Table::ChangeLog, .filter = {Condition::parse("CUSTOMER=new")}}).page(0, 9, {});
        QCOMPARE(found.changedColumns, (Columns{{6}}));
        QCOMPARE(pagesOf({.table = Table::ChangeLog}).page(0, 2, {}).changedColumns, Columns(2));
    }

    void pagesGoStale() {
        Workspace workspace;
        workspace.perform("adso A key K:CHAR1\nadso B key K:CHAR1");
        for (const char* change : {"adso A key K:CHAR1 data V:INT4", "load A\n  K\n  a", "activate A",
                                   "adso A data V:INT4 key K:CHAR1", "rollback A"}) {
            TablePages pages(workspace.project(), {.adso = workspace.id("A")}, {});
            workspace.perform("load B\n  K\n  b");
            QCOMPARE(errorOf([&] { pages.page(0, 1, {}); }), QString());
            workspace.perform(change);
            VERIFY_ERROR(pages.page(0, 1, {}), "has changed");
        }
    }

    void keysIndexesAndPartitionsBoundTheWork_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<int>("rows");
        QTest::newRow("key") << "DOC=100..129" << 30;
        QTest::newRow("index") << "CUSTOMER=c42" << 90;
        QTest::newRow("partition") << "YEAR=2021" << 3000;
    }

    /// SQLite's own count of steps tells what it walked, which its delivered rows do not.
    void keysIndexesAndPartitionsBoundTheWork() {
        QFETCH(const QString, condition);
        QFETCH(const int, rows);
        Reader reader(m_workspace->project());
        const AdsoStore store(reader, m_workspace->id("A"));
        const auto scan = [&](const Filter& filter) {
            std::int64_t steps = 0;
            sqlite3_progress_handler(
                reader.handle(), 1, [](void* count) { return ++*static_cast<std::int64_t*>(count) < 0 ? 1 : 0; },
                &steps);
            int found = 0;
            for (ActiveScan all(reader, store.active(), {filter, store.layout().fields()}); all.next();) {
                ++found;
            }
            sqlite3_progress_handler(reader.handle(), 0, nullptr, nullptr);
            return std::pair(found, steps);
        };
        const auto [found, steps] = scan({Condition::parse(condition)});
        QCOMPARE(found, rows);
        const std::int64_t stepsOfFullWalk = scan({Condition::parse("V=999")}).second;
        const std::int64_t stepsPerFoundRow = scan({}).second / rowCount;
        QVERIFY2(steps - (2 * stepsPerFoundRow * rows) < stepsOfFullWalk / 10,
                 qPrintable(QString("%1 steps; a full walk takes %2").arg(steps).arg(stepsOfFullWalk)));
    }

    /// A CASE keeps SQLite from handing the condition to the table.
    void sqlConditionsPushedDownGiveTheSameRows() {
        Workspace workspace;
        workspace.perform("adso A key K:CHAR3:alpha N:INT4 data C:NUMC2 V:DEC5.1 W:DEC25 D:DATS index C index V "
                          "partitions N 0\nload A\n  K,N,C,V,W,D\n  1,-1,1,1.5,9,20240101\n  a,0,2,2,10,\n"
                          "  A,1,10,-2,-10,20231231\n  a*,2,,0,0,20240229\n  ,3,2,2,9,20240101\nactivate A");
        int found = 0;
        for (const QString condition : {"K = '1'",
                                        "K = '001'",
                                        "K = 1",
                                        "K = 'a '",
                                        "K = 'a*'",
                                        "K = ''",
                                        "K > 'A'",
                                        "K < 'abcdef'",
                                        "K = 'A' COLLATE NOCASE",
                                        "K IN ('a', 'A', 'zz')",
                                        "K = 'a' OR C = '02'",
                                        "K >= 'a' AND K <= 'A'",
                                        "K = NULL",
                                        "N > 0 AND N > 1",
                                        "N BETWEEN -1 AND 1",
                                        "N < 0.5",
                                        "N = '1'",
                                        "N < 99999999999",
                                        "N > 'x'",
                                        "C = '2'",
                                        "C = '02'",
                                        "C < '1'",
                                        "C > 1",
                                        "V = 2",
                                        "V >= 1.45",
                                        "V < 100000",
                                        "W > 9",
                                        "W <= -10",
                                        "D = '2024-01-01'",
                                        "D < '2024'",
                                        "D >= '20240101'",
                                        "D = ''"}) {
            for (const QString table : {"A", "changelog.A"}) {
                const QString select = "expect sql SELECT K, N FROM " + table + " WHERE %1 ORDER BY N";
                const QStringList rows = workspace.perform(select.arg(condition));
                QVERIFY2(rows == workspace.perform(select.arg("CASE WHEN " + condition + " THEN 1 END")),
                         qPrintable(condition));
                found += rows.isEmpty() ? 0 : 1;
            }
        }
        QVERIFY(found > 40);
    }

    void otherToolsReadAView() {
        Workspace workspace;
        workspace.perform("adso A key K:NUMC3 data V:CURR17.2 W:DEC31.3 N:INT8\nload A\n  K,V,W,N\n"
                          "  1,-0.05,-0.001,-7\n  2,999999999999999.99,1234567890123456789012345678.901,0\n  3,,,\n"
                          "activate A");
        QCOMPARE(plainSql(workspace.project(), "SELECT * FROM A"), workspace.show("A", Table::Active).mid(1));
        QCOMPARE(plainSql(workspace.project(), "SELECT V, W FROM A WHERE K = '001'"), QStringList{"-0.05,-0.001"});
        workspace.perform("adso B was A key K:NUMC3 data AMOUNT:CURR17.2:was=V W:DEC31.3 N:INT8 DAY:DATS");
        QCOMPARE(plainSql(workspace.project(), "SELECT AMOUNT, DAY FROM B LIMIT 1"), QStringList{"-0.05,00000000"});
        QCOMPARE(plainSql(workspace.project(), "SELECT * FROM A"), QStringList{"no such table: A"});
    }
};

TRIBUTARY_TEST(ReadingTest);

} // namespace tributary::testing

#include "reading_test.moc"
