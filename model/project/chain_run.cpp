// Running a process chain: one step after another, each written to the history before it starts.
#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/chain_plan.h"
#include "model/catalog/problem.h"
#include "model/project/chain_lock.h"
#include "model/project/chain_restart.h"
#include "model/project/chains.h"
#include "model/project/definitions.h"
#include "model/project/loading.h"
#include "model/project/managing.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace tributary {
namespace {

const Object& runnableChain(const Catalog& catalog, ObjectId chain) {
    refuseProblems(catalog, catalog.withNeeds({chain}), Severity::BlocksRun);
    return catalog.get(chain);
}

void noteRequests(StepRun& step, std::span<const Request> requests) {
    for (const Request& request : requests) {
        step.requests.push_back(request.tsn);
        step.log << request.summary() << request.log;
    }
}

class ChainRunner {
public:
    ChainRunner(const ProjectFile& project, ObjectId chain, const ChainOptions& options, const Job& job)
        : m_project(project),
          m_options(options),
          m_job(job),
          m_catalog(readDeployed(project)),
          m_chain(runnableChain(m_catalog, chain)),
          m_plan(m_chain, m_catalog),
          m_outcomes(m_plan.steps.size(), ChainStatus::Skipped) {
        m_locks.try_emplace(chain, project, m_chain);
        for (const PlannedStep& planned : m_plan.steps) {
            if (planned.step->kind == StepKind::Chain) {
                m_locks.try_emplace(planned.object->id, project, *planned.object);
            }
        }
    }

    ChainRun run() {
        write([this](Database& database) { begin(database); });
        m_timer.start();
        m_run.endAs(runSteps(0, m_plan.steps.size()));
        record();
        return m_run;
    }

private:
    /// Nobody is there to try again under cron, so another writer is waited for.
    void patiently(const std::function<void()>& work) const {
        for (const QDeadlineTimer deadline(m_options.patience);;) {
            try {
                work();
                return;
            } catch (const Error& error) {
                if (error.code() != Error::Code::Busy || deadline.hasExpired()) {
                    throw;
                }
            }
            m_job.report(Tr::tr("Waiting for another program that is writing the project"), 0, 0);
        }
    }

    /// Cancel does not stop this, since the history must tell of it.
    void write(const std::function<void(Database&)>& change) const {
        patiently([&] {
            Writer writer(m_project, {});
            writer.transact([&] { change(writer); });
        });
    }

    /// Writes what has changed, and marks where the requests of a step that is about to start will begin.
    void record(StepRun* starting = nullptr) {
        m_run.milliseconds += m_timer.restart();
        write([&](Database& database) {
            if (starting != nullptr && !starting->lastTsn) {
                starting->lastTsn = Tsn{database.integer("SELECT last_tsn FROM trib$project")};
            }
            if (deployedVersion(database, m_chain.id) != 0) { // It may have been deleted meanwhile.
                ChainHistory(database, m_chain.id).put(m_run, m_stored);
            }
        });
        m_stored = m_run.steps;
    }

    /// The newest run of a chain whose lock this run holds; if that is listed as running, its process has died.
    static std::optional<ChainRun> settleNewestRun(Database& database, ObjectId chain) {
        const ChainHistory history(database, chain);
        const std::vector<ChainRun> runs = history.runs();
        if (runs.empty()) {
            return std::nullopt;
        }
        ChainRun newest = runs.back();
        newest.steps = history.stepsOf(newest.number);
        if (newest.status == ChainStatus::Running) {
            newest.endAs(ChainStatus::Interrupted);
            history.put(newest, {});
        }
        return newest;
    }

    void begin(Database& database) {
        const std::optional<ChainRun> newest = settleNewestRun(database, m_chain.id);
        m_run = {.chain = m_chain.id,
                 .number = newest ? newest->number + 1 : 1,
                 .version = deployedVersion(database, m_chain.id),
                 .started = QDateTime::currentDateTimeUtc()};
        for (const PlannedStep& planned : m_plan.steps) {
            m_run.steps.push_back({.path = planned.path, .kind = planned.step->kind});
            StepRun& step = m_run.steps.back();
            if (planned.object != nullptr) {
                step.object = planned.object->id;
                step.objectName = planned.object->name;
            }
            if (step.kind == StepKind::Chain) {
                step.version = deployedVersion(database, step.object);
                settleNewestRun(database, step.object);
            }
        }
        if (!m_options.restart) {
            return;
        }
        if (!newest || !newest->canRestart()) {
            throw Error(Error::Code::Refused,
                        newest ? Tr::tr("The last run succeeded, so there is nothing to restart.")
                               : Tr::tr("This chain has not run yet, so there is nothing to restart."),
                        {.object = m_chain.name.text()});
        }
        m_run.number = newest->number;
        m_run.started = newest->started;
        m_run.milliseconds = newest->milliseconds;
        m_run.restarts = newest->restarts + 1;
        takeOverSteps(m_run.steps, newest->steps, database);
    }

    bool isDue(const PlannedStep& planned) const {
        const auto isTaken = [this](const StepLink& link) {
            const ChainStatus outcome = m_outcomes[link.step];
            return (outcome == ChainStatus::Succeeded && link.on != LinkCondition::Error) ||
                   (outcome == ChainStatus::Failed && link.on != LinkCondition::Success);
        };
        return planned.step->kind == StepKind::Or ? std::ranges::any_of(planned.before, isTaken)
                                                  : std::ranges::all_of(planned.before, isTaken);
    }

