#include "model/flow/routine_runner.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "model/values/format.h"
#include "model/values/parse.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <thread>

namespace tributary::testing {
namespace {

using namespace std::chrono_literals;

/// Runs routines over the fields of the DataSource IN. A record is its mode and its cells: "X,a,1.50".
class RoutineBench {
public:
    explicit RoutineBench(const QString& fields, const QString& setUp = {}) {
        m_workspace.perform("source IN " + fields + '\n' + setUp);
        m_reader.emplace(m_workspace.project());
        m_catalog = readDeployed(*m_reader);
        m_fields = m_catalog.named("IN").fields();
    }

    Batch batchOf(const QStringList& records) const {
        Batch batch;
        batch.reset(m_fields.size());
        for (const QString& record : records) {
            const QStringList cells = record.split(',');
            batch.modes.push_back(recordModeOf(cells.front().toStdString()).value());
            batch.origins.push_back({.position = static_cast<std::int64_t>(batch.size())});
            for (std::size_t field = 0; field < m_fields.size(); ++field) {
                batch.columns[field].append(
                    cellFrom(m_fields[field].type, cells.value(static_cast<qsizetype>(field) + 1)));
            }
        }
        return batch;
    }

    std::unique_ptr<RoutineRunner> runner(const QString& code, RoutineKind kind = RoutineKind::End) {
        return std::make_unique<RoutineRunner>(*m_reader, m_catalog, code, kind, m_fields,
                                               kind == RoutineKind::Field ? m_fields.last(1) : m_fields, job, limits);
    }

    /// The rows as "origin:mode,cells", then the faults as "!record field message".
    QStringList run(RoutineRunner& runner, const QStringList& records) const {
        Batch out;
        Faults faults;
        runner.run(batchOf(records), out, faults);
        QStringList lines;
        for (std::size_t row = 0; row < out.size(); ++row) {
            QStringList cells{QString::number(out.origins[row].position) + ':' + textOf({}, cellOf(out.modes[row]))};
            for (std::size_t field = 0; field < m_fields.size(); ++field) {
                cells << textOf(m_fields[field].type, out.columns[field][row]);
            }
            lines << cells.join(',');
        }
        for (const Fault& fault : faults) {
            lines << QString("!%1 %2 %3").arg(QString::number(fault.row + 1), fault.field, fault.message).simplified();
        }
        return lines;
    }
    QString run(const QString& code, const QStringList& records) { return run(*runner(code), records).join(" | "); }

    Job job;
    RoutineLimits limits;

private:
    Workspace m_workspace;
    std::optional<Reader> m_reader;
    Catalog m_catalog;
    std::span<const Field> m_fields;
};

QStringList numberedRecords(int count, const QString& pattern) {
    QStringList records;
    for (int number = 1; number <= count; ++number) {
        records << pattern.arg(number);
    }
    return records;
}

constexpr auto endlessRows = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";

} // namespace

class RoutineRunnerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTypePassesThroughSteps() {
        RoutineBench bench("C:CHAR4:alpha N:NUMC3 D:DATS T:TIMS W:DEC31.2 F:DEC31.14 I:INT8 R:FLTP U:CUKY S:STRING");
        const QStringList records{",0012,007,20240229,235900,99999999999999999999999999999.99,0.00000000000001,"
                                  "9223372036854775807,0.1,EUR,ä ",
                                  "X,,000,00000000,000000,99999999999999999999999999999.98,-1000.00000000000001,-"
                                  "9223372036854775807,1e+300,,",
                                  "R,a,999,00010101,000001,0.00,1000.00000000000000,0,0.30000000000000004,JPY,1.0"};
        // With a calculated RECORD, the values have to go through SQL.
        for (const QString record : {"RECORD", "RECORD + 0 AS RECORD"}) {
            QCOMPARE(bench.run("a = SELECT * FROM :inTab; outTab = SELECT C, N, D, T, W, F, I, R, U, S, " + record +
                                   " FROM :a ORDER BY W",
                               records),
                     "1:" + records[0] + " | 2:" + records[1] + " | 3:" + records[2]);
        }
    }

