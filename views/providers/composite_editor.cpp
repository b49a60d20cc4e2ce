#include "views/providers/composite_editor.h"

#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/provider_proposal.h"
#include "views/common/empty_state.h"
#include "views/providers/assignment_page.h"
#include "views/providers/join_page.h"
#include "views/providers/scenario_view.h"
#include "views/sources/status_line.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace tributary {
namespace {

QString explanationOfPart(const CompositePart& part, ObjectType form) {
    if (isJoin(part)) {
        return Tr::tr("A join combines the rows of two parts where their fields match. Add a provider, or drag one "
                      "from the navigator.");
    }
    if (form == ObjectType::HybridProvider) {
        return Tr::tr("A HybridProvider unites an InfoCube with the DataStore object that feeds it. Add them here, or "
                      "drag them from the navigator.");
    }
    return part.parts.empty() ? Tr::tr("A union keeps all rows of its parts. Add a provider, or drag one from the "
                                       "navigator.")
                              : Tr::tr("A union keeps all rows of its parts, and 0INFOPROV tells where each comes "
                                       "from. Select a provider to assign its fields.");
}

} // namespace

CompositeEditor::CompositeEditor(Document& document, ObjectId id)
    : ProviderEditor(document, id),
      m_scenario(new ScenarioView(document, [this](const Object& dragged) { return providerFor(dragged) != nullptr; })),
      m_details(new QStackedWidget),
      m_explanation(new EmptyState(iconOf(object()->type()), {}, {})),
      m_assignments(new AssignmentPage(document)),
      m_join(new JoinPage(document)),
      m_problem(new StatusLine("partProblem")) {
    m_pages = &addPages(Tr::tr("Output Fields"));
    m_pages->insertTab(0, makeScenarioPage(), Tr::tr("Scenario"));
    m_pages->setCurrentIndex(0);
    m_explanation->addButton(Tr::tr("Add Provider…"), [this] { askForPart(); });
    connect(m_scenario, &QTreeWidget::currentItemChanged, this, &CompositeEditor::showPart);
    connect(m_scenario, &ScenarioView::gapClicked, this, &CompositeEditor::askForPart);
    connect(m_scenario, &ScenarioView::dropped, this, [this](const PartPath& path, ObjectId dragged) {
        addProvider(path, *providerFor(this->document().working().get(dragged)));
    });
    refresh();
    PartPath first;
    while (!partAt(place().composite(), first)->parts.empty()) {
        first.push_back(0);
    }
    m_scenario->choose(first);
}

QWidget* CompositeEditor::makeScenarioPage() {
    const auto column = [](QSplitter& splitter) {
        auto* layout = new QVBoxLayout(new QWidget(&splitter));
        layout->setContentsMargins(0, 4, 0, 0);
        layout->setSpacing(4);
        return layout;
    };
    for (QWidget* page : std::initializer_list<QWidget*>{m_explanation, m_assignments, m_join}) {
        m_details->addWidget(page);
    }
    auto* splitter = new QSplitter;
    QVBoxLayout* left = column(*splitter);
    left->addLayout(makePartButtons());
    left->addWidget(m_scenario, 1);
    QVBoxLayout* right = column(*splitter);
    right->addWidget(m_details, 1);
    right->addWidget(m_problem);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({250, 750});
    splitter->setFocusProxy(m_scenario);
    return splitter;
}

QLayout* CompositeEditor::makePartButtons() {
    const ObjectType form = object()->type();
    auto* bar = new QHBoxLayout;
    bar->setSpacing(0);
    QAction* add = localAction(m_scenario, "addProvider", Icon::Add, Tr::tr("Add Provider…"), Qt::Key_Insert,
                               [this] { askForPart(); });
    add->setIconText(labelOf(PartKind::Provider));
    addButton(*bar, add);
    const auto addWrapping = [&](const char* name, PartKind kind, const QString& text, const QKeySequence& key) {
        QAction* action = localAction(m_scenario, name, Icon::Add, text, key, [this, kind, text] { wrap(kind, text); });
        action->setIcon(iconOf(kind == PartKind::Union ? ObjectType::MultiProvider : ObjectType::InfoSet));
        action->setIconText(kind == PartKind::Union ? labelOf(kind) : Tr::tr("Join"));
        addButton(*bar, m_wrapping.emplace_back(action));
    };
    if (form == ObjectType::CompositeProvider) {
        addWrapping("wrapInUnion", PartKind::Union, Tr::tr("Put into a Union"), Qt::CTRL | Qt::Key_U);
    }
    if (form == ObjectType::CompositeProvider || form == ObjectType::InfoSet) {
        addWrapping("wrapInJoin", PartKind::InnerJoin, Tr::tr("Put into a Join"), Qt::CTRL | Qt::Key_J);
    }
    bar->addStretch();
    m_remove = localAction(m_scenario, "removePart", Icon::Delete, Tr::tr("Remove Part"), QKeySequence::Delete,
                           [this] { removePart(); });
    addButton(*bar, m_remove, Qt::ToolButtonIconOnly);
    m_openProvider = localAction(m_scenario, "openProvider", Icon::Edit, Tr::tr("Open Provider"), Qt::Key_F3, [this] {
        if (const Object* provider = document().working().provider(place().part()->provider, reportingTypes)) {
            document().open(View::Editor, provider->id);
        }
    });
    m_replace = localAction(m_scenario, "replaceProvider", Icon::Refresh, Tr::tr("Replace Provider…"), {},
                            [this] { askForReplacement(); });
    connect(m_scenario, &QTreeWidget::itemDoubleClicked, m_openProvider, &QAction::trigger);
    return bar;
}

PartCursor CompositeEditor::place() const {
    return {.document = &document(), .id = objectId(), .path = m_scenario->current()};
}

