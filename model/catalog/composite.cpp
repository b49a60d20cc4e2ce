#include "model/catalog/composite.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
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
    for (std::vector open{&composite.root}; !open.empty();) {
        CompositePart& part = *open.back();
        open.pop_back();
        const FieldRenames fields = visitor.visit(part.provider, reportingTypes);
        for (Rule& rule : part.assignments) {
            mentions(visitor, rule, fields, {});
        }
        for (CompositePart& inner : part.parts) {
            open.push_back(&inner);
        }
    }
}

void check(Checker& checker, const Composite& composite) {
    check(checker, composite.fields);
}

} // namespace tributary
