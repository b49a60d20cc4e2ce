// An open project: its definitions as edited, saved and deployed, its undo stack, its problems and its jobs.
// Views change objects only through add(), edit() and change(), and redraw on the signals.
#pragma once

#include "model/catalog/problem.h"
#include "model/project/definitions.h"
#include "views/document/catalog_patch.h"
#include "views/document/jobs.h"

#include <QUndoStack>

namespace tributary {

class RecoveryFile;

/// How the working version of an object stands to the deployed one.
enum class DraftState : std::uint8_t { Deployed, New, Changed, Removed };
QString labelOf(DraftState state);

/// What happened to the working catalog.
struct Change {
    std::vector<ObjectId> added{};
    std::vector<ObjectId> changed{};
    std::vector<ObjectId> removed{};
    bool languages = false;

    bool touches(ObjectId id) const;
};

/// The tabs that an object can have. Data is an ADSO's tables, Manage its requests.
enum class View : std::uint8_t { Editor, Data, Manage, Lineage };

/// A project's definitions at one moment.
struct ProjectState {
    Revision revision;
    Definitions definitions;

    /// Objects that equal those of `known` are shared with it, which makes later comparisons instant.
    static ProjectState read(const ProjectFile& project, const Catalog& known = {});
};

/// All that opening a project reads from disk; make it in a job.
struct OpenedProject {
    explicit OpenedProject(ProjectFile file);

    ProjectFile project;
    ProjectState state;
    std::shared_ptr<RecoveryFile> recovery;
    CatalogPatch recovered;
    std::optional<Error> recoveryError;
};

class Document : public QObject {
    Q_OBJECT

public:
    /// Edits that a crash has left become the first undo step.
    explicit Document(OpenedProject opened, QObject* parent = nullptr);
    ~Document() override;

    const ProjectFile& project() const { return m_project; }
    Jobs& jobs() { return m_jobs; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// What the editors show. Copy it for a job; pointers into it last until the next change.
    const Catalog& working() const { return m_working; }
    const Catalog& saved() const { return m_state.definitions.saved; }
    /// What runs and is exported.
    const Catalog& deployed() const { return m_state.definitions.deployed; }

    /// One undo step, named `text`, that may span objects; none if nothing changes. Steps in a row that have the same
    /// `mergeKey` and objects become one, as typing should.
    void change(const QString& text, const std::function<void(Catalog&)>& modify, const QString& mergeKey = {});
    /// Changes one object; its dependants follow where it or its fields are renamed.
    void edit(ObjectId id, const QString& text, const std::function<void(Object&)>& modify,
              const QString& mergeKey = {});
    ObjectId add(Object object);

    DraftState stateOf(ObjectId id) const;
    /// The objects whose working version is not the deployed one, removed ones too.
    std::vector<ObjectId> drafts() const { return m_working.changedSince(deployed()); }
    /// The drafts that must be deployed for these objects to run as they are shown.
    std::vector<ObjectId> draftsNeededBy(const std::vector<ObjectId>& ids) const;
    /// "ADSO ORDERS", also for a removed draft.
    QString labelOf(ObjectId id) const;
    bool isModified() const { return m_modified; }
    bool isModified(ObjectId id) const { return !agreeOn(id, m_working, saved()); }

    /// Of the working catalog. They follow an edit after a moment; see problemsChanged().
    const std::vector<Problem>& problems() const { return m_problems; }
    std::vector<Problem> problemsOf(ObjectId id) const;

    /// The language in which views show descriptions.
    const Language& language() const { return m_language; }
    void setLanguage(const Language& language);
    /// The text in that language, or else another one, marked: "Orders [en]".
    QString textOf(const Descriptions& descriptions) const;

    /// Stores all edits as drafts. `then` runs on success, here and below, if `context` still lives.
    void save(QObject* context = nullptr, std::function<void()> then = {});
    /// Deploys draftsNeededBy(ids), and asks first if stored data would be lost.
    void deploy(const std::vector<ObjectId>& ids, QObject* context = nullptr, std::function<void()> then = {});
    /// Calls `then` at once if no draft is needed; else it offers to deploy them first.
    void whenDeployed(const std::vector<ObjectId>& ids, QObject* context, std::function<void()> then);
    /// Gives up the unsaved edits, and with them the recovery file.
    void discardEdits();

    /// Looks for changes in the project file now. That also happens after each write, and once a second.
    void refresh();
    /// Asks the window to show an object, and in it a field.
    void open(View view, ObjectId id, const Name& field = {}) { Q_EMIT openRequested(view, id, field); }

Q_SIGNALS:
    /// The working catalog changed: by an edit, undo, redo or another process.
    void changed(const tributary::Change& change);
    /// saved() or deployed() changed, and so perhaps stateOf() and isModified().
    void stored();
    void problemsChanged();
    void languageChanged();
    /// Some ADSO's rows or requests changed, here or in another process.
    void dataChanged();
    void openRequested(tributary::View view, tributary::ObjectId id, const tributary::Name& field);
    /// Something the user should know but need not answer.
    void noticed(const QString& text);

private:
    class Command;

    void apply(const CatalogPatch& patch);
    void keepRecovery();
    void checkProblems();
    void recover(const OpenedProject& opened);
    void adopt(ProjectState state, const std::vector<ObjectId>& ownChanges = {});
    void adoptOwnWrite(const Catalog& written, const std::vector<ObjectId>& ids, ProjectState state);
    void watchOwnWrite(const Task* task);
    bool isInUndoStack(const std::vector<ObjectId>& ids) const;

    ProjectFile m_project;
    ProjectState m_state;
    Catalog m_working;
    Language m_language;
    std::vector<Problem> m_problems;
    bool m_modified = false;
    bool m_recoveryFailed = false;
    bool m_unreadable = false;
    int m_ownWrites = 0;
    std::shared_ptr<RecoveryFile> m_recovery;
    QThreadPool m_recoveryWriter; ///< Its own thread, so that an edit is on disk even while a long load runs.
    QUndoStack m_undoStack;
    Jobs m_jobs;
    LatestTask m_check;
    LatestTask m_poll;
};

} // namespace tributary
