#include "model/files/sheet_reader.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFileInfo>

#include <cmath>

namespace tributary {
namespace {

/// From an address such as AB12: the column's number from 1, or 0 if there is none.
std::size_t columnNumberIn(std::string_view address) {
    std::size_t number = 0;
    for (const char letter : address.substr(0, 4)) {
        if (letter < 'A' || letter > 'Z') {
            break;
        }
        number = number * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    }
    return number;
}

} // namespace

SheetReader::SheetReader(std::shared_ptr<Workbook> workbook, const Sheet& sheet)
    : m_workbook(std::move(workbook)),
      m_part(m_workbook->archive(), sheet.part, Workbook::maxSheetMegabytes, *this),
      m_fileSize(QFileInfo(m_workbook->archive().path()).size()) {}

std::int64_t SheetReader::bytesRead() const {
    return std::llround(m_part.shareRead() * static_cast<double>(m_fileSize));
}

void SheetReader::open(const XmlElement& element) {
    if (m_pastRows) {
        return;
    }
    if (element.name == "c") {
        openCell(element);
    } else if (element.name == "v") {
        m_inValue = true;
    } else if (element.name == "row") {
        const auto number = static_cast<std::int64_t>(indexFrom(element["r"].substr(0, 12)).value_or(0));
        if (number != 0 && number <= m_rowNumber) {
            m_workbook->archive().refuseDamage(Tr::tr("row %1 is out of order").arg(number));
        }
        m_rowNumber = number != 0 ? number : m_rowNumber + 1;
        m_nextColumn = 0;
    } else if (element.name == "f") {
        m_inFormula = true;
        m_formula = "=";
    } else {
        m_item.open(element.name);
    }
}

void SheetReader::openCell(const XmlElement& element) {
    const std::size_t number = columnNumberIn(element["r"]);
    const std::string_view type = element["t"];
    m_cell = {.column = number != 0 ? number - 1 : m_nextColumn,
              .style = indexFrom(element["s"]).value_or(0),
              .type = type.empty() || type == "n" ? Type::Number
                      : type == "s"               ? Type::SharedText
                      : type == "b"               ? Type::Boolean
                      : type == "d"               ? Type::IsoDate
                      : type == "e"               ? Type::Error
                                                  : Type::Text,
              .begin = m_storedText.size()};
    m_formula.reset();
}

void SheetReader::addText(std::string_view text) {
    constexpr std::size_t shownOfFormula = 100;
    if (m_inValue || m_item.isReading()) {
        m_storedText += text;
    } else if (m_inFormula && m_formula && m_formula->size() < shownOfFormula) {
        *m_formula += text;
    }
}

void SheetReader::close(std::string_view name) {
    if (m_pastRows) {
        return;
    }
    m_inValue = m_inFormula = false;
    if (name == "c") {
        closeCell();
    } else if (name == "row") {
        if (m_storedCells.size() > (m_storedRows.empty() ? 0 : m_storedRows.back().end)) {
            m_storedRows.push_back({m_rowNumber, m_storedCells.size()});
        }
    } else if (name == "sheetData") {
        m_pastRows = true;
    } else {
        m_item.close(name);
    }
}

void SheetReader::closeCell() {
    if (m_cell.column < m_nextColumn || m_cell.column >= maxColumns) {
        m_workbook->archive().refuseDamage(Tr::tr("row %1 is out of order").arg(m_rowNumber));
    }
    m_nextColumn = m_cell.column + 1;
    const std::string_view value = std::string_view(m_storedText).substr(m_cell.begin);
    if (m_formula && m_cell.type == Type::Number &&
        (value.empty() || (value == "0" && m_workbook->awaitsCalculation()))) {
        m_storedText.replace(m_cell.begin, value.size(), *m_formula);
        m_cell.type = Type::Formula;
    }
    m_cell.end = m_storedText.size();
    if (m_cell.end > m_cell.begin) {
        m_storedCells.push_back(m_cell);
        m_cell.begin = m_cell.end;
    }
}

/// Drops the rows that were served, and parses until another is whole; false at the end.
bool SheetReader::readRows() {
    if (!m_storedRows.empty()) {
        const std::size_t served = m_storedRows.back().end;
        const std::size_t bytes = m_storedCells[served - 1].end;
        m_storedText.erase(0, bytes);
        m_storedCells.erase(m_storedCells.begin(), m_storedCells.begin() + static_cast<std::ptrdiff_t>(served));
        for (StoredCell& cell : m_storedCells) {
            cell.begin -= bytes;
            cell.end -= bytes;
        }
        m_cell.begin -= std::min(m_cell.begin, bytes);
        m_storedRows.clear();
        m_nextRow = 0;
    }
    while (m_storedRows.empty()) {
        if (m_storedText.size() > maxRowBytes || m_storedCells.size() > maxColumns) {
            refuseLongRow(m_rowNumber);
        }
        if (m_pastRows || !m_part.readMore()) {
            m_part.skipRest();
            return false;
        }
    }
    return true;
}

bool SheetReader::next() {
    if (m_nextRow == m_storedRows.size() && !readRows()) {
        // Another sheet may need more of the texts.
        if (m_workbook.use_count() == 1) {
            m_workbook->verifyTexts();
        }
        return false;
    }
    const std::size_t first = m_nextRow == 0 ? 0 : m_storedRows[m_nextRow - 1].end;
    const StoredRow& row = m_storedRows[m_nextRow++];
    m_line = row.number;
    m_rowText.clear();
    m_cellEnds.clear();
    m_cellKinds.clear();
    for (const StoredCell& cell : std::span(m_storedCells).subspan(first, row.end - first)) {
        m_cellEnds.resize(cell.column, m_rowText.size());
        m_cellKinds.resize(cell.column, CellKind::Text);
        m_cellKinds.push_back(appendText(cell));
        m_cellEnds.push_back(m_rowText.size());
        if (m_rowText.size() > maxRowBytes) {
            refuseLongRow(m_line);
        }
    }
    m_text = m_rowText;
    m_cells.clear();
    for (std::size_t begin = 0; const std::size_t end : m_cellEnds) {
        const std::string_view cell = m_text.substr(begin, end - begin);
        m_cells.push_back(cell.starts_with(' ') ? unpadded(cell, false) : cell);
        begin = end;
    }
    m_row = m_cells;
    m_kinds = m_cellKinds;
    return true;
}

CellKind SheetReader::appendText(const StoredCell& cell) {
    const std::string_view stored = std::string_view(m_storedText).substr(cell.begin, cell.end - cell.begin);
    switch (cell.type) {
    case Type::Number:
        if (m_workbook->formatOf(cell.style).append(m_rowText, stored, m_workbook->dateSystem())) {
            return CellKind::Value;
        }
        break;
    case Type::SharedText: appendUnescaped(m_rowText, m_workbook->sharedText(stored)); return CellKind::Text;
    case Type::Text: appendUnescaped(m_rowText, stored); return CellKind::Text;
    case Type::Boolean: m_rowText += stored == "0" || stored == "false" ? "FALSE" : "TRUE"; return CellKind::Text;
    case Type::IsoDate: m_workbook->formatOf(cell.style).appendIsoDate(m_rowText, stored); return CellKind::Value;
    case Type::Error:
    case Type::Formula: break;
    }
    m_rowText += stored;
    return cell.type == Type::Formula ? CellKind::Uncalculated : CellKind::Error;
}

void SheetReader::refuseLongRow(std::int64_t number) const {
    throw Error(Error::Code::BadFile, Tr::tr("The row is longer than %1 MB.").arg(maxRowBytes >> 20U),
                {.file = m_workbook->archive().path(), .line = number});
}

} // namespace tributary
