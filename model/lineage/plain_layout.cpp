#include "model/lineage/layout.h"

#include <algorithm>

namespace tributary {
namespace {

/// Each node's column lies behind those of its sources. A loop is cut at the first of its nodes that is met.
std::vector<std::size_t> columnsOf(const Digraph& graph) {
    const std::size_t count = graph.nodeCount();
    std::vector<std::size_t> columns(count);
    std::vector<std::size_t> unplacedSources(count);
    std::vector<bool> queued(count);
    std::vector<NodeIndex> queue;
    const auto enqueue = [&](NodeIndex node) {
        queued[node] = true;
        queue.push_back(node);
    };
    for (NodeIndex node = 0; node < count; ++node) {
        unplacedSources[node] = graph.arcsFrom(node, Direction::Upstream).size();
        if (unplacedSources[node] == 0) {
            enqueue(node);
        }
    }

    NodeIndex cut = 0;
    for (std::size_t next = 0; next < count; ++next) {
        if (next == queue.size()) {
            while (queued[cut]) {
                ++cut;
            }
            enqueue(cut);
        }
        const NodeIndex node = queue[next];
        for (const ArcIndex arc : graph.arcsFrom(node, Direction::Downstream)) {
            const NodeIndex target = graph.arcs()[arc].target;
            if (!queued[target]) {
                columns[target] = std::max(columns[target], columns[node] + 1);
                if (--unplacedSources[target] == 0) {
                    enqueue(target);
                }
            }
        }
    }
    return columns;
}

/// The mean height of a node's sources that have their place; 0 without any.
double wantedHeight(const Digraph& graph, NodeIndex node, const QList<QRectF>& boxes) {
    double sum = 0;
    int count = 0;
    for (const ArcIndex arc : graph.arcsFrom(node, Direction::Upstream)) {
        const QRectF& box = boxes[graph.arcs()[arc].source];
        if (!box.isNull()) {
            sum += box.center().y();
            ++count;
        }
    }
    return count == 0 ? 0 : sum / count;
}

} // namespace

GraphLayout plainLayout(const LayoutTask& task) {
    const Digraph graph(static_cast<std::size_t>(task.boxes.size()), {task.arcs.begin(), task.arcs.end()});
    const std::vector<std::size_t> columnOf = columnsOf(graph);
    std::map<std::size_t, std::vector<NodeIndex>> columns;
    for (NodeIndex node = 0; node < graph.nodeCount(); ++node) {
        columns[columnOf[node]].push_back(node);
    }

    GraphLayout layout{.boxes = QList<QRectF>(task.boxes.size())};
    double left = 0;
    for (const auto& [column, nodes] : columns) {
        std::multimap<double, NodeIndex> byHeight;
        double width = 0;
        for (const NodeIndex node : nodes) {
            byHeight.emplace(wantedHeight(graph, node, layout.boxes), node);
            width = std::max(width, task.boxes[node].width());
        }
        double free = 0;
        for (const auto& [height, node] : byHeight) {
            const QSizeF size = task.boxes[node];
            const QPointF corner(left + ((width - size.width()) / 2), std::max(free, height - (size.height() / 2)));
            layout.boxes[node] = QRectF(corner, size);
            free = layout.boxes[node].bottom() + LayoutTask::rowGap;
        }
        left += width + LayoutTask::columnGap;
    }

    for (const Arc& arc : task.arcs) {
        const QRectF& from = layout.boxes[arc.source];
        const QRectF& to = layout.boxes[arc.target];
        layout.routes << curveBetween({from.right(), from.center().y()}, {to.left(), to.center().y()});
    }
    return layout;
}

} // namespace tributary
