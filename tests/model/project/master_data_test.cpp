// Master data beyond the scenarios: random intervals against a calendar, the readers, JSON, and public samples.
#include "model/catalog/model_json.h"
#include "model/catalog/problem.h"
#include "model/catalog/segments.h"
#include "model/catalog/standard_info_objects.h"
#include "model/project/definitions.h"
#include "model/project/loading.h"
#include "model/providers/hierarchy.h"
#include "model/providers/texts.h"
#include "model/store/connection.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace tributary::testing {
namespace {

/// The attributes of some keys, kept for every single day.
class DayByDay {
public:
    static constexpr int days = 40;

    /// Day 0 stands for all earlier days, and the last for all later ones. The others span a leap day.
    static QString dateOf(int day, const char* open) {
        return day == 0 || day == days - 1 ? open : QDate(2024, 2, 10).addDays(day).toString("yyyyMMdd");
    }

    void put(const QString& key, int from, int to, const QStringList& fields, const QStringList& values) {
        // A record with neither dates nor time-dependent attributes only describes a key that is known.
        const bool isKnown = m_timed.contains(key);
        const bool setsDays = !isKnown || from > 0 || to < days - 1 || fields != QStringList("BORN");
        for (int day = from; setsDays && day <= to; ++day) {
            auto& attributes = m_timed[key][day];
            for (qsizetype index = 0; index < fields.size(); ++index) {
                attributes[fields[index]] = values[index];
            }
        }
        if (fields.contains("BORN")) {
            m_born[key] = values[fields.indexOf("BORN")];
        }
    }

    QStringList lines() {
        QStringList lines;
        for (auto& [key, calendar] : m_timed) {
            for (auto& [day, attributes] : calendar) {
                lines << QStringList{key, QString::number(day), m_born[key], attributes["TEAM"], attributes["GRADE"]}
                             .join(',');
            }
        }
        return lines;
    }

    /// The same from the rows of `show`; a day that two intervals cover comes twice.
    static QStringList linesOf(const QStringList& rows) {
        QStringList lines;
        for (const QString& row : rows) {
            for (int day = 0; day < days; ++day) {
                const QString date = dateOf(day, day == 0 ? "10000101" : "99991231");
                if (row.section(',', 2, 2) <= date && date <= row.section(',', 1, 1)) {
                    lines << row.section(',', 0, 0) + ',' + QString::number(day) + ',' + row.section(',', 3);
                }
            }
        }
        return lines;
    }

private:
    std::map<QString, std::map<int, std::map<QString, QString>>> m_timed;
    std::map<QString, QString> m_born;
};

/// A load step, which the reference takes too.
QString randomLoad(QRandomGenerator& random, DayByDay& reference) {
    QStringList fields{"BORN", "TEAM", "GRADE"};
    for (int dropped = random.bounded(3); dropped > 0; --dropped) {
        fields.removeAt(random.bounded(fields.size()));
    }
    QString script = "load CLERK|ATTRIBUTES\n  CLERK,DATEFROM,DATETO," + fields.join(',');
    for (int records = random.bounded(1, 8); records > 0; --records) {
        const QString key = QStringList{"A", "AB", "B"}[random.bounded(3)];
        const int from = random.bounded(4) == 0 ? 0 : random.bounded(DayByDay::days - 1);
        const int to = random.bounded(4) == 0 ? DayByDay::days - 1 : random.bounded(std::max(from, 1), DayByDay::days);
        QStringList values;
        std::ranges::generate_n(std::back_inserter(values), fields.size(),
                                [&] { return QString::number(random.bounded(3)); });
        reference.put(key, from, to, fields, values);
        script += "\n  " + (QStringList{key, DayByDay::dateOf(from, ""), DayByDay::dateOf(to, "")} + values).join(',');
    }
    return script;
}

QString outlineOf(const Hierarchy& tree, const std::vector<std::size_t>& siblings) {
    QStringList parts;
    for (const std::size_t index : siblings) {
        const HierarchyNode& node = tree.nodes[index];
        parts << (node.key.empty() ? node.name : QString::fromStdString(node.key.front() + '/' + node.key.back())) +
                     (node.children.empty() ? QString() : '(' + outlineOf(tree, node.children) + ')');
    }
    return parts.join(' ');
}

Catalog withFieldJson(const QByteArray& field) {
    return applyModelJson({}, R"({"format": 1, "objects": [
        {"type": "adso", "name": "SALES", "kind": "stagingInbound", "fields": [)" +
                                  field + R"(]},
        {"type": "infoObject", "name": "MONTH", "kind": "time", "timeUnit": "month", "descriptions": {"en": "Month", "de": "Monat"}}]})")
        .catalog;
}

} // namespace

class MasterDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void intervalsAgreeWithACalendar() {
        for (quint32 seed = 1; seed <= 12; ++seed) {
            QRandomGenerator random(seed);
            Workspace workspace;
            QString script =
                "infoObject CLERK:CHAR2 attributes BORN:CHAR1 TEAM:CHAR1:timeDependent GRADE:CHAR1:timeDependent";
            workspace.perform(script);
            std::vector<DayByDay> history(1);
            for (int step = 0; step < 10; ++step) {
                QString next = "rollback CLERK|ATTRIBUTES";
                if (history.size() > 1 && random.bounded(5) == 0) {
                    history.pop_back();
                } else {
                    next = randomLoad(random, history.emplace_back(DayByDay(history.back())));
                }
                workspace.perform(next);
                script += '\n' + next;
                const QStringList rows = workspace.show("CLERK|ATTRIBUTES", Table::Active).mid(1);
                QVERIFY2(DayByDay::linesOf(rows) == history.back().lines(), qPrintable(script));
            }
        }
    }

    void aHierarchyIsReadAsATree() {
        Workspace workspace;
        PLAY(workspace, "infoObject CENTRE:CHAR2 hierarchies compounding AREA:CHAR1\n"
                        "load CENTRE|HIERARCHY\n  HIENM,NODEID,PARENTID,NODENAME,AREA,CENTRE\n"
                        "  H,10,1,,A,C2\n  H,9,1,Works,,\n  H,1,0,All,,\n  H,11,9,,A,C1\n  G,1,,Other,,");
        const ObjectId id = workspace.id("CENTRE");
        {
            Reader reader(workspace.project());
            QCOMPARE(hierarchyNames(reader, id), QStringList({"G", "H"}));
            const Hierarchy tree = readHierarchy(reader, id, "H", {});
            QCOMPARE(outlineOf(tree, tree.roots), "All(Works(A/C1) A/C2)");
            VERIFY_ERROR(readHierarchy(reader, id, "X", {}), "There is no hierarchy X");
        }
        PLAY(workspace, "delete-rows CENTRE|HIERARCHY NODEID=9");
        Reader reader(workspace.project());
        const Hierarchy tree = readHierarchy(reader, id, "H", {});
        QCOMPARE(outlineOf(tree, tree.roots), "All(A/C2) A/C1");
    }

    void aFieldMayRepeatItsInfoObjectButNotContradictIt() {
        const Catalog catalog =
            withFieldJson(R"({"infoObject": "MONTH", "type": "numc", "length": 6, "descriptions": {"en": "Sold in"}})");
        const Field& field = catalog.named("SALES").fields().front();
        QCOMPARE(field.name.text(), "MONTH");
        QCOMPARE(field.type.text(), "NUMC 6");
        QVERIFY(descriptionsOf(field, catalog) ==
                Descriptions({{Language("en"), "Sold in"}, {Language("de"), "Monat"}}));
        QCOMPARE(modelToJson(applyModelJson({}, modelToJson(catalog)).catalog), modelToJson(catalog));
        VERIFY_ERROR(withFieldJson(R"({"infoObject": "MONTH", "type": "CHAR"})"),
                     R"(SALES, field MONTH: "type" is "CHAR" here, but "NUMC" in the InfoObject MONTH)");
        VERIFY_ERROR(withFieldJson(R"({"infoObject": "MONTH", "length": 4})"), R"("length" is "4" here, but "6")");
    }

    void theStandardInfoObjectsPassTheChecks() {
        Catalog catalog;
        for (const Object& object : missingStandardInfoObjects(catalog)) {
            catalog.put(object);
        }
        QCOMPARE(catalog.named("0FISCPER").as<InfoObject>()->timeUnit, TimeUnit::FiscalPeriod);
        QVERIFY(problemsOf(catalog).empty());
        QVERIFY(missingStandardInfoObjects(catalog).empty());
    }

    void publicSamplesLoadAsMasterData() {
        if (!QFileInfo::exists(sharedPath("samples/se16-downloads"))) {
            QSKIP("The samples are absent.");
        }
        Workspace workspace;
        PLAY(workspace, "apply\n"
                        "  infoObject PRODUCTID:CHAR10 texts\n"
                        "  infoObject MD_PR_CG:NUMC3 texts\n"
                        "  infoObject MD_PR_SC:NUMC3 texts attributes MD_PR_CG:@\n"
                        "  infoObject MD_PROM:NUMC3 texts timeDependentTexts attributes MD_PR_V:DEC9.3:timeDependent "
                        "MD_PR_T:CHAR30:timeDependent");
        const auto load = [&](const QString& segment, const QString& file) {
            loadFile(workspace.project(), workspace.id(segment),
                     {.file = sharedPath("samples/" + file), .settings = {.decimal = DecimalMark::Comma}}, {});
        };
        load("PRODUCTID|TEXTS", "bikes/ProductTexts.csv");
        for (QString name :
             {"MD_PR_CG|TEXTS", "MD_PR_SC|TEXTS", "MD_PR_SC|ATTRIBUTES", "MD_PROM|TEXTS", "MD_PROM|ATTRIBUTES"}) {
            load(name, "se16-downloads/" + QString(name).replace('|', '.') + ".csv");
        }
        QCOMPARE(workspace.show("PRODUCTID|TEXTS", Table::Active).size(), 1 + 44);
        QCOMPARE(workspace.show("PRODUCTID|TEXTS", Table::Active, {Condition::parse("LANGU=DE")}).size(), 1 + 2);
        QCOMPARE(workspace.perform("expect texts MD_PR_SC|ATTRIBUTES en").value(2), "001,Mountain Bikes,001,Bikes");
        PLAY(workspace, "expect active MD_PROM|ATTRIBUTES MD_PROM=1\n"
                        "  001,20050531,10000101,0.000,\n  001,20081231,20050601,0.000,NO DISCOUNT\n"
                        "  001,99991231,20090101,0.000,");
        Reader reader(workspace.project());
        TextReader texts(reader, workspace.id("MD_PROM"), {.keyDate = QDate(2006, 1, 1)});
        QCOMPARE(texts.textOf(std::array{Cell("002")}), "Volume Discount 11 to 14");
    }
};

TRIBUTARY_TEST(MasterDataTest);

} // namespace tributary::testing

#include "master_data_test.moc"
