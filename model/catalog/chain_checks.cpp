// What can be wrong with a process chain. A problem's field is the name of its step.
#include "model/base/tr.h"
#include "model/catalog/chain_plan.h"
#include "model/catalog/checker.h"

namespace tributary {
namespace {

void checkStepObject(Checker& checker, const ChainStep& step) {
    constexpr int mostDays = 36'500;
    if (step.olderThanDays < 0 || step.olderThanDays > mostDays) {
        checker.error(Tr::tr("The age is a number of days from 0 to %L1.").arg(mostDays), step.name);
    }
    const ObjectTypes types = objectTypesOf(step.kind);
    const Object* object = types.isEmpty() ? nullptr : checker.resolveProvider(step.object, types, step.name);
    if (object == nullptr) {
        return;
    }
    // These must not keep an ADSO from changing its kind.
    if (step.kind == StepKind::Activate && !object->shape().activates()) {
        checker.add(Severity::BlocksRun, Tr::tr("%1 has no activation. Remove this step.").arg(step.object.text()),
                    step.name);
    } else if (step.kind == StepKind::CleanLog && !object->shape().has(Table::ChangeLog)) {
        checker.add(Severity::BlocksRun, Tr::tr("%1 has no change log. Remove this step.").arg(step.object.text()),
                    step.name);
    }
}

void checkChainLinks(Checker& checker, const ProcessChain& chain, const ChainGraph& graph) {
    std::set<std::pair<Name, Name>> seen;
    for (const ChainLink& link : chain.links) {
        const auto from = graph.find(link.from);
        const auto to = graph.find(link.to);
        if (!from || !to) {
            checker.error(Tr::tr("The link from %1 to %2 names no step %3.")
                              .arg(link.from.text(), link.to.text(), (from ? link.to : link.from).text()));
        } else if (!seen.emplace(link.from, link.to).second) {
            checker.error(Tr::tr("Two links lead here from %1. Keep one; it may hold always.").arg(link.from.text()),
                          link.to);
        } else if (link.on == LinkCondition::Error && objectTypesOf(chain.steps[*from].kind).isEmpty()) {
            checker.add(Severity::Warning,
                        Tr::tr("%1 never fails, so its link on error is never taken.").arg(link.from.text()), link.to);
        }
    }
}

void checkChainShape(Checker& checker, const ProcessChain& chain, const ChainGraph& graph) {
    const auto start = std::ranges::find(chain.steps, StepKind::Start, &ChainStep::kind);
    if (std::ranges::count(chain.steps, StepKind::Start, &ChainStep::kind) != 1) {
        checker.error(Tr::tr("A chain has exactly one start."));
        return;
    }
    const std::vector<bool> reached = graph.reachedFrom(static_cast<std::size_t>(start - chain.steps.begin()));
    for (std::size_t index = 0; index < chain.steps.size(); ++index) {
        const ChainStep& step = chain.steps[index];
        const std::vector<StepLink>& links = graph.before(index);
        if (graph.find(step.name) != index) {
            checker.error(Tr::tr("Another step has the same name."), step.name);
        } else if (step.kind == StepKind::Start && !links.empty()) {
            checker.error(Tr::tr("No link can lead to the start."), step.name);
        } else if (!reached[index]) {
            checker.error(Tr::tr("No links lead from the start to this step, so it would never run."), step.name);
        } else if (!isCollector(step.kind) && links.size() > 1) {
            checker.error(Tr::tr("Several links lead to this step. Join them in an AND or an OR first."), step.name);
        }
    }
    if (const std::vector<std::size_t> circle = graph.circle(); !circle.empty()) {
        QStringList names;
        for (const std::size_t step : circle) {
            names << chain.steps[step].name.text();
        }
        checker.error(Tr::tr("The links form a circle: %1.").arg(names.join(" → ") + " → " + names.front()),
                      Name(names.front()));
    }
}

bool readsOnlyActivatedData(const Adso& source, DtpMode mode) {
    return source.activates() &&
           (mode == DtpMode::Delta ? source.deltaTable() != Table::Inbound
                                   : std::ranges::count(source.fullTables(), Table::Inbound) == 0);
}

void checkChainActivations(Checker& checker, const ChainPlan& plan) {
    std::map<ObjectId, const PlannedStep*> waiting;
    for (const PlannedStep& planned : plan.steps) {
        if (planned.object != nullptr && planned.step->kind == StepKind::Activate) {
            waiting.erase(planned.object->id);
        }
        const Dtp* dtp = planned.object != nullptr ? planned.object->as<Dtp>() : nullptr;
        const Ends ends = dtp != nullptr ? checker.catalog.endsOf(*dtp) : Ends();
        if (!ends) {
            continue;
        }
        // What lies within one sub-chain is that chain's problem.
        const auto loader = waiting.find(ends.source->id);
        if (loader != waiting.end() && loader->second->outermost() != planned.outermost() &&
            readsOnlyActivatedData(ends.source->shape(), checker.catalog.modeOf(*dtp))) {
            checker.add(Severity::Warning,
                        Tr::tr("%1 misses what %2 has loaded, because no step activates %3 in between.")
                            .arg(planned.object->name.text(), loader->second->path, ends.source->name.text()),
                        planned.outermost());
        }
        waiting[ends.target->id] = &planned;
    }
}

} // namespace

void check(Checker& checker, const ProcessChain& chain) {
    for (const ChainStep& step : chain.steps) {
        checker.checkName(step.name, step.name);
        checkStepObject(checker, step);
    }
    const ChainGraph graph(chain);
    checkChainLinks(checker, chain, graph);
    checkChainShape(checker, chain, graph);
    const ChainPlan plan(checker.object, checker.catalog);
    if (!plan.circle.isEmpty()) {
        checker.error(Tr::tr("A chain cannot run itself: %1.").arg(plan.circle.join(" → ")),
                      plan.steps.back().outermost());
    } else if (plan.isTooLarge) {
        checker.error(Tr::tr("With its sub-chains, a chain has at most %L1 steps on %2 levels.")
                          .arg(ChainPlan::maxSteps)
                          .arg(ChainPlan::maxDepth));
    } else {
        checkChainActivations(checker, plan);
    }
}

} // namespace tributary
