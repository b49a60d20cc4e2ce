#include "model/catalog/chain_plan.h"

namespace tributary {

ObjectTypes objectTypesOf(StepKind kind) {
    switch (kind) {
    case StepKind::Dtp: return {ObjectType::Dtp};
    case StepKind::Chain: return {ObjectType::ProcessChain};
    case StepKind::Activate:
    case StepKind::CleanLog: return providerTypes;
    default: return {};
    }
}

const Object* objectOf(const ChainStep& step, const Catalog& catalog) {
    const ObjectTypes types = objectTypesOf(step.kind);
    return types.isEmpty() ? nullptr : catalog.provider(step.object, types);
}

Name usualNameOf(const ChainStep& step) {
    constexpr int roomForNumber = 6;
    if (step.object.name.isEmpty()) {
        return Name(keyword(step.kind));
    }
    const QString verb = step.kind == StepKind::Activate   ? "ACTIVATE_"
                         : step.kind == StepKind::CleanLog ? "CLEAN_"
                                                           : "";
    const Name name((verb + step.object.name.text()).left(Name::maxLength - roomForNumber));
    return name.isRegular() ? name : Name::proposedFor(name.text());
}

Name freeNameFor(const ChainStep& step, const ProcessChain& chain) {
    std::set<Name> taken;
    std::ranges::transform(chain.steps, std::inserter(taken, taken.end()), &ChainStep::name);
    const Name usual = usualNameOf(step);
    Name name = usual;
    for (int number = 2; taken.contains(name); ++number) {
        name = Name(usual.text() + '_' + QString::number(number));
    }
    return name;
}

// `from` is a copy, since it is often the very name that changes.
void renameStep(ProcessChain& chain, Name from, const Name& to) { // NOLINT(performance-unnecessary-value-param)
    const auto follow = [&](Name& name) { name = name == from ? to : name; };
    for (ChainStep& step : chain.steps) {
        follow(step.name);
    }
    for (ChainLink& link : chain.links) {
        follow(link.from);
        follow(link.to);
    }
}

ChainGraph::ChainGraph(const ProcessChain& chain) : m_before(chain.steps.size()), m_after(chain.steps.size()) {
    for (std::size_t step = 0; step < chain.steps.size(); ++step) {
        m_positions.emplace(chain.steps[step].name, step);
    }
    for (const ChainLink& link : chain.links) {
        const auto from = find(link.from);
        const auto to = find(link.to);
        if (from && to) {
            m_before[*to].push_back({*from, link.on});
            m_after[*from].push_back({*to, link.on});
        }
    }
}

std::optional<std::size_t> ChainGraph::find(const Name& step) const {
    const auto found = m_positions.find(step);
    return found == m_positions.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> ChainGraph::order() const {
    std::vector<std::size_t> awaited;
    std::set<std::size_t> ready;
    for (const std::vector<StepLink>& links : m_before) {
        if (links.empty()) {
            ready.insert(awaited.size());
        }
        awaited.push_back(links.size());
    }
    std::vector<std::size_t> ordered;
    while (!ready.empty()) {
        ordered.push_back(ready.extract(ready.begin()).value());
        for (const StepLink& link : m_after[ordered.back()]) {
            if (--awaited[link.step] == 0) {
                ready.insert(link.step);
            }
        }
    }
    return ordered;
}

std::vector<std::size_t> ChainGraph::circle() const {
    std::vector<bool> stuck(m_before.size(), true);
    for (const std::size_t step : order()) {
        stuck[step] = false;
    }
    auto step = static_cast<std::size_t>(std::find(stuck.begin(), stuck.end(), true) - stuck.begin());
    if (step == stuck.size()) {
        return {};
    }
    // Each stuck step waits for another, so the way back must come round.
    std::vector<std::size_t> way;
    for (std::vector<bool> seen(stuck.size()); !seen[step];) {
        seen[step] = true;
        way.push_back(step);
        step =
            std::ranges::find_if(m_before[step], [&](const StepLink& link) -> bool { return stuck[link.step]; })->step;
    }
    way.erase(way.begin(), std::ranges::find(way, step));
    std::ranges::reverse(way);
    std::ranges::rotate(way, std::ranges::min_element(way));
    return way;
}

std::vector<bool> ChainGraph::reachedFrom(std::size_t step) const {
    std::vector<bool> reached(m_after.size());
    for (std::vector<std::size_t> open{step}; !open.empty();) {
        const std::size_t next = open.back();
        open.pop_back();
        if (!reached[next]) {
            reached[next] = true;
            std::ranges::transform(m_after[next], std::back_inserter(open), &StepLink::step);
        }
    }
    return reached;
}

ChainPlan::ChainPlan(const Object& chain, const Catalog& catalog) {
    unfold({&chain}, {}, catalog);
}

void ChainPlan::unfold(std::vector<const Object*> chains, const QString& prefix, const Catalog& catalog) {
    const auto& chain = std::get<ProcessChain>(chains.back()->definition);
    const ChainGraph graph(chain);
    std::vector<std::size_t> positions(chain.steps.size());
    for (const std::size_t index : graph.order()) {
        isTooLarge = isTooLarge || steps.size() == maxSteps || chains.size() > maxDepth;
        if (isTooLarge || !circle.isEmpty()) {
            return;
        }
        const ChainStep& step = chain.steps[index];
        const Object* object = objectOf(step, catalog);
        const QString path = prefix + step.name.text();
        positions[index] = steps.size();
        steps.push_back({.path = path, .step = &step, .object = object, .before = graph.before(index)});
        for (StepLink& link : steps.back().before) {
            link.step = positions[link.step];
        }
        if (step.kind == StepKind::Chain && object != nullptr) {
            chains.push_back(object);
            if (std::ranges::count(chains, object->id, &Object::id) == 1) {
                unfold(chains, path + PlannedStep::separator, catalog);
            } else {
                for (const Object* each : chains) {
                    circle << each->name.text();
                }
            }
            chains.pop_back();
        }
        steps[positions[index]].end = steps.size();
    }
}

} // namespace tributary
