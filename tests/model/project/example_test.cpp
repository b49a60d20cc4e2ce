// The bundled example, against sums that are worked out here from its files alone.
#include "model/catalog/problem.h"
#include "model/lineage/export.h"
#include "model/lineage/lineage_graph.h"
#include "model/project/chains.h"
#include "model/project/definitions.h"
#include "model/project/querying.h"
#include "model/project/reading.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDir>

namespace tributary::testing {
namespace {

/// By "QUERY KEYFIGURE ROW", where the row is a key or Total.
using ExampleSums = std::map<QString, qint64>;

/// The lines after the header. Only a customer's name can hold the separator, so those lines are read from their end.
QList<QStringList> cellsOfFile(const QString& path, char separator = ',') {
    QList<QStringList> lines;
    for (const QString& line : QString::fromUtf8(contentOf(path)).split('\n', Qt::SkipEmptyParts).mid(1)) {
        lines << line.split(separator);
    }
    return lines;
}

qint64 withoutPoint(QString number) {
    return number.remove('.').remove(',').remove('"').toLongLong();
}

class ExampleBooks {
public:
    explicit ExampleBooks(const QDir& folder) : m_folder(folder) {
        for (const QStringList& customer : read("customers.csv")) {
            m_countries[customer.first()] = customer[customer.size() - 4];
        }
        for (const QStringList& product : read("products.csv")) {
            m_categories[product.first()] = product[product.size() - 3];
        }
        for (const QStringList& rate : read("rates.csv")) {
            m_rates[rate[1] + rate[3].left(6)] = withoutPoint(rate[4]);
        }
        for (const QString& file : folder.entryList({"orders-*.csv"}, QDir::Files, QDir::Name)) {
            for (const QStringList& item : read(file)) {
                const QString key = item[0] + '/' + item[1];
                if (item[11] == "X") {
                    cancelled += static_cast<int>(items.erase(key));
                } else if (item[3] != "TEST" && m_countries.contains(item[4])) {
                    changed += items.insert_or_assign(key, item).second ? 0 : 1;
                }
            }
        }
        addSales();
        addPlan();
        addFreight();
        addRefunds();
    }

    std::map<QString, QStringList> items;
    int changed = 0;
    int cancelled = 0;
    ExampleSums sums;

private:
    QList<QStringList> read(const QString& name, char separator = ',') const {
        return cellsOfFile(m_folder.filePath(name), separator);
    }

    void add(const QString& figure, const QString& row, qint64 cents) {
        sums[figure + ' ' + row] += cents;
        sums[figure + " Total"] += cents;
    }

