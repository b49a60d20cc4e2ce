// Runs the real program, without a display.
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QProcess>

namespace tributary::testing {
namespace {

struct Outcome {
    int status = -1;
    QString out;
    QString err;

    QStringList rows() const { return out.split('\n', Qt::SkipEmptyParts).mid(1); }
};

Outcome call(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE"}) {
        environment.remove(name);
    }
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(TRIBUTARY_PROGRAM, arguments);
    const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Of the last column, which has three decimals.
qint64 thousandthsOf(const QStringList& rows) {
    qint64 total = 0;
    for (const QString& row : rows) {
        total += row.section(',', -1).remove('.').toLongLong();
    }
    return total;
}

constexpr auto ordersModel =
    R"({"format": 1, "objects": [{"type": "adso", "name": "ORDERS", "keys": ["DOC"], "fields": [
    {"name": "DOC", "type": "NUMC", "length": 3}, {"name": "NOTE", "type": "CHAR", "length": 20},
    {"name": "AMOUNT", "type": "CURR", "length": 9, "decimals": 2}]}]})";

} // namespace

#define SUCCEEDS(...)                                                                                                  \
    do {                                                                                                               \
        const Outcome outcome = call({__VA_ARGS__});                                                                   \
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));                                                        \
    } while (false)

#define FAILS(expected, part, ...)                                                                                     \
    do {                                                                                                               \
        const Outcome outcome = call({__VA_ARGS__});                                                                   \
        QCOMPARE(outcome.status, expected);                                                                            \
        QCOMPARE(outcome.out, QString());                                                                              \
        VERIFY_CONTAINS(outcome.err, part);                                                                            \
    } while (false)

class CommandLineTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    QString m_project;

    QString file(const QByteArray& content) const { return m_scratch->write("input", content); }
    QStringList rows(const QString& adso, const QString& table = "active") const {
        return call({"show", m_project, adso, "--table", table}).rows();
    }

