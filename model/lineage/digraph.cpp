#include "model/lineage/digraph.h"

#include <numeric>

namespace tributary {

Digraph::Digraph(std::size_t nodeCount, std::vector<Arc> arcs)
    : m_nodeCount(nodeCount),
      m_arcs(std::move(arcs)),
      m_incoming(adjacencyBy(&Arc::target)),
      m_outgoing(adjacencyBy(&Arc::source)) {}

Digraph::Adjacency Digraph::adjacencyBy(NodeIndex Arc::* end) const {
    Adjacency adjacency{.starts = std::vector<ArcIndex>(m_nodeCount + 1), .arcs = std::vector<ArcIndex>(m_arcs.size())};
    for (const Arc& arc : m_arcs) {
        ++adjacency.starts.at(arc.*end + 1);
    }
    std::partial_sum(adjacency.starts.begin(), adjacency.starts.end(), adjacency.starts.begin());
    std::vector<ArcIndex> next = adjacency.starts;
    for (ArcIndex index = 0; index < m_arcs.size(); ++index) {
        adjacency.arcs[next[m_arcs[index].*end]++] = index;
    }
    return adjacency;
}

std::span<const ArcIndex> Digraph::arcsFrom(NodeIndex node, Direction direction) const {
    const Adjacency& adjacency = direction == Direction::Upstream ? m_incoming : m_outgoing;
    const ArcIndex first = adjacency.starts.at(node);
    return std::span(adjacency.arcs).subspan(first, adjacency.starts.at(node + 1) - first);
}

bool Digraph::isConnected(NodeIndex node) const {
    return !arcsFrom(node, Direction::Upstream).empty() || !arcsFrom(node, Direction::Downstream).empty();
}

std::vector<Reached> Digraph::reach(NodeIndex start, Direction direction) const {
    std::vector<bool> seen(m_nodeCount);
    seen.at(start) = true;
    std::vector<Reached> queue{{.node = start, .distance = 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Reached from = queue[next];
        for (const ArcIndex arc : arcsFrom(from.node, direction)) {
            const NodeIndex node = m_arcs[arc].end(direction);
            if (!seen[node]) {
                seen[node] = true;
                queue.push_back({.node = node, .distance = from.distance + 1});
            }
        }
    }
    queue.erase(queue.begin());
    return queue;
}

} // namespace tributary
