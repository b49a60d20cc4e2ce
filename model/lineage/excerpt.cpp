#include "model/lineage/excerpt.h"

#include <algorithm>

namespace tributary {
namespace {

/// The arcs on any way into or out of the start, nearest first.
std::vector<ArcIndex> arcsThrough(const Digraph& graph, NodeIndex start) {
    std::multimap<int, ArcIndex> byDistance;
    for (const Direction direction : bothDirections) {
        std::vector<Reached> nodes = graph.reach(start, direction);
        nodes.push_back({.node = start, .distance = 0});
        for (const Reached& reached : nodes) {
            for (const ArcIndex arc : graph.arcsFrom(reached.node, direction)) {
                byDistance.emplace(reached.distance, arc);
            }
        }
    }
    std::vector<ArcIndex> arcs;
    std::vector<bool> taken(graph.arcs().size());
    for (const auto& [distance, arc] : byDistance) {
        if (!taken[arc]) {
            taken[arc] = true;
            arcs.push_back(arc);
        }
    }
    return arcs;
}

/// Takes nodes in the order in which they are offered, until the limit is reached.
class Selection {
public:
    Selection(const ObjectLineage& lineage, std::size_t limit) : m_lineage(lineage), m_limit(limit) {}

    /// A transformation comes with its target and all its sources, or not at all.
    void offer(NodeIndex node) {
        std::set<NodeIndex> group{node};
        if (m_lineage.isTransformation(node)) {
            group.insert(m_lineage.endsOf(node).target);
            for (const ArcIndex arc : m_lineage.graph().arcsFrom(node, Direction::Upstream)) {
                group.insert(m_lineage.graph().arcs()[arc].source);
            }
        }
        m_offered.insert(group.begin(), group.end());
        std::erase_if(group, [this](NodeIndex each) { return m_taken.contains(each); });
        m_full = m_full || m_taken.size() + group.size() > m_limit;
        if (!m_full) {
            m_taken.merge(group);
        }
    }

    void offerEndsOf(const Arc& arc) {
        offer(m_lineage.isTransformation(arc.source) ? arc.source : arc.target);
        offer(arc.source);
    }

    void offerFlowOf(NodeIndex node) {
        offer(node);
        for (const ArcIndex index : arcsThrough(m_lineage.graph(), node)) {
            const Arc& arc = m_lineage.graph().arcs()[index];
            offerEndsOf(arc);
        }
    }

    /// Whole flows first, then what is not connected.
    void offerAll() {
        const Digraph& graph = m_lineage.graph();
        for (NodeIndex node = 0; node < graph.nodeCount() && !m_full; ++node) {
            if (graph.isConnected(node) && !m_offered.contains(node)) {
                offerFlowOf(node);
            }
        }
        for (NodeIndex node = 0; node < graph.nodeCount(); ++node) {
            offer(node);
        }
    }

