// Reading the history of a chain.
#include "model/base/tr.h"
#include "model/files/csv_writer.h"
#include "model/project/chain_lock.h"
#include "model/project/chains.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"

namespace tributary {
namespace {

QString isoMoment(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODate);
}

} // namespace

ChainLog readChainLog(const ProjectFile& project, ObjectId chain, int number) {
    // The lock is tried before and after, since a run may end or start while it is read.
    const bool wasHeld = ChainLock::isHeld(project, chain);
    Reader reader(project);
    const ChainHistory history(reader, chain);
    ChainLog log{.runs = history.runs()};
    if (log.runs.empty()) {
        return log;
    }
    const auto wanted = std::ranges::find(log.runs, number, &ChainRun::number);
    ChainRun chosen = wanted != log.runs.end() ? *wanted : log.runs.back();
    chosen.steps = history.stepsOf(chosen.number);
    if (log.runs.back().status == ChainStatus::Running && !wasHeld && !ChainLock::isHeld(project, chain)) {
        log.runs.back().endAs(ChainStatus::Interrupted);
        if (chosen.status == ChainStatus::Running) {
            chosen.endAs(ChainStatus::Interrupted);
        }
    }
    const auto addDefinition = [&](const QString& path, std::int64_t version) {
        const Object object = readVersion(reader, version);
        if (const auto* definition = object.as<ProcessChain>()) {
            log.definitions.emplace(path, *definition);
        }
    };
    addDefinition({}, chosen.version);
    for (const StepRun& step : chosen.steps) {
        if (step.kind == StepKind::Chain) {
            addDefinition(step.path, step.version);
        }
    }
    log.chosen = std::move(chosen);
    return log;
}

void showChainRuns(const ProjectFile& project, ObjectId chain, CsvWriter& out) {
    const ChainLog log = readChainLog(project, chain);
    out.addRow({"run", "status", "started", "milliseconds", "restarts"});
    for (const ChainRun& run : log.runs) {
        out.addRow({QString::number(run.number), keyword(run.status), isoMoment(run.started),
                    QString::number(run.milliseconds), QString::number(run.restarts)});
    }
    out.finish();
}

void showChainSteps(const ProjectFile& project, ObjectId chain, std::optional<int> number, CsvWriter& out) {
    const ChainRun run = readChainLog(project, chain, number.value_or(0)).chosen.value_or(ChainRun{.number = -1});
    if (number && run.number != *number) {
        throw Error(Error::Code::NotFound, Tr::tr("The chain's history has no run %1.").arg(*number));
    }
    out.addRow(
        {"run", "step", "kind", "object", "status", "started", "milliseconds", "requests", "log", "earlier_log"});
    for (const StepRun& step : run.steps) {
        QStringList requests;
        for (const Tsn tsn : step.requests) {
            requests << textOf(tsn);
        }
        out.addRow({QString::number(run.number), step.path, keyword(step.kind), step.objectName.text(),
                    keyword(step.status), isoMoment(step.started), QString::number(step.milliseconds),
                    requests.join(' '), step.log.join(' '), step.earlierLog.join(' ')});
    }
    out.finish();
}

} // namespace tributary
