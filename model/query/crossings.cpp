#include "model/query/crossings.h"

#include <numeric>

namespace tributary::query {

Crossing* Crossings::Line::find(std::uint32_t column) {
    const auto found = std::ranges::lower_bound(columns, column);
    return found != columns.end() && *found == column ? &crossings[static_cast<std::size_t>(found - columns.begin())]
                                                      : nullptr;
}

Crossings::Crossings(const Slices& rows, const Slices& columns, std::size_t cubeSize)
    : m_rows(rows), m_columns(columns), m_starts(cubeSize + 1), m_lines(rows.levels().size() + 1) {
    for (std::uint32_t column = 0; column < columns.all().size(); ++column) {
        for (const Group group : columns.groupsOf(column)) {
            ++m_starts[group + 1];
        }
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_columnsOfGroups.resize(m_starts.back());
    std::vector<std::size_t> next = m_starts;
    for (std::uint32_t column = 0; column < columns.all().size(); ++column) {
        for (const Group group : columns.groupsOf(column)) {
            m_columnsOfGroups[next[group]++] = column;
        }
    }
}

Crossings::Line& Crossings::lineOf(std::uint32_t row) {
    const Slices::Slice& slice = m_rows.all()[row];
    Line& line = m_lines[slice.level];
    if (line.row == row) {
        return line;
    }
    Line* above = row != 0 ? &lineOf(slice.parent) : nullptr;
    line.row = row;
    line.columns.clear();
    line.crossings.clear();
    m_numbered.clear();
    for (const Group group : m_rows.groupsOf(row)) {
        for (std::size_t index = m_starts[group]; index < m_starts[group + 1]; ++index) {
            m_numbered.emplace_back(m_columnsOfGroups[index], group);
        }
    }
    forEachNumber(m_numbered, line.groups, [&](std::uint32_t column, std::span<const Group> groups) {
        line.columns.push_back(column);
        line.crossings.push_back({.groups = groups});
    });
    for (std::size_t index = 0; index < line.columns.size(); ++index) {
        const std::uint32_t column = line.columns[index];
        line.crossings[index].subtotal =
            above != nullptr ? above->find(column) : line.find(m_columns.all()[column].parent);
        line.crossings[index].grandTotal = m_lines.front().find(0);
    }
    return line;
}

} // namespace tributary::query
