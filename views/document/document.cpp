// Editing: the undo stack, the recovery file and the problems. Saving and deploying are in document_storage.cpp.
#include "views/document/document.h"

#include "model/base/tr.h"
#include "views/document/recovery_file.h"

#include <QLocale>
#include <QTimer>

namespace tributary {
namespace {

Language languageAmong(const std::vector<Language>& languages, const Language& wanted) {
    return languages.empty() || std::ranges::count(languages, wanted) > 0 ? wanted : languages.front();
}

/// Object by object, so that the next keystroke can stop it.
std::vector<Problem> checkAll(const Catalog& catalog, const Job& job) {
    std::vector<Problem> problems;
    for (const Object* object : catalog.objects()) {
        job.checkStop();
        std::ranges::move(problemsOf(*object, catalog), std::back_inserter(problems));
    }
    return problems;
}

} // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, const Catalog& after, QString mergeKey)
        : QUndoCommand(text),
          m_document(document),
          m_undo(CatalogPatch::between(after, document.working())),
          m_redo(CatalogPatch::between(document.working(), after)),
          m_mergeKey(std::move(mergeKey)) {}

    const CatalogPatch& patch() const { return m_redo; }
    void undo() override { m_document.apply(m_undo); }
    void redo() override { m_document.apply(m_redo); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = dynamic_cast<const Command&>(*other);
        if (next.m_mergeKey != m_mergeKey || next.m_redo.ids != m_redo.ids || next.m_redo.languages) {
            return false;
        }
        m_redo.objects = next.m_redo.objects;
        return true;
    }

private:
    Document& m_document;
    CatalogPatch m_undo;
    CatalogPatch m_redo;
    QString m_mergeKey;
};

QString labelOf(DraftState state) {
    switch (state) {
    case DraftState::Deployed: return Tr::tr("deployed");
    case DraftState::New: return Tr::tr("draft, never deployed");
    case DraftState::Changed: return Tr::tr("draft, changed since it was deployed");
    case DraftState::Removed: return Tr::tr("deleted, but the deletion is not deployed");
    }
    return {};
}

bool Change::touches(ObjectId id) const {
    return std::ranges::count(added, id) + std::ranges::count(changed, id) + std::ranges::count(removed, id) > 0;
}

Document::Document(OpenedProject opened, QObject* parent)
    : QObject(parent),
      m_project(opened.project),
      m_state(std::move(opened.state)),
      m_working(saved()),
      m_language(languageAmong(m_working.languages(), Language(QLocale().name().section('_', 0, 0)))),
      m_recovery(opened.recovery) {
    m_recoveryWriter.setMaxThreadCount(1);
    recover(opened);
    checkProblems();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (!m_poll.isPending()) {
            refresh();
        }
    });
    timer->start(std::chrono::seconds(1));
    connect(&m_jobs, &Jobs::finished, this, [this](const Task* task) {
        if (task->writes()) {
            refresh();
        }
    });
}

Document::~Document() {
    m_recoveryWriter.waitForDone();
}

void Document::recover(const OpenedProject& opened) {
    change(Tr::tr("Recover Unsaved Edits"), [&](Catalog& catalog) { opened.recovered.applyTo(catalog); });
    keepRecovery();
    QString notice;
    if (opened.recoveryError) {
        notice = Tr::tr("Unsaved edits could not be recovered. %1").arg(opened.recoveryError->text());
    } else if (isModified()) {
        notice = Tr::tr("Edits that were not saved last time are back. Save to keep them, or undo to drop them.");
    }
    if (!notice.isEmpty()) {
        QTimer::singleShot(0, this, [this, notice] { Q_EMIT noticed(notice); });
    }
}

void Document::change(const QString& text, const std::function<void(Catalog&)>& modify, const QString& mergeKey) {
    Catalog after = m_working;
    modify(after);
    auto command = std::make_unique<Command>(*this, text, after, mergeKey);
    if (!command->patch().isEmpty()) {
        m_undoStack.push(command.release());
    }
}

