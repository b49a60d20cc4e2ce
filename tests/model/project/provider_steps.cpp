#include "tests/model/project/provider_steps.h"

#include "model/catalog/view_flow.h"
#include "model/project/definitions.h"
#include "model/providers/external_tables.h"
#include "model/providers/provider_scan.h"
#include "model/store/sqlite.h"
#include "model/values/format.h"

namespace tributary::testing {
namespace {

/// Adds a scan's rows up by its characteristics, each occurrence once in a group.
class ScanTotals {
public:
    explicit ScanTotals(std::vector<Field> fields) : m_fields(std::move(fields)) {}

    void add(const ScanBatch& batch, std::size_t row) {
        QStringList key;
        for (std::size_t column = 0; column < m_fields.size(); ++column) {
            const Field& field = m_fields[column];
            key << (field.isKeyFigure() ? QString() : textOf(field.type, batch.columns[column].cells[row]));
        }
        Group& group = m_groups[key];
        for (std::size_t column = 0; column < m_fields.size(); ++column) {
            const auto& [cells, occurrences] = batch.columns[column];
            const bool isOnly = occurrences.size() == 0 || occurrences[row].empty();
            if (m_fields[column].isKeyFigure() && !cells[row].empty() &&
                (isOnly || group.seen.emplace(column, occurrences[row]).second)) {
                group.sums[column] += exactOf(cells[row]);
            }
        }
    }

    QStringList lines() const {
        QStringList lines;
        for (const auto& [key, group] : m_groups) {
            QStringList line = key;
            for (const auto& [column, sum] : group.sums) {
                std::string text;
                appendDecimalText(text, sum, m_fields[column].type.decimals);
                line[static_cast<qsizetype>(column)] = QString::fromStdString(text);
            }
            lines << line.join(',');
        }
        return lines;
    }

private:
    struct Group {
        std::map<std::size_t, Int128> sums;
        std::set<std::pair<std::size_t, std::string>> seen;
    };

    std::vector<Field> m_fields;
    std::map<QStringList, Group> m_groups;
};

QStringList scanned(const ProjectFile& project, const QStringList& words, std::size_t parts) {
    ScanChoice choice{.keyDate = QDate(2026, 1, 1)};
    for (const QString& column : words.value(3).split(',')) {
        choice.columns.emplace_back(column);
    }
    for (const QString& condition : words.mid(4)) {
        choice.filter.push_back(Condition::parse(condition));
    }
    const Catalog catalog = readDeployed(project);
    ProviderScan scan(project, catalog, catalog.namedProvider(words.value(2), reportingTypes), choice, {});
    ScanTotals totals(plainFields(scan.fields()));
    for (const auto& part : scan.parts(parts)) {
        for (ScanBatch batch; part->next(batch);) {
            for (std::size_t row = 0; row < batch.size; ++row) {
                totals.add(batch, row);
            }
        }
    }
    return totals.lines();
}

QStringList proposedFor(const QString& path, const QString& table) {
    const std::vector<Field> fields = proposeExternalFields(path, table, {});
    const std::vector<Name> keys = proposeExternalKeys(path, table, fields);
    QStringList lines;
    for (const Field& field : fields) {
        lines << field.name.text() + ' ' + field.type.text() + (std::ranges::count(keys, field.name) > 0 ? " key" : "");
    }
    return lines;
}

} // namespace

std::optional<QStringList> performProviderStep(const Workspace& workspace, const Step& step) {
    const QStringList words = step.words();
    const ProjectFile& project = workspace.project();
    if (words.front() == "sqlite") {
        const QString path = project.resolve(words.value(1));
        Database(QFile::exists(path) ? path : workspace.scratch().write(words.value(1), {}))
            .script(step.block.join('\n'));
        return QStringList();
    }
    if (words.front() == "persist") {
        Catalog catalog = readDeployed(project);
        const ViewFlow flow = addViewFlow(catalog, workspace.id(words.value(1)));
        return deploy(project, catalog, std::array{flow.adso, flow.transformation, flow.dtp}, DataLoss::Refuse, {});
    }
    if (step.text.startsWith("expect external ")) {
        const QString path = project.resolve(words.value(2));
        return words.size() > 3 ? proposedFor(path, words.value(3)) : externalTablesIn(path, {});
    }
    if (step.text.startsWith("expect scan ")) {
        const QStringList whole = scanned(project, words, 1);
        const QStringList split = scanned(project, words, ProviderScan::maxParts);
        return whole == split ? whole : whole + QStringList("but in parts:") + split;
    }
    return std::nullopt;
}

} // namespace tributary::testing
