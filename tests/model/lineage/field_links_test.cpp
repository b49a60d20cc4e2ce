#include "model/catalog/model_json.h"
#include "model/lineage/excerpt.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace tributary::testing {
namespace {

/// Types play no part in lineage, so `@A` stands for a field A of any type, and `T<S` for a direct assignment.
Catalog reportingModel(const QString& more = {}) {
    QString json = R"({"format": 1, "objects": [
      {"type": "infoObject", "name": "SHOP", "dataType": "CHAR", "length": 4,
       "attributes": [{"name": "CITY", "type": "CHAR", "length": 4, "navigation": true}]},
      {"type": "adso", "name": "ITEMS", "keys": ["DOC"], "fields": [@DOC, {"infoObject": "SHOP"}, @NET, @COST, @YEAR]},
      {"type": "infoCube", "name": "PLAN", "fields": [@DOC, @NET]},
      {"type": "dataSource", "name": "FILE", "logicalSystem": "PC", "fields": [@NUMBER, @FEE]},
      {"type": "openOdsView", "name": "FEES", "source": "FILE",
       "fields": [{"name": "DOC", "type": "INT4", "column": "NUMBER"}, @FEE]},
      {"type": "hanaArtifact", "name": "CV", "fields": [@TOTAL], "sql": "SELECT sum(NET) AS TOTAL FROM PLAN",
       "sources": [{"object": "ITEMS", "mappings": [{"target": "TOTAL", "source": "NET", "formula": "SUM"}]}]},
      {"type": "compositeProvider", "name": "BOTH", "fields": [@DOC, @KIND, @NET, @FEE, @YEAR, @TOWN],
       "root": {"kind": "union", "parts": [
         {"kind": "leftJoin", "on": [{"left": "DOC", "right": "DOC"}], "parts": [
           {"provider": "ITEMS", "assignments": [DOC<DOC, YEAR<YEAR, TOWN<SHOP__CITY,
             {"target": "NET", "kind": "formula", "formula": "IF(YEAR > 0, NET - COST, 0) "}]},
           {"provider": "FEES", "assignments": [DOC<DOC, FEE<FEE]}]},
         {"provider": "PLAN", "assignments": [NET<NET, {"target": "KIND", "kind": "constant", "value": "1", "number": 9}]}]}},
      {"type": "aggregationLevel", "name": "LEVEL", "provider": "BOTH", "fields": ["YEAR", "NET"]},
      {"type": "restrictedKeyFigure", "name": "PLANNED", "uid": "PLANNED", "provider": "BOTH", "keyFigure": "NET",
       "restrictions": [{"field": "KIND", "value": "1"}]},
      {"type": "calculatedKeyFigure", "name": "RATE", "uid": "RATE", "provider": "BOTH", "formula": "FEE %A PLANNED"},
      {"type": "calculatedKeyFigure", "name": "FEE", "uid": "SHADOWED", "provider": "BOTH", "formula": "1"},
      {"type": "query", "name": "Q", "uid": "Q", "provider": "BOTH", "rows": [{"field": "TOWN"}], "free": [{"field": "DOC"}],
       "filter": [{"field": "YEAR", "value": "2026"}],
       "keyFigures": [{"name": "FEE", "keyFigure": "FEE", "hidden": true}, {"name": "BOTTOM", "formula": "RATE * FEE"}]},
      {"type": "workbook", "name": "BOOK", "queries": ["Q"]})" +
                   more + "]}";
    json.replace(QRegularExpression("@(\\w+)"), R"({"name": "\1", "type": "INT4"})");
    json.replace(QRegularExpression("(\\w+)<(\\w+)"), R"({"target": "\1", "kind": "direct", "source": "\2"})");
    return applyModelJson({}, json.toUtf8()).catalog;
}

QString markOf(EdgeKind kind) {
    return kind == EdgeKind::Direct ? QString() : " (" + QString(keyword(kind)) + ')';
}

