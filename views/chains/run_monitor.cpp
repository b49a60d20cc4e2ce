#include "views/chains/run_monitor.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/document/request_labels.h"
#include "views/editors/controls.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeWidget>

namespace tributary {
namespace {

constexpr int durationColumn = 3;

StepLook lookOfStatus(ChainStatus status) {
    switch (status) {
    case ChainStatus::Running: return {.tone = Tone::Info, .badge = Icon::Run};
    case ChainStatus::Succeeded: return {.tone = Tone::Good, .badge = Icon::Done};
    case ChainStatus::Failed: return {.tone = Tone::Bad, .badge = Icon::Error};
    case ChainStatus::Cancelled: return {.tone = Tone::Warning, .badge = Icon::Cancel};
    case ChainStatus::Interrupted: return {.tone = Tone::Warning, .badge = Icon::Warning};
    case ChainStatus::Waiting: return {.tone = Tone::Muted, .badge = Icon::Waiting};
    default: return {.tone = Tone::Muted};
    }
}

QString runDuration(std::int64_t milliseconds) {
    constexpr std::int64_t minute = 60'000;
    return milliseconds < minute
               ? Tr::tr("%1 s").arg(QLocale().toString(static_cast<double>(milliseconds) / 1000, 'f', 1))
               : Tr::tr("%1 min %2 s").arg(milliseconds / minute).arg(milliseconds % minute / 1000);
}

QString runMoment(const QDateTime& time) {
    return timeText(Tsn{time.toMSecsSinceEpoch() * 1000});
}

QString stepStatusText(const StepRun& step) {
    const bool isTimed = step.status == ChainStatus::Succeeded || step.status == ChainStatus::Failed;
    return labelOf(step.status) + (isTimed ? " · " + runDuration(step.milliseconds) : QString());
}

QStringList stepReport(const StepRun& step, bool inDetail) {
    QStringList lines{step.path + ": " + stepStatusText(step)};
    if (step.isRemoved) {
        lines << Tr::tr("This step was removed before the restart.");
    }
    lines << step.log;
    if (inDetail && step.started.isValid()) {
        lines << Tr::tr("Started: %1").arg(runMoment(step.started));
        for (const Tsn tsn : step.requests) {
            lines << Tr::tr("Request %1").arg(textOf(tsn));
        }
    }
    if (inDetail && !step.earlierLog.isEmpty()) {
        lines << QString() << Tr::tr("Before the restart:") << step.earlierLog;
    }
    return lines;
}

} // namespace

RunMonitor::RunMonitor(Document& document, ObjectId chain)
    : m_document(document),
      m_chain(chain),
      m_panes(new QSplitter),
      m_view(new ChainView(ChainView::Use::Watching)),
      m_runs(new QTreeWidget),
      m_subChain(new QComboBox),
      m_messages(new QPlainTextEdit),
      m_empty(new EmptyState(iconOf(ObjectType::ProcessChain), Tr::tr("No runs yet"),
                             Tr::tr("Run the chain here, or with \"tributary run\". Its runs appear as they go."))) {
    m_view->setObjectName("runSteps");
    m_view->setAccessibleName(Tr::tr("Steps"));
    connect(m_view, &ChainView::chosenChanged, this, &RunMonitor::showMessages);
    connect(m_view, &ChainView::stepOpened, this, &RunMonitor::openStep);
    m_panes->addWidget(m_view);
    m_panes->addWidget(makeSide());
    m_panes->setChildrenCollapsible(false);
    m_panes->setSizes({560, 400});
    m_panes->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(m_panes, 1);
    layout->addWidget(m_empty, 1);

    // No change in the project tells that a run's process has died, so a running one is looked at again.
    m_poll.setInterval(250);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_reading.isPending()) {
            read();
        }
    });
    connect(&document, &Document::dataChanged, this, &RunMonitor::read);
    setFocusProxy(m_view);
    read();
}

QWidget* RunMonitor::makeSide() {
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Runs"));
    m_runs->setRootIsDecorated(false);
    m_runs->setUniformRowHeights(true);
    m_runs->setHeaderLabels({Tr::tr("No."), Tr::tr("Status"), Tr::tr("Started"), Tr::tr("Duration")});
    m_runs->headerItem()->setTextAlignment(durationColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_runs->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_runs, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        m_wanted = m_runs->indexOfTopLevelItem(item) > 0 ? item->text(0).toInt() : 0;
        read();
    });
    m_subChain->setObjectName("subChain");
    m_subChain->setAccessibleName(Tr::tr("Chain shown"));
    m_subChain->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_subChain, &QComboBox::activated, this, &RunMonitor::showPicture);
    m_messages->setObjectName("messages");
    m_messages->setAccessibleName(Tr::tr("Messages"));
    m_messages->setReadOnly(true);
    m_messages->setTabChangesFocus(true);

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(m_runs, 1);
    layout->addWidget(m_subChain);
    layout->addWidget(m_messages, 2);
    m_runs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_messages->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    return side;
}

void RunMonitor::follow(Task* task) {
    m_task = task;
    m_wanted = 0;
    m_view->choose({});
    connect(task, &Task::finished, this, &RunMonitor::read);
    m_poll.start();
}

void RunMonitor::read() {
    m_reading = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), chain = m_chain, number = m_wanted](const Job&) {
            return readChainLog(project, chain, number);
        },
        [this](ChainLog log) { adopt(std::move(log)); },
        [this](const Error& error) {
            m_poll.stop();
            m_empty->setText(Tr::tr("The project could not be read."), error.text());
            m_messages->setPlainText(error.text());
        });
}

