#include "model/catalog/field.h"

#include "model/base/tr.h"
#include "model/catalog/json_members.h"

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

void sizeMembers(JsonMembers& json, FieldType& type) {
    json.optional("length", type.length);
    json.optional("decimals", type.decimals);
    auto conversion = type.alpha ? std::optional(Conversion::Alpha) : std::nullopt;
    json.optional("conversion", conversion);
    type.alpha = conversion.has_value();
    if (!type.hasLength() && type.length == type.size()) {
        type.length = 0;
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
    sizeMembers(json, type);
}

void members(JsonMembers& json, Field& field) {
    json.optional("infoObject", field.infoObject);
    if (json.isReading() && !field.infoObject.isEmpty() && !json.has("name")) {
        field.name = field.infoObject;
    } else {
        json.required("name", field.name);
    }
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
    const bool ownsType = field.infoObject.isEmpty() || json.isStored();
    // Beside an InfoObject these may be given, but are not written; refuseContradictedInfoObjects() compares them.
    if (ownsType || json.isReading()) {
        if (ownsType || json.has("type")) {
            json.required("type", field.type.data);
        }
        sizeMembers(json, field.type);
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

} // namespace tributary