QString objectsInto(const Catalog& catalog, const QString& name) {
    const ObjectLineage lineage(catalog);
    QStringList ids;
    for (const ArcIndex arc :
         lineage.graph().arcsFrom(lineage.find(catalog.named(name).id).value(), Direction::Upstream)) {
        ids << lineage.nodes()[lineage.graph().arcs()[arc].source].id + markOf(lineage.kindOf(arc));
    }
    ids.sort();
    return ids.join(", ");
}

QString fieldsInto(const Catalog& catalog, const QString& object, const QString& field) {
    const ObjectLineage objects(catalog);
    const FieldLineage fields(objects);
    QStringList ids;
    if (const auto node = fields.find(objects.find(catalog.named(object).id).value(), Name(field))) {
        for (const ArcIndex arc : fields.graph().arcsFrom(*node, Direction::Upstream)) {
            ids << fields.idOf(fields.graph().arcs()[arc].source) + markOf(fields.edge(arc).how.kind);
        }
    }
    ids.sort();
    return ids.join(", ");
}

} // namespace

class FieldLinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void objectsFollowTheirDefinitions() {
        const Catalog catalog = reportingModel();
        QCOMPARE(objectsInto(catalog, "FEES"), "FILE|PC|RSDS");
        QCOMPARE(objectsInto(catalog, "CV"), "ITEMS|ADSO, PLAN|CUBE (inferred)");
        QCOMPARE(objectsInto(catalog, "BOTH"), "FEES|FBPA, ITEMS|ADSO, PLAN|CUBE");
        QCOMPARE(objectsInto(catalog, "LEVEL"), "BOTH|HCPR");
        QCOMPARE(objectsInto(catalog, "RATE"), "BOTH|HCPR, PLANNED|RKF");
        QCOMPARE(objectsInto(catalog, "Q"), "BOTH|HCPR, RATE|CKF");
        QCOMPARE(objectsInto(catalog, "BOOK"), "Q|REP");
    }

    void assignmentsAndMappings() {
        const Catalog catalog = reportingModel();
        QCOMPARE(fieldsInto(catalog, "BOTH", "NET"),
                 "COST|ITEMS|ADSO, NET|ITEMS|ADSO, NET|PLAN|CUBE, YEAR|ITEMS|ADSO (indirect)");
        QCOMPARE(fieldsInto(catalog, "BOTH", "KIND"), "RULE9|BOTH|HCPR");
        QCOMPARE(fieldsInto(catalog, "FEES", "DOC"), "NUMBER|FILE|PC|RSDS");
        QCOMPARE(fieldsInto(catalog, "CV", "TOTAL"), "NET|ITEMS|ADSO");
        QCOMPARE(fieldsInto(catalog, "LEVEL", "NET"), "NET|BOTH|HCPR");
        QCOMPARE(fieldsInto(catalog, "LEVEL", "FEE"), "");
    }

    void joinKeysSteerWhatTheyCanChange() {
        const Catalog catalog = reportingModel(R"(,
          {"type": "infoSet", "name": "SET", "fields": [@ID, @NET, @FEE], "root":
            {"kind": "innerJoin", "on": [{"left": "ID", "right": "DOC"}], "parts": [
              {"kind": "union", "parts": [{"provider": "PLAN", "assignments": [ID<DOC, NET<NET]}]},
              {"provider": "FEES", "assignments": [FEE<FEE]}]}})");
        QCOMPARE(fieldsInto(catalog, "BOTH", "DOC"), "DOC|ITEMS|ADSO");
        QCOMPARE(fieldsInto(catalog, "BOTH", "FEE"),
                 "DOC|FEES|FBPA (indirect), DOC|ITEMS|ADSO (indirect), FEE|FEES|FBPA");
        QCOMPARE(fieldsInto(catalog, "SET", "NET"),
                 "DOC|FEES|FBPA (indirect), DOC|PLAN|CUBE (indirect), NET|PLAN|CUBE");
        QCOMPARE(fieldsInto(catalog, "SET", "ID"), "DOC|FEES|FBPA (indirect), DOC|PLAN|CUBE");
    }

    void masterDataFeedsTheAttributesThatAreRead() {
        Catalog catalog = reportingModel();
        QCOMPARE(fieldsInto(catalog, "BOTH", "TOWN"), "SHOP__CITY|ITEMS|ADSO");
        QCOMPARE(fieldsInto(catalog, "ITEMS", "SHOP__CITY"), "CITY|SHOP|IOBJ, SHOP|ITEMS|ADSO (indirect)");
        QCOMPARE(objectsInto(catalog, "ITEMS"), "SHOP|IOBJ");
        QVERIFY(canTrace(catalog.named("ITEMS"), Name("SHOP__CITY"), catalog));
        catalog.remove(catalog.named("BOTH").id);
        QCOMPARE(objectsInto(catalog, "ITEMS"), "");
    }

    void keyFiguresAndElements() {
        const Catalog catalog = reportingModel();
        QCOMPARE(fieldsInto(catalog, "PLANNED", "PLANNED"), "KIND|BOTH|HCPR (indirect), NET|BOTH|HCPR");
        QCOMPARE(fieldsInto(catalog, "RATE", "RATE"), "FEE|BOTH|HCPR, PLANNED|PLANNED|RKF");
        QCOMPARE(fieldsInto(catalog, "Q", "TOWN"), "TOWN|BOTH|HCPR, YEAR|BOTH|HCPR (indirect)");
        QCOMPARE(fieldsInto(catalog, "Q", "FEE"), "FEE|BOTH|HCPR, YEAR|BOTH|HCPR (indirect)");
        QCOMPARE(fieldsInto(catalog, "Q", "BOTTOM"), "FEE|Q|REP, RATE|RATE|CKF, YEAR|BOTH|HCPR (indirect)");
        QCOMPARE(fieldsInto(catalog, "BOOK", "BOTTOM"), "BOTTOM|Q|REP");
        QCOMPARE(fieldsInto(catalog, "BOOK", "FEE") + fieldsInto(catalog, "BOOK", "DOC"), "");
    }

    void faultyDefinitionsKeepTheirLineage() {
        const Catalog catalog = reportingModel(R"(,
          {"type": "aggregationLevel", "name": "CIRCLE", "provider": "CIRCLE", "fields": ["A"]},
          {"type": "query", "name": "LOST", "provider": "GONE", "keyFigures": [{"name": "A", "keyFigure": "B"}]},
          {"type": "query", "name": "DRAFT", "provider": "", "keyFigures": [{"name": "A", "formula": "B + "}]})");
        QCOMPARE(objectsInto(catalog, "CIRCLE"), "CIRCLE|ALVL");
        QCOMPARE(fieldsInto(catalog, "LOST", "A"), "B|GONE");
        QCOMPARE(objectsInto(catalog, "DRAFT"), "");
    }

    void aPictureFollowsAFieldToTheWorkbook() {
        const Catalog catalog = reportingModel();
        const ObjectId file = catalog.named("FILE").id;
        const Excerpt excerpt = Excerpt::of(catalog, {.object = file, .field = FieldChoice{file, Name("FEE")}});
        QStringList steps;
        for (const Excerpt::Step& step : excerpt.steps) {
            QVERIFY(step.arc ? excerpt.arcs.at(*step.arc) == step.ends : step.ends.source == step.ends.target);
            steps << step.from.text() + '>' + excerpt.nodes[step.ends.target].about.reference.name.text() + '.' +
                         step.to.text();
        }
        steps.sort();
        QCOMPARE(steps.join(' '), "BOTTOM>BOOK.BOTTOM FEE>BOTH.FEE FEE>FEES.FEE FEE>Q.BOTTOM FEE>Q.FEE FEE>RATE.RATE "
                                  "RATE>Q.BOTTOM");
    }
};
TRIBUTARY_TEST(FieldLinksTest);

} // namespace tributary::testing

#include "field_links_test.moc"
