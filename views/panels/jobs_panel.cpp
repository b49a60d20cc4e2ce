#include "views/panels/jobs_panel.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/document/job_strip.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QProgressBar>
#include <QTime>
#include <QToolButton>
#include <QTreeWidget>

namespace tributary {
namespace {

enum JobColumn : std::uint8_t { JobTitle, JobStart, JobStatus, JobResult };

} // namespace

JobsPanel::JobsPanel(Jobs& jobs, QWidget* parent) : QStackedWidget(parent), m_list(new QTreeWidget) {
    const int letter = fontMetrics().horizontalAdvance('n');
    m_list->setObjectName("jobs");
    m_list->setAccessibleName(Tr::tr("Jobs"));
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->setHeaderLabels({Tr::tr("Job"), Tr::tr("Started"), Tr::tr("Status"), Tr::tr("Result")});
    m_list->setColumnWidth(JobTitle, 30 * letter);
    m_list->setColumnWidth(JobStart, 10 * letter);
    m_list->setColumnWidth(JobStatus, 20 * letter);
    connect(m_list, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        showNote(this, item->text(JobTitle), item->data(JobResult, Qt::UserRole).toString());
    });
    addWidget(new EmptyState({}, Tr::tr("No jobs yet"), Tr::tr("Loads, activations and exports appear here.")));
    addWidget(m_list);
    connect(&jobs, &Jobs::added, this, &JobsPanel::addTask);
}

void JobsPanel::addTask(Task* task) {
    if (task->title().isEmpty()) {
        return;
    }
    constexpr int mostKept = 200;
    const int last = m_list->topLevelItemCount() - 1;
    if (last >= mostKept && m_list->itemWidget(m_list->topLevelItem(last), JobStatus) == nullptr) {
        delete m_list->takeTopLevelItem(last);
    }
    auto* item =
        new QTreeWidgetItem({task->title(), QTime::currentTime().toString(), {}, Tr::tr("Waiting for its turn")});
    item->setIcon(JobTitle, iconOf(Icon::Waiting));
    m_list->insertTopLevelItem(0, item);
    m_list->setItemWidget(item, JobStatus, makeProgress(task, item));
    m_list->scrollToTop();
    setCurrentWidget(m_list);
    QElapsedTimer clock;
    clock.start();
    connect(task, &Task::finished, this, [this, task, item, clock] { showOutcome(*task, item, clock.elapsed()); });
}

QWidget* JobsPanel::makeProgress(Task* task, QTreeWidgetItem* item) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(10);
    auto* cancel = new QToolButton;
    cancel->setIcon(iconOf(Icon::Cancel));
    cancel->setText(Tr::tr("Cancel"));
    cancel->setToolTip(cancel->text());
    cancel->setAutoRaise(true);
    connect(cancel, &QToolButton::clicked, task, &Task::cancel);
    connect(task, &Task::progressed, bar, [task, bar, item] {
        showProgress(*bar, task->progress());
        item->setText(JobResult, task->progress().step);
    });
    auto* box = new QWidget;
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins(3, 0, 3, 0);
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);
    return box;
}

void JobsPanel::showOutcome(const Task& task, QTreeWidgetItem* item, qint64 milliseconds) {
    m_list->removeItemWidget(item, JobStatus);
    if (task.state() == Task::State::Done) {
        item->setIcon(JobTitle, iconOf(Icon::Done));
        item->setText(JobStatus,
                      Tr::tr("Done in %1 s").arg(locale().toString(static_cast<double>(milliseconds) / 1000, 'f', 2)));
    } else {
        const bool failed = task.state() == Task::State::Failed;
        item->setIcon(JobTitle, iconOf(failed ? Icon::Error : Icon::Cancel));
        item->setText(JobStatus, failed ? Tr::tr("Failed") : Tr::tr("Cancelled"));
    }
    item->setText(JobResult, task.summary().simplified());
    item->setData(JobResult, Qt::UserRole, task.summary());
    item->setToolTip(JobResult, plainToolTip(task.summary()));
}

} // namespace tributary
