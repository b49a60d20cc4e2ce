// The data rows of a table in a file: no titles, rules, repeated headers or empty rows, and a cell for every heading.
#pragma once

#include "model/files/table_layout.h"

namespace tributary {

class TableReader {
public:
    explicit TableReader(TableLayout layout);

    /// False at the end. Throws Error::Code::BadFile, also for a row with more values than there are headings.
    bool next();

    /// Lives until the next call of next().
    Row cells() const { return m_row; }
    std::int64_t line() const { return m_rows.line(); }
    std::size_t rowBytes() const { return m_rows.text().size(); }
    std::int64_t bytesRead() const { return m_rows.file().bytesRead(); }

private:
    bool isListFurniture() const;
    void cutAtHeaderPipes();
    void fitToHeadings();
    [[noreturn]] void refuseSurplus(std::string_view value) const;

    TableLayout m_layout;
    RowReader m_rows;
    std::string m_title;
    std::string m_header;
    std::size_t m_headerCells = 0;
    std::vector<std::string_view> m_fitted;
    Row m_row;
};

} // namespace tributary
