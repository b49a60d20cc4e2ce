// The data rows of a table in a file: no titles, rules, repeated headers or empty rows, and a cell for every heading.
#pragma once

#include "model/files/table_layout.h"

#include <set>

namespace tributary {

class TableReader {
public:
    explicit TableReader(TableLayout layout);

    /// False at the end. Throws Error::Code::BadFile, also for a line with more values than there are headings, and
    /// for a last line that looks cut off.
    bool next();

    /// These live until the next call of next().
    Row cells() const { return m_row; }
    RawCell cell(std::size_t column) const { return {m_row[column], m_rows->kindAt(column)}; }
    std::int64_t line() const { return m_rows->line(); }
    std::int64_t bytesRead() const { return m_rows->bytesRead(); }
    /// The columns with values under no heading, as far as they are known by now.
    const std::set<std::size_t>& unnamedColumns() const { return m_unnamedColumns; }

private:
    void dropSideNotes();
    bool isListFurniture() const;
    void cutAtHeaderPipes();
    void fitToHeadings();
    [[noreturn]] void refuseSurplus(std::string_view value) const;
    [[noreturn]] void fail(const QString& message) const;

    TableLayout m_layout;
    std::unique_ptr<RawRows> m_rows;
    std::string m_title;
    std::string m_header;
    std::size_t m_headerCells = 0;
    std::set<std::size_t> m_unnamedColumns;
    bool m_sawFullRow = false;
    bool m_sawShortRow = false;
    std::vector<std::string_view> m_fitted;
    Row m_row;
};

} // namespace tributary
