#include "model/files/sheet_writer.h"
#include "model/files/workbook.h"
#include "model/project/definitions.h"
#include "model/project/querying.h"
#include "model/query/cube.h"
#include "model/store/connection.h"
#include "tests/model/query/query_steps.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

#include <zip.h>

namespace tributary::testing {
namespace {

constexpr auto shopScript = R"(
infoObject LAND:CHAR2 texts hierarchies attributes ZONE:CHAR4:navigation:timeDependent
adso SHOP key DOC:NUMC5 data LAND:@ BUYER:CHAR20 AMOUNT:DEC17.2
load SHOP
  DOC,LAND,BUYER,AMOUNT
  1,DE,=1+1,10
  2,DE,Quentin Secret,20
  3,FR,Berg,-5.5
activate SHOP
load LAND|TEXTS
  LAND,LANGU,TXTMD
  DE,EN,Germany
query Q SHOP
  rows LAND BUYER
  AMOUNT
)";

QString partOfArchive(const QString& path, const char* name) {
    zip_t* archive = zip_open(qPrintable(path), ZIP_RDONLY, nullptr);
    zip_file_t* file = archive != nullptr ? zip_fopen(archive, name, 0) : nullptr;
    QByteArray bytes(1 << 16, '\0');
    bytes.resize(file != nullptr ? zip_fread(file, bytes.data(), static_cast<zip_uint64_t>(bytes.size())) : 0);
    if (file != nullptr) {
        zip_fclose(file);
    }
    zip_discard(archive);
    return QString::fromUtf8(bytes);
}

} // namespace

class QueryTest : public QObject {
    Q_OBJECT

    std::optional<Workspace> m_shop;
    QueryRun m_run;

    Pivot run(const QueryRun& run) const { return runQuery(m_shop->project(), run, {}); }
    std::int64_t storedAggregates() const {
        return Reader(m_shop->project()).integer("SELECT count(*) FROM trib$aggregates");
    }

private Q_SLOTS:
    void init() {
        m_shop.emplace();
        PLAY(*m_shop, shopScript);
        m_run = runOf(*m_shop, "Q");
    }

    void answersPivotsDrillUpsAndFiltersFromTheCache() {
        QVERIFY(!run(m_run).isFromCache);
        QVERIFY(run(m_run).isFromCache);
        std::swap(m_run.query.rows, m_run.query.columns);
        QVERIFY(run(m_run).isFromCache);
        m_run.query.columns.pop_back();
        m_run.filter = {{Condition::parse("BUYER!=Berg")}};
        const Pivot narrowed = run(m_run);
        QVERIFY(narrowed.isFromCache);
        QCOMPARE(narrowed.figures.back().text(), "30.00");
        m_run.query.columns.push_back({Name("DOC")});
        QVERIFY(!run(m_run).isFromCache);
        m_run.filter.clear();
        const Pivot widened = run(m_run);
        QVERIFY(!widened.isFromCache);
        QCOMPARE(widened.figures.back().text(), "24.50");
    }

    void followsTheDay() {
        PLAY(*m_shop, "load LAND|ATTRIBUTES\n  LAND,DATEFROM,DATETO,ZONE\n  DE,20200101,20251231,OLD\n  "
                      "DE,20260101,99991231,NEW");
        m_run.query.rows = {{Name("LAND__ZONE")}};
        for (const bool isRepeated : {false, true}) {
            m_run.today = QDate(2025, 12, 31);
            QCOMPARE(run(m_run).rows.member(1, 0).key, "OLD");
            m_run.today = QDate(2026, 1, 1);
            const Pivot pivot = run(m_run);
            QCOMPARE(pivot.rows.member(1, 0).key, "NEW");
            QCOMPARE(pivot.isFromCache, isRepeated);
        }
    }

    void followsAnExternalFile() {
        Database outside(m_shop->scratch().write("outside.db", {}));
        outside.script("CREATE TABLE sold(n INTEGER); INSERT INTO sold VALUES (3)");
        PLAY(*m_shop, R"(
model
  {"type": "openOdsView", "name": "SOLD", "external": {"file": "outside.db", "table": "sold"},
   "fields": [{"name": "N", "type": "INT4"}]}
query OUTSIDE SOLD
  N
expect query OUTSIDE
  N
  3)");
        QTest::qSleep(20);
        outside.script("UPDATE sold SET n = 4");
        PLAY(*m_shop, "expect query OUTSIDE\n  N\n  4");
    }

