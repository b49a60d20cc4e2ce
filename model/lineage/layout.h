// Places boxes and routes the arcs between them, from left to right. Units are pixels, and y points down.
#pragma once

#include "model/base/job.h"
#include "model/lineage/digraph.h"

#include <QList>
#include <QRectF>
#include <QStringList>

#include <chrono>

namespace tributary {

/// Sizes only: no user's text reaches the layout engine.
struct LayoutTask {
    static constexpr double columnGap = 36;
    static constexpr double rowGap = 28;

    QList<QSizeF> boxes{};
    QList<Arc> arcs{};

    bool operator==(const LayoutTask&) const = default;
};

/// A chain of cubic Bézier curves from an arc's source to its target: a start, then three points a curve.
using Route = QList<QPointF>;

struct GraphLayout {
    QList<QRectF> boxes{};
    QList<Route> routes{};
    QString fallbackReason{}; ///< Why this is the plain layout; empty if Graphviz made it.
};

/// Graphviz can neither be cancelled nor be trusted not to exit, so it runs as a child process.
struct LayoutProgram {
    static constexpr const char* subcommand = "layout-graph";

    QString path{}; ///< Empty: this executable.
    QStringList arguments{subcommand};
    std::chrono::milliseconds deadline = std::chrono::seconds(5);
};

/// Graphviz's layout, or the plain one if that fails or overruns. It waits, so call it in a job.
GraphLayout layOut(const LayoutTask& task, const LayoutProgram& program, const Job& job);

/// Columns by distance from the sources, in about linear time. Routes may cross boxes.
GraphLayout plainLayout(const LayoutTask& task);

/// One curve that leaves and arrives horizontally, heading right.
Route curveBetween(QPointF from, QPointF to);

} // namespace tributary
