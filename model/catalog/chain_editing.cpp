#include "model/catalog/chain_editing.h"

namespace tributary {
namespace {

Name appendStep(ProcessChain& chain, ChainStep step, const std::vector<Name>& after) {
    step.name = freeNameFor(step, chain);
    for (const Name& from : after) {
        chain.links.push_back({from, step.name});
    }
    chain.steps.push_back(step);
    return step.name;
}

/// `append` adds steps behind the one that it is given, and returns their last.
Name spliceSteps(ProcessChain& chain, ChainPart where, const std::function<Name(const Name&)>& append) {
    if (chain.steps.empty()) {
        appendStep(chain, {}, {});
    }
    if (const ChainGraph graph(chain); !graph.find(where.step)) {
        const std::vector<std::size_t> order = graph.order();
        where = {.step = chain.steps[order.empty() ? 0 : order.back()].name};
    }
    const auto split = where.isLink() ? linkAt(chain, where) : std::nullopt;
    const std::size_t known = chain.links.size();
    Name last = append(where.step);
    if (split && !last.isEmpty()) {
        for (ChainLink& link : std::span(chain.links).subspan(known)) {
            link.on = link.from == where.step ? chain.links[*split].on : link.on;
        }
        chain.links[*split] = {last, where.to};
    }
    return last;
}

/// Walks a data flow upstream, and adds each provider's steps once.
class LoadSteps {
public:
    LoadSteps(ProcessChain& chain, const Catalog& catalog, Name first)
        : m_chain(chain), m_catalog(catalog), m_first(std::move(first)) {
        const Object before{.definition = chain};
        const ChainPlan plan(before, catalog);
        for (const PlannedStep& planned : plan.steps) {
            if (planned.object != nullptr) {
                m_present.try_emplace({planned.step->kind, planned.object->id}, planned.outermost());
            }
        }
    }

    /// The step after which the provider has its data; empty if the chain needs no new step for that.
    Name add(ObjectId provider) {
        const std::vector<Name> last = load(provider);
        return m_added.empty() ? Name() : joined(last);
    }

private:
    /// The steps after which it has its data; none if nothing loads it, or while it is being added.
    std::vector<Name> load(ObjectId provider) {
        if (!m_loaded.try_emplace(provider).second) {
            return m_loaded[provider];
        }
        std::vector<Name> loads;
        std::optional<ChainStep> activation;
        for (const Object* dtp : dtpsInto(provider)) {
            const ChainStep step{.kind = StepKind::Dtp, .object = m_catalog.referenceTo(*dtp)};
            loads.push_back(provide(step, loadInputsOf(*dtp->as<Dtp>())));
            activation = activationAfter(*dtp->as<Dtp>(), m_catalog);
        }
        return m_loaded[provider] = activation ? std::vector{provide(*activation, loads)} : loads;
    }

    /// By name. A full DTP beside a delta one is for repairs, and so is one from the provider to itself.
    std::vector<const Object*> dtpsInto(ObjectId provider) const {
        std::vector<const Object*> dtps;
        std::vector<Ends> byDelta;
        for (const Object* object : m_catalog.dependants(provider)) {
            const Dtp* dtp = object->as<Dtp>();
            const Ends ends = dtp != nullptr ? m_catalog.endsOf(*dtp) : Ends();
            if (ends && ownerOf(ends.target->id) == provider && ends.source != ends.target) {
                dtps.push_back(object);
                byDelta.push_back(m_catalog.modeOf(*dtp) == DtpMode::Delta ? ends : Ends());
            }
        }
        std::erase_if(dtps, [&](const Object* object) {
            const Dtp& dtp = *object->as<Dtp>();
            return m_catalog.modeOf(dtp) == DtpMode::Full && std::ranges::count(byDelta, m_catalog.endsOf(dtp)) > 0;
        });
        std::ranges::sort(dtps, {}, &Object::name);
        return dtps;
    }

    std::vector<Name> loadInputsOf(const Dtp& dtp) {
        std::map<Name, ObjectId> inputs;
        for (const Object* transformation : m_catalog.pathOf(dtp)) {
            for (const Object* input : m_catalog.mentionedBy(transformation->id)) {
                if (providerTypes.contains(input->type())) {
                    inputs.emplace(Name(input->reference().text()), input->id);
                }
            }
        }
        std::vector<Name> steps;
        for (const ObjectId input : inputs | std::views::values) {
            std::ranges::copy(load(input), std::back_inserter(steps));
        }
        return steps;
    }

    /// The chain's own such step serves, unless it would miss what a new one loads.
    Name provide(const ChainStep& step, const std::vector<Name>& after) {
        const Object* object = objectOf(step, m_catalog);
        const auto present = m_present.find({step.kind, object != nullptr ? object->id : ObjectId{}});
        if (present != m_present.end() &&
            std::ranges::none_of(after, [this](const Name& name) { return m_added.contains(name); })) {
            return present->second;
        }
        return *m_added.insert(appendStep(m_chain, step, {joined(after)})).first;
    }

