// Unions and joins of providers: a CompositeProvider, and the classic objects that are special cases of one.
#pragma once

#include "model/catalog/rule.h"

namespace tributary {

enum class PartKind : std::uint8_t { Provider, Union, InnerJoin, LeftJoin };
constexpr auto keywordsOf(PartKind /*tag*/) {
    return std::array{"provider", "union", "innerJoin", "leftJoin"};
}
QString labelOf(PartKind kind);

/// Each side names a field of its part: the provider's own, or for a union or a join one of the composite's.
struct JoinCondition {
    Name left{};
    Name right{};

    bool operator==(const JoinCondition&) const = default;
};

struct CompositePart {
    static constexpr int maxDepth = 32;

    PartKind kind = PartKind::Provider;
    Reference provider{};
    /// For a provider: direct, constant and formula rules into the composite's fields.
    std::vector<Rule> assignments{};
    std::vector<CompositePart> parts{}; ///< A join has two; where both assign a field, the left one counts.
    std::vector<JoinCondition> on{};

    bool operator==(const CompositePart&) const = default;
};

struct Composite {
    /// CompositeProvider, MultiProvider, InfoSet or HybridProvider.
    ObjectType form = ObjectType::CompositeProvider;
    std::vector<Field> fields{};
    CompositePart root{.kind = PartKind::Union};

    bool operator==(const Composite&) const = default;
};

} // namespace tributary
