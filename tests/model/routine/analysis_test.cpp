#include "model/routine/routine_names.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

namespace tributary::testing {
namespace {

const SqlColumns itemColumns{{"DOC", {DataType::Char, 10}},
                             {"0MATERIAL", {DataType::Char, 18}},
                             {"AMOUNT", {DataType::Curr, 17, 2}},
                             {"ORDER", {DataType::Int4}}};

std::optional<SqlColumns> knownProvider(const SqlTableName& table) {
    const bool isKnown = QStringList{"PRICES", "changelog.PRICES", "inbound.STAGED"}.contains(table.text());
    return isKnown ? std::optional(SqlColumns{{"0MATERIAL", {DataType::Char, 18}},
                                              {"PRICE", {DataType::Dec, 9, 2}},
                                              {"NOTE", {DataType::String}}})
                   : std::nullopt;
}

RoutineAnalysis analysed(const QString& code, RoutineKind kind = RoutineKind::End) {
    return analyseRoutine(code,
                          {kind, itemColumns, kind == RoutineKind::Field ? SqlColumns{itemColumns[2]} : itemColumns},
                          knownProvider);
}

} // namespace

class RoutineAnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void errorsPointAtTheirCause_data() {
        QTest::addColumn<QString>("marked"); // The error's place stands between « and ».
        QTest::addColumn<QString>("message");
        const auto add = [](const char* marked, const char* message) { QTest::newRow(marked) << marked << message; };
        add("-- größer; 'x\noutTab = SELECT 'ä;' AS DOC, «NOPE» FROM :inTab", "Line 2: There is no column NOPE");
        add("outTab = SELECT i.«NOPE» FROM :inTab i", "no column i.NOPE");
        add("outTab = SELECT «nope»(DOC) AS DOC FROM :inTab", "no function nope");
        add("outTab = SELECT DOC, «FROM» :inTab", "not expected");
        add("outTab = SELECT DOC FROM :inTab «WHERE»", "incomplete");
        add("outTab = SELECT DOC FROM «:later»; later = SELECT 1", "neither :inTab nor an earlier step");
        add("outTab = SELECT «?» FROM :inTab", "neither");
        add("a = SELECT 1; outTab = SELECT «:a» AS DOC", "is a table");
        add("outTab = SELECT DOC FROM «inTab»", "Write :inTab");
        add("outTab = SELECT DOC FROM :inTab, active.«NOWHERE»", "no provider active.NOWHERE");
        add("outTab = SELECT DOC FROM :inTab JOIN «STAGED»", "inbound.STAGED");
        add("outTab = SELECT «0MATERIAL» FROM :inTab, PRICES", "Several tables");
        add("a = SELECT * FROM «:inTab»\noutTab = SELECT * FROM :a", "semicolon is missing");
        add("outTab = SELECT «'abc FROM :inTab»", "never closed");
        add("outTab = SELECT * FROM :inTab «/* and»", "never closed");
        add("outTab = SELECT «(»1 + 2 FROM :inTab", "never closed");
        add("«SELECT» * FROM :inTab", "A step looks like");
        add("«a» = SELECT * FROM :inTab", "No step sets outTab");
        add("outTab = SELECT DOC, 1 AS «EXTRA» FROM :inTab", "no such field");
        add("outTab = SELECT *, 1 AS «AMOUNT» FROM :inTab", "two columns AMOUNT");
        add("outTab = SELECT * FROM :inTab; «errorTab» = SELECT 'bad' FROM :inTab", "RECORD and a message");
        add("outTab = «DELETE» FROM PRICES", "only read");
        add("outTab = WITH a AS (SELECT 1) «DELETE» FROM PRICES RETURNING 1", "only read");
        add("outTab = «PRAGMA» user_version", "only read");
        add("«ATTACH» ':memory:' AS other", "A step looks like");
        add("outTab = SELECT name AS DOC FROM «sqlite_master»", "no provider");
        add("outTab = SELECT file AS DOC FROM «pragma_database_list»()", "no provider");
        add("outTab = SELECT «load_extension»('x') AS DOC", "not available");
        add("outTab = SELECT «readfile»('x') AS DOC", "no function");
    }

