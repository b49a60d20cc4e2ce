#include "model/providers/provider_rows.h"

#include "model/providers/provider_preview.h"
#include "model/providers/scan_planner.h"
#include "model/store/connection.h"

#include <sqlite3.h>

namespace tributary {
namespace {

class PlannedRows : public RowSource {
public:
    PlannedRows(ScanPlan plan, Database& database, std::span<const Field> fields)
        : m_plan(std::move(plan)), m_source(m_plan.open({&database})) {
        for (const Field& field : fields) {
            m_initials.push_back(initialCell(field.type));
        }
        m_row.assign(m_initials.begin(), m_initials.end());
        for (const Field& field : m_plan.fields) {
            m_places.push_back(indexOf(fields, field.name).value_or(0));
        }
    }

    bool next() override {
        if (m_next == m_batch.size) {
            if (!m_source || !m_source->next(m_batch)) {
                m_source.reset();
                m_next = m_batch.size;
                return false;
            }
            m_next = 0;
        }
        for (std::size_t column = 0; column < m_places.size(); ++column) {
            const Cell cell = m_batch.columns[column].cells[m_next];
            m_row[m_places[column]] = cell.empty() ? Cell(m_initials[m_places[column]]) : cell;
        }
        ++m_next;
        ++m_number;
        return true;
    }

    std::span<const Cell> row() const override { return m_row; }
    RowAddress address() const override { return {.record = m_number}; }

private:
    ScanPlan m_plan;
    Batches m_source;
    std::vector<std::string> m_initials;
    std::vector<std::size_t> m_places;
    std::vector<Cell> m_row;
    ScanBatch m_batch;
    std::size_t m_next = 0;
    std::int64_t m_number = -1;
};

} // namespace

std::unique_ptr<RowSource> providerRows(ScanContext context, const Object& provider, std::span<const Field> fields,
                                        const Filter& filter, const WantedFields& wanted, RepeatedValue repeated) {
    context.isOrdered = true;
    std::vector<Name> columns;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        if (!wanted || wanted->contains(field)) {
            columns.push_back(fields[field].name);
        }
    }
    const auto planned = [&] { return planScanOf(context, provider, columns, filter, Grain::Exact); };
    const auto twin = repeated == RepeatedValue::InLastRow ? std::optional(planned()) : std::nullopt;
    return std::make_unique<PlannedRows>(countedOnce(planned(), twin), *context.database, fields);
}

bool readRows(RowSource& rows, std::size_t columns, Batch& batch, std::size_t most) {
    batch.reset(columns);
    while (batch.size() < most && rows.next()) {
        for (std::size_t column = 0; column < columns; ++column) {
            batch.columns[column].append(rows.row()[column]);
        }
        batch.modes.push_back(RecordMode::After);
        batch.origins.push_back({.position = rows.address().record + 1});
    }
    return batch.size() > 0;
}

ScanContext scanContextOf(Database& database, const Catalog& catalog, const Job& job) {
    return {ProjectFile::open(QString::fromUtf8(sqlite3_db_filename(database.handle(), "main"))), &database, &catalog,
            job};
}

ProviderPreview previewOf(const ProjectFile& project, const Catalog& catalog, const Object& provider, std::size_t rows,
                          const Job& job, const Filter& filter) {
    const std::vector<ReadableField> readable = readableFields(provider, catalog);
    ProviderPreview preview{plainFields(readable, ReadableField::Kind::Own)};
    std::ranges::move(plainFields(readable, ReadableField::Kind::Part), std::back_inserter(preview.fields));
    Reader reader(project, job);
    const auto source = providerRows({project, &reader, &catalog, job}, provider, preview.fields, filter);
    readRows(*source, preview.fields.size(), preview.rows, rows);
    preview.hasMore = source->next();
    return preview;
}

} // namespace tributary
