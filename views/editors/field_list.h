// Field lists as a spreadsheet has them on the clipboard: tab-separated cells, with or without a heading row.
#pragma once

#include "views/editors/field_columns.h"

namespace tributary {

using CellRows = std::vector<QStringList>;

/// Leaves out empty rows at the end. Throws Error::Code::BadValue for text far larger than any field list.
CellRows cellsFrom(const QString& text);
/// Guards text that a spreadsheet would run as a formula; cellsFrom() restores it.
QString clipboardText(const CellRows& rows);

struct PastedFields {
    std::size_t added = 0;
    std::size_t changed = 0;
    QStringList ignoredColumns{};
};

/// Changes the fields whose names the list has, and appends the others. Without a heading row, columns are told apart
/// by what they hold. Throws Error::Code::BadValue, naming row and value; the object is then half changed.
PastedFields pasteFields(Object& object, const std::vector<Language>& languages, CellRows rows);

} // namespace tributary
