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

} // namespace tributary
