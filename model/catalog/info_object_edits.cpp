#include "model/catalog/info_object_edits.h"

#include "model/catalog/composite_parts.h"
#include "model/catalog/segments.h"
#include "model/catalog/standard_info_objects.h"

#include <QRegularExpression>

namespace tributary {
namespace {

void addIfStandard(Catalog& catalog, const Name& name) {
    for (Object& standard : missingStandardInfoObjects(catalog)) {
        if (standard.name == name) {
            catalog.put(std::move(standard));
        }
    }
}

void renameAfterInfoObject(Object& object, std::size_t index) {
    static const QRegularExpression placeholder("^FIELD[0-9]+$");
    std::vector<Field>& fields = fieldsOf(object);
    const Name name = fields[index].infoObject;
    if (!placeholder.match(fields[index].name.text()).hasMatch() || findField(fields, name) != nullptr) {
        return;
    }
    if (auto* adso = object.as<Adso>()) {
        adso->renameField(index, name);
    } else if (virtualTypes.contains(object.type())) {
        renameProviderField(object, index, name);
    } else {
        fields[index].name = name;
    }
}

/// Whether a field for the part is there already, or at least one of its name.
bool hasCompanion(const Object& object, const Field& part) {
    const auto fits = [&](const Field& field) {
        return field.name == part.name || (!part.infoObject.isEmpty() && field.infoObject == part.infoObject);
    };
    const auto* owner = object.as<InfoObject>();
    return std::ranges::any_of(fieldsOf(object), fits) ||
           (owner != nullptr && (object.name == part.infoObject || std::ranges::any_of(owner->compounding, fits)));
}

void addCompanions(Object& object, std::size_t index, const InfoObject& infoObject) {
    std::vector<Field>& fields = fieldsOf(object);
    const Name name = fields[index].name;
    auto* adso = object.as<Adso>();
    if (const Field unit{.name = infoObject.unit, .infoObject = infoObject.unit};
        !unit.name.isEmpty() && fields[index].unitField.isEmpty() && !hasCompanion(object, unit)) {
        fields.insert(fields.begin() + static_cast<std::ptrdiff_t>(index) + 1, unit);
    }
    for (Field part : infoObject.compounding) {
        if (hasCompanion(object, part)) {
            continue;
        }
        if (adso != nullptr && std::ranges::count(adso->keys, name) > 0) {
            adso->keys.insert(std::ranges::find(adso->keys, name), part.name);
        }
        part.id = {};
        fields.insert(fields.begin() + static_cast<std::ptrdiff_t>(index++), std::move(part));
    }
}

InfoObject infoObjectLike(const Field& field, bool isKeyFigure) {
    const bool isUnit = field.type.data == DataType::Cuky || field.type.data == DataType::Unit;
    return {.kind = isKeyFigure ? InfoObjectKind::KeyFigure
                    : isUnit    ? InfoObjectKind::Unit
                                : InfoObjectKind::Characteristic,
            .type = field.type,
            .aggregation = isKeyFigure ? field.aggregation : Aggregation::Sum};
}

void giveInfoObject(Catalog& catalog, Object& owner, std::size_t index) {
    std::vector<Field>& fields = fieldsOf(owner);
    Field& field = fields[index];
    if (!field.infoObject.isEmpty()) {
        return;
    }
    const auto* adso = owner.as<Adso>();
    InfoObject definition = infoObjectLike(field, adso != nullptr ? adso->isKeyFigure(field) : field.isKeyFigure());
    if (const auto unit = indexOf(fields, field.unitField);
        unit && definition.kind == InfoObjectKind::KeyFigure && !fields[*unit].type.isNumber() &&
        infoObjectLike(fields[*unit], false).kind == InfoObjectKind::Unit) {
        giveInfoObject(catalog, owner, *unit);
        definition.unit = fields[*unit].infoObject;
    }
    const Object* namesake = catalog.resolve({.name = field.name}, {ObjectType::InfoObject});
    if (namesake != nullptr && namesake->as<InfoObject>()->type == field.type &&
        namesake->as<InfoObject>()->kind == definition.kind) {
        field.infoObject = namesake->name;
        return;
    }
    field.infoObject = catalog.freeName(field.name);
    catalog.put({.name = field.infoObject,
                 .infoArea = owner.infoArea,
                 .descriptions = std::exchange(field.descriptions, {}),
                 .definition = definition});
}

} // namespace

std::vector<Field>& fieldsOf(Object& object) {
    const auto listOf = [](auto& definition) -> std::vector<Field>* {
        if constexpr (requires { definition.fields; }) {
            return &definition.fields;
        } else {
            return nullptr;
        }
    };
    std::vector<Field>* fields = std::visit(listOf, object.definition);
    return fields != nullptr ? *fields : std::get<InfoObject>(object.definition).attributes;
}

std::span<const Field> fieldsOf(const Object& object) {
    const auto* infoObject = object.as<InfoObject>();
    return infoObject != nullptr ? infoObject->attributes : object.fields();
}

void putWithCompanions(Catalog& catalog, Object object) {
    const Object before = catalog.get(object.id);
    if (const auto* infoObject = object.as<InfoObject>()) {
        addIfStandard(catalog, infoObject->unit);
    }
    for (std::size_t index = fieldsOf(object).size(); index-- > 0;) {
        Field& field = fieldsOf(object)[index];
        const auto old = indexOf(fieldsOf(before), field.id);
        if (field.infoObject.isEmpty() || (old && fieldsOf(before)[*old].infoObject == field.infoObject)) {
            continue;
        }
        addIfStandard(catalog, field.infoObject);
        if (const Object* found = infoObjectOf(field, catalog)) {
            const InfoObject& infoObject = *found->as<InfoObject>();
            if (infoObject.kind != InfoObjectKind::KeyFigure) {
                field.unitField = {};
                field.update = field.update == Update::None ? field.update : std::nullopt;
            }
            renameAfterInfoObject(object, index);
            addCompanions(object, index, infoObject);
        }
    }
    catalog.putAndFollowRenames(std::move(object));
}

void makeInfoObjects(Catalog& catalog, ObjectId owner, std::span<const FieldId> fields) {
    Object object = catalog.get(owner);
    for (const FieldId field : fields) {
        if (const auto index = indexOf(fieldsOf(object), field)) {
            giveInfoObject(catalog, object, *index);
        }
    }
    putWithCompanions(catalog, std::move(object));
}

void changeKind(InfoObject& infoObject, InfoObjectKind kind) {
    if (kind == infoObject.kind) {
        return;
    }
    InfoObject changed{.kind = kind, .type = infoObject.type};
    changed.texts = infoObject.texts && kind != InfoObjectKind::KeyFigure;
    changed.timeDependentTexts = changed.texts && infoObject.timeDependentTexts;
    if (kind == InfoObjectKind::Time) {
        changed.timeUnit = TimeUnit::Date;
        changed.type = typeOfTimeCharacteristic(TimeUnit::Date);
    } else if (kind == InfoObjectKind::Unit && changed.type.data != DataType::Unit) {
        changed.type = FieldType::usual(DataType::Cuky);
    } else if (kind == InfoObjectKind::KeyFigure && !changed.type.isNumber()) {
        changed.type = FieldType::usual(DataType::Curr);
    } else if (kind == InfoObjectKind::Characteristic && !changed.type.canBeKey()) {
        changed.type = FieldType::usual(DataType::Char);
    }
    infoObject = std::move(changed);
}

} // namespace tributary
