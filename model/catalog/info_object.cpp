#include "model/catalog/info_object.h"

#include "model/base/tr.h"
#include "model/catalog/field_checks.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"
#include "model/catalog/segments.h"
#include "model/catalog/standard_info_objects.h"

namespace tributary {
namespace {

void checkMembersFitKind(Checker& checker, const InfoObject& infoObject) {
    using enum InfoObjectKind;
    if (infoObject.kind != KeyFigure &&
        (infoObject.aggregation != Aggregation::Sum || !infoObject.unit.isEmpty() || !infoObject.fixedUnit.isEmpty())) {
        checker.error(Tr::tr("Only a key figure has an aggregation, a currency or a unit."));
    }
    if (infoObject.kind != Time && infoObject.timeUnit) {
        checker.error(Tr::tr("Only a time characteristic has a time unit."));
    }
    if (infoObject.kind != Characteristic &&
        (!infoObject.compounding.empty() || !infoObject.attributes.empty() || infoObject.hierarchies)) {
        checker.error(Tr::tr("Only a characteristic has compounding, attributes or hierarchies."));
    }
    if (infoObject.kind == KeyFigure && infoObject.texts) {
        checker.error(Tr::tr("A key figure has no texts."));
    }
    if (infoObject.timeDependentTexts && !infoObject.texts) {
        checker.error(Tr::tr("Time-dependent texts need texts."));
    }
}

void checkKeyFigure(Checker& checker, const InfoObject& figure) {
    const DataType type = figure.type.data;
    if (!figure.unit.isEmpty() && !figure.fixedUnit.isEmpty()) {
        checker.error(Tr::tr("Give either a unit InfoObject or a fixed unit, not both."));
    } else if (!figure.unit.isEmpty()) {
        const Object* found = checker.resolve({.name = figure.unit}, {ObjectType::InfoObject});
        const InfoObject* unit = found != nullptr ? found->as<InfoObject>() : nullptr;
        if (unit != nullptr && (unit->kind != InfoObjectKind::Unit || !fitsAsUnit(type, unit->type.data))) {
            checker.error(Tr::tr("%1 must be a unit: of the type CUKY for an amount, or UNIT for a quantity.")
                              .arg(figure.unit.text()));
        }
    } else if (const int most = FieldType{.data = type == DataType::Quan ? DataType::Unit : DataType::Cuky}.size();
               figure.fixedUnit.size() > most) {
        checker.error(Tr::tr("The fixed unit has at most %1 characters.").arg(most));
    } else if (figure.fixedUnit.isEmpty() && (type == DataType::Curr || type == DataType::Quan)) {
        checker.add(Severity::Hint, Tr::tr("Without a currency or unit, different ones would be added up."));
    }
}

void checkTime(Checker& checker, const InfoObject& time) {
    if (!time.timeUnit) {
        checker.error(Tr::tr("A time characteristic needs a time unit."));
    } else if (const FieldType fitting = typeOfTimeCharacteristic(*time.timeUnit); time.type != fitting) {
        checker.error(Tr::tr("The time unit \"%1\" needs the type %2, not %3.")
                          .arg(keyword(*time.timeUnit), fitting.text(), time.type.text()));
    }
}

/// The way through compounding from `from` back to the object being checked, last step first; empty if there is none.
QStringList cycleThrough(const Checker& checker, const InfoObject& from, std::set<ObjectId>& seen) {
    for (const Field& part : from.compounding) {
        const Object* parent = infoObjectOf(part, checker.catalog);
        if (parent != nullptr && parent->id == checker.object.id) {
            return {parent->name.text()};
        }
        if (parent != nullptr && seen.size() <= Adso::maxKeys && seen.insert(parent->id).second) {
            if (QStringList way = cycleThrough(checker, *parent->as<InfoObject>(), seen); !way.isEmpty()) {
                return way << parent->name.text();
            }
        }
    }
    return {};
}

void checkCharacteristic(Checker& checker, const InfoObject& characteristic) {
    std::set<ObjectId> seen;
    if (QStringList way = cycleThrough(checker, characteristic, seen); !way.isEmpty()) {
        std::ranges::reverse(way << checker.object.name.text());
        checker.error(Tr::tr("The compounding goes in a circle: %1.").arg(way.join(" → ")));
    }
    for (const Field& part : characteristic.compounding) {
        if (part.navigation || part.timeDependent) {
            checker.error(Tr::tr("Only an attribute can be time-dependent or for navigation."), part.name);
        }
    }
    for (const Field& attribute : characteristic.attributes) {
        if (attribute.navigation && attribute.isKeyFigure()) {
            checker.error(Tr::tr("A key figure cannot be a navigation attribute."), attribute.name);
        }
        if (attribute.update) {
            checker.error(Tr::tr("An attribute has no update of its own: a load overwrites it."), attribute.name);
        }
    }
}

void checkSegments(Checker& checker, const InfoObject& infoObject) {
    if (!infoObject.mainSegment() && infoObject.compounding.empty()) {
        return;
    }
    if (!infoObject.type.canBeKey()) {
        checker.error(Tr::tr("The type %1 cannot be a key, so it allows neither master data nor compounding.")
                          .arg(keyword(infoObject.type.data)));
        return;
    }
    // Without master data, the key is checked as that of texts.
    Object owner = checker.object;
    std::get<InfoObject>(owner.definition).texts = infoObject.texts || !infoObject.mainSegment();
    for (const Object& segment : segmentsOf(owner)) {
        Checker own{.object = checker.object, .catalog = checker.catalog};
        check(own, std::get<Adso>(segment.definition));
        for (const Problem& problem : own.problems) {
            if (std::ranges::count(checker.problems, problem) == 0) {
                checker.problems.push_back(problem);
            }
        }
    }
}

} // namespace

QString labelOf(InfoObjectKind kind) {
    switch (kind) {
    case InfoObjectKind::Characteristic: return Tr::tr("Characteristic");
    case InfoObjectKind::KeyFigure: return Tr::tr("Key figure");
    case InfoObjectKind::Time: return Tr::tr("Time characteristic");
    case InfoObjectKind::Unit: return Tr::tr("Unit");
    }
    Q_UNREACHABLE();
}

bool InfoObject::has(Segment segment) const {
    switch (segment) {
    case Segment::Attributes: return !attributes.empty();
    case Segment::Texts: return texts;
    case Segment::Hierarchy: return hierarchies;
    }
    Q_UNREACHABLE();
}

std::optional<Segment> InfoObject::mainSegment() const {
    for (const Segment segment : allValues<Segment>()) {
        if (has(segment)) {
            return segment;
        }
    }
    return std::nullopt;
}

void members(JsonMembers& json, InfoObject& infoObject) {
    const InfoObject* previous = json.previous() != nullptr ? json.previous()->as<InfoObject>() : nullptr;
    json.optional("kind", infoObject.kind);
    json.optional("timeUnit", infoObject.timeUnit);
    if (json.isReading() && infoObject.timeUnit && !json.has("dataType")) {
        infoObject.type = typeOfTimeCharacteristic(*infoObject.timeUnit);
    } else {
        // The member "type" names the type of the object.
        typeMembers(json, infoObject.type, "dataType");
    }
    json.optional("aggregation", infoObject.aggregation);
    json.optional("unit", infoObject.unit);
    json.optional("fixedUnit", infoObject.fixedUnit);
    json.setPreviousFields(previous != nullptr ? previous->compounding : std::span<const Field>());
    json.optional("compounding", infoObject.compounding);
    json.setPreviousFields(previous != nullptr ? previous->attributes : std::span<const Field>());
    json.optional("attributes", infoObject.attributes);
    json.optional("texts", infoObject.texts);
    json.optional("timeDependentTexts", infoObject.timeDependentTexts);
    json.optional("hierarchies", infoObject.hierarchies);
}

void mentions(Mentions& visitor, InfoObject& infoObject) {
    visitor.visitName(infoObject.unit, ObjectType::InfoObject);
}

void check(Checker& checker, const InfoObject& infoObject) {
    checkType(checker, infoObject.type, infoObject.kind == InfoObjectKind::KeyFigure);
    checkMembersFitKind(checker, infoObject);
    switch (infoObject.kind) {
    case InfoObjectKind::Characteristic: checkCharacteristic(checker, infoObject); break;
    case InfoObjectKind::KeyFigure: checkKeyFigure(checker, infoObject); break;
    case InfoObjectKind::Time: checkTime(checker, infoObject); break;
    case InfoObjectKind::Unit:
        if (infoObject.type.data != DataType::Cuky && infoObject.type.data != DataType::Unit) {
            checker.error(Tr::tr("A unit has the type CUKY or UNIT."));
        }
        break;
    }
    checkSegments(checker, infoObject);
}

} // namespace tributary
