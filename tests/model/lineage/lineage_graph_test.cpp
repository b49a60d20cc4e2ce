#include "model/lineage/lineage_graph.h"
#include "tests/model/lineage/flows.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

namespace tributary::testing {
namespace {

NodeIndex nodeNamed(const ObjectLineage& lineage, const QString& name) {
    return lineage.find(lineage.catalog().named(name).id).value_or(-1);
}

QStringList objectTrace(const ObjectLineage& lineage, const QString& start, Direction direction) {
    QStringList lines;
    for (const Reached& reached : lineage.graph().reach(nodeNamed(lineage, start), direction)) {
        lines << QString::number(reached.distance) + ' ' + lineage.nodes()[reached.node].id;
    }
    return lines;
}

QStringList fieldTrace(const Catalog& catalog, const QString& object, const QString& field, Direction direction) {
    const ObjectLineage objects(catalog);
    const FieldLineage fields(objects);
    QStringList ids;
    if (const auto start = fields.find(nodeNamed(objects, object), Name(field))) {
        for (const Reached& reached : fields.graph().reach(*start, direction)) {
            ids << fields.idOf(reached.node);
        }
    }
    return ids;
}

} // namespace

class LineageGraphTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void masterDataIsOneNodeAndLookUpsAreSources() {
        Catalog catalog = salesFlow();
        const FieldType type = FieldType::usual(DataType::Char);
        catalog.put({.name = Name("PLAIN"), .definition = InfoObject{.type = type}});
        catalog.put({.name = Name("SHOP"),
                     .definition = InfoObject{.type = type, .attributes = charFields({"CITY"}), .texts = true}});
        catalog.put(flowBetween("FILE", "SHOP|TEXTS", {"TXTSH=VALUE"}));
        Object flow = flowBetween("ITEMS", "UNUSED", {});
        flow.as<Transformation>()->setRule(Name("ID"), LookupRule{.provider = Reference::parse("SHOP|TEXTS"),
                                                                  .field = Name("TXTSH"),
                                                                  .keys = {{Name("SHOP"), "ORIGIN"}}});
        flow.as<Transformation>()->endRoutine =
            "outTab = SELECT * FROM :inTab WHERE ID IN (SELECT ORIGIN FROM TOTALS);";
        catalog.put(flow);
        const ObjectLineage lineage(catalog);
        QVERIFY(!lineage.find(catalog.named("PLAIN").id));
        QCOMPARE(objectTrace(lineage, "ITEMS_UNUSED", Direction::Upstream).first(3),
                 QStringList({"1 ITEMS|ADSO", "1 SHOP|IOBJ", "1 TOTALS|ADSO"}));
        QCOMPARE(fieldTrace(catalog, "FILE", "VALUE", Direction::Downstream).filter("UNUSED"),
                 QStringList("ID|UNUSED|ADSO"));

        const FieldLineage fields(lineage);
        QStringList edges;
        const NodeIndex target = fields.find(nodeNamed(lineage, "UNUSED"), Name("ID")).value_or(-1);
        for (const ArcIndex arc : fields.graph().arcsFrom(target, Direction::Upstream)) {
            edges << fields.idOf(fields.graph().arcs()[arc].source) + ' ' + keyword(fields.edge(arc).how.kind);
        }
        QCOMPARE(edges,
                 QStringList({"ORIGIN|ITEMS|ADSO indirect", "TXTSH|SHOP|IOBJ direct", "SHOP|SHOP|IOBJ indirect"}));
    }

    void transformationsAreNodesAndDtpsAreNot() {
        const ObjectLineage lineage(salesFlow());
        QCOMPARE(objectTrace(lineage, "TOTALS", Direction::Upstream),
                 QStringList({"1 ITEMS_TOTALS|TRFN", "2 ITEMS|ADSO", "3 FILE_ITEMS|TRFN", "4 FILE|PC|RSDS"}));
        QCOMPARE(objectTrace(lineage, "ITEMS", Direction::Downstream),
                 QStringList({"1 ITEMS_TOTALS|TRFN", "2 TOTALS|ADSO"}));
        QVERIFY(!lineage.find(lineage.catalog().named("LOAD").id));
        QVERIFY(!lineage.find(lineage.catalog().named("SALES").id));
        QVERIFY(!lineage.graph().isConnected(nodeNamed(lineage, "UNUSED")));
    }

    void fieldsFollowRules() {
        QCOMPARE(fieldTrace(salesFlow(), "FILE", "value", Direction::Downstream),
                 QStringList({"NET|ITEMS|ADSO", "REVENUE|TOTALS|ADSO"}));
        QCOMPARE(fieldTrace(salesFlow(), "ITEMS", "NOTE", Direction::Upstream), QStringList());
    }

    void aConstantStartsAtItsRule() {
        QCOMPARE(fieldTrace(salesFlow(), "TOTALS", "ORIGIN", Direction::Upstream),
                 QStringList({"ORIGIN|ITEMS|ADSO", "RULE3|FILE_ITEMS|TRFN"}));
    }

    void missingObjectsAndFieldsKeepTheirLineage() {
        Catalog catalog = salesFlow();
        catalog.put(flowBetween("GONE|ADSO", "UNUSED", {"LOST=OLD"}));
        catalog.put(flowBetween("ITEMS", "gone|ADSO", {"OLD=DOC"}));
        QCOMPARE(fieldTrace(catalog, "ITEMS", "DOC", Direction::Downstream),
                 QStringList({"OLD|GONE|ADSO", "LOST|UNUSED|ADSO"}));
    }

    void openEndsOfDraftsStayApart() {
        Catalog catalog = salesFlow();
        catalog.put(flowBetween("TOTALS", ""));
        catalog.put(flowBetween("", "UNUSED"));
        QCOMPARE(objectTrace(ObjectLineage(catalog), "TOTALS", Direction::Downstream).size(), 2);
    }

    void loopsReachEachNodeOnceAtItsShortestDistance() {
        Catalog catalog;
        for (const char* name : {"A", "B", "C"}) {
            catalog.put(adsoWith(name));
        }
        for (const QString pair : {"AA", "AB", "BC", "AC", "CA"}) {
            catalog.put(flowBetween(pair.left(1), pair.right(1)));
        }
        QCOMPARE(objectTrace(ObjectLineage(catalog), "A", Direction::Downstream),
                 QStringList(
                     {"1 A_A|TRFN", "1 A_B|TRFN", "1 A_C|TRFN", "2 B|ADSO", "2 C|ADSO", "3 B_C|TRFN", "3 C_A|TRFN"}));
    }

    void followsAChainOf20000Objects() {
        constexpr int links = 10000;
        const auto name = [](int number) { return "A" + QString::number(number); };
        Catalog catalog;
        catalog.put(adsoWith(name(0)));
        for (int link = 1; link <= links; ++link) {
            catalog.put(adsoWith(name(link)));
            catalog.put(flowBetween(name(link - 1), name(link)));
        }
        const QStringList ids = fieldTrace(catalog, name(links), "ID", Direction::Upstream);
        QCOMPARE(ids.size(), links);
        QCOMPARE(ids.last(), "ID|A0|ADSO");
    }
};
TRIBUTARY_TEST(LineageGraphTest);

} // namespace tributary::testing

#include "lineage_graph_test.moc"
