#include "views/chains/chain_editor.h"

#include "model/base/tr.h"
#include "views/chains/run_monitor.h"
#include "views/chains/steps_page.h"
#include "views/common/messages.h"
#include "views/document/job_strip.h"

#include <QAction>
#include <QTabWidget>

namespace tributary {
namespace {

/// Tells the job's outcome by throwing. A step's question is asked once the run has ended; `confirmed` is the answer.
QString runChainAsJob(const ProjectFile& project, ObjectId chain, bool restart, bool confirmed, const Job& job) {
    using enum ChainOptions::Confirmed;
    const ChainRun run = runChain(
        project, chain, {.restart = restart || confirmed, .confirmed = confirmed ? ThoseThatAsked : None}, job);
    if (run.status == ChainStatus::Succeeded) {
        return run.summary();
    }
    QStringList questions;
    for (const StepRun& step : run.steps) {
        if (step.asks && !confirmed) {
            questions << step.path + ": " + (step.log.isEmpty() ? step.earlierLog : step.log).join(' ');
        }
    }
    if (run.status == ChainStatus::Failed && !questions.isEmpty()) {
        throw Error(Error::Code::NeedsConfirmation, questions.join('\n'));
    }
    throw Error(run.status == ChainStatus::Cancelled ? Error::Code::Cancelled : Error::Code::BadValue, run.summary());
}

} // namespace

ChainEditor::ChainEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_pages(new QTabWidget),
      m_steps(new StepsPage(document, id)),
      m_monitor(new RunMonitor(document, id)),
      m_run(localAction(this, "runChain", Icon::Run, Tr::tr("Run"), {}, [this] { start(false); })),
      m_restart(localAction(this, "restartChain", Icon::Redo, Tr::tr("Restart"), {}, [this] { start(true); })) {
    m_restart->setToolTip(Tr::tr("Go on with the last run; its steps that succeeded do not run again"));
    addHeaderAction(m_run);
    addHeaderAction(m_restart);
    m_pages->setObjectName("pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_steps, Tr::tr("Steps"));
    m_pages->addTab(m_monitor, Tr::tr("Runs"));
    body().addWidget(m_pages, 1);
    body().addWidget(new JobStrip(document.jobs(), this));
    connect(m_monitor, &RunMonitor::runsChanged, this, &ChainEditor::refreshActions);
    connect(&document.jobs(), &Jobs::finished, this, &ChainEditor::refreshActions);
    setFocusProxy(m_steps);
    ChainEditor::refresh();
}

void ChainEditor::reveal(const Name& step) {
    m_pages->setCurrentWidget(m_steps);
    m_steps->reveal(step);
}

void ChainEditor::refresh() {
    m_steps->refresh();
    refreshActions();
}

bool ChainEditor::isRunningHere() const {
    return std::ranges::count(document().jobs().tasks(), this, &Task::context) > 0;
}

void ChainEditor::refreshActions() {
    const ChainRun* newest = m_monitor->newestRun();
    const bool isIdle = !isRunningHere() && (newest == nullptr || newest->status != ChainStatus::Running);
    m_run->setEnabled(isIdle);
    m_restart->setEnabled(isIdle && newest != nullptr && newest->canRestart());
    m_pages->setTabText(1, newest == nullptr || newest->status == ChainStatus::Succeeded
                               ? Tr::tr("Runs")
                               : Tr::tr("Runs") + " · " + labelOf(newest->status));
}

void ChainEditor::start(bool restart) {
    document().whenDeployed({objectId()}, this, [this, restart] {
        m_pages->setCurrentWidget(m_monitor);
        if (isRunningHere()) {
            return;
        }
        const QString chain = title();
        Task* task = document().jobs().write(
            Tr::tr("Run %1").arg(chain), this,
            [project = document().project(), id = objectId(), restart](const Job& job, bool confirmed) {
                return runChainAsJob(project, id, restart, confirmed, job);
            },
            [](const QString& summary) { return summary; },
            [this, chain](const Error& error) {
                // The monitor shows a failed step, but not why a chain could not start.
                if (error.code() != Error::Code::BadValue || !m_monitor->isVisible()) {
                    showError(window(), Tr::tr("%1 failed.").arg(chain), error);
                }
            });
        task->setQuestion(Tr::tr("The chain stopped at a question. Restart it and go on anyway?"),
                          Tr::tr("Confirm and Restart"));
        m_monitor->follow(task);
        refreshActions();
    });
}

} // namespace tributary
