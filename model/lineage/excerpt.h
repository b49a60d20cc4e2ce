// The part of the lineage that one picture shows: the whole project or one object's flow, and one field's path.
#pragma once

#include "model/lineage/lineage_graph.h"

#include <set>

namespace tributary {

struct FieldChoice {
    ObjectId object{};
    Name field{};

    bool operator==(const FieldChoice&) const = default;
};

struct Focus {
    std::optional<ObjectId> object{}; ///< Unset: the whole project.
    std::optional<FieldChoice> field{};
    /// Layout time grows faster than the graph, and nobody reads more. What is nearest is kept.
    std::size_t maxNodes = 200;
};

struct Excerpt {
    struct Node {
        ObjectNode about{};
        std::vector<LineageField> fields{};
        std::set<Name> tracedFields{};
        std::vector<const Rule*> tracedRules{};
        /// Direct neighbours that are not shown.
        int hiddenSources = 0;
        int hiddenTargets = 0;

        bool isTraced() const { return !tracedFields.empty() || !tracedRules.empty(); }
    };

    /// A line on the field's path. A transformation's rule has two: from a field to it, and from there to a field.
    struct Step {
        Arc ends{};
        std::optional<ArcIndex> arc{}; ///< Unset within one object.
        Name from{};                   ///< Empty at a transformation, and for a rule that reads no field.
        Name to{};
        Derivation how{};
    };

    Catalog catalog{}; ///< Keeps the objects and rules alive.
    std::vector<Node> nodes{};
    std::vector<Arc> arcs{}; ///< Between these nodes.
    std::vector<Step> steps{};
    std::size_t hiddenNodes = 0; ///< In focus, but past the limit.

    /// A focus on an object that is no node shows the whole project.
    static Excerpt of(const Catalog& catalog, const Focus& focus);
};

} // namespace tributary
