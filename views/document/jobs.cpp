#include "views/document/jobs.h"

#include "model/base/tr.h"
#include "views/common/messages.h"

#include <QDeadlineTimer>

namespace tributary {
namespace {

std::optional<Error> attempt(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    } catch (const std::exception& error) {
        return Error(Error::Code::Storage, Tr::tr("Unexpected failure: %1").arg(QString::fromLocal8Bit(error.what())));
    }
}

} // namespace

void Task::setQuestion(const QString& headline, const QString& accept) {
    m_headline = headline;
    m_accept = accept;
}

void Task::cancel() {
    m_stop.request_stop();
}

void Task::drop() {
    m_dropped = true;
    cancel();
}

LatestTask& LatestTask::operator=(Task* task) {
    drop();
    m_task = task;
    return *this;
}

void LatestTask::drop() {
    if (!m_task.isNull()) {
        m_task->drop();
    }
    m_task.clear();
}

Jobs::Jobs(QObject* parent) : QObject(parent) {
    m_writer.setMaxThreadCount(1);
    // More threads than cores, so that a long query or export does not hold up a grid's next page.
    m_readers.setMaxThreadCount(QThread::idealThreadCount() + 4);
}

Jobs::~Jobs() {
    cancelAll();
    m_writer.waitForDone();
    m_readers.waitForDone();
}

bool Jobs::isWriting() const {
    return std::ranges::any_of(m_tasks, &Task::writes);
}

void Jobs::cancelAll() {
    std::ranges::for_each(m_tasks, &Task::cancel);
}

Task* Jobs::enlist(Task* task, const QString& title, QObject* context, bool writes, bool confirms) {
    task->m_title = title;
    task->setQuestion(Tr::tr("%1: go on?").arg(title), Tr::tr("Go On"));
    task->m_context = context;
    task->m_writes = writes;
    if (!writes) {
        connect(context, &QObject::destroyed, task, &Task::drop);
    }
    m_tasks.push_back(task);
    Q_EMIT added(task);
    start(task, confirms ? Consent::MayAsk : Consent::NotOffered);
    return task;
}

// The task outlives its run: only finish() deletes it, and the destructor waits for the threads.
void Jobs::start(Task* task, Consent consent) {
    (task->writes() ? m_writer : m_readers).start([this, task, consent, job = jobFor(task)] {
        const std::optional<Error> error = attempt([&] {
            job.report({}, 0, 0);
            task->m_work(job, consent == Consent::Given);
        });
        QMetaObject::invokeMethod(task, [this, task, consent, error] {
            if (error && error->code() == Error::Code::NeedsConfirmation && consent == Consent::MayAsk &&
                !task->m_stop.stop_requested()) {
                askToGoOn(task, *error);
            } else {
                finish(task, error);
            }
        });
    });
}

Job Jobs::jobFor(Task* task) {
    const auto sink = [task, step = QString(), pause = QDeadlineTimer(0)](const Progress& progress) mutable {
        if (progress.step == step && !pause.hasExpired()) {
            return;
        }
        step = progress.step;
        pause.setRemainingTime(50);
        QMetaObject::invokeMethod(task, [task, progress] {
            task->m_state = Task::State::Running;
            task->m_progress = progress;
            Q_EMIT task->progressed();
        });
    };
    return {.stop = task->m_stop.get_token(), .sink = sink};
}

void Jobs::askToGoOn(Task* task, const Error& error) {
    const QPointer<Task> waiting = task;
    const auto answer = [this, waiting](bool accepted) {
        if (waiting.isNull()) {
            return;
        }
        if (!accepted) {
            waiting->cancel();
        }
        start(waiting, Consent::Given);
    };
    confirm(m_window, {.headline = task->m_headline, .details = error.text(), .accept = task->m_accept},
            std::bind_front(answer, true), std::bind_front(answer, false));
}

void Jobs::finish(Task* task, const std::optional<Error>& error) {
    std::erase(m_tasks, task);
    const bool wanted = !task->m_dropped && !task->m_context.isNull();
    if (!error) {
        task->m_state = Task::State::Done;
        task->m_summary = wanted ? task->m_done() : QString();
    } else if (error->code() == Error::Code::Cancelled) {
        task->m_state = Task::State::Cancelled;
    } else {
        task->m_state = Task::State::Failed;
        task->m_summary = error->text();
        if (wanted && task->m_failed) {
            task->m_failed(*error);
        } else if (wanted || task->writes()) {
            const QString headline = task->title().isEmpty() ? Tr::tr("The project could not be read.")
                                                             : Tr::tr("%1 failed.").arg(task->title());
            showError(m_window, headline, *error);
        }
    }
    Q_EMIT task->finished();
    Q_EMIT finished(task);
    task->deleteLater();
}

} // namespace tributary