    const std::set<NodeIndex>& taken() const { return m_taken; }
    std::size_t leftOut() const { return m_offered.size() - m_taken.size(); }

private:
    const ObjectLineage& m_lineage;
    std::size_t m_limit;
    std::set<NodeIndex> m_offered;
    std::set<NodeIndex> m_taken;
    bool m_full = false;
};

/// One edge of the field lineage.
struct TracedEdge {
    FieldNode source;
    FieldNode target;
    FieldEdge edge;
};

std::vector<TracedEdge> pathOf(const ObjectLineage& objects, NodeIndex parent, const Name& field) {
    const FieldLineage fields(objects);
    std::vector<TracedEdge> path;
    if (const auto start = fields.find(parent, field)) {
        for (const ArcIndex index : arcsThrough(fields.graph(), *start)) {
            const Arc& arc = fields.graph().arcs()[index];
            path.push_back({.source = fields.nodes()[arc.source],
                            .target = fields.nodes()[arc.target],
                            .edge = fields.edge(index)});
        }
    }
    return path;
}

/// For each node that is shown, its number in the excerpt.
using Places = std::map<NodeIndex, NodeIndex>;

Places addNodes(Excerpt& excerpt, const ObjectLineage& lineage, const std::set<NodeIndex>& shown) {
    Places places;
    for (const NodeIndex node : shown) {
        places.emplace(node, static_cast<NodeIndex>(excerpt.nodes.size()));
        excerpt.nodes.push_back({.about = lineage.nodes()[node], .fields = lineage.fieldsOf(node)});
    }
    for (const Arc& arc : lineage.graph().arcs()) {
        if (shown.contains(arc.source) && shown.contains(arc.target)) {
            excerpt.arcs.push_back({.source = places[arc.source], .target = places[arc.target]});
        } else if (shown.contains(arc.source)) {
            ++excerpt.nodes[places[arc.source]].hiddenTargets;
        } else if (shown.contains(arc.target)) {
            ++excerpt.nodes[places[arc.target]].hiddenSources;
        }
    }
    return places;
}

void addStep(Excerpt& excerpt, Excerpt::Step step) {
    if (step.ends.source != step.ends.target) {
        step.arc = static_cast<ArcIndex>(std::ranges::find(excerpt.arcs, step.ends) - excerpt.arcs.begin());
    }
    for (const auto& [node, field] : {std::pair(step.ends.source, step.from), std::pair(step.ends.target, step.to)}) {
        if (!field.isEmpty()) {
            excerpt.nodes[node].tracedFields.insert(field);
        }
    }
    excerpt.steps.push_back(std::move(step));
}

void addSteps(Excerpt& excerpt, const std::vector<TracedEdge>& path, const Places& places) {
    for (const auto& [source, target, edge] : path) {
        if (!places.contains(edge.owner) || !places.contains(source.parent)) {
            continue;
        }
        const Arc ends{.source = places.at(source.parent), .target = places.at(target.parent)};
        const Name from = source.isRule ? Name() : source.name;
        if (edge.owner == target.parent) {
            addStep(excerpt, {.ends = ends, .from = from, .to = target.name, .how = edge.how});
            continue;
        }
        const NodeIndex middle = places.at(edge.owner);
        if (!source.isRule) {
            addStep(excerpt, {.ends = {.source = ends.source, .target = middle}, .from = from, .how = edge.how});
        }
        addStep(excerpt, {.ends = {.source = middle, .target = ends.target}, .to = target.name, .how = edge.how});
        if (std::vector<const Rule*>& rules = excerpt.nodes[middle].tracedRules;
            std::ranges::count(rules, edge.how.rule) == 0) {
            rules.push_back(edge.how.rule);
        }
    }
}

} // namespace

Excerpt Excerpt::of(const Catalog& catalog, const Focus& focus) {
    const ObjectLineage lineage(catalog);
    const std::optional<NodeIndex> centre = focus.object ? lineage.find(*focus.object) : std::nullopt;
    const std::optional<NodeIndex> owner = focus.field ? lineage.find(focus.field->object) : std::nullopt;
    const Name field = focus.field ? focus.field->field : Name();
    const std::vector<TracedEdge> path = owner ? pathOf(lineage, *owner, field) : std::vector<TracedEdge>();

    Selection selection(lineage, focus.maxNodes);
    for (const std::optional<NodeIndex>& node : {centre, owner}) {
        if (node) {
            selection.offer(*node);
        }
    }
    for (const TracedEdge& traced : path) {
        selection.offerEndsOf({.source = traced.source.parent, .target = traced.edge.owner});
    }
    centre ? selection.offerFlowOf(*centre) : selection.offerAll();

    Excerpt excerpt{.catalog = catalog, .hiddenNodes = selection.leftOut()};
    const Places places = addNodes(excerpt, lineage, selection.taken());
    addSteps(excerpt, path, places);
    if (owner && places.contains(*owner)) {
        excerpt.nodes[places.at(*owner)].tracedFields.insert(field);
    }
    return excerpt;
}

} // namespace tributary