void Document::edit(ObjectId id, const QString& text, const std::function<void(Object&)>& modify,
                    const QString& mergeKey) {
    const Object* current = m_working.find(id);
    if (current == nullptr) {
        return;
    }
    Object object = *current;
    modify(object);
    if (object != *current) {
        change(text, [&](Catalog& catalog) { catalog.putAndFollowRenames(object); }, mergeKey);
    }
}

ObjectId Document::add(Object object) {
    ObjectId id{};
    change(Tr::tr("Create %1").arg(object.name.text()),
           [&](Catalog& catalog) { id = catalog.put(std::move(object)).id; });
    return id;
}

void Document::discardEdits() {
    m_undoStack.clear();
    apply(CatalogPatch::between(m_working, saved()));
}

void Document::apply(const CatalogPatch& patch) {
    Change change{.languages = patch.languages.has_value()};
    for (const ObjectId id : patch.ids) {
        if (patch.objects.find(id) == nullptr) {
            change.removed.push_back(id);
        } else {
            (m_working.find(id) == nullptr ? change.added : change.changed).push_back(id);
        }
    }
    // Views may hold pointers to the old versions until they have heard of the change.
    const Catalog before = m_working;
    patch.applyTo(m_working);
    keepRecovery();
    if (!patch.isEmpty()) {
        checkProblems();
        Q_EMIT changed(change);
        setLanguage(languageAmong(m_working.languages(), m_language));
    }
}

bool Document::isInUndoStack(const std::vector<ObjectId>& ids) const {
    for (int index = 0; index < m_undoStack.count(); ++index) {
        const auto* command = dynamic_cast<const Command*>(m_undoStack.command(index));
        if (command == nullptr || std::ranges::find_first_of(ids, command->patch().ids) != ids.end()) {
            return !ids.empty();
        }
    }
    return false;
}

void Document::keepRecovery() {
    CatalogPatch edits = CatalogPatch::between(saved(), m_working);
    m_modified = !edits.isEmpty();
    m_recoveryWriter.clear();
    m_recoveryWriter.start([this, edits = std::move(edits)] {
        try {
            m_recovery->write(edits);
        } catch (const Error& error) {
            QMetaObject::invokeMethod(this, [this, error] {
                if (!std::exchange(m_recoveryFailed, true)) {
                    Q_EMIT noticed(Tr::tr("Unsaved edits would not survive a crash. %1").arg(error.text()));
                }
            });
        }
    });
}

void Document::checkProblems() {
    m_check = m_jobs.read(
        {}, this, [catalog = m_working](const Job& job) { return checkAll(catalog, job); },
        [this](std::vector<Problem> problems) {
            if (problems != m_problems) {
                m_problems = std::move(problems);
                Q_EMIT problemsChanged();
            }
        });
}

std::vector<Problem> Document::problemsOf(ObjectId id) const {
    std::vector<Problem> own;
    std::ranges::copy_if(m_problems, std::back_inserter(own), [id](const Problem& each) { return each.object == id; });
    return own;
}

DraftState Document::stateOf(ObjectId id) const {
    if (agreeOn(id, m_working, deployed())) {
        return DraftState::Deployed;
    }
    if (m_working.find(id) == nullptr) {
        return DraftState::Removed;
    }
    return deployed().find(id) == nullptr ? DraftState::New : DraftState::Changed;
}

QString Document::labelOf(ObjectId id) const {
    const Object* object = m_working.find(id) != nullptr ? m_working.find(id) : deployed().find(id);
    return object == nullptr ? QString() : tributary::labelOf(object->type()) + ' ' + object->name.text();
}

void Document::setLanguage(const Language& language) {
    if (language != m_language) {
        m_language = language;
        Q_EMIT languageChanged();
    }
}

QString Document::textOf(const Descriptions& descriptions) const {
    if (descriptions.empty() || descriptions.contains(m_language)) {
        return textIn(descriptions, m_language);
    }
    const auto& languages = m_working.languages();
    const auto first =
        std::ranges::find_if(languages, [&](const Language& each) { return descriptions.contains(each); });
    const Language& fallback = first == languages.end() ? descriptions.begin()->first : *first;
    return QString("%1 [%2]").arg(descriptions.at(fallback), fallback.code());
}

} // namespace tributary
