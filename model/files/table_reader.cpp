#include "model/files/table_reader.h"

#include "model/base/error.h"
#include "model/base/tr.h"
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

} // namespace

TableReader::TableReader(TableLayout layout)
    : m_layout(std::move(layout)), m_rows(m_layout.path, m_layout.encoding, m_layout.dialect) {
    while (m_rows.next() && m_rows.line() < m_layout.headerLine) {
        if (m_title.empty()) {
            m_title = titleWords(m_rows.text());
        }
    }
    if (m_rows.line() != m_layout.headerLine) {
        throw Error(Error::Code::BadFile, Tr::tr("The file changed while it was read."), {.file = m_layout.path});
    }
    m_header = m_rows.text();
    m_headerCells = m_rows.cells().size();
}

bool TableReader::next() {
    while (m_rows.next()) {
        m_row = m_rows.cells();
        // A lone "" is how CSV spells a row whose only value is empty.
        if (std::ranges::all_of(m_row, isBlankCell) && (m_layout.headings.size() > 1 || m_rows.text() != R"("")")) {
            continue;
        }
        if (m_rows.text() == codeFence && m_title.starts_with(codeFence)) {
            continue;
        }
        if (m_layout.style != TableStyle::Delimited) {
            if (isListFurniture()) {
                continue;
            }
            if (!m_row.front().empty()) {
                throw Error(Error::Code::BadFile, Tr::tr("%1 is not a row of the list.").arg(inQuotes(m_rows.text())),
                            {.file = m_layout.path, .line = line()});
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

bool TableReader::isListFurniture() const {
    const std::string_view text = m_rows.text();
    return text == m_header || isRuleLine(text) || (!m_row.front().empty() && titleWords(text) == m_title);
}

/// The rows of a pipe list have the header's width, so a pipe inside a text can be told from those between the cells.
void TableReader::cutAtHeaderPipes() {
    const std::string_view text = m_rows.text();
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
    } else if (m_row.size() < width) {
        m_fitted.assign(m_row.begin(), m_row.end());
        m_fitted.resize(width);
        m_row = m_fitted;
    }
}

void TableReader::refuseSurplus(std::string_view value) const {
    throw Error(Error::Code::BadFile,
                Tr::tr("The row has more values than the header has columns: %1 comes after the last column, %2. "
                       "A value that contains the separator needs quotes.")
                    .arg(inQuotes(value), m_layout.quotedHeading(m_layout.width() - 1)),
                {.file = m_layout.path, .line = line()});
}

} // namespace tributary