    void rowsFollowTheirRecords() {
        RoutineBench bench("K:CHAR2 V:INT4");
        const QStringList records{"X,a,1", ",a,2", "N,b,3"};
        QCOMPARE(bench.run("outTab = SELECT RECORD, V * 10 AS V FROM :inTab WHERE V <> 2 UNION ALL "
                           "SELECT RECORD, NULL FROM :inTab WHERE V = 1",
                           records),
                 "1:X,a,10 | 1:X,a,0 | 3:N,b,30");
        QCOMPARE(bench.run("outTab = SELECT RECORD, iif(K = 'a', 'D', 'Q') AS RECORDMODE FROM :inTab", records),
                 "1:X,a,1 | 2:D,a,2 | !3 RECORDMODE " + describeBadRecordMode("Q"));
        QCOMPARE(bench.run("outTab = SELECT sum(V) AS V FROM :inTab", {"X,a,1", "X,b,2", "N,a,4", ",b,8", "R,c,16"}),
                 "1:X,,3 | 3:,,12 | 5:R,,16");
        QCOMPARE(bench.run("outTab = SELECT a.RECORD, b.V FROM :inTab a JOIN :inTab b ON b.V = a.V + 1", records),
                 "1:X,a,2 | 2:,a,3");
        QCOMPARE(
            bench.run(
                "outTab = SELECT RECORD, value AS V FROM :inTab, json_each('[1, 2]') WHERE K = 'b' ORDER BY 2 DESC",
                records),
            "3:N,b,2 | 3:N,b,1");
        QCOMPARE(bench.run("outTab = SELECT count(*) AS V FROM :inTab", {}), "");
        VERIFY_ERROR(bench.run("\noutTab = SELECT RECORD + 1 AS RECORD FROM :inTab", records),
                     "Line 2: outTab has a row whose RECORD is \"4\"");
        VERIFY_ERROR(bench.runner("outTab = SELECT NOPE"), "Line 1: There is no column NOPE");
    }

    void badRecordsGiveNoRows() {
        RoutineBench bench("K:CHAR2 V:INT4");
        const QString errors = "errorTab = SELECT 'No ' || K, RECORD FROM :inTab WHERE V < 0;";
        const QStringList records{",a,1", ",b,-2", ",cc,4"};
        QCOMPARE(bench.run(errors + "outTab = SELECT RECORD, K || '!' AS K FROM :inTab", records),
                 "1:,a!,1 | !2 No b | !3 K \"cc!\" is too long for CHAR 2.");
        QCOMPARE(bench.run(errors + "outTab = SELECT sum(V) AS V FROM :inTab", records), "1:,,5 | !2 No b");
        QCOMPARE(bench.run("outTab = SELECT sum(V) AS V FROM :inTab", {",a,2000000000", ",b,2000000000"}),
                 "!1 V \"4000000000\" is too large for INT4. | !2 V \"4000000000\" is too large for INT4.");
        VERIFY_CONTAINS(bench.run("outTab = SELECT RECORD, x'ff' AS K FROM :inTab", {",a,1"}), "!1 K These bytes");
    }

    void aFieldRoutineGivesACellForEachRecord() {
        RoutineBench bench("K:CHAR2 V:INT4");
        Column cells;
        Faults faults;
        bench
            .runner("outTab = SELECT RECORD, V + 1 AS V FROM :inTab WHERE K > 'a' UNION ALL "
                    "SELECT RECORD, 9 FROM :inTab WHERE K = 'b'",
                    RoutineKind::Field)
            ->run(bench.batchOf({",a,1", ",b,2", ",c,3"}), cells, faults);
        QCOMPARE(cells.size(), 3U);
        QVERIFY(exactOf(cells[0]) == 0 && exactOf(cells[1]) == 0 && exactOf(cells[2]) == 4);
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(faults.front().row, 1U);
    }