    void doesNotWaitForTheWriteLock() {
        const WriteLock lock(m_shop->project(), {});
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(run(m_run).figures.back().text(), "24.50");
        QVERIFY(timer.elapsed() < 2500);
        QCOMPARE(storedAggregates(), 0);
    }

    void keepsNoAggregateOfAnEarlierState() {
        const ProjectState before = [&] {
            Reader reader(m_shop->project());
            return stateOf(reader);
        }();
        PLAY(*m_shop, "delete-rows SHOP LAND=DE");
        offerAggregate(m_shop->project(), before, {1, "stamp", "shape", "data"});
        QCOMPARE(storedAggregates(), 0);
    }

    void boundsTheStoredAggregates() {
        Reader reader(m_shop->project());
        const ProjectState state = stateOf(reader);
        for (int count = 0; count < 6; ++count) {
            offerAggregate(m_shop->project(), state, {1, "stamp", "shape", QByteArray(StoredAggregate::maxBytes, 'x')});
        }
        QCOMPARE(storedAggregates(), 4);
    }

    void ignoresADamagedAggregate() {
        const query::Cube cube{.size = 1, .dimensions = {{"A", {{"value"}, {0}}}}};
        QByteArray bytes = cube.packed();
        QCOMPARE(query::Cube::unpacked(bytes).value_or(query::Cube()).dimensions.at("A").values.at(0), "value");
        QVERIFY(!query::Cube::unpacked(bytes.replace("value", "other")));
    }

    void leavesNothingBehindAfterADeletion_data() {
        QTest::addColumn<QString>("deletion");
        QTest::newRow("selective") << "delete-rows SHOP LAND=DE";
        QTest::newRow("all") << "delete-data SHOP";
    }

    void leavesNothingBehindAfterADeletion() {
        QFETCH(const QString, deletion);
        // Only an aggregate has the value after its length in four bytes.
        const QByteArray trace = QByteArray("\0\0\0\x0E", 4) + "Quentin Secret";
        run(m_run);
        QVERIFY(contentOf(m_shop->project().path()).contains(trace));
        PLAY(*m_shop, deletion);
        QVERIFY(!(contentOf(m_shop->project().path()) + contentOf(m_shop->project().path() + "-wal")).contains(trace));
    }

    void refusesTooManyCells() {
        QString script = "load SHOP\n  DOC,BUYER\n";
        for (int number = 0; number < 1001; ++number) {
            script += QString("  %1,B%1\n").arg(number);
        }
        PLAY(*m_shop, script + "activate SHOP");
        m_run.query.rows = {{Name("DOC")}};
        m_run.query.columns = {{Name("BUYER")}};
        VERIFY_ERROR(run(m_run), "cells. Add a filter");
        QCOMPARE(linesOf([&](CsvWriter& out) { listQuery(m_shop->project(), m_run, {}, out, {}); }).size(), 1002);
    }

