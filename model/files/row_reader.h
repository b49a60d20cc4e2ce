// Splits a text file into rows of cells, in bounded memory. Quoted cells go through libcsv; the others are not copied.
#pragma once

#include "model/files/raw_rows.h"
#include "model/files/text_file.h"

#include <array>
#include <memory>
#include <vector>

namespace tributary {

struct Dialect {
    char separator = ',';
    bool quotes = true;  ///< SAP's lists have no quoting.
    bool padded = false; ///< Blanks before an unquoted cell are layout, not text.
};

class RowReader final : public RawRows {
public:
    RowReader(const QString& path, const QString& encoding, Dialect dialect);
    ~RowReader() override;

    bool next() override;
    std::int64_t bytesRead() const override { return m_file.bytesRead(); }
    bool endsAbruptly() const override { return m_lacksLineEnd && m_begin == m_end; }
    const QString& encoding() const { return m_file.encoding(); }

private:
    class QuotedCells;
    /// How far the current row has been read.
    struct Cursor {
        const char* at = nullptr;
        std::int64_t lineBreaks = 0;
    };

    bool splitRow();
    std::optional<std::string_view> takeQuoted(Cursor& cursor);
    const char* endOfPiece(const char* from) const;
    bool fill();
    void endLastLine();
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
    bool m_lacksLineEnd = false;
    std::int64_t m_invalidLine = 0;

    std::vector<std::string_view> m_cells;
    std::int64_t m_nextLine = 1;
};

} // namespace tributary
