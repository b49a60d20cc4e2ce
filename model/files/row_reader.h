// Splits a text file into rows of cells, in bounded memory. Quoted cells go through libcsv; the others are not copied.
#pragma once

#include "model/files/text_file.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace tributary {

struct Dialect {
    char separator = ',';
    bool quotes = true;  ///< SAP's lists have no quoting.
    bool padded = false; ///< Blanks before an unquoted cell are layout, not text.
};

using Row = std::span<const std::string_view>;

class RowReader {
public:
    static constexpr std::size_t maxRowBytes = std::size_t{16} << 20U;
    static constexpr std::size_t maxColumns = 20000;

    RowReader(const QString& path, const QString& encoding, Dialect dialect);
    ~RowReader();

    /// Moves to the next row, which may be empty; false at the end. Throws Error::Code::BadFile.
    bool next();

    /// These live until the next call of next().
    Row cells() const { return {m_cells.data(), m_cellCount}; }
    std::string_view text() const { return m_text; }
    /// The line on which the row starts, from 1.
    std::int64_t line() const { return m_line; }
    const TextFile& file() const { return m_file; }

private:
    class QuotedCells;
    /// How far the current row has been read.
    struct Cursor {
        const char* at = nullptr;
        std::int64_t lineBreaks = 0;
    };

    bool splitRow();
    std::optional<std::string_view> takeQuoted(Cursor& cursor);
    std::string_view unpadded(std::string_view cell) const;
    const char* endOfPiece(const char* from) const;
    bool fill();
    void keepValidLines(std::size_t from);
    [[noreturn]] void fail(const QString& message, std::int64_t line) const;

    QString m_path;
    TextFile m_file;
    Dialect m_dialect;
    std::array<bool, 256> m_endsCell{};
    std::unique_ptr<QuotedCells> m_quoted;

    std::string m_buffer;
    std::size_t m_begin = 0; ///< Where the next row starts.
    std::size_t m_end = 0;   ///< The end of the whole, valid lines.
    std::size_t m_readSize = std::size_t{1} << 14U;
    bool m_atEnd = false;
    std::int64_t m_invalidLine = 0;

    std::vector<std::string_view> m_cells;
    std::size_t m_cellCount = 0;
    std::string_view m_text;
    std::int64_t m_line = 0;
    std::int64_t m_nextLine = 1;
};

} // namespace tributary
