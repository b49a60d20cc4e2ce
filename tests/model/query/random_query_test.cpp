// Random queries over random unions and joins, against nested loops over the same rows.
#include "model/project/definitions.h"
#include "model/project/querying.h"
#include "tests/model/query/query_steps.h"
#include "tests/support/suite.h"

#include <random>

namespace tributary::testing {
namespace {

/// A row of a part. An amount keeps the number of the stored row it stems from.
struct JoinedRow {
    std::map<QString, QString> values;
    std::map<QString, std::pair<int, int>> amounts;

    QString operator[](const QString& field) const { return values.contains(field) ? values.at(field) : "#"; }
};

struct RandomPart {
    QString json;
    std::vector<JoinedRow> rows;
    std::set<QString> assigned;
};

using Requirement = std::pair<QString, QString>;

class RandomWarehouse {
public:
    explicit RandomWarehouse(unsigned seed) : m_random(seed) {
        m_root = randomPart(0);
        QStringList fields{R"({"name": "J", "type": "CHAR", "length": 1})"};
        for (const char* slot : {"0", "1", "2"}) {
            fields << QString(R"({"name": "G%1", "type": "CHAR", "length": 1}, {"name": "C%1", "type": "CUKY"},)"
                              R"({"name": "V%1", "type": "CURR", "length": 9, "decimals": 0, "unitField": "C%1"})")
                          .arg(slot);
        }
        m_script += QString("model\n  "
                            R"({"type": "compositeProvider", "name": "P", "fields": [%1], "root": %2})")
                        .arg(fields.join(','), m_root.json);
    }

    const QString& script() const { return m_script; }
    const std::vector<JoinedRow>& rows() const { return m_root.rows; }
    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }
    QString oneOf(const QStringList& choices) { return choices[below(static_cast<int>(choices.size()))]; }

private:
    RandomPart randomTable() {
        const QString name = QString("T%1").arg(++m_tables);
        const QString slot = QString::number(below(3));
        const QStringList currencies = below(3) == 0 ? QStringList{"EUR", "EUR", "USD"} : QStringList{"EUR"};
        RandomPart part{.json = {}, .rows = {}, .assigned = {"J", "G" + slot, "C" + slot, "V" + slot}};
        m_script += QString("adso %1 directUpdate key K:NUMC3 data J:CHAR1 G:CHAR1 C:CUKY V:CURR9.0\n"
                            "insert %1\n  K,J,G,C,V\n")
                        .arg(name);
        for (int left = 1 + below(8); left > 0; --left) {
            const QStringList cells{oneOf({"x", "y", "z"}), oneOf({"a", "b", "c", "#"}), oneOf(currencies)};
            const int amount = below(30) - 8;
            m_script += QString("  %1,%2,%3\n").arg(left).arg(cells.join(',').remove('#')).arg(amount);
            part.rows.push_back({{{"J", cells[0]}, {"G" + slot, cells[1]}, {"C" + slot, cells[2]}},
                                 {{"V" + slot, {++m_records, amount}}}});
        }
        QStringList rules;
        for (const QString& field : part.assigned) {
            rules << QString(R"({"target": "%1", "kind": "direct", "source": "%2"})").arg(field, field.left(1));
        }
        part.json = QString(R"({"provider": "%1", "assignments": [%2]})").arg(name, rules.join(','));
        return part;
    }

    RandomPart randomPart(int depth) {
        if (depth == 3 || below(3) < depth) {
            return randomTable();
        }
        const QString kind = oneOf({"union", "innerJoin", "leftJoin"});
        const RandomPart left = randomPart(depth + 1);
        const RandomPart right = randomPart(depth + 1);
        RandomPart part = left;
        part.assigned.insert(right.assigned.begin(), right.assigned.end());
        part.json = QString(R"({"kind": "%1", "parts": [%2, %3], "on": [%4]})")
                        .arg(kind, left.json, right.json, kind == "union" ? "" : R"({"left": "J", "right": "J"})");
        if (kind == "union") {
            std::ranges::copy(right.rows, std::back_inserter(part.rows));
            return part;
        }
        part.rows.clear();
        const auto isLeft = [&](const auto& entry) { return left.assigned.contains(entry.first); };
        for (const JoinedRow& one : left.rows) {
            const std::size_t before = part.rows.size();
            for (JoinedRow other : right.rows) {
                if (one["J"] == other["J"]) {
                    std::erase_if(other.values, isLeft);
                    std::erase_if(other.amounts, isLeft);
                    other.values.insert(one.values.begin(), one.values.end());
                    other.amounts.insert(one.amounts.begin(), one.amounts.end());
                    part.rows.push_back(other);
                }
            }
            if (kind == "leftJoin" && part.rows.size() == before) {
                part.rows.push_back(one);
            }
        }
        return part;
    }

