#include "model/catalog/process_chain.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

namespace tributary {

void members(JsonMembers& json, ChainStep& step) {
    json.required("name", step.name);
    json.required("kind", step.kind);
    json.optional("object", step.object);
    json.optional("olderThanDays", step.olderThanDays);
}

void members(JsonMembers& json, ChainLink& link) {
    json.required("from", link.from);
    json.required("to", link.to);
    json.optional("on", link.on);
}

void members(JsonMembers& json, ProcessChain& chain) {
    json.required("steps", chain.steps);
    json.optional("links", chain.links);
}

void mentions(Mentions& visitor, ProcessChain& chain) {
    for (ChainStep& step : chain.steps) {
        visitor.visit(step.object, step.kind == StepKind::Dtp     ? ObjectTypes{ObjectType::Dtp}
                                   : step.kind == StepKind::Chain ? ObjectTypes{ObjectType::ProcessChain}
                                                                  : providerTypes);
    }
}

void check(Checker& checker, const ProcessChain& chain) {
    if (std::ranges::count(chain.steps, StepKind::Start, &ChainStep::kind) != 1) {
        checker.error(Tr::tr("A chain has exactly one start."));
    }
}

} // namespace tributary
