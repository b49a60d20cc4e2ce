#include "model/store/chain_history.h"

#include "model/base/tr.h"
#include "model/store/sqlite.h"

namespace tributary {
namespace {

template <typename Enum>
Enum keywordInHistory(const Database& database, const QString& word) {
    const auto value = fromKeyword<Enum>(word);
    if (!value) {
        throw database.damaged(word);
    }
    return *value;
}

std::optional<std::int64_t> storedMoment(const QDateTime& time) {
    return time.isValid() ? std::optional<std::int64_t>(time.toMSecsSinceEpoch()) : std::nullopt;
}

QDateTime momentAt(const Statement& row, int column) {
    return row.isNull(column) ? QDateTime() : QDateTime::fromMSecsSinceEpoch(row.integer(column), Qt::UTC);
}

} // namespace

QString labelOf(ChainStatus status) {
    switch (status) {
    case ChainStatus::Waiting: return Tr::tr("Waiting");
    case ChainStatus::Running: return Tr::tr("Running");
    case ChainStatus::Succeeded: return Tr::tr("Succeeded");
    case ChainStatus::Failed: return Tr::tr("Failed");
    case ChainStatus::Cancelled: return Tr::tr("Cancelled");
    case ChainStatus::Interrupted: return Tr::tr("Interrupted");
    case ChainStatus::Skipped: return Tr::tr("Skipped");
    }
    Q_UNREACHABLE();
}

void ChainRun::endAs(ChainStatus ending) {
    status = ending;
    for (StepRun& step : steps) {
        if (step.status == ChainStatus::Running) {
            step.status = ending;
        } else if (step.status == ChainStatus::Waiting) {
            step.status = ChainStatus::Skipped;
        }
    }
}

QString ChainRun::summary() const {
    QStringList failed;
    for (const StepRun& step : steps) {
        if (step.works() && !step.isRemoved && step.status == ChainStatus::Failed) {
            failed << step.path;
        }
    }
    switch (status) {
    case ChainStatus::Succeeded: return Tr::tr("Run %1 succeeded.").arg(number);
    case ChainStatus::Failed: return Tr::tr("Run %1 failed at %2.").arg(QString::number(number), failed.join(", "));
    case ChainStatus::Cancelled: return Tr::tr("Run %1 was cancelled.").arg(number);
    case ChainStatus::Interrupted: return Tr::tr("Run %1 was interrupted: its program ended early.").arg(number);
    default: return Tr::tr("Run %1 is under way.").arg(number);
    }
}

std::vector<ChainRun> ChainHistory::runs() const {
    std::vector<ChainRun> runs;
    for (Statement row = m_database->query("SELECT run, version, status, started, milliseconds, restarts "
                                           "FROM trib$chain_runs WHERE chain = ? ORDER BY run",
                                           m_chain);
         row.step();) {
        runs.push_back({.chain = m_chain,
                        .number = static_cast<int>(row.integer(0)),
                        .version = row.integer(1),
                        .status = keywordInHistory<ChainStatus>(*m_database, row.text(2)),
                        .started = momentAt(row, 3),
                        .milliseconds = row.integer(4),
                        .restarts = static_cast<int>(row.integer(5))});
    }
    return runs;
}

std::vector<StepRun> ChainHistory::stepsOf(int run) const {
    std::vector<StepRun> steps;
    for (Statement row = m_database->query(
             "SELECT path, kind, object, object_name, version, status, started, milliseconds, last_tsn, requests, log, "
             "earlier_log, asks, removed FROM trib$chain_steps WHERE chain = ? AND run = ? ORDER BY position",
             m_chain, std::int64_t{run});
         row.step();) {
        steps.push_back({.path = row.text(0),
                         .kind = keywordInHistory<StepKind>(*m_database, row.text(1)),
                         .object = ObjectId{row.integer(2)},
                         .objectName = Name(row.text(3)),
                         .version = row.integer(4),
                         .status = keywordInHistory<ChainStatus>(*m_database, row.text(5)),
                         .started = momentAt(row, 6),
                         .milliseconds = row.integer(7),
                         .lastTsn = row.optional<Tsn>(8),
                         .log = row.text(10).split('\n', Qt::SkipEmptyParts),
                         .earlierLog = row.text(11).split('\n', Qt::SkipEmptyParts),
                         .asks = row.integer(12) != 0,
                         .isRemoved = row.integer(13) != 0});
        for (const QString& tsn : row.text(9).split(',', Qt::SkipEmptyParts)) {
            steps.back().requests.push_back(Tsn{tsn.toLongLong()});
        }
    }
    return steps;
}

void ChainHistory::put(const ChainRun& run, std::span<const StepRun> stored) const {
    const std::int64_t number = run.number;
    m_database->execute("INSERT OR REPLACE INTO trib$chain_runs VALUES (?, ?, ?, ?, ?, ?, ?)", m_chain, number,
                        run.version, keyword(run.status), storedMoment(run.started), run.milliseconds,
                        std::int64_t{run.restarts});
    Statement insert(*m_database, "INSERT OR REPLACE INTO trib$chain_steps "
                                  "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t position = 0; position < run.steps.size(); ++position) {
        const StepRun& step = run.steps[position];
        if (position < stored.size() && step == stored[position]) {
            continue;
        }
        QStringList requests;
        for (const Tsn tsn : step.requests) {
            requests << QString::number(static_cast<std::int64_t>(tsn));
        }
        insert
            .with(m_chain, number, static_cast<std::int64_t>(position), step.path, keyword(step.kind), step.object,
                  step.objectName.text(), step.version, keyword(step.status), storedMoment(step.started),
                  step.milliseconds, step.lastTsn, requests.join(','), step.log.join('\n'), step.earlierLog.join('\n'),
                  std::int64_t{step.asks ? 1 : 0}, std::int64_t{step.isRemoved ? 1 : 0})
            .step();
    }
    m_database->execute("DELETE FROM trib$chain_steps WHERE chain = ? AND run = ? AND position >= ?", m_chain, number,
                        static_cast<std::int64_t>(run.steps.size()));
    m_database->execute("DELETE FROM trib$chain_steps WHERE chain = ? AND run <= ?", m_chain, number - keptRuns);
    m_database->execute("DELETE FROM trib$chain_runs WHERE chain = ? AND run <= ?", m_chain, number - keptRuns);
    m_database->script("UPDATE trib$project SET data_revision = data_revision + 1");
}

void ChainHistory::clear() const {
    m_database->execute("DELETE FROM trib$chain_steps WHERE chain = ?", m_chain);
    m_database->execute("DELETE FROM trib$chain_runs WHERE chain = ?", m_chain);
}

} // namespace tributary
