#include "views/chains/chain_layout.h"

#include "model/lineage/layout.h"

namespace tributary {
namespace {

// The layout runs from left to right, so it gets the boxes turned. They are thinner there, to narrow its gaps.
constexpr double turnedHeight = ChainLayout::stepHeight - 6;
constexpr double rowDistance = turnedHeight + LayoutTask::columnGap;

int rowOf(const QRectF& turned) {
    return qRound(turned.left() / rowDistance);
}

} // namespace

ChainLayout::ChainLayout(const ChainGraph& graph, const std::vector<double>& widths) {
    const double widest = widths.empty() ? 0 : std::ranges::max(widths);
    LayoutTask task;
    for (std::size_t step = 0; step < widths.size(); ++step) {
        task.boxes << QSizeF(turnedHeight, widest);
        for (const StepLink& link : graph.after(step)) {
            links.push_back({step, link});
            task.arcs << Arc{static_cast<NodeIndex>(step), static_cast<NodeIndex>(link.step)};
        }
    }

    // A link gets a narrow box in each row that it passes, which keeps it clear of the steps there.
    const QList<QRectF> rough = plainLayout(task).boxes;
    std::vector<std::vector<NodeIndex>> passes;
    for (const Arc& arc : std::exchange(task.arcs, {})) {
        passes.emplace_back();
        NodeIndex last = arc.source;
        for (int row = rowOf(rough[arc.source]) + 1; row < rowOf(rough[arc.target]); ++row) {
            const auto pass = static_cast<NodeIndex>(task.boxes.size());
            task.boxes << QSizeF(turnedHeight, 1);
            task.arcs << Arc{std::exchange(last, pass), pass};
            passes.back().push_back(pass);
        }
        if (rowOf(rough[arc.source]) < rowOf(rough[arc.target])) {
            task.arcs << Arc{last, arc.target};
        }
    }
    const QList<QRectF> turned = plainLayout(task).boxes;
    const auto boxOf = [&](std::size_t node, double width) {
        const QRectF& box = turned[static_cast<qsizetype>(node)];
        return QRectF(std::round(box.center().y() - (width / 2)), box.left(), width, stepHeight);
    };
    for (std::size_t step = 0; step < widths.size(); ++step) {
        boxes.push_back(boxOf(step, widths[step]));
    }
    const auto isInFirstRow = [](const QRectF& box) { return box.top() < 1; };
    if (std::ranges::count_if(boxes, isInFirstRow) == 1) {
        QRectF secondRow;
        for (const QRectF& box : boxes) {
            secondRow |= qRound(box.top() / rowDistance) == 1 ? box : QRectF();
        }
        QRectF& start = *std::ranges::find_if(boxes, isInFirstRow);
        start.moveCenter({(secondRow.isNull() ? start : secondRow).center().x(), start.center().y()});
    }

    for (std::size_t index = 0; index < links.size(); ++index) {
        Link& link = links[index];
        link.points << QPointF(boxes[link.from].center().x(), boxes[link.from].bottom());
        for (const NodeIndex pass : passes[index]) {
            link.points << boxOf(pass, 0).topLeft() << boxOf(pass, 0).bottomLeft();
        }
        link.points << QPointF(boxes[link.to.step].center().x(), boxes[link.to.step].top());
    }
}

QPainterPath curveThrough(const QList<QPointF>& points) {
    QPainterPath path(points.first());
    for (const QPointF& point : points.sliced(1)) {
        const QPointF bend(0, std::abs(point.y() - path.currentPosition().y()) * 0.7);
        path.cubicTo(path.currentPosition() + bend, point - bend, point);
    }
    return path;
}

} // namespace tributary
