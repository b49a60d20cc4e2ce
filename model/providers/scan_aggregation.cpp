// The step of a scan that brings rows to the grain of an aggregation level.
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/providers/scan_plan.h"
#include "model/store/layout.h"

#include <tsl/robin_map.h>

namespace tributary {
namespace {

class AggregatedBatches : public BatchSource {
public:
    AggregatedBatches(BatchSource& source, std::vector<Field> fields, Place place)
        : m_fields(std::move(fields)), m_place(std::move(place)) {
        tsl::robin_map<std::string, std::size_t> groups;
        std::string key;
        for (ScanBatch batch; source.next(batch);) {
            for (std::size_t row = 0; row < batch.size; ++row) {
                key.clear();
                for (std::size_t column = 0; column < m_fields.size(); ++column) {
                    appendDataCell(key, m_fields[column].isKeyFigure() ? Cell() : batch.columns[column].cells[row]);
                }
                const auto [group, isNew] = groups.try_emplace(key, m_rows.size());
                add(isNew ? m_rows.emplace_back(m_fields.size()) : m_rows[group->second], batch, row);
            }
        }
        std::ranges::sort(m_rows, [this](const Row& one, const Row& other) {
            for (std::size_t column = 0; column < one.size(); ++column) {
                if (!m_fields[column].isKeyFigure() && one[column] != other[column]) {
                    return one[column] < other[column];
                }
            }
            return false;
        });
    }

    bool next(ScanBatch& batch) override {
        batch.reset(m_fields.size());
        for (; m_given < m_rows.size() && batch.size < rowsPerBatch(m_fields.size()); ++m_given, ++batch.size) {
            for (std::size_t column = 0; column < m_fields.size(); ++column) {
                batch.columns[column].cells.append(m_rows[m_given][column]);
            }
        }
        return batch.size > 0;
    }

private:
    using Row = std::vector<std::string>;

    void add(Row& group, const ScanBatch& batch, std::size_t row) const {
        for (std::size_t column = 0; column < group.size(); ++column) {
            const Field& field = m_fields[column];
            const Cell cell = batch.columns[column].cells[row];
            std::string& held = group[column];
            if (held.empty()) {
                held = cell;
            } else if (!field.isKeyFigure() || cell.empty()) {
                continue;
            } else if (field.aggregation == Aggregation::Sum) {
                addUp(held, cell, field);
            } else if (field.aggregation == Aggregation::Min ? cell < held : cell > held) {
                held = cell;
            }
        }
    }

    void addUp(std::string& held, Cell cell, const Field& field) const {
        if (!field.type.isExact()) {
            const double sum = floatOf(held) + floatOf(cell);
            held.clear();
            appendFloat(held, sum);
            return;
        }
        Int128 sum = 0;
        if (__builtin_add_overflow(exactOf(held), exactOf(cell), &sum)) {
            throw Error(Error::Code::BadValue, Tr::tr("The sum has more than 38 digits."), {.field = field.name.text()})
                .within(m_place);
        }
        held.clear();
        appendExact(held, sum);
    }

    std::vector<Field> m_fields;
    Place m_place;
    std::vector<Row> m_rows;
    std::size_t m_given = 0;
};

} // namespace

ScanPlan aggregated(ScanPlan plan, const Place& place) {
    plan = countedOnce(std::move(plan));
    plan.open = [open = std::move(plan.open), fields = plan.fields, place](const Lane& lane) -> Batches {
        const Batches source = lane.number == 0 ? open(lane.alone()) : nullptr;
        return source ? std::make_unique<AggregatedBatches>(*source, fields, place) : nullptr;
    };
    return plan;
}

} // namespace tributary
