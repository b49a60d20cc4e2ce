// A process chain: steps, and the links that say what follows on what.
#pragma once

#include "model/catalog/identity.h"

namespace tributary {

enum class StepKind : std::uint8_t { Start, Dtp, Activate, CleanLog, Chain, And, Or };
constexpr auto keywordsOf(StepKind /*tag*/) {
    return std::array{"start", "dtp", "activate", "cleanLog", "chain", "and", "or"};
}
QString labelOf(StepKind kind);

struct ChainStep {
    Name name{};
    StepKind kind = StepKind::Start;
    Reference object{};
    int olderThanDays = 0; ///< Log cleanup only.

    bool operator==(const ChainStep&) const = default;
};

enum class LinkCondition : std::uint8_t { Success, Error, Always };
constexpr auto keywordsOf(LinkCondition /*tag*/) {
    return std::array{"success", "error", "always"};
}
QString labelOf(LinkCondition condition);

struct ChainLink {
    Name from{};
    Name to{};
    LinkCondition on = LinkCondition::Success;

    bool operator==(const ChainLink&) const = default;
};

struct ProcessChain {
    std::vector<ChainStep> steps{};
    std::vector<ChainLink> links{};

    bool operator==(const ProcessChain&) const = default;
};

} // namespace tributary
