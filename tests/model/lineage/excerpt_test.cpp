#include "model/lineage/excerpt.h"
#include "tests/model/lineage/flows.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

namespace tributary::testing {
namespace {

QString nameAt(const Excerpt& excerpt, NodeIndex node) {
    return excerpt.nodes.at(node).about.reference.name.text();
}

QString namesIn(const Excerpt& excerpt) {
    QStringList names;
    for (NodeIndex node = 0; node < excerpt.nodes.size(); ++node) {
        names << nameAt(excerpt, node);
    }
    return names.join(' ');
}

QStringList stepsIn(const Excerpt& excerpt) {
    QStringList steps;
    for (const Excerpt::Step& step : excerpt.steps) {
        const Arc& arc = step.arc ? excerpt.arcs.at(*step.arc) : step.ends;
        steps << nameAt(excerpt, arc.source) + '>' + nameAt(excerpt, arc.target) + ' ' + step.from.text() +
                     step.to.text();
    }
    return steps;
}

/// HUB feeds this many targets.
Catalog hubOf(int targets) {
    Catalog catalog;
    catalog.put(adsoWith("HUB"));
    for (int number = 0; number < targets; ++number) {
        const QString name = 'T' + QString::number(number);
        catalog.put(adsoWith(name));
        catalog.put(flowBetween("HUB", name));
    }
    return catalog;
}

} // namespace

class ExcerptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWholeProjectIncludesWhatIsNotConnected() {
        const Excerpt excerpt = Excerpt::of(salesFlow(), {});
        QCOMPARE(namesIn(excerpt), "FILE ITEMS TOTALS UNUSED FILE_ITEMS ITEMS_TOTALS");
        QCOMPARE(excerpt.arcs.size(), 4);
        QCOMPARE(excerpt.hiddenNodes, 0);
    }

    void aFocusLeavesOutSiblingsAndCountsThem() {
        const Catalog catalog = hubOf(3);
        const Excerpt excerpt = Excerpt::of(catalog, {.object = catalog.named("T1").id});
        QCOMPARE(namesIn(excerpt), "HUB T1 HUB_T1");
        QCOMPARE(excerpt.nodes.front().hiddenTargets, 2);
        QCOMPARE(excerpt.hiddenNodes, 0);
    }

    void aHubIsBounded() {
        const Catalog catalog = hubOf(4000);
        for (const Focus& focus : {Focus{}, Focus{.object = catalog.named("HUB").id}}) {
            const Excerpt excerpt = Excerpt::of(catalog, focus);
            QCOMPARE(excerpt.nodes.size(), 199);
            QCOMPARE(excerpt.hiddenNodes, 8001 - 199);
            QCOMPARE(excerpt.nodes.front().hiddenTargets, 4000 - 99);
        }
    }

    void aPathRunsThroughItsTransformations() {
        const Catalog catalog = salesFlow();
        const auto traced = [&](const QString& field) {
            return stepsIn(Excerpt::of(catalog, {.field = FieldChoice{catalog.named("ITEMS").id, Name(field)}}));
        };
        QCOMPARE(traced("NET"), QStringList({"FILE>FILE_ITEMS VALUE", "FILE_ITEMS>ITEMS NET", "ITEMS>ITEMS_TOTALS NET",
                                             "ITEMS_TOTALS>TOTALS REVENUE"}));
        QCOMPARE(traced("ORIGIN").first(), "FILE_ITEMS>ITEMS ORIGIN");
        QCOMPARE(traced("NOTE"), QStringList());
    }

    void aPathComesBeforeOtherObjects() {
        const Catalog catalog = hubOf(9);
        const Excerpt excerpt =
            Excerpt::of(catalog, {.field = FieldChoice{catalog.named("T8").id, Name("ID")}, .maxNodes = 3});
        QCOMPARE(namesIn(excerpt), "HUB T8 HUB_T8");
    }
};
TRIBUTARY_TEST(ExcerptTest);

} // namespace tributary::testing

#include "excerpt_test.moc"
