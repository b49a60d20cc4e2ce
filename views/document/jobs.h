// Work off the window's thread: one queue for what writes the project, a pool for what reads it.
//
//     m_latest = jobs.read({}, this, [project, id](const Job& job) { return statusOf(project, id); },
//                          [this](const AdsoStatus& status) { show(status); });
//
// `work` runs on another thread, so it captures values only (a ProjectFile, a Catalog). `done` and `failed` run on the
// window's thread, and only while `context` lives. A cancelled task calls neither; see Task::finished.
#pragma once

#include "model/base/error.h"
#include "model/base/job.h"

#include <QPointer>
#include <QThreadPool>
#include <QWidget>

#include <memory>
#include <optional>
#include <variant>

namespace tributary {

/// One piece of work. It is deleted some time after it has finished, so keep it in a QPointer or a LatestTask.
class Task : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Queued, Running, Done, Failed, Cancelled };
    using Failure = std::function<void(const Error&)>;

    const QString& title() const { return m_title; }
    State state() const { return m_state; }
    bool isFinished() const { return m_state >= State::Done; }
    bool writes() const { return m_writes; }
    const Progress& progress() const { return m_progress; }
    /// What `done` returned, or the error's text.
    const QString& summary() const { return m_summary; }
    QObject* context() const { return m_context; }

    /// Words of its own for the question that the work may raise; see Jobs::write().
    void setQuestion(const QString& headline, const QString& accept);

    /// Asks the work to stop. Work that has already succeeded still ends as Done.
    void cancel();
    /// Cancels, and calls neither `done` nor `failed` whatever happens.
    void drop();

Q_SIGNALS:
    void progressed();
    /// After `done` or `failed`, in every outcome.
    void finished();

private:
    friend class Jobs;
    using QObject::QObject;

    QString m_title;
    State m_state = State::Queued;
    bool m_writes = false;
    bool m_dropped = false;
    Progress m_progress;
    QString m_summary;
    QString m_headline;
    QString m_accept;
    QPointer<QObject> m_context;
    std::stop_source m_stop;
    std::function<void(const Job&, bool)> m_work;
    std::function<QString()> m_done;
    Failure m_failed;
};

/// The guard against stale results: assigning a task drops the one before, and so does destruction.
class LatestTask {
public:
    LatestTask() = default;
    ~LatestTask() { drop(); }
    Q_DISABLE_COPY_MOVE(LatestTask)

    LatestTask& operator=(Task* task);
    void drop();
    bool isPending() const { return !m_task.isNull() && !m_task->isFinished(); }
    Task* get() const { return m_task; }

private:
    QPointer<Task> m_task;
};

class Jobs : public QObject {
    Q_OBJECT

public:
    explicit Jobs(QObject* parent = nullptr);
    /// Cancels everything, and waits for it to stop.
    ~Jobs() override;

    /// Where questions and errors appear.
    void setWindow(QWidget* window) { m_window = window; }
    QWidget* window() const { return m_window; }

    /// Runs `work(const Job&)` in the pool, then `done(result)`, or `done()` where there is no result.
    /// A task with a title is listed under Jobs, with the QString that `done` returns, if it returns one.
    /// Without `failed`, an error appears in a message box. The task is cancelled when `context` dies.
    template <typename Work, typename Done>
    Task* read(const QString& title, QObject* context, Work work, Done done, Task::Failure failed = {}) {
        return add(false, title, context, std::move(work), std::move(done), std::move(failed));
    }

    /// Like read(), but one after another, and the work goes on when `context` dies.
    /// If it is `work(const Job&, bool confirmed)` and throws Error::Code::NeedsConfirmation, the user is asked, and
    /// it runs again confirmed or ends as cancelled.
    template <typename Work, typename Done>
    Task* write(const QString& title, QObject* context, Work work, Done done, Task::Failure failed = {}) {
        return add(true, title, context, std::move(work), std::move(done), std::move(failed));
    }

    /// The unfinished tasks, oldest first.
    const std::vector<Task*>& tasks() const { return m_tasks; }
    bool isIdle() const { return m_tasks.empty(); }
    bool isWriting() const;
    void cancelAll();

Q_SIGNALS:
    void added(tributary::Task* task);
    void finished(tributary::Task* task);

private:
    /// Calls `function`, and gives std::monostate in place of void.
    template <typename Function, typename... Arguments>
    static auto valueOf(Function& function, Arguments&&... arguments) {
        if constexpr (std::is_void_v<std::invoke_result_t<Function&, Arguments...>>) {
            function(std::forward<Arguments>(arguments)...);
            return std::monostate();
        } else {
            return function(std::forward<Arguments>(arguments)...);
        }
    }

    template <typename Work, typename Done>
    Task* add(bool writes, const QString& title, QObject* context, Work work, Done done, Task::Failure failed) {
        constexpr bool confirms = std::is_invocable_v<Work&, const Job&, bool>;
        auto run = [work = std::move(work)](const Job& job, [[maybe_unused]] bool confirmed) mutable {
            if constexpr (confirms) {
                return valueOf(work, job, confirmed);
            } else {
                return valueOf(work, job);
            }
        };
        using Result = decltype(run(Job(), false));
        const auto result = std::make_shared<std::optional<Result>>();
        auto deliver = [result, done = std::move(done)]() mutable {
            if constexpr (std::is_same_v<Result, std::monostate>) {
                return summaryOf(valueOf(done));
            } else {
                return summaryOf(valueOf(done, std::move(result->value())));
            }
        };
        auto* task = new Task(this);
        task->m_work = [result, run = std::move(run)](const Job& job, bool confirmed) mutable {
            result->emplace(run(job, confirmed));
        };
        task->m_done = std::move(deliver);
        task->m_failed = std::move(failed);
        return enlist(task, title, context, writes, confirms);
    }
    static QString summaryOf(std::monostate /*nothing*/) { return {}; }
    static QString summaryOf(const QString& text) { return text; }

    enum class Consent : std::uint8_t { NotOffered, MayAsk, Given };
    Task* enlist(Task* task, const QString& title, QObject* context, bool writes, bool confirms);
    void start(Task* task, Consent consent);
    static Job jobFor(Task* task);
    void askToGoOn(Task* task, const Error& error);
    void finish(Task* task, const std::optional<Error>& error);

    QPointer<QWidget> m_window;
    std::vector<Task*> m_tasks;
    QThreadPool m_writer;
    QThreadPool m_readers;
};

} // namespace tributary
