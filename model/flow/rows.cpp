#include "model/flow/rows.h"

#include "model/store/layout.h"

#include <numeric>

namespace tributary {
void appendRows(Batch& out, const Batch& in, std::span<const std::size_t> rows) {
    for (std::size_t column = 0; column < in.columns.size(); ++column) {
        for (const std::size_t row : rows) {
            out.columns[column].append(in.columns[column][row]);
        }
    }
    for (const std::size_t row : rows) {
        out.modes.push_back(in.modes[row]);
        out.origins.push_back(in.origins[row]);
    }
}

Batch rowsOf(const Batch& in, std::span<const std::size_t> rows) {
    Batch out;
    out.reset(in.columns.size());
    appendRows(out, in, rows);
    return out;
}

RowNumbers firstRows(std::size_t count) {
    RowNumbers rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

std::size_t byteSizeOf(const Batch& batch) {
    std::size_t bytes = 0;
    for (const Column& column : batch.columns) {
        bytes += column.byteSize() + (column.size() * sizeof(std::uint32_t));
    }
    return bytes;
}

void packKey(std::string& out, const Batch& records, std::size_t row, const std::set<std::size_t>& columns) {
    out.clear();
    for (const std::size_t column : columns) {
        appendDataCell(out, records.columns[column][row]);
    }
}

void negateRows(Batch& batch, const TypedColumns& columns, const std::vector<bool>& chosen) {
    if (chosen.empty()) {
        return;
    }
    Column negated;
    for (const auto& [number, type] : columns) {
        negated.clear();
        for (std::size_t row = 0; row < batch.size(); ++row) {
            const Cell cell = batch.columns[number][row];
            if (chosen[row]) {
                appendNegated(negated.bytes(), type, cell);
                negated.endCell();
            } else {
                negated.append(cell);
            }
        }
        std::swap(batch.columns[number], negated);
    }
}

std::vector<bool> negatedRows(const Batch& batch) {
    std::vector<bool> marks;
    if (std::ranges::any_of(batch.modes, isNegated)) {
        std::ranges::transform(batch.modes, std::back_inserter(marks), isNegated);
    }
    return marks;
}

} // namespace tributary