    /// Runs the steps of one chain, and gives its outcome.
    ChainStatus runSteps(std::size_t first, std::size_t end) {
        ChainStatus outcome = ChainStatus::Succeeded;
        for (std::size_t index = first; index < end; index = m_plan.steps[index].end) {
            if (m_job.stop.stop_requested()) {
                return ChainStatus::Cancelled;
            }
            StepRun& step = m_run.steps[index];
            if (!isDue(m_plan.steps[index])) {
                skip(index);
            } else if (step.works() && step.status == ChainStatus::Succeeded) {
                m_outcomes[index] = ChainStatus::Succeeded;
            } else {
                m_outcomes[index] = runStep(index);
            }
            announce(index);
            if (m_outcomes[index] == ChainStatus::Cancelled) {
                return ChainStatus::Cancelled;
            }
            outcome = m_outcomes[index] == ChainStatus::Failed ? ChainStatus::Failed : outcome;
        }
        return outcome;
    }

    void skip(std::size_t index) {
        for (StepRun& step : std::span(m_run.steps).subspan(index, m_plan.steps[index].end - index)) {
            step.status = step.status == ChainStatus::Waiting ? ChainStatus::Skipped : step.status;
        }
    }

    void announce(std::size_t index) const {
        StepRun step = m_run.steps[index];
        if (!m_options.stepEnded || step.object == ObjectId{}) {
            return;
        }
        if (step.status == ChainStatus::Succeeded && !m_started.contains(index)) {
            step.log = {Tr::tr("It ran before the restart, and does not run again.")};
        }
        m_options.stepEnded(step);
    }

    ChainStatus runStep(std::size_t index) {
        StepRun& step = m_run.steps[index];
        QElapsedTimer timer;
        timer.start();
        m_started.insert(index);
        step.started = step.started.isValid() ? step.started : QDateTime::currentDateTimeUtc();
        step.status = ChainStatus::Running;
        step.status = step.works() ? work(m_plan.steps[index], step) : runSteps(index + 1, m_plan.steps[index].end);
        step.milliseconds += timer.elapsed();
        return step.status;
    }

    ChainStatus work(const PlannedStep& planned, StepRun& step) {
        using enum ChainOptions::Confirmed;
        const bool asked = std::exchange(step.asks, false);
        const bool confirmed = m_options.confirmed == All || (m_options.confirmed == ThoseThatAsked && asked);
        Job job{.stop = m_job.stop};
        if (m_job.sink) {
            job.sink = [&](const Progress& progress) {
                m_job.sink({step.path + ": " + progress.step, progress.done, progress.total});
            };
        }
        record(&step);
        try {
            patiently([&] { carryOut(planned, step, confirmed, job); });
            return ChainStatus::Succeeded;
        } catch (const Error& error) {
            if (step.kind == StepKind::Dtp) {
                noteRequests(step, loadsOf(step, m_project, m_catalog));
            }
            if (error.code() == Error::Code::Cancelled) {
                return ChainStatus::Cancelled;
            }
            step.log << error.text();
            step.asks = error.code() == Error::Code::NeedsConfirmation;
        } catch (const std::bad_alloc&) {
            step.log << Tr::tr("There is not enough memory.");
        }
        return ChainStatus::Failed;
    }

    void carryOut(const PlannedStep& planned, StepRun& step, bool confirmed, const Job& job) const {
        QString idle;
        if (step.kind == StepKind::Dtp) {
            load(step, *planned.object->as<Dtp>(), confirmed, job);
            idle = Tr::tr("The source has no new data.");
        } else if (step.kind == StepKind::Activate) {
            noteRequests(step, activate(m_project, step.object, {}, job));
            idle = Tr::tr("Nothing to activate.");
        } else {
            step.log << cleanLogOf(step.object, planned.step->olderThanDays, job);
            idle = Tr::tr("The change log holds nothing that old.");
        }
        if (step.log.isEmpty()) {
            step.log << idle;
        }
    }

    void load(StepRun& step, const Dtp& dtp, bool confirmed, const Job& job) const {
        std::vector<Request> loads = m_options.restart ? loadsOf(step, m_project, m_catalog) : std::vector<Request>();
        const int earlier = plural(loads.size());
        for (LoadOptions& options : runsLeftAfter(loads, dtp, m_project, m_catalog)) {
            options.confirmed = confirmed;
            std::ranges::move(runDtp(m_project, step.object, options, job), std::back_inserter(loads));
        }
        if (earlier > 0) {
            step.log << Tr::tr("It keeps %Ln load(s) from before the restart.", nullptr, earlier);
        }
        noteRequests(step, loads);
    }

    /// That a target has yet to fetch the log is no fault of the chain.
    QStringList cleanLogOf(ObjectId adso, int olderThanDays, const Job& job) const {
        try {
            return remove(m_project, adso, CleanLog{olderThanDays}, job);
        } catch (const Error& error) {
            if (error.code() != Error::Code::Refused) {
                throw;
            }
            return {error.message()};
        }
    }

    const ProjectFile& m_project;
    const ChainOptions& m_options;
    const Job& m_job;
    Catalog m_catalog;
    const Object& m_chain;
    ChainPlan m_plan;
    std::map<ObjectId, ChainLock> m_locks;
    /// What the links go by. A step that succeeded before a restart counts only once this run reaches it.
    std::vector<ChainStatus> m_outcomes;
    std::set<std::size_t> m_started;
    ChainRun m_run; ///< Its steps start with those of the plan.
    std::vector<StepRun> m_stored;
    QElapsedTimer m_timer;
};

} // namespace

ChainRun runChain(const ProjectFile& project, ObjectId chain, const ChainOptions& options, const Job& job) {
    return ChainRunner(project, chain, options, job).run();
}

} // namespace tributary
