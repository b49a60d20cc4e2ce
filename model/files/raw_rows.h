// The rows of a text file or a sheet as they stand, with titles and empty rows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace tributary {

using Row = std::span<const std::string_view>;

enum class CellKind : std::uint8_t {
    Text,
    Value,        ///< A workbook's number, date or time. Its text has a decimal point, and the year first.
    Error,        ///< The likes of #N/A.
    Uncalculated, ///< A formula whose result the workbook does not hold.
};

struct RawCell {
    std::string_view text{};
    CellKind kind = CellKind::Text;
};

/// Blanks on both sides are padding in any file. Blanks in front alone may be meant, unless the file is `padded`.
inline std::string_view unpadded(std::string_view cell, bool padded) {
    if (!padded && !cell.ends_with(' ')) {
        return cell;
    }
    cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of(' ')));
    return cell.substr(0, cell.find_last_not_of(' ') + 1);
}

class RawRows {
public:
    static constexpr std::size_t maxRowBytes = std::size_t{16} << 20U;
    static constexpr std::size_t maxColumns = 20000;

    RawRows() = default;
    RawRows(const RawRows&) = delete;
    RawRows& operator=(const RawRows&) = delete;
    virtual ~RawRows() = default;

    /// Moves to the next row, which may be empty; false at the end. Throws Error::Code::BadFile.
    virtual bool next() = 0;
    /// How much of the file is behind the reader, for showing progress.
    virtual std::int64_t bytesRead() const = 0;
    /// Whether the file ends with this row, and without a line end.
    virtual bool endsAbruptly() const { return false; }

    /// These live until the next call of next().
    Row cells() const { return m_row; }
    CellKind kindAt(std::size_t column) const { return column < m_kinds.size() ? m_kinds[column] : CellKind::Text; }
    std::string_view text() const { return m_text; }
    /// The line on which the row starts, or its number in the sheet, from 1.
    std::int64_t line() const { return m_line; }

protected:
    Row m_row;
    std::span<const CellKind> m_kinds;
    std::string_view m_text;
    std::int64_t m_line = 0;
};

} // namespace tributary