    qint64 euroCentsOf(const QStringList& item) const {
        const qint64 rate = item[10] == "EUR" ? 100'000 : m_rates.at(item[10] + item[2].left(7).remove('-'));
        return ((withoutPoint(item[9]) * rate) + 50'000) / 100'000;
    }

    void addSales() {
        for (const auto& [key, item] : items) {
            if (!item[2].startsWith("2026")) {
                continue;
            }
            const qint64 cents = euroCentsOf(item);
            const QString& country = m_countries.at(item[4]);
            add("Q_PLAN_ACTUAL ACTUAL", m_categories.at(item[5]), cents);
            add("Q_PLAN_ACTUAL VARIANCE", m_categories.at(item[5]), cents);
            add("Q_RETURN_RATE ACTUAL", m_categories.at(item[5]), cents);
            add("Q_REGIONS ACTUAL", country == "US" ? "AMER" : "EMEA", cents);
            if (country != "US") {
                add("Q_COUNTRIES ACTUAL", country, cents);
                add("Q_COUNTRIES WEB_SHOP", country, item[3] == "WEB" ? cents : 0);
                sums["Q_COUNTRIES LOCAL " + country] += withoutPoint(item[9]);
            }
        }
    }

    void addPlan() {
        for (const QStringList& plan : read("plan.csv")) {
            for (const QString& euros : plan[0] == "2026" ? plan.mid(2) : QStringList()) {
                add("Q_PLAN_ACTUAL PLANNED", m_categories.at(plan[1]), 100 * euros.toLongLong());
                add("Q_PLAN_ACTUAL VARIANCE", m_categories.at(plan[1]), -100 * euros.toLongLong());
                add("Q_QUARTERS PLANNED", m_categories.at(plan[1]), 100 * euros.toLongLong());
            }
        }
    }

    /// An order's freight counts once, however many items it has.
    void addFreight() {
        std::map<QString, qint64> orders;
        for (const auto& [key, item] : items) {
            orders[item[0]] += euroCentsOf(item);
        }
        for (const QStringList& shipment : read("shipments.csv")) {
            if (orders.contains(shipment[0])) {
                add("Q_FREIGHT FREIGHT", shipment[1], withoutPoint(shipment[2]));
                add("Q_FREIGHT ACTUAL", shipment[1], orders[shipment[0]]);
            }
        }
    }

    void addRefunds() {
        for (const QStringList& refund : read("returns.csv", ';')) {
            if (refund[2].endsWith("2026")) {
                add("Q_RETURN_RATE REFUNDS", m_categories.at(refund[3]), withoutPoint(refund[5]));
            }
            if (items.contains(refund[0] + '/' + refund[1])) {
                add("Q_RETURN_REASONS REFUNDS", refund[4], withoutPoint(refund[5]));
            }
        }
    }

    QDir m_folder;
    std::map<QString, QString> m_countries;
    std::map<QString, QString> m_categories;
    std::map<QString, qint64> m_rates;
};

/// The figures of all queries, named as in ExampleSums; across the columns, their total.
std::map<QString, QString> figuresOfAllQueries(const ProjectFile& project, QDate today) {
    std::map<QString, QString> figures;
    const Catalog catalog = readDeployed(project);
    for (const Object* object : catalog.objects()) {
        if (object->type() != ObjectType::Query) {
            continue;
        }
        const Pivot pivot =
            runQuery(project, {.query = *object->as<Query>(), .name = object->name, .today = today}, {});
        for (std::size_t row = 0; row < pivot.rows.headings.size(); ++row) {
            const Heading& heading = pivot.rows.headings[row];
            const QString key = pivot.rows.member(row, pivot.rows.fields.size() - 1).key;
            for (std::size_t column = 0; column < pivot.columns.headings.size(); ++column) {
                const Heading& above = pivot.columns.headings[column];
                if ((heading.isGrandTotal || !heading.isTotal) && (above.members.empty() || above.isGrandTotal)) {
                    const Name& keyFigure = pivot.keyFigures.at(above.keyFigure.value_or(0)).name;
                    figures[object->name.text() + ' ' + keyFigure.text() + ' ' + key] = pivot.at(row, column).text();
                }
            }
        }
    }
    return figures;
}

QStringList differencesBetween(const ExampleSums& sums, std::map<QString, QString> figures) {
    QStringList differences;
    for (const auto& [name, cents] : sums) {
        if (const QString expected = QString::number(static_cast<double>(cents) / 100, 'f', 2);
            figures[name] != expected) {
            differences << name + " is " + figures[name] + ", not " + expected;
        }
    }
    return differences;
}

} // namespace

class ExampleTest : public QObject {
    Q_OBJECT

    const ProjectFile& project() const { return m_project.value(); }
    QDir folder() const { return {m_scratch.path("shop-files")}; }

    QString answerTo(const QString& sql) const {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        CsvWriter csv(buffer, CsvWriter::Audience::Machines);
        showSql(project(), sql, csv, {});
        csv.finish();
        return QString::fromUtf8(buffer.data()).section('\n', 1, 1);
    }

    Scratch m_scratch;
    std::optional<ProjectFile> m_project;
    Catalog m_catalog;

private Q_SLOTS:
    void initTestCase() {
        m_project = createExample(m_scratch.path("shop.trib"), {});
        m_catalog = readDeployed(project());
    }

    void hasNoProblems() {
        for (const Problem& problem : problemsOf(m_catalog)) {
            QVERIFY2(problem.severity == Severity::Hint, qPrintable(describe(problem, m_catalog)));
        }
    }

