#include "model/lineage/graphviz/layout_process.h"

#include "model/lineage/layout_messages.h"

#include <QFile>

#include <gvc.h>

#include <cstdio>

namespace tributary {
namespace {

/// Graphviz takes sizes in inches and answers in points, which stand for pixels here.
QByteArray inches(double pixels) {
    constexpr double pointsPerInch = 72;
    return QByteArray::number(pixels / pointsPerInch, 'f', 5);
}

// Graphviz 2.42 takes its strings as char*, hence the copies.
void setDefault(Agraph_t* graph, int kind, QByteArray name, QByteArray value) {
    agattr(graph, kind, name.data(), value.data());
}

void setAttribute(void* object, QByteArray name, QByteArray value) {
    agset(object, name.data(), value.data());
}

Agraph_t* emptyGraph() {
    Agraph_t* graph = agopen(QByteArray("G").data(), Agdirected, nullptr);
    setDefault(graph, AGRAPH, "rankdir", "LR");
    setDefault(graph, AGRAPH, "ranksep", inches(LayoutTask::columnGap));
    setDefault(graph, AGRAPH, "nodesep", inches(LayoutTask::rowGap));
    setDefault(graph, AGNODE, "shape", "box");
    setDefault(graph, AGNODE, "fixedsize", "true");
    setDefault(graph, AGNODE, "label", "");
    setDefault(graph, AGNODE, "width", "1");
    setDefault(graph, AGNODE, "height", "1");
    setDefault(graph, AGEDGE, "dir", "none");
    setDefault(graph, AGEDGE, "tailport", "e");
    setDefault(graph, AGEDGE, "headport", "w");
    return graph;
}

/// Graphviz's y points up, and it puts the first box lowest. Taking y as it is mirrors that box to the top.
QPointF pixelOf(const pointf& point) {
    return {point.x, point.y};
}

/// Empty where dot gave up on the edge, which it does without reporting a failure.
Route routeOf(Agedge_t* edge) {
    const splines* found = ED_spl(edge);
    Route route;
    if (found != nullptr && found->size == 1) {
        for (const pointf& point : std::span(found->list->list, static_cast<std::size_t>(found->list->size))) {
            route << pixelOf(point);
        }
    }
    return route;
}

std::optional<GraphLayout> runDot(const LayoutTask& task) {
    // Nothing is freed: the process ends right after, and Graphviz's clean-up can crash after an engine error.
    static GVC_t* const context = gvContext();
    static Agraph_t* const graph = emptyGraph();

    std::vector<Agnode_t*> nodes;
    for (const QSizeF& size : task.boxes) {
        Agnode_t* node = agnode(graph, QByteArray::number(static_cast<qulonglong>(nodes.size())).data(), 1);
        setAttribute(node, "width", inches(size.width()));
        setAttribute(node, "height", inches(size.height()));
        nodes.push_back(node);
    }
    std::vector<Agedge_t*> edges;
    for (const Arc& arc : task.arcs) {
        edges.push_back(agedge(graph, nodes.at(arc.source), nodes.at(arc.target), nullptr, 1));
    }
    if (gvLayout(context, graph, "dot") != 0) {
        return std::nullopt;
    }

    GraphLayout layout;
    for (Agnode_t* node : nodes) {
        QRectF box({}, task.boxes[layout.boxes.size()]);
        box.moveCenter(pixelOf(ND_coord(node)));
        layout.boxes << box;
    }
    for (Agedge_t* edge : edges) {
        layout.routes << routeOf(edge);
    }
    return layout;
}

} // namespace

int runLayoutProcess() {
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly)) {
        return 1;
    }
    QDataStream in(input.readAll());
    LayoutTask task;
    in >> task;
    const std::optional<GraphLayout> layout = in.status() == QDataStream::Ok ? runDot(task) : std::nullopt;
    if (!layout) {
        return 1;
    }
    QDataStream out(&output);
    out << *layout;
    return output.flush() ? 0 : 1;
}

} // namespace tributary
