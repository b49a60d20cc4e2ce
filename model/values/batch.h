// Records on their way from a source to a target, a few thousand at a time, stored by column.
#pragma once

#include "model/values/cell.h"

#include <optional>
#include <vector>

namespace tributary {

/// BW's 0RECORDMODE. The values are its letters.
enum class RecordMode : char { After = ' ', New = 'N', Additive = 'A', Before = 'X', Delete = 'D', Reverse = 'R' };

/// X and R records carry their key figures negated.
constexpr bool isNegated(RecordMode mode) {
    return mode == RecordMode::Before || mode == RecordMode::Reverse;
}

/// The letter; empty for an after image.
Cell cellOf(RecordMode mode);
/// Takes either letter case, and blanks around it.
std::optional<RecordMode> recordModeOf(std::string_view text);

/// Where a record came from: a line of a file, or a record of a source request.
struct Origin {
    std::int64_t request =
        0; ///< The TSN of the source request, or the version of the source's active table; 0 for a file.
    std::int64_t position = 0; ///< The line, or the record's number within that request or table, from 1.
};

class Column {
public:
    std::size_t size() const { return m_ends.size(); }
    std::size_t byteSize() const { return m_bytes.size(); }
    Cell operator[](std::size_t row) const {
        const std::size_t begin = row == 0 ? 0 : m_ends[row - 1];
        return {m_bytes.data() + begin, m_ends[row] - begin};
    }

    void append(Cell cell) {
        m_bytes.append(cell);
        endCell();
    }
    /// To build a cell in place, append to these bytes and call endCell().
    std::string& bytes() { return m_bytes; }
    void endCell() { m_ends.push_back(static_cast<std::uint32_t>(m_bytes.size())); }

    void clear() {
        m_bytes.clear();
        m_ends.clear();
    }

private:
    std::string m_bytes;
    std::vector<std::uint32_t> m_ends;
};

struct Batch {
    /// Sources end a batch at about this many cells or bytes, so that it stays in the processor's cache.
    static constexpr std::size_t usualCells = 32768;
    static constexpr std::size_t usualBytes = std::size_t{1} << 20U;

    std::vector<Column> columns; ///< One per field, in declared order. A field that is not delivered holds initials.
    std::vector<RecordMode> modes;
    std::vector<Origin> origins;

    std::size_t size() const { return modes.size(); }
    /// Empties the batch and gives it this many columns; memory is kept.
    void reset(std::size_t columnCount);
};

} // namespace tributary
