#include "model/catalog/composite.h"

#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

namespace tributary {
QString labelOf(PartKind kind) {
    switch (kind) {
    case PartKind::Provider: return Tr::tr("Provider");
    case PartKind::Union: return Tr::tr("Union");
    case PartKind::InnerJoin: return Tr::tr("Inner join");
    case PartKind::LeftJoin: return Tr::tr("Left outer join");
    }
    Q_UNREACHABLE();
}

void members(JsonMembers& json, JoinCondition& condition) {
    json.required("left", condition.left);
    json.required("right", condition.right);
}

void members(JsonMembers& json, CompositePart& part) {
    json.optional("kind", part.kind);
    json.optional("provider", part.provider);
    json.optional("assignments", part.assignments);
    json.optional("parts", part.parts);
    json.optional("on", part.on);
}

void members(JsonMembers& json, Composite& composite) {
    json.required("fields", composite.fields);
    json.required("root", composite.root);
}

void mentions(Mentions& visitor, Composite& composite) {
    std::map<const CompositePart*, FieldRenames> renames;
    const std::vector<CompositePart*> parts = partsOf(composite.root);
    for (CompositePart* part : parts) {
        const FieldRenames& fields = renames[part] = visitor.visit(part->provider, reportingTypes);
        for (Rule& rule : part->assignments) {
            mentions(visitor, rule, fields, {});
        }
    }
    for (CompositePart* join : parts) {
        for (JoinCondition& condition : join->parts.size() == 2 ? join->on : std::span<JoinCondition>()) {
            renames[&join->parts.front()].follow(condition.left);
            renames[&join->parts.back()].follow(condition.right);
        }
    }
}

} // namespace tributary