    void amountsComeOutAsDecimals_data() {
        QTest::addColumn<QString>("amount");
        QTest::addColumn<QString>("term");
        QTest::addColumn<QString>("result");
        const auto add = [](const char* amount, const char* term, const char* result) {
            QTest::addRow("%s: %s", amount, term) << amount << term << result;
        };
        add("0.1", "iif(V + 0.2 = 0.3, 1, 2)", "1.00");
        add("0", "1.005", "1.01");
        add("0", "round(1.005, 2)", "1.01");
        add("-10.50", "V * 1.19", "-12.50");
        add("1000000", "(V + 0.005) - V", "0.01");
        add("12345678901234567890123456789.01", "V + 0.01", "12345678901234567890123456789.02");
        add("12345678901234567890123456789.01", "V * 1.19", "14691357892469135789246913578.92");
        add("10000000000000000000000000000", "V / 3", "3333333333333333333333333333.33");
        add("10", "V / 3 * 3", "10.00");
        add("0", "12345678901234567890.12", "12345678901234567890.12");
        add("2", "sqrt(V)", "1.41");
        add("99999999999999999999999999999.99", "V + 0.01", "too large for DEC 31.2");
        add("100000000000000000000", "V + sqrt(2)", "is a floating-point number");
        add("2e28", "decimal(sqrt(V))", "141421356237309.50");
    }

    void amountsComeOutAsDecimals() {
        QFETCH(QString, amount);
        QFETCH(QString, term);
        QFETCH(QString, result);
        RoutineBench bench("V:DEC31.2");
        const QString out = bench.run("outTab = SELECT RECORD, " + term + " AS V FROM :inTab", {',' + amount});
        VERIFY_CONTAINS(out, result.contains(' ') ? result : "1:," + result);
    }

    void longAmountsSortAndSumInEveryPackage() {
        RoutineBench bench("V:DEC31.2 N:INT4");
        const auto runner = bench.runner("least = SELECT 1000000000000000000000000000.02 AS L;"
                                         "outTab = SELECT RECORD, sum(V) OVER (ORDER BY V) AS V, "
                                         "rank() OVER (ORDER BY V) * iif(V > L, 1, -1) AS N FROM :inTab, :least");
        for (int package = 0; package < 2; ++package) {
            QCOMPARE(bench.run(*runner, {",1000000000000000000000000000.03", ",1000000000000000000000000000.01",
                                         ",1000000000000000000000000000.02"}),
                     (QStringList{"1:,3000000000000000000000000000.06,3", "2:,1000000000000000000000000000.01,-1",
                                  "3:,2000000000000000000000000000.03,-2"}));
        }
    }

    void stepsJoinAsTablesDo() {
        RoutineBench bench("K:NUMC2 V:INT4");
        const QString steps =
            "mixed = SELECT 1 AS X UNION ALL VALUES (1.0), ('1'), ('01'), (NULL), (x'31'), ('a'), (2);";
        for (const QString condition :
             {"X = V", "X = K", "X = V + 0", "X = K || ''", "X IS nullif(V, 1)", "X = V OR X = K"}) {
            const QString code =
                steps + "outTab = SELECT RECORD, (SELECT count(*) FROM :mixed WHERE %1) AS V FROM :inTab";
            // A CASE keeps SQLite from handing the condition to the table.
            const QString expected = bench.run(code.arg("CASE WHEN " + condition + " THEN 1 END"), {",1,1", ",2,2"});
            QCOMPARE(bench.run(code.arg(condition), {",1,1", ",2,2"}), expected);
            QVERIFY(!expected.startsWith("1:,01,0"));
        }
    }

    /// Were any of these quadratic, it would pass the time limit many times over.
    void joinsAreLookUps() {
        constexpr int count = 20000;
        RoutineBench bench("K:NUMC6 V:INT4",
                           "adso P key K:NUMC6 data CODE:CHAR9 PRICE:DEC9.1\nload P\n  K,CODE,PRICE\n" +
                               numberedRecords(count, "  %1,c%1,%1").join('\n') + "\nactivate P");
        bench.limits.time = 10s;
        const QStringList records = numberedRecords(count, ",%1,%1");
        for (const QString step : {"SELECT RECORD, PRICE * 2 AS V FROM :inTab LEFT JOIN P USING (K)",
                                   "SELECT RECORD, PRICE * 2 AS V FROM P, :inTab WHERE CODE = 'c' || V",
                                   "SELECT RECORD, (SELECT sum(PRICE) * 2 FROM P WHERE PRICE = V) AS V FROM :inTab",
                                   "SELECT i.RECORD, PRICE * 2 AS V FROM :copy i JOIN changelog.P p ON p.K = i.V",
                                   "SELECT a.RECORD, a.V + b.V AS V FROM :inTab a JOIN :inTab b USING (K)",
                                   "SELECT RECORD, V + (SELECT V FROM :copy b WHERE b.K = a.K) AS V FROM :inTab a",
                                   "SELECT RECORD, V + (SELECT V FROM :copy b WHERE b.K = a.K) AS V FROM :copy a",
                                   "SELECT RECORD, V + PRICE AS V FROM :inTab JOIN :prices USING (K)"}) {
            const auto runner = bench.runner("prices = SELECT * FROM P; copy = SELECT * FROM :inTab; outTab = " + step);
            QStringList rows;
            QCOMPARE(step + errorOf([&] { rows = bench.run(*runner, records); }), step);
            QVERIFY2(rows.size() == count && rows[76] == "77:,000077,154", qPrintable(step));
        }
    }

