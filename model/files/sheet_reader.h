// The rows of one sheet of a workbook, as the text that a user sees in them, in bounded memory.
#pragma once

#include "model/files/raw_rows.h"
#include "model/files/workbook.h"

namespace tributary {

/// Leaves out rows without values; the others end with their last value.
class SheetReader final : public RawRows, private XmlListener {
public:
    SheetReader(std::shared_ptr<Workbook> workbook, const Sheet& sheet);

    bool next() override;
    std::int64_t bytesRead() const override;

private:
    enum class Type : std::uint8_t { Number, SharedText, Text, Boolean, IsoDate, Error, Formula };

    struct StoredCell {
        std::size_t column = 0;
        std::size_t style = 0;
        Type type = Type::Number;
        std::size_t begin = 0; ///< In m_storedText, as is the end.
        std::size_t end = 0;
    };
    struct StoredRow {
        std::int64_t number = 0;
        std::size_t end = 0; ///< In m_storedCells.
    };

    void open(const XmlElement& element) override;
    void close(std::string_view name) override;
    void addText(std::string_view text) override;
    void openCell(const XmlElement& element);
    void closeCell();

    bool readRows();
    CellKind appendText(const StoredCell& cell);
    [[noreturn]] void refuseLongRow(std::int64_t number) const;

    std::shared_ptr<Workbook> m_workbook;
    WorkbookPart m_part;
    std::int64_t m_fileSize;

    // What the parser has delivered, up to a row that may still be open.
    std::string m_storedText;
    std::vector<StoredCell> m_storedCells;
    std::vector<StoredRow> m_storedRows;
    std::size_t m_nextRow = 0;

    StoredCell m_cell;
    std::int64_t m_rowNumber = 0;
    std::size_t m_nextColumn = 0;
    std::optional<std::string> m_formula;
    ItemText m_item;
    bool m_inValue = false;
    bool m_inFormula = false;
    bool m_pastRows = false;

    std::string m_rowText;
    std::vector<std::size_t> m_cellEnds;
    std::vector<std::string_view> m_cells;
    std::vector<CellKind> m_cellKinds;
};

} // namespace tributary
