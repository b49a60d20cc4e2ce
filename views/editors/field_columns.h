// The columns of the field grid: each property of a field as text, and back. Typing, copying and pasting share them.
#pragma once

#include "model/catalog/info_object_edits.h"

namespace tributary {

enum class Property : std::uint8_t {
    Key, ///< The place in the key, from 1.
    Name,
    InfoObject,
    Heading,     ///< A DataSource's column heading.
    SourceField, ///< What an Open ODS view or a HANA artifact reads.
    Association,
    Type,
    Length,
    Decimals,
    Alpha,
    Unit,
    Role,
    Update,
    Aggregation,
    Navigation,
    TimeDependent,
    Description,
};

struct FieldColumn {
    Property property = Property::Name;
    std::optional<Language> language{}; ///< Of a description.

    QString title() const;
    bool operator==(const FieldColumn&) const = default;
};

/// Whether the property is a tick, and nothing else.
bool isFlag(Property property);

/// The object has fields, here and below; those of an InfoObject are its attributes.
std::vector<FieldColumn> columnsOf(const Object& object, const std::vector<Language>& languages);

/// Whether the field has this property at all, and more than one choice for it.
bool isEditable(const Object& object, std::size_t row, Property property);
QString cellText(const Object& object, std::size_t row, const FieldColumn& column);
/// What a list offers; empty where the text is free.
QStringList choicesFor(const Object& object, std::size_t row, Property property);
/// The same, for what other objects decide.
QStringList choicesFor(const Object& object, Property property, const Catalog& catalog);
/// Throws Error::Code::BadValue.
void setCellText(Object& object, std::size_t row, const FieldColumn& column, const QString& text);

/// Reads "CHAR", "CHAR 10", "CHAR(10)", "DEC 17.2" or "DEC(17,2)". A type without a size gets its usual one.
std::optional<FieldType> typeFrom(const QString& text);
/// The type that the text names; without a size, it keeps the old one where that fits. Throws Error::Code::BadValue.
FieldType retyped(const FieldType& old, const QString& text);
/// Reads X, yes, true, 1, their German forms and their opposites; empty is no.
std::optional<bool> flagFrom(const QString& text);

/// The declared keys; null for a type that has none.
std::vector<Name>* declaredKeysOf(Object& object);
void removeField(Object& object, std::size_t row);

} // namespace tributary
