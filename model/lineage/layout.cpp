#include "model/lineage/layout.h"

#include "model/base/tr.h"
#include "model/lineage/layout_messages.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <algorithm>

namespace tributary {
namespace {

bool answers(const GraphLayout& layout, const LayoutTask& task) {
    const auto isChain = [](const Route& route) { return route.size() >= 4 && route.size() % 3 == 1; };
    return layout.boxes.size() == task.boxes.size() && layout.routes.size() == task.arcs.size() &&
           std::ranges::all_of(layout.routes, isChain);
}

/// False if the deadline or a stop came first; the process is then killed.
bool finishes(QProcess& process, std::chrono::milliseconds limit, const Job& job) {
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline(limit);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (deadline.hasExpired() || job.stop.stop_requested()) {
            process.kill();
            process.waitForFinished();
            return false;
        }
    }
    return true;
}

} // namespace

GraphLayout layOut(const LayoutTask& task, const LayoutProgram& program, const Job& job) {
    if (task.boxes.isEmpty()) {
        return {};
    }
    const auto fallBack = [&](const QString& reason) {
        job.checkStop();
        GraphLayout plain = plainLayout(task);
        plain.fallbackReason = reason;
        return plain;
    };

    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program.path.isEmpty() ? QCoreApplication::applicationFilePath() : program.path, program.arguments);
    if (!process.waitForStarted()) {
        return fallBack(Tr::tr("Graphviz could not be started."));
    }
    QDataStream pipes(&process);
    pipes << task;
    process.closeWriteChannel();
    if (!finishes(process, program.deadline, job)) {
        return fallBack(Tr::tr("Graphviz took too long."));
    }

    GraphLayout layout;
    pipes >> layout;
    const bool exitedWell = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    if (!exitedWell || pipes.status() != QDataStream::Ok || !answers(layout, task)) {
        return fallBack(Tr::tr("Graphviz could not lay out this graph."));
    }
    return layout;
}

Route curveBetween(QPointF from, QPointF to) {
    const double width = to.x() - from.x();
    const QPointF pull(width > 0 ? width / 2 : 4 * LayoutTask::columnGap, 0);
    return {from, from + pull, to - pull, to};
}

} // namespace tributary
