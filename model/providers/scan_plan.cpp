#include "model/providers/scan_plan.h"

#include <tsl/robin_map.h>

namespace tributary {
namespace {

class UnionBatches : public BatchSource {
public:
    UnionBatches(std::shared_ptr<const std::vector<ScanPlan>> parts, const Lane& lane)
        : m_parts(std::move(parts)), m_lane(lane) {}

    bool next(ScanBatch& batch) override {
        while (!m_current || !m_current->next(batch)) {
            m_current.reset();
            if (m_next == m_parts->size()) {
                return false;
            }
            m_current = (*m_parts)[m_next++].open(m_lane);
        }
        return true;
    }

private:
    std::shared_ptr<const std::vector<ScanPlan>> m_parts;
    Lane m_lane;
    std::size_t m_next = 0;
    Batches m_current;
};

class FilteredBatches : public BatchSource {
public:
    FilteredBatches(Batches source, std::span<const Field> fields, RowFilter filter)
        : m_source(std::move(source)), m_filter(std::move(filter)), m_row(fields.size()) {
        for (std::size_t column = 0; column < fields.size(); ++column) {
            if (m_filter.tests(column)) {
                m_tested.emplace_back(column, initialCell(fields[column].type));
            }
        }
    }

    bool next(ScanBatch& batch) override {
        for (m_accepted.clear(); m_accepted.empty(); select()) {
            if (!m_source->next(m_in)) {
                return false;
            }
        }
        if (m_accepted.size() == m_in.size) {
            std::swap(batch, m_in);
            return true;
        }
        batch.reset(m_in.columns.size());
        batch.size = m_accepted.size();
        for (std::size_t column = 0; const ScanColumn& in : m_in.columns) {
            ScanColumn& out = batch.columns[column++];
            gather(out.cells, in.cells, m_accepted);
            if (in.occurrences.size() > 0) {
                gather(out.occurrences, in.occurrences, m_accepted);
            }
        }
        return true;
    }

private:
    void select() {
        for (std::uint32_t row = 0; row < m_in.size; ++row) {
            for (const auto& [column, initial] : m_tested) {
                const Cell cell = m_in.columns[column].cells[row];
                m_row[column] = cell.empty() ? Cell(initial) : cell;
            }
            if (m_filter.accepts(m_row)) {
                m_accepted.push_back(row);
            }
        }
    }

    Batches m_source;
    RowFilter m_filter;
    std::vector<std::pair<std::size_t, std::string>> m_tested;
    std::vector<Cell> m_row;
    std::vector<std::uint32_t> m_accepted;
    ScanBatch m_in;
};

class OnceBatches : public BatchSource {
public:
    OnceBatches(Batches source, std::span<const std::size_t> sums, const Batches& twin)
        : m_source(std::move(source)), m_givesLast(twin != nullptr) {
        for (const std::size_t column : sums) {
            m_counts.try_emplace(column);
        }
        for (ScanBatch batch; twin && twin->next(batch);) {
            for (auto& [column, counts] : m_counts) {
                const Column& occurrences = batch.columns[column].occurrences;
                for (std::size_t row = 0; row < occurrences.size(); ++row) {
                    ++counts[std::string(occurrences[row])];
                }
            }
        }
    }

    bool next(ScanBatch& batch) override {
        if (!m_source->next(batch)) {
            return false;
        }
        for (auto& [column, counts] : m_counts) {
            ScanColumn& values = batch.columns[column];
            m_cells.clear();
            for (std::size_t row = 0; row < values.occurrences.size(); ++row) {
                const Cell occurrence = values.occurrences[row];
                m_cells.append(occurrence.empty() || isDue(counts[std::string(occurrence)]) ? values.cells[row]
                                                                                            : Cell());
            }
            if (m_cells.size() > 0) {
                std::swap(values.cells, m_cells);
            }
        }
        for (ScanColumn& values : batch.columns) {
            values.occurrences.clear();
        }
        return true;
    }

private:
    bool isDue(std::int64_t& count) const { return m_givesLast ? --count == 0 : ++count == 1; }

    Batches m_source;
    bool m_givesLast;
    std::map<std::size_t, tsl::robin_map<std::string, std::int64_t>> m_counts;
    Column m_cells;
};

} // namespace

void ScanBatch::reset(std::size_t columnCount) {
    columns.resize(columnCount);
    for (ScanColumn& column : columns) {
        column.cells.clear();
        column.occurrences.clear();
    }
    size = 0;
}

void gather(Column& out, const Column& in, std::span<const std::uint32_t> rows, Cell absent) {
    for (const std::uint32_t row : rows) {
        out.append(row == noRow ? absent : in[row]);
    }
}

std::string absentCell(const Field& field) {
    return field.isKeyFigure() ? std::string() : initialCell(field.type);
}

ScanPlan united(std::vector<ScanPlan> parts, std::vector<Field> fields) {
    ScanPlan plan{std::move(fields)};
    for (const ScanPlan& part : parts) {
        plan.repeated.insert(part.repeated.begin(), part.repeated.end());
        plan.rows += part.rows;
    }
    plan.open = [all = std::make_shared<const std::vector<ScanPlan>>(std::move(parts))](const Lane& lane) -> Batches {
        return std::make_unique<UnionBatches>(all, lane);
    };
    return plan;
}

ScanPlan filtered(ScanPlan plan, const Filter& filter) {
    if (!filter.empty()) {
        plan.open = [open = std::move(plan.open), fields = plan.fields,
                     bound = RowFilter(filter, plan.fields)](const Lane& lane) -> Batches {
            Batches source = open(lane);
            return source ? std::make_unique<FilteredBatches>(std::move(source), fields, bound) : nullptr;
        };
    }
    return plan;
}

ScanPlan countedOnce(ScanPlan plan, const std::optional<ScanPlan>& twin) {
    if (plan.repeated.empty()) {
        return plan;
    }
    std::vector<std::size_t> sums;
    for (const Name& name : std::exchange(plan.repeated, {})) {
        if (plan.fields[plan.columnOf(name)].aggregation == Aggregation::Sum) {
            sums.push_back(plan.columnOf(name));
        }
    }
    plan.open = [open = std::move(plan.open), sums, twin](const Lane& lane) -> Batches {
        Batches source = open(lane);
        return source ? std::make_unique<OnceBatches>(std::move(source), sums, twin ? twin->open(lane) : nullptr)
                      : nullptr;
    };
    return plan;
}

} // namespace tributary
