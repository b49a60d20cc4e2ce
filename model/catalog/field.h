// A field of a DataSource or a provider.
#pragma once

#include "model/catalog/identity.h"
#include "model/values/field_type.h"

#include <span>

namespace tributary {

enum class Role : std::uint8_t { Characteristic, KeyFigure };
constexpr auto keywordsOf(Role /*tag*/) {
    return std::array{"characteristic", "keyFigure"};
}

/// What activation does with a delivered value.
enum class Update : std::uint8_t { Overwrite, Sum, Min, Max, None };
constexpr auto keywordsOf(Update /*tag*/) {
    return std::array{"overwrite", "sum", "min", "max", "none"};
}
QString labelOf(Update update);

/// How queries add a key figure up.
enum class Aggregation : std::uint8_t { Sum, Min, Max };
constexpr auto keywordsOf(Aggregation /*tag*/) {
    return std::array{"sum", "min", "max"};
}

struct Field {
    static constexpr std::size_t maxPerObject = 1500;

    FieldId id{};
    Name name{};
    FieldType type{};
    Descriptions descriptions{};
    Name unitField{};
    std::optional<Role> role{};     ///< Unset: a number outside the key is a key figure.
    std::optional<Update> update{}; ///< Unset: the ADSO's default.
    Aggregation aggregation = Aggregation::Sum;
    QString column{}; ///< In a DataSource: the column's heading, where the name does not match it.
    /// The catalog keeps the type, the role and the aggregation equal to this InfoObject's.
    Name infoObject{};
    bool navigation = false;    ///< An InfoObject's attribute that queries can use as a characteristic.
    bool timeDependent = false; ///< An InfoObject's attribute whose value has a validity.

    /// The role outside a key.
    bool isKeyFigure() const { return role ? role == Role::KeyFigure : type.isNumber(); }
    bool operator==(const Field&) const = default;
};

std::optional<std::size_t> indexOf(std::span<const Field> fields, const Name& name);
std::optional<std::size_t> indexOf(std::span<const Field> fields, FieldId id);
const Field* findField(std::span<const Field> fields, const Name& name);

/// RECORDMODE or 0RECORDMODE.
bool isRecordMode(const Name& name);
/// REQTSN, DATAPAKID, RECORD and RECORDMODE, which lead each inbound and change-log row.
std::span<const Field> technicalFields();
/// Whether an ADSO keeps this name for a technical field.
bool isReserved(const Name& name);

} // namespace tributary
