// The cells of a result that have data, a row at a time.
#pragma once

#include "model/query/calculator.h"

namespace tributary::query {

class Crossings {
public:
    /// One row's crossings, by the slice of the columns, in order.
    struct Line {
        std::optional<std::uint32_t> row{};
        std::vector<std::uint32_t> columns{};
        std::vector<Crossing> crossings{};
        std::vector<Group> groups{};

        /// Null where no record is in both.
        Crossing* find(std::uint32_t column);
    };

    Crossings(const Slices& rows, const Slices& columns, std::size_t cubeSize);

    /// Valid until a call for a row that is not below this one. Rows in the order of Slices::shown() are cut once.
    Line& lineOf(std::uint32_t row);

private:
    const Slices& m_rows;
    const Slices& m_columns;
    /// The slices of the columns that hold group g are those from m_starts[g] to before m_starts[g + 1].
    std::vector<std::size_t> m_starts;
    std::vector<std::uint32_t> m_columnsOfGroups;
    std::vector<Line> m_lines; ///< One for each level.
    std::vector<NumberedGroup> m_numbered;
};

} // namespace tributary::query
