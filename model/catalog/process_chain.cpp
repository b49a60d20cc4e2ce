#include "model/catalog/process_chain.h"

#include "model/base/tr.h"
#include "model/catalog/chain_plan.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

namespace tributary {
namespace {

/// Supplies what a hand-written chain may leave out: its start, the names of its steps, and links down the list.
void completeChain(ProcessChain& chain, bool hasLinks) {
    if (std::ranges::count(chain.steps, StepKind::Start, &ChainStep::kind) == 0) {
        chain.steps.insert(chain.steps.begin(), ChainStep());
    }
    std::set<Name> taken;
    std::ranges::transform(chain.steps, std::inserter(taken, taken.end()), &ChainStep::name);
    std::map<Name, int> uses;
    const ChainStep* previous = nullptr;
    for (ChainStep& step : chain.steps) {
        for (const Name usual = usualNameOf(step); step.name.isEmpty() && !usual.isEmpty();) {
            const int number = ++uses[usual];
            const Name name = number == 1 ? usual : Name(usual.text() + '_' + QString::number(number));
            step.name = taken.insert(name).second ? name : Name();
        }
        if (!hasLinks && previous != nullptr) {
            chain.links.push_back({previous->name, step.name});
        }
        previous = &step;
    }
}

} // namespace

QString labelOf(StepKind kind) {
    switch (kind) {
    case StepKind::Start: return Tr::tr("Start");
    case StepKind::Dtp: return Tr::tr("Run DTP");
    case StepKind::Activate: return Tr::tr("Activate");
    case StepKind::CleanLog: return Tr::tr("Clean change log");
    case StepKind::Chain: return Tr::tr("Run chain");
    case StepKind::And: return Tr::tr("AND");
    case StepKind::Or: return Tr::tr("OR");
    }
    Q_UNREACHABLE();
}

QString labelOf(LinkCondition condition) {
    switch (condition) {
    case LinkCondition::Success: return Tr::tr("On success");
    case LinkCondition::Error: return Tr::tr("On error");
    case LinkCondition::Always: return Tr::tr("Always");
    }
    Q_UNREACHABLE();
}

void members(JsonMembers& json, ChainStep& step) {
    json.optional("name", step.name);
    json.required("kind", step.kind);
    if (!objectTypesOf(step.kind).isEmpty()) {
        json.required("object", step.object);
    }
    // Required, since 0 takes away every rollback.
    if (step.kind == StepKind::CleanLog) {
        json.required("olderThanDays", step.olderThanDays);
    }
}

void members(JsonMembers& json, ChainLink& link) {
    json.required("from", link.from);
    json.required("to", link.to);
    json.optional("on", link.on);
}

void members(JsonMembers& json, ProcessChain& chain) {
    json.required("steps", chain.steps);
    const bool hasLinks = !json.isReading() || json.has("links");
    if (hasLinks) {
        json.required("links", chain.links);
    }
    if (json.isReading() && !json.isStored()) {
        completeChain(chain, hasLinks);
    }
}

void mentions(Mentions& visitor, ProcessChain& chain) {
    for (ChainStep& step : chain.steps) {
        const ChainStep before = step;
        if (const ObjectTypes types = objectTypesOf(step.kind); !types.isEmpty()) {
            visitor.visit(step.object, types);
        }
        if (step.object.name != before.object.name && step.name == usualNameOf(before)) {
            renameStep(chain, step.name, freeNameFor(step, chain));
        }
    }
}

} // namespace tributary