ObjectTypes CompositeEditor::partTypes() const {
    return object()->type() == ObjectType::HybridProvider ? adsoTypes : reportingTypes;
}

/// What a part would read of it, which for an InfoObject is its master data; null if it cannot be a part.
const Object* CompositeEditor::providerFor(const Object& dragged) const {
    const Catalog& catalog = document().working();
    const Object* provider = catalog.provider(catalog.referenceTo(dragged), partTypes());
    return provider != nullptr && provider->id != objectId() && isReportable(*provider) ? provider : nullptr;
}

void CompositeEditor::refresh() {
    findPartProblems();
    m_scenario->present(place().composite(), m_problems);
    showPart();
}

void CompositeEditor::findPartProblems() {
    const std::pair now(place().composite(), document().problemsOf(objectId()));
    if (now == m_checked) {
        return;
    }
    if (now.second.empty() || pathsIn(now.first) != pathsIn(m_checked.first)) {
        m_problems.clear();
    }
    m_checked = now;
    m_checking.drop();
    if (!now.second.empty()) {
        m_checking = document().jobs().read(
            {}, this,
            [catalog = document().working(), id = objectId()](const Job&) {
                return problemsByPart(catalog.get(id), catalog);
            },
            [this](std::map<PartPath, std::vector<Problem>> problems) {
                m_problems = std::move(problems);
                if (object() != nullptr) {
                    refresh();
                }
            });
    }
}

void CompositeEditor::showPart() {
    const PartCursor at = place();
    const CompositePart* part = at.part();
    if (part == nullptr) {
        return;
    }
    const auto found = m_problems.find(at.path);
    const std::vector<Problem> problems = found != m_problems.end() ? found->second : std::vector<Problem>();
    const bool isProvider = part->kind == PartKind::Provider;
    if (isProvider) {
        m_assignments->present(at, problems);
        m_details->setCurrentWidget(m_assignments);
    } else if (isJoin(*part) && part->parts.size() == 2) {
        m_join->present(at);
        m_details->setCurrentWidget(m_join);
    } else {
        m_explanation->setText(captionOf(*part), explanationOfPart(*part, object()->type()));
        m_details->setCurrentWidget(m_explanation);
    }
    // Assignments show their own problems, and a gap speaks for itself.
    const auto told = std::ranges::find_if(
        problems, [&](const Problem& problem) { return isProvider ? problem.field.isEmpty() : !lacksPart(*part); });
    m_problem->say(told != problems.end() && told->isError() ? Icon::Error : Icon::Warning,
                   told == problems.end()  ? QString()
                   : told->field.isEmpty() ? told->message
                                           : told->field.text() + ": " + told->message);
    const bool isEmpty = at.path.empty() && !isProvider && part->parts.empty();
    m_remove->setEnabled(!isEmpty);
    m_openProvider->setEnabled(isProvider);
    m_replace->setEnabled(isProvider);
    for (QAction* action : m_wrapping) {
        action->setEnabled(!isEmpty && !m_scenario->isAtGap());
    }
}

void CompositeEditor::askForPart() {
    askForProvider(document(), objectId(), partTypes(), this,
                   [this](const Object& provider) { addProvider(m_scenario->current(), provider); });
}

void CompositeEditor::askForReplacement() {
    const auto replace = [this](const Object& provider) {
        const PartCursor at = place();
        at.edit(Tr::tr("Change Source"), [&](CompositeEdit& edit) {
            edit.at(at.path).provider = at.catalog().referenceTo(provider);
            edit.matchByName(at.path);
        });
    };
    askForProvider(document(), objectId(), partTypes(), this, replace, true);
}

void CompositeEditor::addProvider(const PartPath& path, const Object& provider) {
    PartCursor at = place();
    at.path = path;
    PartPath added;
    at.edit(Tr::tr("Add %1").arg(provider.name.text()),
            [&](CompositeEdit& edit) { added = edit.addProvider(path, provider); });
    // A new join is shown with its conditions, which are only a guess.
    if (!added.empty() && added.back() == 1 &&
        isJoin(*partAt(at.composite(), PartPath(added.begin(), added.end() - 1)))) {
        added.pop_back();
    }
    m_scenario->choose(added);
}

void CompositeEditor::wrap(PartKind kind, const QString& text) {
    const PartCursor at = place();
    at.edit(text, [&](CompositeEdit& edit) { edit.wrap(at.path, kind); });
}

void CompositeEditor::removePart() {
    const PartCursor at = place();
    PartPath left;
    at.edit(Tr::tr("Remove Part"), [&](CompositeEdit& edit) { left = edit.remove(at.path); });
    m_scenario->choose(left);
}

void CompositeEditor::reveal(const Name& field) {
    const Composite& composite = place().composite();
    // The editor may just have been opened for this field's problem, and its job not have ended.
    const bool isUnplaced = m_checking.isPending() && problemAt(m_checked.second, field);
    const auto problems = isUnplaced ? problemsByPart(*object(), document().working()) : m_problems;
    const auto faulty =
        std::ranges::find_if(problems, [&](const auto& entry) { return problemAt(entry.second, field).has_value(); });
    const std::vector<PartPath> paths = pathsIn(composite);
    const auto assigning = std::ranges::find_if(
        paths, [&](const PartPath& path) { return assignmentOf(*partAt(composite, path), field) != nullptr; });
    if (faulty == problems.end() && (assigning == paths.end() || problemAt(m_checked.second, field))) {
        ProviderEditor::reveal(field);
        return;
    }
    m_pages->setCurrentIndex(0);
    m_scenario->choose(faulty != problems.end() ? faulty->first : *assigning);
    m_assignments->reveal(field);
}

} // namespace tributary
