// Which column of a file feeds which field.
#pragma once

#include "model/catalog/field.h"

#include <QStringList>

namespace tributary {

struct ColumnMap {
    std::vector<std::optional<std::size_t>> columnOfField{};
    std::optional<std::size_t> recordMode{};
    /// Two columns with an equal claim to one field, or to the record mode.
    std::optional<std::pair<std::size_t, std::size_t>> rivals{};

    bool uses(std::size_t column) const;
    std::size_t deliveredFields() const;
};

/// The heading that the field looks for first.
inline QString headingOf(const Field& field) {
    return field.column.isEmpty() ? field.name.text() : field.column;
}

/// A heading meets a field through Field::column, else the name, else the name that is proposed for the heading.
/// Letter case and blanks around it do not matter.
ColumnMap matchHeadings(const QStringList& headings, std::span<const Field> fields);

/// What stands for the heading in a file without a header row: COLUMN_1 for the first column.
QString positionalHeading(std::size_t column);
/// For a file without a header row. A field reads the column whose number it names, as COLUMN_3 or in Field::column,
/// else the one after that of the field before it.
std::vector<std::size_t> positionsOf(std::span<const Field> fields);
ColumnMap matchPositions(std::size_t width, std::span<const Field> fields);

} // namespace tributary
