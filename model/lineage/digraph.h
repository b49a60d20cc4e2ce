// The shape of a directed graph whose nodes and arcs are numbered from 0. Loops and parallel arcs are allowed.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tributary {

using NodeIndex = std::uint32_t;
using ArcIndex = std::uint32_t;

enum class Direction : std::uint8_t { Upstream, Downstream };
inline constexpr std::array bothDirections{Direction::Upstream, Direction::Downstream};

struct Arc {
    NodeIndex source = 0;
    NodeIndex target = 0;

    /// Where following the arc in that direction leads.
    NodeIndex end(Direction direction) const { return direction == Direction::Upstream ? source : target; }
    bool operator==(const Arc&) const = default;
};

struct Reached {
    NodeIndex node = 0;
    int distance = 0;

    bool operator==(const Reached&) const = default;
};

class Digraph {
public:
    Digraph() = default;
    Digraph(std::size_t nodeCount, std::vector<Arc> arcs);

    std::size_t nodeCount() const { return m_nodeCount; }
    const std::vector<Arc>& arcs() const { return m_arcs; }
    /// The arcs that lead away from the node in that direction, in the order of their numbers.
    std::span<const ArcIndex> arcsFrom(NodeIndex node, Direction direction) const;
    bool isConnected(NodeIndex node) const;

    /// Every node that the start leads to, once, nearest first, and without the start itself.
    std::vector<Reached> reach(NodeIndex start, Direction direction) const;

private:
    /// The arcs of node n are arcs[starts[n]] up to arcs[starts[n + 1]].
    struct Adjacency {
        std::vector<ArcIndex> starts;
        std::vector<ArcIndex> arcs;
    };

    Adjacency adjacencyBy(NodeIndex Arc::* end) const;

    std::size_t m_nodeCount = 0;
    std::vector<Arc> m_arcs;
    Adjacency m_incoming;
    Adjacency m_outgoing;
};

} // namespace tributary
