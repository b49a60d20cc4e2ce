#include "model/catalog/field.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"

#include <set>

namespace tributary {
namespace {

enum class Conversion : std::uint8_t { Alpha };
constexpr auto keywordsOf(Conversion /*tag*/) {
    return std::array{"alpha"};
}

template <typename Key>
std::optional<std::size_t> indexBy(std::span<const Field> fields, const Key& key, Key Field::* member) {
    const auto found = std::ranges::find(fields, key, member);
    return found == fields.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - fields.begin()));
}

void checkType(Checker& checker, const Field& field) {
    const FieldType& type = field.type;
    const QString typeName = keyword(type.data);
    if (type.hasLength() && (type.length < 1 || type.length > type.maxLength())) {
        checker.error(Tr::tr("%1 needs a length from 1 to %2.").arg(typeName).arg(type.maxLength()), field.name);
    } else if (!type.hasLength() && type.length != 0) {
        checker.error(Tr::tr("%1 takes no length.").arg(typeName), field.name);
    } else if (!type.isDecimal() && type.decimals != 0) {
        checker.error(Tr::tr("%1 takes no decimals.").arg(typeName), field.name);
    } else if (const int most = std::min(type.length, FieldType::maxDecimals);
               type.decimals < 0 || type.decimals > most) {
        checker.error(Tr::tr("The decimals must be from 0 to %1.").arg(most), field.name);
    }
    if (type.alpha && type.data != DataType::Char) {
        checker.error(Tr::tr("Only a CHAR field can have the ALPHA conversion."), field.name);
    }
    if (field.role == Role::KeyFigure && !type.isNumber()) {
        checker.error(Tr::tr("A key figure needs a number type, not %1.").arg(typeName), field.name);
    }
}

void checkUnit(Checker& checker, const Field& field, std::span<const Field> fields) {
    const Field* unit = findField(fields, field.unitField);
    const auto fits = [&](DataType unitType) {
        return unitType == DataType::Char || (unitType == DataType::Cuky && field.type.data != DataType::Quan) ||
               (unitType == DataType::Unit && field.type.data != DataType::Curr);
    };
    if (!field.type.isNumber()) {
        checker.error(Tr::tr("Only a number can have a unit field."), field.name);
    } else if (unit == nullptr) {
        checker.error(Tr::tr("The unit field %1 does not exist.").arg(field.unitField.text()), field.name);
    } else if (!fits(unit->type.data)) {
        checker.error(
            Tr::tr("The unit field %1 must be CUKY for an amount, or UNIT for a quantity.").arg(field.unitField.text()),
            field.name);
    }
}

} // namespace

QString labelOf(Update update) {
    switch (update) {
    case Update::Overwrite: return Tr::tr("Overwrite");
    case Update::Sum: return Tr::tr("Sum");
    case Update::Min: return Tr::tr("Minimum");
    case Update::Max: return Tr::tr("Maximum");
    case Update::None: return Tr::tr("No update");
    }
    Q_UNREACHABLE();
}

std::optional<std::size_t> indexOf(std::span<const Field> fields, const Name& name) {
    return indexBy(fields, name, &Field::name);
}

std::optional<std::size_t> indexOf(std::span<const Field> fields, FieldId id) {
    return indexBy(fields, id, &Field::id);
}

const Field* findField(std::span<const Field> fields, const Name& name) {
    const auto index = indexOf(fields, name);
    return index ? &fields[*index] : nullptr;
}

bool isRecordMode(const Name& name) {
    return name.text() == u"RECORDMODE" || name.text() == u"0RECORDMODE";
}

std::span<const Field> technicalFields() {
    static const std::array fields{
        Field{.name = Name("REQTSN"), .type = {.data = DataType::Numc, .length = 23}},
        Field{.name = Name("DATAPAKID"), .type = {.data = DataType::Numc, .length = 6}},
        Field{.name = Name("RECORD"), .type = {.data = DataType::Int4}, .role = Role::Characteristic},
        Field{.name = Name("RECORDMODE"), .type = {.data = DataType::Char, .length = 1}},
    };
    return fields;
}

bool isReserved(const Name& name) {
    return isRecordMode(name) || indexOf(technicalFields(), name).has_value();
}

void typeMembers(JsonMembers& json, FieldType& type, const char* member) {
    json.required(member, type.data);
    json.optional("length", type.length);
    json.optional("decimals", type.decimals);
    auto conversion = type.alpha ? std::optional(Conversion::Alpha) : std::nullopt;
    json.optional("conversion", conversion);
    type.alpha = conversion.has_value();
    if (!type.hasLength() && type.length == type.size()) {
        type.length = 0;
    }
}

void members(JsonMembers& json, Field& field) {
    json.required("name", field.name);
    json.place().field = field.name.text();
    QString column;
    if (json.isStored()) {
        json.required("id", field.id);
    } else if (json.isReading()) {
        Name renamedFrom;
        json.optional("renamedFrom", renamedFrom);
        const std::span<const Field> known = json.previousFields();
        // A field that has its new name already was renamed by an earlier run of the same file.
        const Field* same = findField(known, field.name);
        if (const Field* old = same != nullptr ? same : findField(known, renamedFrom)) {
            field.id = old->id;
        }
        // The file's heading has not changed with the field's name.
        if (json.previous() != nullptr && json.previous()->type() == ObjectType::DataSource) {
            column = renamedFrom.text();
        }
    }
    json.optional("infoObject", field.infoObject);
    if (field.infoObject.isEmpty() || json.isStored()) {
        typeMembers(json, field.type);
        json.optional("role", field.role);
        json.optional("aggregation", field.aggregation);
    }
    json.optional("descriptions", field.descriptions);
    json.optional("unitField", field.unitField);
    json.optional("update", field.update);
    json.optional("navigation", field.navigation);
    json.optional("timeDependent", field.timeDependent);
    json.optional("column", field.column, column);
}

void check(Checker& checker, std::span<const Field> fields) {
    if (fields.empty()) {
        checker.error(Tr::tr("Add at least one field."));
    } else if (fields.size() > Field::maxPerObject) {
        checker.error(Tr::tr("An object has at most %L1 fields.").arg(Field::maxPerObject));
        return;
    }
    std::set<Name> names;
    std::set<FieldId> ids;
    for (const Field& field : fields) {
        checker.checkName(field.name, field.name);
        if (!names.insert(field.name).second && !field.name.isEmpty()) {
            checker.error(Tr::tr("Two fields have this name."), field.name);
        } else if (!ids.insert(field.id).second && field.id != FieldId{}) {
            checker.error(Tr::tr("Two fields continue the same earlier field. Rename it first, then add the other."),
                          field.name);
        }
        if (field.infoObject.isEmpty() ||
            checker.resolve({.name = field.infoObject}, {ObjectType::InfoObject}, field.name) != nullptr) {
            checkType(checker, field);
        }
        if (!field.unitField.isEmpty()) {
            checkUnit(checker, field, fields);
        }
    }
}

} // namespace tributary
