// What a chain's steps and links come to: their order, and all that runs once its sub-chains are unfolded.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

inline bool isCollector(StepKind kind) {
    return kind == StepKind::And || kind == StepKind::Or;
}
/// Empty for the start and the collectors.
ObjectTypes objectTypesOf(StepKind kind);
/// The DTP, provider or chain of a step; null if it has none or the reference dangles.
const Object* objectOf(const ChainStep& step, const Catalog& catalog);
/// The name of a step that was given none: LOAD_ORDERS, ACTIVATE_ORDERS, AND.
Name usualNameOf(const ChainStep& step);
/// That name, with a number if a step of the chain has it.
Name freeNameFor(const ChainStep& step, const ProcessChain& chain);
/// Its links follow.
void renameStep(ProcessChain& chain, Name from, const Name& to);

/// A link as seen from one of its ends.
struct StepLink {
    std::size_t step = 0;
    LinkCondition on = LinkCondition::Success;
};

/// A chain's links by the positions of its steps. Dangling links are left out.
class ChainGraph {
public:
    explicit ChainGraph(const ProcessChain& chain);

    std::optional<std::size_t> find(const Name& step) const;
    const std::vector<StepLink>& before(std::size_t step) const { return m_before[step]; }
    const std::vector<StepLink>& after(std::size_t step) const { return m_after[step]; }
    /// Each step behind all that lead to it, and otherwise as listed. Steps on or behind a circle are missing.
    std::vector<std::size_t> order() const;
    /// The steps of one circle, in the direction of its links; empty if there is none.
    std::vector<std::size_t> circle() const;
    /// For each step, whether links lead to it from this one. That holds for the step itself.
    std::vector<bool> reachedFrom(std::size_t step) const;

private:
    std::map<Name, std::size_t> m_positions;
    std::vector<std::vector<StepLink>> m_before;
    std::vector<std::vector<StepLink>> m_after;
};

struct PlannedStep {
    /// Between the names in a path. No name holds it.
    static constexpr QChar separator = u'.';

    QString path{}; ///< The step's name, after those of the sub-chain steps around it.
    const ChainStep* step = nullptr;
    const Object* object = nullptr;
    std::vector<StepLink> before{}; ///< By positions in the plan.
    std::size_t end = 0;            ///< The position behind this step and those inside it.

    /// The step of the chain itself that this one is, or lies in.
    Name outermost() const { return Name(path.section(separator, 0, 0)); }
};

/// The steps in the order in which they run, each sub-chain's right behind its step. It points into the catalog.
struct ChainPlan {
    static constexpr std::size_t maxSteps = 10'000;
    static constexpr std::size_t maxDepth = 50;

    ChainPlan(const Object& chain, const Catalog& catalog);

    std::vector<PlannedStep> steps{};
    /// Where a chain would start itself: the chains on the way. The plan then ends there, as it does at a limit.
    QStringList circle{};
    bool isTooLarge = false;

private:
    void unfold(std::vector<const Object*> chains, const QString& prefix, const Catalog& catalog);
};

} // namespace tributary