void RunMonitor::adopt(ChainLog log) {
    const bool isRunning = !log.runs.empty() && log.runs.back().status == ChainStatus::Running;
    if (!isRunning && (m_task.isNull() || m_task->isFinished())) {
        m_poll.stop();
    } else if (!m_poll.isActive()) {
        m_poll.start();
    }
    if (log == m_log) {
        return;
    }
    m_log = std::move(log);
    m_panes->setVisible(!m_log.runs.empty());
    m_empty->setVisible(m_log.runs.empty());
    showRuns();
    showSubChains();
    showPicture();
    Q_EMIT runsChanged();
}

void RunMonitor::showRuns() {
    const QSignalBlocker quiet(m_runs);
    const int count = static_cast<int>(m_log.runs.size());
    while (m_runs->topLevelItemCount() > count) {
        delete m_runs->topLevelItem(count);
    }
    int row = 0;
    for (const ChainRun& run : m_log.runs | std::views::reverse) {
        QTreeWidgetItem* item =
            row < m_runs->topLevelItemCount() ? m_runs->topLevelItem(row) : new QTreeWidgetItem(m_runs);
        item->setText(0, QString::number(run.number));
        item->setText(1, labelOf(run.status));
        item->setIcon(1, iconOf(lookOfStatus(run.status).badge.value_or(Icon::Waiting)));
        item->setText(2, runMoment(run.started));
        item->setText(durationColumn, run.status == ChainStatus::Running ? QString() : runDuration(run.milliseconds));
        item->setTextAlignment(durationColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (m_log.chosen && m_log.chosen->number == run.number && m_runs->currentItem() != item) {
            m_runs->setCurrentItem(item);
        }
        ++row;
    }
}

void RunMonitor::showSubChains() {
    const QString shown = m_subChain->currentData().toString();
    m_subChain->clear();
    for (const QString& path : m_log.definitions | std::views::keys) {
        const StepRun* step = stepAt(path);
        const auto badge = (step != nullptr ? lookOfStatus(step->status) : StepLook()).badge;
        m_subChain->addItem(badge ? iconOf(*badge) : iconOf(ObjectType::ProcessChain),
                            path.isEmpty() ? Tr::tr("The whole chain") : Tr::tr("Sub-chain %1").arg(path), path);
    }
    m_subChain->setCurrentIndex(std::max(0, m_subChain->findData(shown)));
    m_subChain->setVisible(m_subChain->count() > 1);
}

QString RunMonitor::pathOf(const Name& step) const {
    const QString outer = m_subChain->currentData().toString();
    return outer.isEmpty() || step.isEmpty() ? outer + step.text() : outer + PlannedStep::separator + step.text();
}

const StepRun* RunMonitor::stepAt(const QString& path) const {
    if (!m_log.chosen) {
        return nullptr;
    }
    const auto found = std::ranges::find(m_log.chosen->steps, path, &StepRun::path);
    return found == m_log.chosen->steps.end() ? nullptr : &*found;
}

void RunMonitor::showPicture() {
    const auto found = m_log.definitions.find(pathOf({}));
    const ProcessChain chain = found != m_log.definitions.end() ? found->second : ProcessChain();
    std::vector<StepLook> looks;
    for (const ChainStep& step : chain.steps) {
        const StepRun* run = stepAt(pathOf(step.name));
        looks.push_back(lookOfStatus(run != nullptr ? run->status : ChainStatus::Skipped));
        if (run != nullptr) {
            looks.back().caption = stepStatusText(*run);
            looks.back().toolTip = (QStringList(labelOf(run->status)) + run->log).join('\n');
        }
    }
    m_view->showChain(chain, looks);
    showMessages();
}

void RunMonitor::showMessages() {
    if (!m_log.chosen) {
        return;
    }
    const QString path = pathOf(m_view->chosen().step);
    QStringList paragraphs;
    if (path.isEmpty()) {
        paragraphs << m_log.chosen->summary();
        if (const int restarts = m_log.chosen->restarts; restarts > 0) {
            paragraphs.back() += ' ' + Tr::tr("It had %Ln restart(s).", nullptr, restarts);
        }
    }
    // What is under way or went wrong comes first.
    qsizetype failures = paragraphs.size();
    for (const StepRun& step : m_log.chosen->steps) {
        const bool isInside = path.isEmpty() || step.path.startsWith(path + PlannedStep::separator);
        if (step.path == path) {
            paragraphs.insert(failures++, stepReport(step, true).join('\n'));
        } else if (isInside && step.works() && step.started.isValid()) {
            paragraphs.insert(step.status == ChainStatus::Succeeded ? paragraphs.size() : failures++,
                              stepReport(step, false).join('\n'));
        }
    }
    if (const QString text = paragraphs.join("\n\n"); text != m_messages->toPlainText()) {
        const int scrolled = m_messages->verticalScrollBar()->value();
        m_messages->setPlainText(text);
        m_messages->verticalScrollBar()->setValue(scrolled);
    }
}

void RunMonitor::openStep(const Name& name) {
    const StepRun* step = name.isEmpty() ? nullptr : stepAt(pathOf(name));
    if (step != nullptr && step->kind == StepKind::Chain) {
        m_subChain->setCurrentIndex(m_subChain->findData(step->path));
        showPicture();
    } else if (step != nullptr && m_document.working().find(step->object) != nullptr) {
        m_document.open(step->kind == StepKind::Dtp ? View::Editor : View::Manage, ownerOf(step->object));
    }
}

} // namespace tributary
