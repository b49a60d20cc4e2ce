#include "model/catalog/info_object.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

namespace tributary {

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
    // The member "type" names the type of the object.
    typeMembers(json, infoObject.type, "dataType");
    json.optional("aggregation", infoObject.aggregation);
    json.optional("unit", infoObject.unit);
    json.optional("fixedUnit", infoObject.fixedUnit);
    json.optional("timeUnit", infoObject.timeUnit);
    json.setPreviousFields(previous != nullptr ? previous->compounding : std::span<const Field>());
    json.optional("compounding", infoObject.compounding);
    json.setPreviousFields(previous != nullptr ? previous->attributes : std::span<const Field>());
    json.optional("attributes", infoObject.attributes);
    json.optional("texts", infoObject.texts);
    json.optional("hierarchies", infoObject.hierarchies);
}

void mentions(Mentions& visitor, InfoObject& infoObject) {
    visitor.visitName(infoObject.unit, ObjectType::InfoObject);
}

void check(Checker& checker, const InfoObject& infoObject) {
    const std::array own{Field{.name = checker.object.name, .type = infoObject.type}};
    check(checker, own);
    for (const Object& segment : segmentsOf(checker.object)) {
        check(checker, *segment.as<Adso>());
    }
}

} // namespace tributary