    void errorsPointAtTheirCause() {
        QFETCH(QString, marked);
        QFETCH(QString, message);
        QString code = QString(marked).remove(u'«').remove(u'»');
        const auto error = analysed(code).error;
        QVERIFY(error);
        VERIFY_CONTAINS(error->text(), message);
        QCOMPARE(code.insert(error->position + error->length, u'»').insert(error->position, u'«'), marked);
    }

    void tellsWhatIsSetAndWhetherRecordsMerge_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("facts");
        const auto add = [](const char* code, const char* facts) { QTest::newRow(code) << code << facts; };
        add("OUTTAB = (select * from :INTAB);", "");
        add("a = SELECT :inTab.* FROM :inTab; outTab = SELECT a.* FROM :a WHERE AMOUNT > 0", "");
        add("outTab = SELECT RECORD, AMOUNT * 2 AS amount, DOC FROM :inTab", "AMOUNT");
        add("outTab = SELECT DOC AS 0MATERIAL, 0MATERIAL AS DOC FROM :inTab", "0MATERIAL DOC");
        add("a = SELECT DOC AS X FROM :inTab; outTab = WITH b AS (SELECT X FROM :a) SELECT X AS DOC FROM b", "");
        add("outTab = SELECT * FROM :inTab; outTab = SELECT DOC, -AMOUNT AS AMOUNT FROM :outTab", "AMOUNT");
        add("outTab = SELECT DOC, AMOUNT FROM :inTab UNION ALL SELECT DOC, 0 FROM :inTab ORDER BY 1", "AMOUNT");
        add("outTab = SELECT DOC, 0 AS AMOUNT FROM :inTab UNION ALL SELECT DOC, AMOUNT FROM :inTab", "AMOUNT");
        add("outTab = WITH u AS (SELECT DOC FROM :inTab UNION ALL SELECT 'x' UNION ALL SELECT DOC FROM :inTab) "
            "SELECT DOC FROM u UNION ALL SELECT DOC FROM :inTab",
            "DOC");
        add("outTab = SELECT p.0MATERIAL, DOC FROM :inTab i JOIN PRICES p ON PRICE = AMOUNT", "0MATERIAL");
        add("outTab = SELECT RECORD, 'D' AS RECORDMODE FROM :inTab", "mode");
        add("outTab = SELECT DOC, sum(AMOUNT) AS AMOUNT FROM :inTab GROUP BY DOC", "AMOUNT merges");
        add("outTab = SELECT DISTINCT DOC FROM :inTab", "merges");
        add("outTab = SELECT * FROM :inTab LIMIT 5", "merges");
        add("outTab = SELECT DOC FROM :inTab UNION SELECT DOC FROM :inTab", "merges");
        add("outTab = SELECT sum(AMOUNT) OVER () AS AMOUNT FROM :inTab", "AMOUNT merges");
        add("outTab = SELECT a.* FROM :inTab a JOIN :inTab b USING (DOC)", "merges");
        add("outTab = SELECT max(AMOUNT, (SELECT max(PRICE) FROM PRICES)) AS AMOUNT FROM :inTab", "AMOUNT");
        add("outTab = SELECT RECORD, min(PRICE) AS AMOUNT FROM :inTab, PRICES GROUP BY RECORD", "AMOUNT");
        add("errorTab = SELECT RECORD, 'x' FROM :inTab; "
            "outTab = SELECT * FROM :inTab WHERE RECORD NOT IN (SELECT RECORD FROM :errorTab)",
            "");
        add("outTab = SELECT strftime('%Y', 'now') AS DOC FROM :inTab", "DOC volatile");
        add("outTab = SELECT * FROM :inTab WHERE random() > 0", "volatile");
        add("outTab = SELECT * FROM :inTab WHERE date(DOC) > 'now'", "");
    }

    void tellsWhatIsSetAndWhetherRecordsMerge() {
        QFETCH(QString, code);
        const RoutineAnalysis analysis = analysed(code);
        QVERIFY2(!analysis.error, qPrintable(analysis.error.value_or(RoutineError()).text()));
        QStringList facts;
        for (const RoutineAnalysis::Output& output : analysis.outputs) {
            facts << (analysis.sets(output.field) ? itemColumns[output.field].name : "");
        }
        facts << (analysis.setsRecordMode ? "mode" : "") << (analysis.mayMerge ? "merges" : "")
              << (analysis.isVolatile ? "volatile" : "");
        QTEST(facts.join(' ').simplified(), "facts");
    }

    void tellsWhatIsRead() {
        const RoutineAnalysis analysis = analysed("outTab = SELECT RECORD, PRICE AS AMOUNT FROM :inTab JOIN "
                                                  "changelog.prices USING (0MATERIAL) WHERE \"ORDER\"",
                                                  RoutineKind::Field);
        QVERIFY(!analysis.error && analysis.carriesRecord);
        QCOMPARE(analysis.inputs, (std::vector<std::size_t>{1, 3}));
        QCOMPARE(analysis.providers.size(), 1U);
        QCOMPARE(analysis.providers.front().table.text(), "changelog.PRICES");
        QCOMPARE(analysis.providers.front().columns, (QStringList{"0MATERIAL", "PRICE"}));
        VERIFY_CONTAINS(analysed("outTab = SELECT AMOUNT FROM :inTab", RoutineKind::Field).error.value().text(),
                        "RECORD and AMOUNT");
    }

    void templatesPassTheCheck() {
        for (const RoutineKind kind : {RoutineKind::Start, RoutineKind::End, RoutineKind::Expert, RoutineKind::Field}) {
            RoutineSignature signature{kind, itemColumns, itemColumns};
            if (kind == RoutineKind::Expert || kind == RoutineKind::Field) {
                signature.out = {{"/BIC/NEW", {DataType::Dats}}};
            }
            const RoutineAnalysis analysis = analyseRoutine(routineTemplate(signature), signature, knownProvider);
            QVERIFY(!analysis.error && analysis.carriesRecord);
        }
    }

    void codeThatExplodesIsRefused() {
        QString code = "outTab = WITH t0 AS (SELECT DOC FROM :inTab)";
        for (int level = 1; level <= 40; ++level) {
            code += QString(", t%1 AS (SELECT a.DOC FROM t%2 a, t%2 b)").arg(level).arg(level - 1);
        }
        VERIFY_CONTAINS(analysed(code + " SELECT DOC FROM t40").error.value().text(), "too many references");
        VERIFY_CONTAINS(analysed(QString(200'001, ' ')).error.value().text(), "at most");
    }

    void findsAndRenamesNames() {
        const QString code =
            "a = WITH c AS (SELECT 'FROM X') SELECT ITEMS.QTY, qty(1) FROM items, c, (texts.0MAT t -- FROM Y\n"
            "JOIN json_each(QTY)) WHERE QTY IS DISTINCT FROM Z OR QTY IN \"A B\" ORDER BY 1, DESC DESC";
        QStringList names;
        for (const SqlTableName& name : providersNamedIn(code)) {
            names << name.text();
        }
        QCOMPARE(names, (QStringList{"ITEMS", "texts.0MAT", "A B"}));
        QCOMPARE(withProviderRenamed(code, "ITEMS", "ORDER"),
                 QString(code).replace("ITEMS", "\"ORDER\"").replace("items", "\"ORDER\""));
        QCOMPARE(withColumnsRenamed(
                     code, {{"QTY", "Z"}, {"Z", "QTY"}, {"ITEMS", "B"}, {"DESC", "B"}, {"A", "B"}, {"C", "B"}}),
                 QString(code).replace("QTY", "Z").replace("FROM Z", "FROM QTY"));
    }
};
TRIBUTARY_TEST(RoutineAnalysisTest);

} // namespace tributary::testing

#include "analysis_test.moc"
