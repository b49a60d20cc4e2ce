// The document and the project file: saving, deploying, and taking over what other processes have changed.
#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/document/document.h"
#include "views/document/recovery_file.h"

#include <set>

namespace tributary {
namespace {

/// `then`, unless its context has died by the time it is called.
std::function<void()> guardedBy(QObject* context, std::function<void()> then) {
    return [alive = QPointer(context), then = std::move(then)] {
        if (then && !alive.isNull()) {
            then();
        }
    };
}

Catalog sharingWith(Catalog known, const Catalog& wanted) {
    if (known.size() == 0) {
        return wanted;
    }
    CatalogPatch::between(known, wanted).applyTo(known);
    return known;
}

} // namespace

ProjectState ProjectState::read(const ProjectFile& project, const Catalog& known) {
    // The revision comes first, so that a change in between is noticed at the next look.
    const Revision revision = revisionOf(project);
    const Definitions stored = readDefinitions(project);
    Catalog saved = sharingWith(known, stored.saved);
    return {.revision = revision,
            .definitions = {.deployed = sharingWith(saved, stored.deployed), .saved = std::move(saved)}};
}

OpenedProject::OpenedProject(ProjectFile file)
    : project(std::move(file)),
      state(ProjectState::read(project)),
      recovery(std::make_shared<RecoveryFile>(project.path())) {
    try {
        recovered = recovery->read();
    } catch (const Error& error) {
        recoveryError = error;
    }
}

std::vector<ObjectId> Document::draftsNeededBy(const std::vector<ObjectId>& ids) const {
    std::set<ObjectId> needed(ids.begin(), ids.end());
    for (std::size_t known = 0; known != needed.size();) {
        known = needed.size();
        for (const ObjectId id : m_working.withNeeds({needed.begin(), needed.end()})) {
            needed.insert(id);
            // A deployed object must give up a name that is used anew, and a deletion takes its dependants along.
            const Object* object = m_working.find(id);
            for (const Object* other :
                 object != nullptr ? deployed().matches({.name = object->name}) : deployed().dependants(id)) {
                needed.insert(other->id);
            }
        }
    }
    std::erase_if(needed, [this](ObjectId id) { return stateOf(id) == DraftState::Deployed; });
    return {needed.begin(), needed.end()};
}

void Document::save(QObject* context, std::function<void()> then) {
    finishTyping();
    const std::vector<ObjectId> ids = m_working.changedSince(saved());
    watchOwnWrite(m_jobs.write(
        Tr::tr("Save"), this,
        [project = m_project, written = m_working, ids](const Job& job) {
            saveDrafts(project, written, ids, job);
            return ProjectState::read(project, written);
        },
        [this, written = m_working, ids, then = guardedBy(context, std::move(then))](ProjectState state) {
            adoptOwnWrite(written, ids, std::move(state));
            then();
            return Tr::tr("Saved %Ln object(s).", nullptr, static_cast<int>(ids.size()));
        }));
}

void Document::deploy(const std::vector<ObjectId>& ids, QObject* context, std::function<void()> then) {
    finishTyping();
    const std::vector<ObjectId> needed = draftsNeededBy(ids);
    then = guardedBy(context, std::move(then));
    if (needed.empty()) {
        then();
        return;
    }
    const bool newLanguages = m_working.languages() != saved().languages();
    const auto work = [project = m_project, written = m_working, needed, newLanguages](const Job& job, bool confirmed) {
        if (newLanguages) {
            saveDrafts(project, written, {}, job);
        }
        const DataLoss dataLoss = confirmed ? DataLoss::Allow : DataLoss::Refuse;
        const QStringList notes = tributary::deploy(project, written, needed, dataLoss, job);
        return std::pair(notes, ProjectState::read(project, written));
    };
    const auto done = [this, written = m_working, needed, then](std::pair<QStringList, ProjectState> result) {
        adoptOwnWrite(written, needed, std::move(result.second));
        if (!result.first.isEmpty()) {
            Q_EMIT noticed(result.first.join('\n'));
        }
        then();
        result.first.prepend(Tr::tr("Deployed %Ln object(s).", nullptr, static_cast<int>(needed.size())));
        return result.first.join(' ');
    };
    Task* task = m_jobs.write(Tr::tr("Deploy"), this, work, done);
    task->setQuestion(Tr::tr("Deploying loses stored data for good. Deploy anyway?"), Tr::tr("Deploy and Lose Data"));
    watchOwnWrite(task);
}

void Document::whenDeployed(const std::vector<ObjectId>& ids, QObject* context, std::function<void()> then) {
    finishTyping();
    QStringList lines;
    for (const ObjectId id : draftsNeededBy(ids)) {
        lines << labelOf(id);
    }
    if (lines.isEmpty()) {
        then();
        return;
    }
    lines.sort();
    const auto accepted = [this, ids, then = guardedBy(context, std::move(then))] { deploy(ids, this, then); };
    confirm(m_jobs.window(),
            {.headline = Tr::tr("Only deployed objects run. Deploy these drafts first?"),
             .details = lines.join('\n'),
             .accept = Tr::tr("Deploy and Go On"),
             .destructive = false},
            guardedBy(this, accepted));
}

// While the document writes definitions it does not poll, or it would take its own write for another process's.
void Document::watchOwnWrite(const Task* task) {
    ++m_ownWrites;
    m_poll.drop();
    connect(task, &Task::finished, this, [this] { --m_ownWrites; });
}

void Document::refresh() {
    if (m_ownWrites > 0) {
        return;
    }
    const auto look = [project = m_project](const Job&) { return revisionOf(project); };
    const auto failed = [this](const Error& error) {
        if (error.code() != Error::Code::Busy && !std::exchange(m_unreadable, true)) {
            Q_EMIT noticed(error.text());
        }
    };
    const auto done = [this, failed](Revision now) {
        if (now.definitions != m_state.revision.definitions) {
            m_poll = m_jobs.read(
                {}, this,
                [project = m_project, known = m_working](const Job&) { return ProjectState::read(project, known); },
                [this](ProjectState state) { adopt(std::move(state)); }, failed);
            return;
        }
        m_unreadable = false;
        if (std::exchange(m_state.revision, now) != now) {
            Q_EMIT dataChanged();
        }
    };
    m_poll = m_jobs.read({}, this, look, done, failed);
}

void Document::adoptOwnWrite(const Catalog& written, const std::vector<ObjectId>& ids, ProjectState state) {
    // What was written is the new base, so that edits and undos made since then stay.
    std::vector<ObjectId> followers; // Deploy has made them follow renames.
    for (const ObjectId id : ids) {
        m_state.definitions.saved.takeFrom(written, id);
        std::ranges::transform(written.dependants(id), std::back_inserter(followers), &Object::id);
    }
    m_state.definitions.saved.setLanguages(written.languages());
    adopt(std::move(state), followers);
}

void Document::adopt(ProjectState state, const std::vector<ObjectId>& ownChanges) {
    Catalog merged = m_working;
    QStringList contested;
    const Catalog& theirs = state.definitions.saved;
    for (const ObjectId id : theirs.changedSince(saved())) {
        if (!isModified(id)) {
            merged.takeFrom(theirs, id);
        } else if (!agreeOn(id, m_working, theirs) && std::ranges::count(ownChanges, id) == 0) {
            contested << labelOf(id);
        }
    }
    if (m_working.languages() == saved().languages()) {
        merged.setLanguages(theirs.languages());
    }
    const CatalogPatch patch = CatalogPatch::between(m_working, merged);
    if (isInUndoStack(patch.ids)) {
        m_undoStack.clear(); // An undo would silently take the other process's change back too.
    }
    const ProjectState before = std::exchange(m_state, std::move(state));
    apply(patch);
    Q_EMIT stored();
    if (before.revision != m_state.revision) {
        Q_EMIT dataChanged();
    }
    if (!contested.isEmpty()) {
        Q_EMIT noticed(Tr::tr("Another program has changed what you are editing: %1. You still see your version, "
                              "and saving replaces theirs.")
                           .arg(contested.join(", ")));
    }
}

} // namespace tributary