    void averagesManyQuotients() {
        QString script = "delete-data SHOP\nload SHOP\n  DOC,AMOUNT\n";
        for (int number = 1; number <= 3000; ++number) {
            script += QString("  %1,%2\n").arg(number).arg(1'000'000'000 + number);
        }
        PLAY(*m_shop, script + R"(activate SHOP
query Q SHOP
  THIRDS = 1 / 3 | sum DOC | hidden
  WHOLE = FLOOR(THIRDS)
  MEAN = 1000000000 / AMOUNT | average DOC | 8
expect query Q
  WHOLE,MEAN
  1000,0.99999850)");
    }

    void helpsWithValuesAndNodes() {
        const ProjectFile& project = m_shop->project();
        const ValueHelp help = valuesOf(project, m_run.query.provider, Name("LAND"), "germ", {}, {});
        QCOMPARE(help.members.size(), 1U);
        QCOMPARE(help.members[0].selection.at(0).condition.text(), "LAND=DE");
        PLAY(*m_shop, "load LAND|HIERARCHY\n  HIENM,NODEID,PARENTID,NODENAME,LAND\n"
                      "  GEO,1,,Rest,\n  GEO,2,1,,DE\n  GEO,3,,Rest,\n  GEO,4,3,,FR");
        QCOMPARE(hierarchiesOf(project, m_run.query.provider, Name("LAND")), QStringList{"GEO"});
        const std::vector<Member> nodes = nodesOf(project, m_run.query.provider, Name("LAND"), "GEO", {}, {});
        QCOMPARE(nodes.at(1).text, "Germany");
        m_run.filter = nodes.at(2).selection;
        QCOMPARE(run(m_run).figures.back().text(), "-5.50");
    }

    void placesErrorsInFormulas() {
        const Catalog catalog = readDeployed(m_shop->project());
        const std::vector<ReadableField> fields = readableFields(catalog.named("SHOP"), catalog);
        const auto placeOf = [&](const QString& formula) {
            const auto error = MeasureScope{catalog, fields}.errorIn(formula);
            return error ? formula.sliced(error->range().position, error->range().length) : QString();
        };
        QCOMPARE(placeOf("AMOUNT %A %GT AMOUNT % ROUND(amount)"), QString());
        QCOMPARE(placeOf("1 + LAND"), "LAND");
        QCOMPARE(placeOf("1 + LEFT(1, 2)"), "LEFT");
        QCOMPARE(placeOf("2 * NDIV0(1, 2)"), "NDIV0(1, 2)");
        QCOMPARE(placeOf("AMOUNT = 'x'"), "'x'");
    }

    void followsARenamedKeyFigure() {
        PLAY(*m_shop, "keyFigures SHOP\n  HALF = AMOUNT / 2\nquery Q SHOP\n  HALF\n  X = 1 + HALF\n"
                      "query R SHOP\n  Y = %GT(HALF)");
        Catalog catalog = readDeployed(m_shop->project());
        Object half = catalog.named("HALF");
        half.name = Name("PART");
        catalog.putAndFollowRenames(half);
        QCOMPARE(catalog.named("Q").as<Query>()->keyFigures[0].measure.keyFigure.text(), "PART");
        QCOMPARE(catalog.named("Q").as<Query>()->keyFigures[1].measure.formula, "1 + HALF");
        QCOMPARE(catalog.named("R").as<Query>()->keyFigures[0].measure.formula, "%GT(PART)");
    }

    void exportsCsvForSpreadsheets() {
        const QString path = m_shop->scratch().path("result.csv");
        exportPivotAsCsv(run(m_run), TextDisplay::Text, path, {});
        QCOMPARE(contentOf(path), "LAND,BUYER,AMOUNT\nGermany,'=1+1,10.00\nGermany,Quentin Secret,20.00\n"
                                  "Germany,Total,30.00\nFR,Berg,-5.50\nFR,Total,-5.50\nTotal,,24.50\n");
    }

    void writesASheetForEachQuery() {
        const QString path = m_shop->scratch().path("book.xlsx");
        writeWorkbook(m_shop->project(), {{{Name("Q")}, {Name("Q")}}}, {}, {}, path, {});
        QCOMPARE(quotedNames(Workbook(path).sheets()).remove('"'), "Q, Q (2)");
        const QString sheet = partOfArchive(path, "xl/worksheets/sheet2.xml");
        VERIFY_CONTAINS(sheet, "<t>=1+1</t>");
        VERIFY_CONTAINS(sheet, "<t>Germany</t>");
        VERIFY_CONTAINS(sheet, "<v>24.5</v>");

        const QByteArray before = contentOf(path);
        VERIFY_ERROR(writeWorkbook(m_shop->project(), {{{Name("Q")}, {Name("GONE")}}}, {}, {}, path, {}),
                     "GONE is not deployed");
        QCOMPARE(contentOf(path), before);
    }

    void keepsTextsAndLongNumbersInSheets() {
        const QString path = m_shop->scratch().path("book.xlsx");
        SheetWriter out(path);
        out.addSheet("'a/b: a name that is far too long for a sheet");
        out.addText("007");
        out.addText("_x0041_");
        out.addNumber("1234567890123.45");
        out.addNumber("12345678901234.56");
        VERIFY_ERROR(out.addText(QString(40000, 'x')), "exceeds what xlsx allows");
        out.finish();
        QCOMPARE(Workbook(path).sheets().at(0).name, "_a_b_ a name that is far too lo");
        const QString sheet = partOfArchive(path, "xl/worksheets/sheet1.xml");
        for (const char* part :
             {"<t>007</t>", "<t>_x005F_x0041_</t>", "<v>1234567890123.45</v>", "<t>12345678901234.56</t>"}) {
            VERIFY_CONTAINS(sheet, part);
        }
    }
};

TRIBUTARY_TEST(QueryTest);

} // namespace tributary::testing

#include "query_test.moc"