private Q_SLOTS:
    void simulatesAndTendsTheErrorStack() {
        SUCCEEDS("apply", m_project, file(R"({"format": 1, "objects": [
            {"type": "dataSource", "name": "FILE", "logicalSystem": "L", "decimal": ",", "fields": [
                {"name": "DOC", "type": "NUMC", "length": 3}, {"name": "NET", "type": "DEC", "length": 5, "decimals": 2}]},
            {"type": "transformation", "name": "T", "source": "FILE", "target": "ORDERS", "rules": [
                {"target": "DOC", "kind": "direct", "source": "DOC"}, {"target": "AMOUNT", "kind": "formula", "formula": "NET * 2"}]},
            {"type": "dtp", "name": "LOAD", "source": "FILE", "target": "ORDERS", "errorStack": true}]})"));
        const QString data = file("DOC;NET\n1;1,50\n2;1.000\n3;x\n");
        VERIFY_CONTAINS(call({"simulate", m_project, "load", "--file", data}).out, "2,,001,,3.00");
        QCOMPARE(call({"requests", m_project, "ORDERS"}).rows(), QStringList());

        SUCCEEDS("run", m_project, "LOAD", "--file", data);
        // The thousand was too large, and must not come back as 1.000, which is one.
        VERIFY_CONTAINS(call({"errors", m_project, "LOAD"}).rows().value(0), ",002,1000");
        FAILS(1, "Still in the error stack: 2 records", "errors", m_project, "LOAD", "--post");
        FAILS(1, "no record 7", "errors", m_project, "LOAD", "--delete", "2", "--delete", "7");
        FAILS(2, "--edit with --set", "errors", m_project, "LOAD", "--edit", "1");
        SUCCEEDS("errors", m_project, "LOAD", "--edit", "1", "--set", "net=999.99");
        SUCCEEDS("errors", m_project, "LOAD", "--delete", "2");
        SUCCEEDS("errors", m_project, "LOAD", "--post", "--activate");
        QCOMPARE(rows("ORDERS"), QStringList({"001,,3.00", "002,,1999.98"}));
    }

    void runsQueriesAndWritesWorkbooks() {
        SUCCEEDS("apply", m_project, file(R"({"format": 1, "objects": [
            {"type": "query", "name": "NOTES", "provider": "ORDERS", "rows": [{"field": "NOTE"}],
             "variables": [{"name": "DOCS", "defaults": ["1..2"]}], "filter": [{"field": "DOC", "variable": "DOCS"}],
             "keyFigures": [{"name": "SUM", "keyFigure": "AMOUNT"}]},
            {"type": "workbook", "name": "BOOK", "queries": ["NOTES"]}]})"));
        SUCCEEDS("load", m_project, "ORDERS", file("DOC,NOTE,AMOUNT\n1,a,1.5\n2,,2\n3,a,4\n"), "--activate");
        QCOMPARE(call({"query", m_project, "notes"}).out, "NOTE,SUM\n#,2.00\na,1.50\n");
        // A query that had to add up the rows would store its aggregates.
        const QByteArray cached = contentOf(m_project);
        QCOMPARE(call({"query", m_project, "NOTES", "--drill-up", "NOTE"}).out, "SUM\n3.50\n");
        QVERIFY(contentOf(m_project) == cached);
        QCOMPARE(call({"query", m_project, "NOTES", "--set", "docs=1", "--set", "docs=3", "--drill", "DOC"}).rows(),
                 QStringList({"a,001,1.50", "a,003,4.00"}));
        QVERIFY(contentOf(m_project) != cached);
        FAILS(1, "no variable YEAR. Choose from: DOCS", "query", m_project, "NOTES", "--set", "YEAR=1");
        FAILS(2, "VARIABLE=VALUE", "query", m_project, "NOTES", "--set", "DOCS");
        FAILS(1, "the project itself", "workbook", m_project, "BOOK", m_project);
        SUCCEEDS("workbook", m_project, "BOOK", m_scratch->path("book.xlsx"));
        QVERIFY(contentOf(m_scratch->path("book.xlsx")).startsWith("PK"));
    }

    void loadsMasterDataAndShowsItsTexts() {
        const Scratch scratch;
        const QString project = scratch.path("lands.trib");
        SUCCEEDS("new", project);
        SUCCEEDS("apply", project, scratch.write("model.json", R"({"format": 1, "objects": [
            {"type": "infoObject", "name": "LAND", "dataType": "CHAR", "length": 2, "texts": true,
             "attributes": [{"name": "CAPITAL", "type": "CHAR", "length": 20}]}]})"));
        SUCCEEDS("load", project, "land", scratch.write("lands.csv", "LAND,CAPITAL\nAT,Wien\nFR,Paris\n"));
        SUCCEEDS("load", project, "LAND",
                 scratch.write("texts.csv", "LAND,LANGU,TXTSH\nAT,E,Austria\nAT,D,Österreich\n"), "--segment", "texts");
        QCOMPARE(call({"show", project, "LAND", "--texts", "text"}).out, "LAND,CAPITAL\nAustria,Wien\nFR,Paris\n");
        QCOMPARE(call({"show", project, "LAND", "--texts", "both", "--language", "DE"}).out,
                 "LAND,LAND_TEXT,CAPITAL\nAT,Österreich,Wien\nFR,,Paris\n");
        SUCCEEDS("rollback", project, "LAND|TEXTS");
        QCOMPARE(call({"show", project, "LAND|TEXTS"}).rows(), QStringList());
        FAILS(1, "no master data LAND|HIERARCHY", "show", project, "LAND", "--segment", "hierarchy");
    }

    void init() {
        m_project = m_scratch.emplace().path("a project.trib");
        SUCCEEDS("new", m_project);
        SUCCEEDS("apply", m_project, file(ordersModel));
    }

    void helpAndVersionAreResults() {
        const Outcome help = call({"--help"});
        QCOMPARE(help.status, 0);
        VERIFY_CONTAINS(help.out, "export-lineage");
        VERIFY_CONTAINS(call({"activate", "--help"}).out, "--preview");
        VERIFY_CONTAINS(call({"--version"}).out, QRegularExpression(R"(\d+\.\d+\.\d+)"));
    }

    void wrongUsageIsStatus2() {
        FAILS(2, "actviate", "actviate", m_project);
        FAILS(2, "PROVIDER", "show", m_project);
        FAILS(2, "--nope", "show", m_project, "ORDERS", "--nope");
        FAILS(2, "--table", "show", m_project, "ORDERS", "--table", "queue");
        FAILS(2, "no TSN", "rollback", m_project, "ORDERS", "--activation", "yesterday");
    }

    void refusalsAreStatus1() {
        FAILS(1, "NOPE", "show", m_project, "NOPE");
        FAILS(1, "no such project", "check", m_scratch->path("missing.trib"));
        FAILS(1, "missing.csv", "load", m_project, "ORDERS", m_scratch->path("missing.csv"));
        FAILS(1, "input:3", "load", m_project, "ORDERS", file("DOC,AMOUNT\n1,5\n2,five\n"), "--activate");
        FAILS(1, "Only SELECT", "sql", m_project, "PRAGMA user_version = 2");
        FAILS(1, "input:2", "apply", m_project, file("{\n,}"));
        FAILS(1, "colour", "apply", m_project, file(R"({"format": 1, "objects": [], "colour": 1})"));
        QCOMPARE(rows("ORDERS") + rows("ORDERS", "inbound"), QStringList());
    }

    void loadsASheetOrAFileWithoutAHeader() {
        using testing::sheetRow;
        const testing::TestWorkbook workbook{.sheets = {{"Jan", sheetRow("DOC|AMOUNT") + sheetRow("1|1.5")},
                                                        {"Feb", sheetRow("DOC|AMOUNT") + sheetRow("1|2")}}};
        const QString path = testing::writeArchive(m_scratch->path("year.xlsx"), workbook.parts());
        SUCCEEDS("apply", m_project,
                 file(QByteArray(ordersModel).replace(R"("decimals": 2)", R"("decimals": 2, "update": "sum")")));
        FAILS(1, "--sheet", "load", m_project, "ORDERS", path);
        SUCCEEDS("load", m_project, "ORDERS", path, "--sheet", "Jan");
        SUCCEEDS("load", m_project, "ORDERS", path, "--sheet", "feb");
        FAILS(1, "the same data", "load", m_project, "ORDERS", path, "--sheet", "FEB");
        FAILS(1, "--no-header", "load", m_project, "ORDERS", file("2,a,5\n"));
        SUCCEEDS("load", m_project, "ORDERS", file("2,a,5\n"), "--no-header", "--activate");
        QCOMPARE(rows("ORDERS"), QStringList({"001,,3.50", "002,a,5.00"}));
    }

    void aChainFailsAndRestarts() {
        SUCCEEDS("apply", m_project, file(R"({"format": 1, "objects": [
            {"type": "dataSource", "name": "S", "logicalSystem": "F", "file": "s.csv",
             "fields": [{"name": "DOC", "type": "NUMC", "length": 3}]},
            {"type": "transformation", "name": "T", "source": "S", "target": "ORDERS",
             "rules": [{"target": "DOC", "kind": "direct", "source": "DOC"}]},
            {"type": "dtp", "name": "LOAD", "source": "S", "target": "ORDERS"},
            {"type": "processChain", "name": "NIGHT",
             "steps": [{"kind": "dtp", "object": "LOAD"}, {"kind": "activate", "object": "ORDERS"}]}]})"));
        FAILS(2, "--activate applies to a DTP only", "run", m_project, "night", "--activate");
        FAILS(2, "--file applies to a DTP only", "run", m_project, "night", "--file", "s.csv");
        FAILS(2, "chain only", "run", m_project, "LOAD", "--restart");
        FAILS(1, "ACTIVATE_ORDERS: Skipped.\nRun 1 failed at LOAD.", "run", m_project, "night");
        m_scratch->write("s.csv", "DOC\n7\n");
        SUCCEEDS("run", m_project, "night", "--restart");
        QCOMPARE(rows("ORDERS"), QStringList("007,,0.00"));
        VERIFY_CONTAINS(call({"runs", m_project, "night"}).out, QRegularExpression("\n1,succeeded,.*Z,\\d+,1\n$"));
        VERIFY_CONTAINS(call({"runs", m_project, "night", "--steps"}).rows().value(1),
                        QRegularExpression(R"(^1,LOAD,dtp,LOAD,succeeded,.*,\d{23},Loaded 1 record.*Failed.*s\.csv)"));
        FAILS(1, "no run 2", "runs", m_project, "night", "--run", "2");
    }

    void newNeverOverwrites() {
        const QByteArray project = contentOf(m_project);
        FAILS(1, "exists already", "new", m_project);
        FAILS(1, "exists already", "new", m_project, "--example");
        QCOMPARE(contentOf(m_project), project);
        FAILS(1, "exists already", "new", file("notes"));
        QCOMPARE(contentOf(m_scratch->path("input")), "notes");
    }

    void resultsAndMessagesStayApart() {
        const Outcome load = call({"load", m_project, "orders", file("DOC;NOTE;AMOUNT\n7;=1+1, \"ä\";-1,5\n"),
                                   "--separator", ";", "--decimal", ","});
        QCOMPARE(load.status, 0);
        QCOMPARE(load.out, QString());
        VERIFY_CONTAINS(load.err, "Loaded 1 record");
        const QString row = R"(007,"=1+1, ""ä""",-1.50)";
        VERIFY_CONTAINS(call({"activate", m_project, "ORDERS", "--preview"}).out, ",1,N," + row);
        SUCCEEDS("activate", m_project, "ORDERS|ADSO");
        SUCCEEDS("activate", m_project, "ORDERS");
        const Outcome show = call({"show", m_project, "ORDERS"});
        QCOMPARE(show.out, "DOC,NOTE,AMOUNT\n" + row + '\n');
        QCOMPARE(show.err, QString());
        QVERIFY(call({"show", m_project, "ORDERS", "--table", "changelog"})
                    .out.startsWith("REQTSN,DATAPAKID,RECORD,RECORDMODE,DOC,"));

        const Outcome requests = call({"requests", m_project, "ORDERS"});
        QVERIFY(requests.out.startsWith("tsn,kind,status,records,activation_tsn"));
        const QString activation = requests.rows().value(1).section(',', 0, 0);
        QCOMPARE(activation.size(), 23);
        QCOMPARE(requests.rows().value(0).section(',', 1, 4), "load,activated,1," + activation);
        SUCCEEDS("rollback", m_project, "ORDERS", "--dry-run");
        QCOMPARE(rows("ORDERS").size(), 1);
        SUCCEEDS("rollback", m_project, "ORDERS", "--activation", activation);
        QCOMPARE(call({"sql", m_project, "SELECT count(*) AS n FROM ORDERS"}).out, "n\n0\n");
    }

    void showsAndPersistsAnOpenOdsView() {
        m_scratch->write("notes.csv", "DOC,NOTE\n7,late\n");
        SUCCEEDS("apply", m_project, file(R"({"format": 1, "objects": [
            {"type": "dataSource", "name": "NOTES_FILE", "logicalSystem": "FILES", "file": "notes.csv",
             "fields": [{"name": "DOC", "type": "NUMC", "length": 3}, {"name": "NOTE", "type": "STRING"}]},
            {"type": "openOdsView", "name": "NOTES", "source": "NOTES_FILE", "keys": ["DOC"],
             "fields": [{"name": "DOC", "type": "NUMC", "length": 3}, {"name": "NOTE", "type": "STRING"}]}]})"));
        QCOMPARE(call({"show", m_project, "notes"}).out, "DOC,NOTE\n007,late\n");
        FAILS(1, "stores nothing", "show", m_project, "NOTES", "--table", "active");
        FAILS(1, "Another object has the name ORDERS", "persist", m_project, "NOTES", "--adso", "ORDERS");
        SUCCEEDS("persist", m_project, "NOTES", "--adso", "KEPT");
        SUCCEEDS("run", m_project, "LOAD_KEPT", "--activate");
        QCOMPARE(rows("KEPT"), QStringList{"007,late"});
    }

    void dataLossNeedsItsOption() {
        SUCCEEDS("load", m_project, "ORDERS", file("DOC,NOTE\n1,a long note\n"), "--activate");
        const QString shorter = file(QByteArray(ordersModel).replace("20", "6"));
        FAILS(1, "--allow-data-loss", "apply", m_project, shorter);
        SUCCEEDS("apply", m_project, shorter, "--allow-data-loss");
        QCOMPARE(rows("ORDERS"), QStringList{"001,a long,0.00"});
    }

    void exampleExportsAModelThatApplyReadsBack() {
        const QString example = m_scratch->path("example.trib");
        const QString copy = m_scratch->path("copy.trib");
        SUCCEEDS("new", example, "--example");
        SUCCEEDS("check", example);
        const QString model = call({"export-model", example}).out;
        VERIFY_CONTAINS(model, "transformation");
        SUCCEEDS("new", copy);
        SUCCEEDS("apply", copy, file(model.toUtf8()));
        QCOMPARE(call({"export-model", copy}).out, model);
    }

    void bikesSample() {
        const QString items = sharedPath("samples/bikes/SalesOrderItems.csv");
        if (!QFile::exists(items)) {
            QSKIP("The sample files are absent.");
        }
        SUCCEEDS("apply", m_project, sharedPath("examples/bikes.json"));
        for (int round = 0; round < 2; ++round) {
            SUCCEEDS("run", m_project, "LOAD_ITEMS", "--file", items, "--activate");
            SUCCEEDS("run", m_project, "LOAD_BYPRODUCT", "--activate");
            QCOMPARE(rows("ITEMS").size(), 1930);
            QCOMPARE(rows("ITEMS", "changelog").size(), 1930);
            QCOMPARE(rows("BYPRODUCT").size(), 42);
            QCOMPARE(thousandthsOf(rows("BYPRODUCT")), 3'224'839'625);
        }
        // These two items were worth 2186.625 and 349.125.
        SUCCEEDS("load", m_project, "ITEMS", file("RECORDMODE,DOC,ITEM,NET\n,500000000,10,2186.635\nD,500000000,20,\n"),
                 "--activate");
        SUCCEEDS("run", m_project, "LOAD_BYPRODUCT", "--activate");
        QCOMPARE(thousandthsOf(rows("BYPRODUCT")), 3'224'839'625 + 10 - 349'125);
        FAILS(1, "--with-dependants", "rollback", m_project, "ITEMS");
        SUCCEEDS("rollback", m_project, "ITEMS", "--with-dependants");
        QCOMPARE(thousandthsOf(rows("BYPRODUCT")), 3'224'839'625);

        SUCCEEDS("export-lineage", m_project, m_scratch->path("lineage"), "--format", "csv");
        VERIFY_CONTAINS(contentOf(m_scratch->path("lineage/Details.csv")), "UNUSED|ADSO");
        const QString relations = contentOf(m_scratch->path("lineage/Relations.csv"));
        VERIFY_CONTAINS(relations, "BYPRODUCT|ADSO");
        QVERIFY(!relations.contains("UNUSED"));
    }
};

TRIBUTARY_TEST(CommandLineTest);

} // namespace tributary::testing

#include "command_line_test.moc"
