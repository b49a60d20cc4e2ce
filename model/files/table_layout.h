// Where the table is in a file and how it is written, found from the file's first rows.
#pragma once

#include "model/catalog/data_source.h"
#include "model/files/headings.h"
#include "model/files/row_reader.h"

#include <QStringList>

namespace tributary {

enum class TableStyle : std::uint8_t { Delimited, TabList, PipeList, Sheet };

struct TableLayout {
    /// The header is sought among this many rows that are not empty.
    static constexpr std::size_t sampleRows = 100;

    QString path{};
    QString sheet{};
    QString encoding{};
    Dialect dialect{};
    TableStyle style = TableStyle::Delimited;
    bool hasHeader = true;
    std::int64_t headerLine = 0;               ///< Without a header: the line before the first row.
    QStringList headings{};                    ///< Trimmed. Some may be empty, but not the last.
    std::vector<std::size_t> unnamedColumns{}; ///< Those with values under an empty heading.
    bool headerHoldsValues = false;            ///< Numbers or dates: perhaps the file has no header.

    std::size_t width() const { return static_cast<std::size_t>(headings.size()); }
    bool isList() const { return style == TableStyle::TabList || style == TableStyle::PipeList; }
    ColumnMap columnsFor(std::span<const Field> fields) const;
    /// For a message.
    QString quotedHeading(std::size_t column) const;
};

/// The header is the row that matches most of `fields`; where none does, the first row that spans the table.
/// Of a workbook it takes the one visible sheet that can be meant. Throws Error::Code::BadFile.
TableLayout findTable(const QString& path, const FileSettings& settings, std::span<const Field> fields);

/// Those of a workbook, hidden ones too; none for a text file. Throws Error::Code::BadFile.
QStringList sheetNamesIn(const QString& path);

/// Throws Error::Code::BadFile for two columns that cannot be told apart.
[[noreturn]] void refuseRivalHeadings(const TableLayout& layout, std::size_t first, std::size_t second);

/// The line of dashes between the parts of a pipe list.
bool isRuleLine(std::string_view text);

} // namespace tributary