    std::mt19937 m_random;
    QString m_script;
    RandomPart m_root;
    int m_tables = 0;
    int m_records = 0;
};

std::vector<JoinedRow> meeting(std::vector<JoinedRow> rows, const std::vector<Requirement>& requirements) {
    for (const Requirement& each : requirements) {
        std::erase_if(rows, [&](const JoinedRow& row) { return row[each.first] != each.second; });
    }
    return rows;
}

QString referenceSum(const std::vector<JoinedRow>& rows, const QString& slot, int factor = 1) {
    std::set<int> counted;
    std::map<QString, int> sums;
    for (const JoinedRow& row : rows) {
        const auto amount = row.amounts.find("V" + slot);
        if (amount != row.amounts.end() && counted.insert(amount->second.first).second) {
            sums[row["C" + slot]] += amount->second.second;
        }
    }
    std::erase_if(sums, [](const auto& entry) { return entry.second == 0; });
    return counted.empty()   ? QString()
           : sums.empty()    ? QString("0")
           : sums.size() > 1 ? QString("*")
                             : QString::number(factor * sums.begin()->second) + sums.begin()->first;
}

/// How many values of the field have an amount.
QString referenceCount(const std::vector<JoinedRow>& rows, const QString& slot, const QString& field) {
    std::set<QString> values;
    for (const JoinedRow& row : rows) {
        if (row.amounts.contains("V" + slot)) {
            values.insert(row[field]);
        }
    }
    return values.empty() ? QString() : QString::number(values.size());
}

std::vector<Requirement> requirementsOf(const Axis& axis, std::size_t heading) {
    std::vector<Requirement> requirements;
    for (std::size_t field = 0; field < axis.fields.size(); ++field) {
        if (const Member& member = axis.member(heading, field); member.kind != Member::Kind::Total) {
            requirements.emplace_back(axis.fields[field].name.text(), member.key);
        }
    }
    return requirements;
}

/// Every combination of values, every subtotal and the total.
std::size_t referenceHeadings(const std::vector<JoinedRow>& rows, const QStringList& fields) {
    std::set<QString> paths{QString()};
    for (const JoinedRow& row : rows) {
        QString path;
        for (const QString& field : fields) {
            paths.insert(path += row[field] + ',');
        }
    }
    return paths.size();
}

} // namespace

class RandomQueryTest : public QObject {
    Q_OBJECT

    int m_cached = 0;
    int m_mixed = 0;

    void compareOneQuery(RandomWarehouse& warehouse, const Workspace& workspace) {
        QStringList unused{"J", "G0", "G1", "G2", "C0"};
        std::array<QStringList, 2> axes;
        for (int left = warehouse.below(5); left > 0; --left) {
            axes.at(warehouse.below(3) / 2) << unused.takeAt(warehouse.below(static_cast<int>(unused.size())));
        }
        const auto requirement = [&] {
            const QString field = warehouse.oneOf({"J", "G0", "G1", "G2"});
            return Requirement(field, field == "J" ? warehouse.oneOf({"x", "y"}) : warehouse.oneOf({"a", "b", "#"}));
        };
        const QString slot = warehouse.oneOf({"0", "1", "2"});
        const Requirement restriction = requirement();
        const QString reference = requirement().first;
        QStringList lines{("rows " + axes[0].join(' ')).trimmed(),
                          ("columns " + axes[1].join(' ')).trimmed(),
                          "V0",
                          "V1",
                          "V2",
                          QString("R of V%1 %2=%3").arg(slot, restriction.first, restriction.second),
                          "F = 3 * R - R",
                          QString("N of V%1 | count %2").arg(slot, reference)};
        std::vector<Requirement> filters(static_cast<std::size_t>(warehouse.below(5) / 2));
        std::ranges::generate(filters, requirement);
        QueryRun run{.query = queryFrom("P", lines)};
        for (const Requirement& each : filters) {
            (run.filter.empty() ? run.filter : run.query.filter).push_back({{Name(each.first), {}, each.second}});
            lines << "where " + each.first + '=' + each.second;
        }
        const Pivot pivot = runQuery(workspace.project(), run, {});
        m_cached += pivot.isFromCache ? 1 : 0;
        const std::vector<JoinedRow> rows = meeting(warehouse.rows(), filters);
        const QByteArray context = (warehouse.script() + '\n' + lines.join('\n')).toUtf8();
        const auto tell = qScopeGuard([&] {
            if (QTest::currentTestFailed()) {
                qInfo("%s", context.constData());
            }
        });
        QCOMPARE(pivot.rows.headings.size(), referenceHeadings(rows, axes[0]));
        QCOMPARE(pivot.columns.headings.size(), 6 * referenceHeadings(rows, axes[1]));
        for (std::size_t row = 0; row < pivot.rows.headings.size(); ++row) {
            const std::vector<JoinedRow> inRow = meeting(rows, requirementsOf(pivot.rows, row));
            for (std::size_t column = 0; column < pivot.columns.headings.size(); column += 6) {
                const std::vector<JoinedRow> inCell = meeting(inRow, requirementsOf(pivot.columns, column));
                const std::vector<JoinedRow> restricted = meeting(inCell, {restriction});
                const QStringList expected{referenceSum(inCell, "0"),         referenceSum(inCell, "1"),
                                           referenceSum(inCell, "2"),         referenceSum(restricted, slot),
                                           referenceSum(restricted, slot, 2), referenceCount(inCell, slot, reference)};
                QStringList actual;
                for (std::size_t index = 0; index < 6; ++index) {
                    const Figure& figure = pivot.at(row, column + index);
                    actual << figure.text() + (figure.value.sign() != 0 ? figure.unit : QString());
                }
                QCOMPARE(actual, expected);
                m_mixed += actual.contains("*") ? 1 : 0;
            }
        }
    }

private Q_SLOTS:
    void agreesWithNestedLoops() {
        const int models = std::max(12, qEnvironmentVariableIntValue("TRIBUTARY_HISTORIES"));
        for (int seed = 0; seed < models && !QTest::currentTestFailed(); ++seed) {
            RandomWarehouse warehouse(static_cast<unsigned>(seed));
            Workspace workspace;
            PLAY(workspace, warehouse.script());
            for (int query = 0; query < 12 && !QTest::currentTestFailed(); ++query) {
                compareOneQuery(warehouse, workspace);
            }
        }
        QVERIFY(m_cached > 0);
        QVERIFY(m_mixed > 0);
    }
};

TRIBUTARY_TEST(RandomQueryTest);

} // namespace tributary::testing

#include "random_query_test.moc"
