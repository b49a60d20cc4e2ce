// Writes an xlsx workbook, sheet by sheet and row by row, in bounded memory.
#pragma once

#include <QString>

#include <memory>
#include <optional>

namespace tributary {

struct CellStyle {
    bool isBold = false;
    bool isHeading = false;
    bool alignsRight = false;
    int indent = 0;
    std::optional<int> decimals{}; ///< For a number.
    QString unit{};                ///< Shown after a number.
};

/// For one thread. Throws Error::Code::Storage, and Refused for what exceeds the format's limits.
class SheetWriter {
public:
    /// Until finish(), a file of that path stays as it is.
    explicit SheetWriter(const QString& path);
    ~SheetWriter();

    /// The sheet gets the nearest name that is valid and unique. These rows and columns stay in view.
    void addSheet(const QString& name, int fixedRows = 0, int fixedColumns = 0);
    /// It stays text, whatever it looks like.
    void addText(const QString& text, const CellStyle& style = {});
    /// Takes a decimal with a point. One with more digits than a spreadsheet keeps, 15, is written as text.
    void addNumber(const QString& number, const CellStyle& style = {});
    void endRow();
    void finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tributary
