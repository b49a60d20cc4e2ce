#include "model/files/table_reader.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/sheet_reader.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <algorithm>

namespace tributary {
namespace {

/// Comes along with a table that is copied from Markdown.
constexpr std::string_view codeFence = "```";

bool isBlankCell(std::string_view cell) {
    return cell.empty() || (!isVisibleAscii(cell.front()) && trimmed(cell).empty());
}

/// A list's title, without the page number and the spacing that change from page to page.
std::string titleWords(std::string_view line) {
    std::string words(line);
    std::erase_if(words, [](char character) { return isDigit(character) || character == ' '; });
    return words;
}

std::unique_ptr<RawRows> rowsFor(const TableLayout& layout) {
    if (layout.style != TableStyle::Sheet) {
        return std::make_unique<RowReader>(layout.path, layout.encoding, layout.dialect);
    }
    auto workbook = std::make_shared<Workbook>(layout.path);
    const Sheet sheet = workbook->sheetNamed(layout.sheet);
    return std::make_unique<SheetReader>(std::move(workbook), sheet);
}

} // namespace

TableReader::TableReader(TableLayout layout)
    : m_layout(std::move(layout)),
      m_rows(rowsFor(m_layout)),
      m_unnamedColumns(m_layout.unnamedColumns.begin(), m_layout.unnamedColumns.end()) {
    if (!m_layout.hasHeader) {
        return;
    }
    while (m_rows->next() && m_rows->line() < m_layout.headerLine) {
        if (m_title.empty()) {
            m_title = titleWords(m_rows->text());
        }
    }
    if (m_rows->line() != m_layout.headerLine) {
        throw Error(Error::Code::BadFile, Tr::tr("The file changed while it was read."), {.file = m_layout.path});
    }
    m_header = m_rows->text();
    m_headerCells = m_rows->cells().size();
}

bool TableReader::next() {
    while (m_rows->next()) {
        if (line() <= m_layout.headerLine) {
            continue;
        }
        m_row = m_rows->cells();
        if (m_layout.style == TableStyle::Sheet) {
            dropSideNotes();
        }
        // A lone "" is how CSV spells a row whose only value is empty.
        if (std::ranges::all_of(m_row, isBlankCell) && (m_layout.headings.size() > 1 || m_rows->text() != R"("")")) {
            continue;
        }
        if (m_rows->text() == codeFence && m_title.starts_with(codeFence)) {
            continue;
        }
        if (m_layout.isList()) {
            if (isListFurniture()) {
                continue;
            }
            if (!m_row.front().empty()) {
                fail(Tr::tr("%1 is not a row of the list.").arg(inQuotes(m_rows->text())));
            }
            if (m_layout.style == TableStyle::PipeList && m_row.size() > m_headerCells) {
                cutAtHeaderPipes();
            }
        }
        fitToHeadings();
        return true;
    }
    return false;
}

/// In a sheet, no stray separator can have pushed a value beyond the last heading.
void TableReader::dropSideNotes() {
    for (std::size_t column = m_layout.width(); column < m_row.size(); ++column) {
        if (!isBlankCell(m_row[column])) {
            m_unnamedColumns.insert(column);
        }
    }
    m_row = m_row.first(std::min(m_row.size(), m_layout.width()));
}

bool TableReader::isListFurniture() const {
    const std::string_view text = m_rows->text();
    return text == m_header || isRuleLine(text) || (!m_row.front().empty() && titleWords(text) == m_title);
}

/// The rows of a pipe list have the header's width, so a pipe inside a text can be told from those between the cells.
void TableReader::cutAtHeaderPipes() {
    const std::string_view text = m_rows->text();
    if (characterCount(text) != characterCount(m_header)) {
        return;
    }
    const auto skipCharacter = [](std::string_view line, std::size_t& index) {
        for (++index; index < line.size() && characterCount(line.substr(index, 1)) == 0; ++index) {
        }
    };
    m_fitted.clear();
    std::size_t start = 0;
    for (std::size_t inHeader = 0, inRow = 0; inRow < text.size(); skipCharacter(text, inRow)) {
        if (m_header[inHeader] == '|') {
            if (text[inRow] != '|') {
                return;
            }
            m_fitted.push_back(trimmed(text.substr(start, inRow - start)));
            start = inRow + 1;
        }
        skipCharacter(m_header, inHeader);
    }
    m_fitted.push_back(trimmed(text.substr(start)));
    m_row = m_fitted;
}

void TableReader::fitToHeadings() {
    const std::size_t width = m_layout.width();
    if (m_row.size() > width) {
        const Row surplus = m_row.subspan(width);
        if (const auto value = std::ranges::find_if_not(surplus, isBlankCell); value != surplus.end()) {
            refuseSurplus(*value);
        }
        m_row = m_row.first(width);
    }
    if (m_row.size() == width) {
        m_sawFullRow = true;
    } else {
        if (m_sawFullRow && !m_sawShortRow && m_layout.style != TableStyle::TabList && m_rows->endsAbruptly()) {
            fail(Tr::tr("The file looks cut off: its last row has fewer values than all others, and no line end. If "
                        "the row is whole, end it with a line break."));
        }
        m_sawShortRow = true;
        m_fitted.assign(m_row.begin(), m_row.end());
        m_fitted.resize(width);
        m_row = m_fitted;
    }
}

void TableReader::refuseSurplus(std::string_view value) const {
    const QString surplus =
        m_layout.hasHeader
            ? Tr::tr("The row has more values than the header has columns: %1 comes after the last column, %2.")
                  .arg(inQuotes(value), m_layout.quotedHeading(m_layout.width() - 1))
            : Tr::tr("The row has more values than the first rows: %1 comes after column %2.")
                  .arg(inQuotes(value), QString::number(m_layout.width()));
    fail(surplus + ' ' + Tr::tr("A value that contains the separator needs quotes."));
}

void TableReader::fail(const QString& message) const {
    throw Error(Error::Code::BadFile, message, {.file = m_layout.path, .line = line()});
}

} // namespace tributary