    Name joined(std::vector<Name> steps) {
        // Several may lie in one sub-chain.
        std::ranges::sort(steps);
        steps.erase(std::ranges::unique(steps).begin(), steps.end());
        if (steps.size() > 1) {
            return appendStep(m_chain, {.kind = StepKind::And}, steps);
        }
        return steps.empty() ? m_first : steps.front();
    }

    ProcessChain& m_chain;
    const Catalog& m_catalog;
    Name m_first;
    std::map<std::pair<StepKind, ObjectId>, Name> m_present;
    std::set<Name> m_added;
    std::map<ObjectId, std::vector<Name>> m_loaded;
};

} // namespace

Name addSteps(ProcessChain& chain, const std::vector<ChainStep>& steps, const ChainPart& where) {
    return spliceSteps(chain, where, [&](Name last) {
        for (const ChainStep& step : steps) {
            last = appendStep(chain, step, {last});
        }
        return last;
    });
}

Name addLoadOf(ProcessChain& chain, ObjectId provider, const Catalog& catalog, const ChainPart& where) {
    return spliceSteps(chain, where, [&](const Name& first) { return LoadSteps(chain, catalog, first).add(provider); });
}

std::optional<ChainStep> activationAfter(const Dtp& dtp, const Catalog& catalog) {
    const Object* target = catalog.endsOf(dtp).target;
    if (target == nullptr || !target->shape().activates()) {
        return std::nullopt;
    }
    return ChainStep{.kind = StepKind::Activate, .object = dtp.target};
}

std::vector<Name> linkTargetsOf(const ProcessChain& chain, const Name& from) {
    ProcessChain reversed = chain;
    for (ChainLink& link : reversed.links) {
        std::swap(link.from, link.to);
    }
    const ChainGraph graph(reversed);
    const auto source = graph.find(from);
    if (!source) {
        return {};
    }
    std::vector<bool> barred = graph.reachedFrom(*source);
    for (const StepLink& link : graph.before(*source)) {
        barred[link.step] = true;
    }
    std::vector<Name> targets;
    for (std::size_t index = 0; index < chain.steps.size(); ++index) {
        if (!barred[index] && chain.steps[index].kind != StepKind::Start) {
            targets.push_back(chain.steps[index].name);
        }
    }
    return targets;
}

void linkSteps(ProcessChain& chain, const Name& from, const Name& to) {
    const auto kindOf = [&](const Name& name) {
        const auto step = std::ranges::find(chain.steps, name, &ChainStep::name);
        return step == chain.steps.end() ? StepKind::Dtp : step->kind;
    };
    const auto known = isCollector(kindOf(to)) ? std::nullopt : linkAt(chain, {.step = to});
    if (!known) {
        chain.links.push_back({from, to});
    } else if (kindOf(chain.links[*known].from) == StepKind::Start) {
        chain.links[*known] = {from, to};
    } else {
        const Name collector = appendStep(chain, {.kind = StepKind::And}, {from});
        chain.links[*known].to = collector;
        chain.links.push_back({collector, to});
    }
}

void removePart(ProcessChain& chain, const ChainPart& part) {
    const auto isBetween = [](const Name& from, const Name& to) {
        return [from, to](const ChainLink& link) { return link.from == from && link.to == to; };
    };
    if (part.isLink()) {
        std::erase_if(chain.links, isBetween(part.step, part.to));
        return;
    }
    const auto step = std::ranges::find(chain.steps, part.step, &ChainStep::name);
    if (step == chain.steps.end() ||
        (step->kind == StepKind::Start && std::ranges::count(chain.steps, StepKind::Start, &ChainStep::kind) == 1)) {
        return;
    }
    chain.steps.erase(step);
    if (const auto incoming = linkAt(chain, part)) {
        const ChainLink in = chain.links[*incoming];
        for (ChainLink& out : chain.links) {
            if (out.from == part.step && out.on != LinkCondition::Error &&
                std::ranges::none_of(chain.links, isBetween(in.from, out.to))) {
                out = {in.from, out.to, in.on};
            }
        }
    }
    std::erase_if(chain.links, [&](const ChainLink& link) { return link.from == part.step || link.to == part.step; });
}

std::optional<std::size_t> linkAt(const ProcessChain& chain, const ChainPart& part) {
    const auto fits = [&](const ChainLink& link) {
        return part.isLink() ? link.from == part.step && link.to == part.to : link.to == part.step;
    };
    if (std::ranges::count_if(chain.links, fits) != 1) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(std::ranges::find_if(chain.links, fits) - chain.links.begin());
}

} // namespace tributary
