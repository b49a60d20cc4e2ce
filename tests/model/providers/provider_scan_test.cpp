#include "model/catalog/composite_parts.h"
#include "model/catalog/problem.h"
#include "model/project/definitions.h"
#include "model/providers/provider_preview.h"
#include "model/providers/provider_scan.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

namespace tributary::testing {
namespace {

Field numberField(const char* name) {
    return {.name = Name(name), .type = {.data = DataType::Int4}};
}

CompositePart partFrom(const QString& provider, const char* field) {
    return {.provider = {Name(provider)}, .assignments = {{.target = Name(field), .logic = DirectRule{Name(field)}}}};
}

/// FACTS has the rows 1 to `count` in seven groups; TAGS has three rows for group 1, and one for a group without facts.
Object joinOfFactsAndTags(Workspace& workspace, int count, bool factsFirst) {
    QString script = "adso FACTS key DOC:INT4 data GRP:NUMC1 N:INT4\nload FACTS\n  DOC,GRP,N\n";
    for (int row = 1; row <= count; ++row) {
        script += QString("  %1,%2,1\n").arg(row).arg(row % 7);
    }
    workspace.perform(script + "activate FACTS\nadso TAGS key GRP:NUMC1 TAG:CHAR1 data W:INT4\nload TAGS\n"
                               "  GRP,TAG,W\n  1,A,1\n  1,B,2\n  1,C,4\n  9,A,8\nactivate TAGS");
    CompositePart join{.kind = PartKind::LeftJoin,
                       .parts = {partFrom("FACTS", "N"), partFrom("TAGS", "W")},
                       .on = {{Name("GRP"), Name("GRP")}}};
    if (!factsFirst) {
        std::ranges::reverse(join.parts);
    }
    return {.name = Name("JOINED"),
            .definition = Composite{.fields = {numberField("N"), numberField("W")}, .root = join}};
}

QByteArray stampOf(const Workspace& workspace, const QString& provider) {
    const Catalog catalog = readDeployed(workspace.project());
    return ProviderScan(workspace.project(), catalog, catalog.named(provider), {}, {}).stamp();
}

} // namespace

class ProviderScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoThreadsCountEachValueOnce_data() {
        QTest::addColumn<bool>("factsFirst");
        QTest::addColumn<int>("facts");
        QTest::addColumn<int>("weight");
        QTest::newRow("streams the left") << true << 21'001 << 7;
        QTest::newRow("holds the left") << false << 3'001 << 15;
    }
    void twoThreadsCountEachValueOnce() {
        QFETCH(bool, factsFirst);
        Workspace workspace;
        const Object join = joinOfFactsAndTags(workspace, 21'001, factsFirst);
        ProviderScan scan(workspace.project(), readDeployed(workspace.project()), join, {{Name("N"), Name("W")}}, {});
        QVERIFY(scan.mayRepeat(0));
        workspace.perform("delete-data FACTS"); // The scan keeps its state, with one connection.
        ProviderScan empty(workspace.project(), readDeployed(workspace.project()), join, {{Name("N")}}, {});
        QVERIFY(empty.stamp() != scan.stamp());
        const auto sumsOf = [](ProviderScan& source) {
            std::array<std::vector<ScanBatch>, ProviderScan::maxParts> batches;
            source.run([&](std::size_t part, const ScanBatch& batch) { batches.at(part).push_back(batch); });
            std::array<std::set<Cell>, 2> seen;
            QList<int> sums{0, 0, batches.back().empty() ? 1 : 2};
            for (const ScanBatch& batch : std::views::join(batches)) {
                for (std::size_t column = 0; const auto& [cells, occurrences] : batch.columns) {
                    for (std::size_t row = 0; row < batch.size; ++row) {
                        if (occurrences.size() == 0 || occurrences[row].empty() ||
                            seen.at(column).insert(occurrences[row]).second) {
                            sums[static_cast<qsizetype>(column)] += static_cast<int>(exactOf(cells[row]));
                        }
                    }
                    ++column;
                }
            }
            return sums;
        };
        QFETCH(int, facts);
        QFETCH(int, weight);
        QCOMPARE(sumsOf(scan), (QList{facts, weight, 1}));
        joinOfFactsAndTags(workspace, 21'001, factsFirst);
        ProviderScan split(workspace.project(), readDeployed(workspace.project()), join, {{Name("N"), Name("W")}}, {});
        QCOMPARE(sumsOf(split), (QList{facts, weight, 2}));
    }

    void previewsADraft() {
        Workspace workspace;
        Object join = joinOfFactsAndTags(workspace, 10, true);
        const Catalog catalog = readDeployed(workspace.project());
        const ProviderPreview preview = previewOf(workspace.project(), catalog, join, 5, {});
        QCOMPARE(preview.rows.size(), 5);
        QVERIFY(preview.hasMore);
        QCOMPARE(preview.rows.columns.back()[0], "FACTS");
        renameProviderField(join, 0, Name("COUNTED"));
        removeProviderField(join, 1);
        QVERIFY(problemsOf(join, catalog).empty());
        QCOMPARE(previewOf(workspace.project(), catalog, join, 99, {}).rows.size(), 14);
        join.as<Composite>()->root.on.clear();
        VERIFY_ERROR(previewOf(workspace.project(), catalog, join, 5, {}), "at least one condition");
    }

    void theStampFollowsWhatIsReadAndNothingElse() {
        Workspace workspace;
        PLAY(workspace, R"(
infoObject SHOP:CHAR2 texts
adso OTHER key DOC:CHAR2
sqlite far.db
  PRAGMA journal_mode = WAL; CREATE TABLE t(shop);
model
  {"type": "openOdsView", "name": "FAR", "external": {"file": "far.db", "table": "t"},
   "fields": [{"name": "SHOP", "infoObject": "SHOP"}]}
)");
        const QByteArray first = stampOf(workspace, "FAR");
        const QByteArray content = contentOf(workspace.scratch().path("far.db"));
        PLAY(workspace, "load OTHER\n  DOC\n  1\nexpect reporting FAR");
        QCOMPARE(stampOf(workspace, "FAR"), first);
        QCOMPARE(contentOf(workspace.scratch().path("far.db")), content);
        std::set stamps{first};
        for (const char* change : {"load SHOP|TEXTS\n  SHOP,TXTMD\n  A,Corner", "infoObject SHOP:CHAR4 texts",
                                   "sqlite far.db\n  INSERT INTO t VALUES ('A');"}) {
            PLAY(workspace, change);
            QVERIFY2(stamps.insert(stampOf(workspace, "FAR")).second, change);
        }
    }

    void diamondsAreCheckedQuicklyAndRefusedWhenRead() {
        Workspace workspace;
        PLAY(workspace, "adso LEVEL0 key DOC:CHAR2 data N:INT4");
        Catalog catalog = readDeployed(workspace.project());
        for (int level = 1; level <= 40; ++level) {
            const CompositePart below = partFrom(QString("LEVEL%1").arg(level - 1), "N");
            catalog.put({.name = Name(QString("LEVEL%1").arg(level)),
                         .definition = Composite{.fields = {numberField("N")},
                                                 .root = {.kind = PartKind::Union, .parts = {below, below}}}});
        }
        QVERIFY(problemsOf(catalog).empty());
        VERIFY_ERROR(previewOf(workspace.project(), catalog, catalog.named("LEVEL40"), 1, {}), "parts in all");
    }
};

TRIBUTARY_TEST(ProviderScanTest);

} // namespace tributary::testing

#include "provider_scan_test.moc"
