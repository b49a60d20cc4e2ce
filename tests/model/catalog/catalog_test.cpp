#include "model/catalog/model_json.h"
#include "model/catalog/problem.h"
#include "model/project/definitions.h"
#include "model/values/parse.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tributary::testing {
namespace {

/// In the stable order, and with no member that has its default.
QByteArray everyMember() {
    return contentOf(sourcePath("tests/fixtures/every_member.json"));
}

Catalog catalogOf(const QByteArray& json, const Catalog& base = {}) {
    return applyModelJson(base, json).catalog;
}

/// Whether `written` has everything that `given` has.
bool covers(const QJsonValue& written, const QJsonValue& given) {
    if (given.isArray()) {
        return std::ranges::equal(
            written.toArray().toVariantList(), given.toArray().toVariantList(),
            [](const QVariant& one, const QVariant& other) { return covers(one.toJsonValue(), other.toJsonValue()); });
    }
    return !given.isObject() ? written == given : std::ranges::all_of(given.toObject().keys(), [&](const QString& key) {
        return covers(written[key], given[key]);
    });
}

QString problemTexts(const Catalog& catalog) {
    QStringList lines;
    for (const Problem& problem : problemsOf(catalog)) {
        if (problem.severity > Severity::Hint) {
            lines << labelOf(problem.severity) + ": " + describe(problem, catalog);
        }
    }
    return lines.join('\n');
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jsonRoundTrip() {
        const Catalog catalog = catalogOf(everyMember());
        QCOMPARE(problemTexts(catalog), QString());
        const QByteArray written = modelToJson(catalog);
        QVERIFY2(covers(QJsonDocument::fromJson(written).object(), QJsonDocument::fromJson(everyMember()).object()),
                 written.constData());
        QCOMPARE(modelToJson(catalogOf(written)), written);
        QVERIFY(catalogOf(written, catalog).changedSince(catalog).empty());
        for (const Object* object : catalog.objects()) {
            QVERIFY(objectFromJson(objectToJson(*object)) == *object);
        }

        QJsonObject root = QJsonDocument::fromJson(everyMember()).object();
        QVariantList objects = root["objects"].toArray().toVariantList();
        std::ranges::reverse(objects);
        root["objects"] = QJsonArray::fromVariantList(objects);
        QCOMPARE(modelToJson(catalogOf(QJsonDocument(root).toJson())), written);
    }

    void jsonErrors_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << QByteArray(from) << QByteArray(to) << message;
        };
        add(R"("parent": "ALL",)", R"("parent" "ALL",)", "not valid JSON");
        add(R"("format": 1)", R"("format": 2)", "format 2");
        add(R"("conversion")", R"("convertion")", "/BIC/ORDERS, field DOC ... convertion");
        add(R"("logicalSystem": "PC",)", "", "FILE ... logicalSystem ... missing");
        add(R"("type": "INT4")", R"("type": "INT2")", "field RANK ... INT2 ... INT4");
        add(R"("length": 17)", R"("length": "17")", "field NET ... length ... whole number");
        add(R"("length": 17)", R"("length": 17.5)", "length ... whole number");
        add(R"("changeLog": false)", R"("changeLog": 0)", "changeLog ... true or false");
        add(R"("type": "dtp")", R"("type": "cube")", "LOAD ... cube");
        add(R"("value": "1.50", )", "", "value ... missing");
        add(R"("name": "SALES")", R"("name": "all")", "ALL ... twice");
        add(R"("de":)", R"("no language":)", "not a language code");
    }

    void jsonErrors() {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, message);
        const QString error = errorOf([&] { catalogOf(everyMember().replace(from, to)); });
        QVERIFY2(holdsParts(error, message), qPrintable(error));
    }

    void checks_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("problem");
        const auto add = [](const QString& model, const char* problem) { QTest::newRow(problem) << model << problem; };
        add("adso A data V:INT4", "error ... as a key");
        add("adso A key K:CURR9.2", "error ... field K ... cannot be a key");
        add("adso A key K:CHAR1334", "error ... 1 to 1333");
        add("adso A key K:NUMC256", "error ... 1 to 255");
        add("adso A key K:DEC32", "error ... 1 to 31");
        add("adso A key K:DEC31.15", "error ... 0 to 14");
        add("adso A key K:NUMC1:alpha", "error ... ALPHA");
        add("adso A key K:CHAR1 data k:INT4", "error ... Two fields");
        add("adso A key K:CHAR1 data REQTSN:INT4", "error ... field REQTSN ... reserved");
        add("adso A key K:CHAR1 data NOTE:CHAR1:sum", "error ... field NOTE ... Only a key figure");
        add("adso A dataMart data K:CHAR1 V:INT4:overwrite", "error ... only sum, min and max");
        add("adso A dataMart data K:STRING", "error ... STRING ... cannot be a key");
        add("adso A directUpdate snapshot key K:CHAR1", "error ... Only a standard ADSO");
        add("adso A key K:CHAR1 index NOPE", "error ... index field NOPE");
        add("adso A key K:CHAR1 data G:CHAR1 partitions G a", "error ... need a key field");
        add("adso A key K:INT4 partitions K 10,9", "error ... must rise");
        const QString pair = "adso A key K:CHAR1 data G:CHAR1 V:INT4;adso B key K:CHAR1 data V:INT4";
        add(pair + ";flow F A B V", "error ... field K ... needs a rule");
        add(pair + ";flow F A B K V=NOPE", "error ... has no field \"NOPE\"");
        add(pair + ";flow F A B K V='many'", "error ... field V ... many");
        add(pair + ";flow F A NOPE K", "error ... no object NOPE");
        add(pair + ";flow F A B K=G V", "warning ... field V ... overwritten");
        add(pair + ";flow F A B K V:min", "warning ... minimum or maximum");
        add(QString(pair).replace("adso A", "adso A stagingCompress") + ";flow F A B K V:sum",
            "warning ... added twice");
        add(QString(pair).replace("adso B", "adso B snapshot") + ";source S K:CHAR1;flow F A B full K;flow G S B K",
            "error ... one feeding transformation");
    }

    void checks() {
        QFETCH(const QString, model);
        QFETCH(const QString, problem);
        const QString problems = problemTexts(catalogOf(modelOf(model.split(';'))));
        QVERIFY2(holdsParts(problems, problem), qPrintable(problems));
    }

    void namesAndIds() {
        const Catalog catalog = catalogOf(modelOf({"adso orders key K:CHAR1", "source ORDERS K:CHAR1"}));
        VERIFY_ERROR(catalog.named("Orders"), "ORDERS|FILES|RSDS");
        QCOMPARE(catalog.named("orders|adso").lineageId(), "ORDERS|ADSO");
        QCOMPARE(catalog.named("orders", {ObjectType::DataSource}).lineageId(), "ORDERS|FILES|RSDS");
        QVERIFY(catalog.matches({catalog.freeName(Name("ORDERS"))}).empty());
        QCOMPARE(Name("sap.demo::PO.Header").text(), "sap.demo::PO.Header");
        QCOMPARE(Name::proposedFor("Net value (€)").text(), "NET_VALUE");
    }

    void uidStaysThroughEditsAndRenames() {
        const QByteArray model = modelOf({"adso A key K:CHAR1", "adso B key K:CHAR1", "flow F A B K"});
        const Catalog first = catalogOf(model);
        const QString uid = first.named("T_F").uid;
        QVERIFY(!uid.isEmpty());
        QCOMPARE(catalogOf(model).named("T_F").uid, uid);
        const Catalog renamed =
            catalogOf(QByteArray(model).replace(R"("T_F")", R"("T_NEW", "renamedFrom": "T_F")"), first);
        QCOMPARE(renamed.named("T_NEW").lineageId(), uid + "|TRFN");
        QCOMPARE(renamed.size(), first.size());
        // A new object of the old name must not get the UID that the renamed one has kept.
        QVERIFY(catalogOf(model, renamed).named("T_F").uid != uid);
        QCOMPARE(catalogOf(everyMember()).named("T").lineageId(), "0ABC|TRFN");
    }

    void mentionsFollowRenames() {
        Catalog catalog = catalogOf(everyMember());
        Object orders = catalog.named("/BIC/ORDERS");
        orders.name = Name("RENAMED");
        for (std::size_t field = 0; field < 3; ++field) {
            orders.as<Adso>()->renameField(field, Name("F" + QString::number(field)));
        }
        catalog.putAndFollowRenames(orders);
        Object area = catalog.named("SALES");
        area.name = Name("TRADE");
        catalog.putAndFollowRenames(area);
        QCOMPARE(problemTexts(catalog), QString());
        QCOMPARE(catalog.named("RENAMED").infoArea.text(), "TRADE");
        const Rule* rule = catalog.named("T").as<Transformation>()->ruleFor(Name("F1"));
        QVERIFY(rule != nullptr && rule->logic == RuleLogic(DirectRule{Name("YEAR")}));
    }

    void draftsDoNotRunAndSwappedNamesKeepTheirValues() {
        Workspace workspace;
        PLAY(workspace, "adso A key K:CHAR1 data V:INT4 W:INT4\nadso B key K:CHAR1 data V:INT4\nflow F A B K V\n"
                        "load A\n  K,V,W\n  a,1,2\nactivate A");
        Catalog working = readDeployed(workspace.project());
        Object swapped = working.named("A");
        std::swap(swapped.fields()[1].name, swapped.fields()[2].name);
        const std::array ids{working.putAndFollowRenames(swapped).id};
        saveDrafts(workspace.project(), working, ids, {});
        QVERIFY(readDefinitions(workspace.project()).saved.named("A") == swapped);
        PLAY(workspace, "expect sql SELECT V, W FROM A\n  1,2");
        deploy(workspace.project(), working, ids, DataLoss::Refuse, {});
        PLAY(workspace, "expect sql SELECT V, W FROM A\n  2,1\nrun F\nexpect inbound B\n  ,a,1");
        const Definitions after = readDefinitions(workspace.project());
        QVERIFY(after.saved.changedSince(after.deployed).empty());
    }

    void filters_data() {
        QTest::addColumn<QString>("conditions");
        QTest::addColumn<QString>("accepted");
        const auto add = [](const char* conditions, const char* rows) {
            QTest::newRow(conditions) << conditions << rows;
        };
        add("T=ab", "0");
        add("T=ab T=b", "03");
        add("T=a*", "012");
        add("T==a*", "2");
        add("T=+b*", "01");
        add("T=", "4");
        add("T!=ab T!=b", "124");
        add("T=a* T!=ab", "12");
        add("T=a..b", "023");
        add("N=-2..2", "123");
        add("N<2", "012");
        add("N<=2 N>9", "01234");
        add("N>-2 T=a*", "2");
        add("D=2024-02-29", "1");
    }

    void filters() {
        QFETCH(const QString, conditions);
        QFETCH(const QString, accepted);
        const Catalog catalog = catalogOf(modelOf({"source S T:CHAR3 N:DEC5.1 D:DATS"}));
        const std::span<const Field> fields = catalog.named("S").fields();
        Filter filter;
        for (const QString& text : conditions.split(' ')) {
            filter.push_back(Condition::parse(text));
            QVERIFY(Condition::parse(filter.back().text()) == filter.back());
        }
        const RowFilter bound(filter, fields);
        const QStringList rows{"ab,-10,", "ABC,-2,20240229", "a*,0.5,", "b,2,", ",10,"};
        QString found;
        for (int row = 0; row < rows.size(); ++row) {
            std::vector<std::string> cells;
            for (const QString& text : rows[row].split(',')) {
                cells.push_back(cellFrom(fields[cells.size()].type, text));
            }
            found += bound.accepts(std::vector<Cell>(cells.begin(), cells.end())) ? QString::number(row) : QString();
        }
        QCOMPARE(found, accepted);
    }
};

TRIBUTARY_TEST(CatalogTest);

} // namespace tributary::testing

#include "catalog_test.moc"
