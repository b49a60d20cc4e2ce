#include "model/catalog/field_checks.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/segments.h"

#include <QJsonArray>
#include <QJsonObject>

#include <set>

namespace tributary {
namespace {

void checkUnitField(Checker& checker, const Field& field, std::span<const Field> fields) {
    const Field* unit = findField(fields, field.unitField);
    if (!field.type.isNumber()) {
        checker.error(Tr::tr("Only a number can have a unit field."), field.name);
    } else if (unit == nullptr) {
        checker.error(Tr::tr("The unit field %1 does not exist.").arg(field.unitField.text()), field.name);
    } else if (!fitsAsUnit(field.type.data, unit->type.data)) {
        checker.error(
            Tr::tr("The unit field %1 must be CUKY for an amount, or UNIT for a quantity.").arg(field.unitField.text()),
            field.name);
    }
}

/// A stored value means nothing without its compounding and its unit.
void checkCompanions(Checker& checker, std::span<const Field> fields, std::size_t index, const InfoObject& infoObject) {
    const Field& field = fields[index];
    for (const Field& part : infoObject.compounding) {
        if (!compoundingFieldOf(fields, index, part)) {
            checker.error(
                Tr::tr("%1 is compounded to %2. Add a field for %2.")
                    .arg(field.infoObject.text(), (part.infoObject.isEmpty() ? part.name : part.infoObject).text()),
                field.name);
        }
    }
    if (const Field* unit = findField(fields, field.unitField);
        !infoObject.unit.isEmpty() &&
        (unit == nullptr || (!unit->infoObject.isEmpty() && unit->infoObject != infoObject.unit))) {
        checker.add(Severity::Warning,
                    Tr::tr("The currency or unit of %1 is in %2. Give it a unit field of that InfoObject.")
                        .arg(field.infoObject.text(), infoObject.unit.text()),
                    field.name);
    }
}

void checkField(Checker& checker, std::span<const Field> fields, std::size_t index) {
    const Field& field = fields[index];
    const ObjectType owner = checker.object.type();
    if (field.infoObject.isEmpty()) {
        checkType(checker, field.type, field.role == Role::KeyFigure, field.name);
    } else if (owner != ObjectType::InfoObject || field.id != segment_field::value) {
        const Object* found = checker.resolve({.name = field.infoObject}, {ObjectType::InfoObject}, field.name);
        if (found != nullptr && providerTypes.contains(owner)) {
            checkCompanions(checker, fields, index, *found->as<InfoObject>());
        }
    }
    if (!field.unitField.isEmpty()) {
        checkUnitField(checker, field, fields);
    }
    if ((field.navigation || field.timeDependent) && owner != ObjectType::InfoObject) {
        checker.error(Tr::tr("Only an attribute can be time-dependent or for navigation."), field.name);
    }
}

void refuseContradiction(const QJsonObject& stated, const Field& field, const Name& owner) {
    const std::map<QString, QString> values{
        {"type", keyword(field.type.data)},
        {"length", QString::number(field.type.size())},
        {"decimals", QString::number(field.type.decimals)},
        {"conversion", field.type.alpha ? "alpha" : ""},
        {"role", keyword(field.role.value_or(Role::Characteristic))},
        {"aggregation", keyword(field.aggregation)},
    };
    for (const auto& [member, value] : values) {
        const QString given = stated[member].toVariant().toString();
        if (stated.contains(member) && given.compare(value, Qt::CaseInsensitive) != 0) {
            throw Error(Error::Code::InvalidModel,
                        Tr::tr("\"%1\" is \"%2\" here, but \"%3\" in the InfoObject %4. Leave it out: the InfoObject "
                               "decides.")
                            .arg(member, given, value, field.infoObject.text()),
                        {.object = owner.text(), .field = field.name.text()});
        }
    }
}

} // namespace

void checkType(Checker& checker, const FieldType& type, bool isKeyFigure, const Name& field) {
    const QString typeName = keyword(type.data);
    if (type.hasLength() && (type.length < 1 || type.length > type.maxLength())) {
        checker.error(Tr::tr("%1 needs a length from 1 to %2.").arg(typeName).arg(type.maxLength()), field);
    } else if (!type.hasLength() && type.length != 0) {
        checker.error(Tr::tr("%1 takes no length.").arg(typeName), field);
    } else if (!type.isDecimal() && type.decimals != 0) {
        checker.error(Tr::tr("%1 takes no decimals.").arg(typeName), field);
    } else if (const int most = std::min(type.length, FieldType::maxDecimals);
               type.decimals < 0 || type.decimals > most) {
        checker.error(Tr::tr("The decimals must be from 0 to %1.").arg(most), field);
    }
    if (type.alpha && type.data != DataType::Char) {
        checker.error(Tr::tr("Only a CHAR field can have the ALPHA conversion."), field);
    }
    if (isKeyFigure && !type.isNumber()) {
        checker.error(Tr::tr("A key figure needs a number type, not %1.").arg(typeName), field);
    }
}

bool fitsAsUnit(DataType amount, DataType unit) {
    return unit == DataType::Char || (unit == DataType::Cuky && amount != DataType::Quan) ||
           (unit == DataType::Unit && amount != DataType::Curr);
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
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        checker.checkName(field.name, field.name);
        if (!names.insert(field.name).second && !field.name.isEmpty()) {
            checker.error(Tr::tr("Two fields have this name."), field.name);
        } else if (!ids.insert(field.id).second && field.id != FieldId{}) {
            checker.error(Tr::tr("Two fields continue the same earlier field. Rename it first, then add the other."),
                          field.name);
        }
        checkField(checker, fields, index);
    }
}

void refuseContradictedInfoObjects(const QJsonObject& json, Object object, const Catalog& catalog) {
    const std::vector<Field*> fields = object.declaredFields();
    std::size_t index = 0;
    for (const QLatin1StringView list :
         {QLatin1StringView("fields"), QLatin1StringView("compounding"), QLatin1StringView("attributes")}) {
        for (const auto& stated : json[list].toArray()) {
            if (index < fields.size() && infoObjectOf(*fields[index], catalog) != nullptr) {
                refuseContradiction(stated.toObject(), *fields[index], object.name);
            }
            ++index;
        }
    }
}

} // namespace tributary