    void everythingIsDescribedInBothLanguages() {
        for (const Object* object : m_catalog.objects()) {
            QVERIFY2(object->descriptions.size() == 2, qPrintable(object->name.text()));
            for (const LineageField& listed : object->type() == ObjectType::InfoObject
                                                  ? std::vector<LineageField>()
                                                  : lineageFieldsOf(*object, m_catalog)) {
                QVERIFY2(listed.field.descriptions.size() == 2,
                         qPrintable(object->name.text() + '.' + listed.field.name.text()));
            }
        }
    }

    void allEighteenTypesAreInRelations() {
        const QStringList files =
            exportLineage(m_catalog, m_scratch.path("lineage"), {.format = ExportFormat::Csv}, {});
        std::set<QString> ids;
        for (const QStringList& relation : cellsOfFile(files.first())) {
            ids.insert({relation[1], relation[2]});
        }
        std::set<QString> types;
        for (const QStringList& entity : cellsOfFile(files.last())) {
            if (ids.erase(entity[0]) > 0) {
                types.insert(entity[3]);
            }
        }
        QVERIFY(ids.empty());
        QCOMPARE(QStringList(types.begin(), types.end()).join(' '),
                 "AAOE ADSO ALVL CKF CUBE DEST FBPA HANA HCPR HYBR IOBJ ISET MPRO ODSO REP RKF RSDS TRCS TRFN");
    }

    void everyKindOfRuleAndRoutineIsUsed() {
        std::set<RuleKind> kinds;
        Transformation all;
        bool hasGroup = false;
        for (const Object* object : m_catalog.objects()) {
            if (const auto* transformation = object->as<Transformation>()) {
                std::ranges::transform(transformation->rules, std::inserter(kinds, kinds.end()), &Rule::kind);
                all.startRoutine += transformation->startRoutine;
                all.endRoutine += transformation->endRoutine;
                all.expertRoutine += transformation->expertRoutine;
                hasGroup = hasGroup || transformation->groups().size() > 1;
            }
        }
        QCOMPARE(kinds.size(), keywordsOf(RuleKind{}).size());
        QVERIFY(!all.startRoutine.isEmpty() && !all.endRoutine.isEmpty() && !all.expertRoutine.isEmpty() && hasGroup);
    }

    void aFieldOfTheFileReachesTheWorkbook() {
        const ObjectLineage objects(m_catalog);
        const FieldLineage fields(objects);
        const NodeIndex start =
            fields.find(objects.find(m_catalog.named("DS_ORDERS").id).value(), Name("NET_VALUE")).value();
        QStringList ids;
        for (const Reached& reached : fields.graph().reach(start, Direction::Downstream)) {
            ids << fields.idOf(reached.node);
        }
        QVERIFY(ids.contains("ATTAINMENT|SALES_REVIEW|AAOE"));
        QVERIFY(!ids.contains("REFUNDS|SALES_REVIEW|AAOE"));
    }

    void queriesAgreeWithTheFilesOnBothDays() {
        const ExampleBooks first(folder());
        QVERIFY(first.items.size() > 3000);
        QVERIFY(first.sums.size() > 60);
        const auto figures = figuresOfAllQueries(project(), QDate(2027, 1, 1));
        QCOMPARE(differencesBetween(first.sums, figures).join('\n'), "");
        QCOMPARE(figures.at("Q_COUNTRIES LOCAL Total"), "*");
        QVERIFY(figures == figuresOfAllQueries(project(), QDate(2060, 1, 1)));
        QCOMPARE(answerTo("SELECT sum(ITEM_COUNT) FROM REVENUE"), QString::number(first.items.size()));

        const QString day = "orders-2026-12-30.csv";
        QVERIFY(QFile::rename(folder().filePath("next-day/" + day), folder().filePath(day)));
        QCOMPARE(runChain(project(), m_catalog.named("NIGHTLY").id, {}, {}).status, ChainStatus::Succeeded);
        const ExampleBooks second(folder());
        QCOMPARE(second.changed, 8);
        QCOMPARE(second.cancelled, 4);
        QCOMPARE(differencesBetween(second.sums, figuresOfAllQueries(project(), QDate(2027, 1, 1))).join('\n'), "");
        QCOMPARE(answerTo("SELECT sum(ITEM_COUNT) FROM REVENUE"), QString::number(second.items.size()));
    }
};
TRIBUTARY_TEST(ExampleTest);

} // namespace tributary::testing

#include "example_test.moc"