    void limitsHold_data() {
        QTest::addColumn<QString>("select");
        QTest::addColumn<QString>("error");
        const auto add = [](const char* name, const QString& select, const char* error) {
            QTest::newRow(name) << select << error;
        };
        const QString endless = endlessRows;
        add("counting", endless + "SELECT count(*) AS S FROM n", "takes more than");
        add("cross join", "SELECT count(*) AS S FROM :inTab a, :inTab b, :inTab c, :inTab d", "takes more than");
        add("result", endless + "SELECT hex(zeroblob(500)) AS S FROM n", "MB of memory");
        add("step", endless + "SELECT hex(zeroblob(500)) AS S FROM n; outTab = SELECT * FROM :outTab", "MB of memory");
        add("sort", endless + "SELECT hex(randomblob(500)) AS S FROM n ORDER BY 1", "MB of memory");
        add("distinct", endless + "SELECT count(DISTINCT randomblob(900)) AS S FROM n", "MB of memory");
        add("errors", "SELECT * FROM :inTab; errorTab = " + endless + "SELECT 1 AS RECORD, hex(zeroblob(500)) FROM n",
            "MB of memory");
        add("zeroblob", "SELECT length(hex(zeroblob(900000000))) AS S", "longer than 4 MB");
        add("width", "SELECT printf('%900000000d', 1) AS S", "longer than 4 MB");
        add("repeat", "SELECT printf('%.*c', 2000000000, 'x') AS S", "longer than 4 MB");
        add("precision", "SELECT format('a%.2000000000c', 'x') AS S", "to repeat a character");
        add("group_concat", "SELECT group_concat(hex(zeroblob(9000))) AS S FROM :inTab", "longer than 4 MB");
        add("replace", "SELECT replace(hex(zeroblob(90000)), '0', hex(zeroblob(90000))) AS S", "longer than 4 MB");
        add("search", "SELECT trim(hex(zeroblob(900000)), hex(zeroblob(900000))) AS S", "text to search for");
    }

    void limitsHold() {
        QFETCH(QString, select);
        QFETCH(QString, error);
        RoutineBench bench("S:STRING");
        bench.limits = {error.startsWith("takes") ? 200ms : 20s, 16U << 20U};
        VERIFY_ERROR(bench.run("outTab = " + select, numberedRecords(1000, ",%1")), error);
    }

    void memoryDoesNotAddUpOverPackages() {
        RoutineBench bench("S:STRING");
        bench.limits.bytes = 8U << 20U;
        const auto runner = bench.runner("wide = SELECT RECORD, hex(randomblob(500)) AS S FROM :inTab ORDER BY 2;"
                                         "outTab = SELECT RECORD, length(S) AS S FROM :wide");
        for (int package = 0; package < 30; ++package) {
            QCOMPARE(bench.run(*runner, numberedRecords(1000, ",%1")).back(), "1000:,1000");
        }
    }

    void canBeCancelled() {
        RoutineBench bench("S:STRING");
        std::stop_source stop;
        bench.job.stop = stop.get_token();
        const auto runner = bench.runner(QString("outTab = ") + endlessRows + "SELECT count(*) AS S FROM n");
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(50ms);
            stop.request_stop();
        });
        VERIFY_ERROR(bench.run(*runner, {",a"}), "Cancelled");
    }
};
TRIBUTARY_TEST(RoutineRunnerTest);

} // namespace tributary::testing

#include "routine_runner_test.moc"
