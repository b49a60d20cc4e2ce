#include "views/flows/transformation_editor.h"

#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/rule_proposal.h"
#include "views/common/messages.h"
#include "views/editors/new_object.h"
#include "views/flows/mapping_view.h"
#include "views/flows/routine_page.h"
#include "views/flows/rule_group_bar.h"
#include "views/flows/rule_panel.h"
#include "views/sources/status_line.h"

#include <QAction>
#include <QTabWidget>

namespace tributary {
namespace {

QWidget* titleOfSide(const QString& caption, ObjectBox* box, QLayout* buttons = nullptr) {
    auto* title = new QWidget;
    auto* layout = new QHBoxLayout(title);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(caption, TextStyle::Heading));
    layout->addWidget(box, 1);
    if (buttons != nullptr) {
        layout->addLayout(buttons);
    }
    box->setAccessibleName(caption);
    return title;
}

} // namespace

TransformationEditor::TransformationEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_source(new ObjectBox(document, sourceTypes)),
      m_target(new ObjectBox(document, targetTypes)),
      m_buttons(new QHBoxLayout),
      m_pages(new QTabWidget),
      m_search(new QLineEdit),
      m_remark(new StatusLine("remark")),
      m_rule(new RulePanel(document, id)) {
    m_pages->setObjectName("pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(makeRulesPage(), Tr::tr("Rules"));
    for (const auto& [kind, title] :
         {std::pair(RoutineKind::Start, Tr::tr("Start Routine")), std::pair(RoutineKind::End, Tr::tr("End Routine")),
          std::pair(RoutineKind::Expert, Tr::tr("Expert Routine"))}) {
        m_pages->addTab(m_routines.emplace_back(new RoutinePage(document, id, kind)), title);
    }
    m_pages->setCornerWidget(makeRuleTools());
    connect(m_pages, &QTabWidget::currentChanged, this, &TransformationEditor::showEverything);
    body().addWidget(m_pages);
    makeActions();
    if (!routineOf(transformation(), RoutineKind::Expert).isEmpty()) {
        m_pages->setCurrentWidget(m_routines.back());
    }
    showEverything();
}

QWidget* TransformationEditor::makeRulesPage() {
    m_source->setObjectName("source");
    m_target->setObjectName("target");
    for (ObjectBox* box : {m_source, m_target}) {
        connect(box, &QComboBox::activated, this, [this] {
            editAs<Transformation>(Tr::tr("Change Source or Target"), [this](Transformation& changed) {
                changed.source = m_source->reference();
                changed.target = m_target->reference();
            });
        });
    }
    m_buttons->setSpacing(2);
    m_mapping =
        new MappingView(titleOfSide(Tr::tr("Source"), m_source), titleOfSide(Tr::tr("Target"), m_target, m_buttons));
    connect(m_mapping, &MappingView::connected, this, &TransformationEditor::connectFields);
    connect(m_mapping, &MappingView::currentChanged, this, &TransformationEditor::showCurrentRule);
    connect(&m_mapping->table(Side::Target), &QTableView::activated, this, [this] { m_rule->startEditing(); });
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_remark);
    layout->addWidget(m_mapping, 1);
    layout->addWidget(m_rule);
    page->setFocusProxy(m_mapping);
    return page;
}

QWidget* TransformationEditor::makeRuleTools() {
    m_search->setObjectName("findField");
    m_search->setPlaceholderText(Tr::tr("Find fields"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(iconOf(Icon::Search), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &TransformationEditor::showEverything);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_mapping->setFocus(); });
    localAction(this, "findFields", Icon::Search, Tr::tr("Find Fields"), QKeySequence::Find, [this] {
        m_pages->setCurrentIndex(0);
        m_search->setFocus();
        m_search->selectAll();
    });
    m_groups = new RuleGroupBar(document(), objectId(), [this] { showEverything(); });
    auto* tools = new QWidget;
    auto* layout = new QHBoxLayout(tools);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->addWidget(m_search);
    layout->addWidget(m_groups);
    return tools;
}

void TransformationEditor::makeActions() {
    m_connect =
        localAction(&m_mapping->table(Side::Source), "connect", Icon::Link, Tr::tr("Connect"), Qt::Key_Return,
                    [this] { connectFields(m_mapping->current(Side::Source), m_mapping->current(Side::Target)); });
    m_connect->setToolTip(Tr::tr("Connect the selected source and target fields (Enter). You can also drag from one "
                                 "to the other."));
    QAction* remove =
        localAction(&m_mapping->table(Side::Target), "removeRule", Icon::Delete, Tr::tr("Remove Rule"),
                    QKeySequence::Delete, [this] { m_rule->place().remove(m_mapping->selectedTargets()); });
    m_match = localAction(this, "matchByName", Icon::Match, Tr::tr("Match by Name"), Qt::CTRL | Qt::Key_M,
                          [this] { matchByName(); });
    m_mapping->table(Side::Target).insertAction(remove, m_connect);
    for (const Side side : {Side::Source, Side::Target}) {
        m_mapping->table(side).setContextMenuPolicy(Qt::ActionsContextMenu);
    }
    addButton(*m_buttons, m_match);
    addButton(*m_buttons, m_connect);
    addButton(*m_buttons, remove, Qt::ToolButtonIconOnly);

    m_dtp = localAction(this, "dtp", Icon::Add, {}, {}, [this] { openDtp(); });
    m_dtp->setIcon(iconOf(ObjectType::Dtp));
    addHeaderAction(m_dtp);
    addHeaderView(View::Lineage);
}

void TransformationEditor::refresh() {
    m_isStale = true;
    if (isVisible()) {
        showEverything();
    }
}

void TransformationEditor::showEvent(QShowEvent* /*event*/) {
    if (m_isStale) {
        showEverything();
    }
}

void TransformationEditor::showEverything() {
    if (object() == nullptr) {
        return;
    }
    m_isStale = false;
    const bool hasDtp = !dtpsRunning(*object(), document().working()).empty();
    m_dtp->setText(hasDtp ? Tr::tr("Open DTP") : Tr::tr("Create DTP"));
    m_dtp->setEnabled(static_cast<bool>(document().working().endsOf(transformation())));
    for (RoutinePage* page : m_routines) {
        m_pages->setTabIcon(m_pages->indexOf(page), page->hasCode() ? iconOf(Icon::Sql) : QIcon());
        if (page == m_pages->currentWidget()) {
            page->refresh();
        }
    }
    const bool showsRules = m_pages->currentIndex() == 0;
    m_pages->cornerWidget()->setEnabled(showsRules);
    setFocusProxy(m_pages->currentWidget());
    m_match->setEnabled(false);
    m_groups->refresh();
    if (showsRules) {
        showRules();
    }
}

void TransformationEditor::showRules() {
    m_source->setReference(transformation().source);
    m_target->setReference(transformation().target);
    m_rows.read(document(), *object(), m_groups->group(), m_search->text());
    m_mapping->setMapping(m_rows);
    m_match->setEnabled(m_dtp->isEnabled() && m_groups->group().isEmpty());
    if (!routineOf(transformation(), RoutineKind::Expert).isEmpty()) {
        m_remark->say(Icon::Warning, Tr::tr("The expert routine runs instead of these rules."));
    } else {
        m_remark->say(Icon::Hint, m_groups->groupHasNoRules()
                                      ? Tr::tr("The group is kept once it has a rule of its own. Rules in italics come "
                                               "from the standard group.")
                                      : QString());
    }
    showCurrentRule();
}

void TransformationEditor::showCurrentRule() {
    if (object() == nullptr) {
        return;
    }
    const Name target = m_mapping->current(Side::Target);
    const std::vector<MappingRow>& rows = m_rows.rows(Side::Target);
    const auto row = std::ranges::find(rows, target, &MappingRow::name);
    m_rule->showRule(target, m_groups->group(), row != rows.end() ? row->problem : std::nullopt);
    qobject_cast<QBoxLayout*>(m_rule->parentWidget()->layout())->setStretchFactor(m_rule, m_rule->holdsCode() ? 1 : 0);
    m_connect->setEnabled(!m_mapping->current(Side::Source).isEmpty() && !target.isEmpty());
}

void TransformationEditor::reveal(const Name& field) {
    m_pages->setCurrentIndex(0);
    m_search->clear();
    const Rule* rule = transformation().ruleFor(field, m_groups->group());
    for (const Name& group : transformation().groups()) {
        rule = rule != nullptr ? rule : transformation().ruleFor(field, group);
    }
    m_groups->setGroup(rule != nullptr ? rule->group : m_groups->group());
    m_mapping->select(Side::Target, field);
    if (rule != nullptr && rule->directSource() != nullptr) {
        m_mapping->select(Side::Source, *rule->directSource());
    }
}

void TransformationEditor::connectFields(const Name& source, const Name& target) {
    RuleCursor place = m_rule->place();
    place.moveTo(target, m_groups->group());
    if (place.ends()) {
        place.setLogic(Tr::tr("Connect %1 to %2").arg(source.text(), target.text()),
                       connectedLogic(source, place.rule(), place.field(), *place.ends().source, place.catalog()));
    }
}

void TransformationEditor::matchByName() {
    const std::size_t before = transformation().rules.size();
    std::vector<Name> leftOut;
    document().edit(objectId(), Tr::tr("Match by Name"),
                    [&](Object& changed) { leftOut = proposeRules(changed, document().working()); });
    if (!leftOut.empty()) {
        Q_EMIT document().noticed(describeLeftOut(leftOut));
    } else if (transformation().rules.size() == before) {
        showNote(this, Tr::tr("No further fields match by name."),
                 Tr::tr("Drag from a source field to a target field to connect them."));
    }
}

void TransformationEditor::openDtp() {
    const Catalog& catalog = document().working();
    if (const auto known = dtpsRunning(*object(), catalog); !known.empty()) {
        document().open(View::Editor, known.front()->id);
    } else if (const auto proposed = proposedDtpFor(transformation(), catalog)) {
        createAndOpen(document(), *proposed);
    } else {
        showNote(this, Tr::tr("A DTP cannot start or end at an InfoSource."),
                 Tr::tr("Create the transformation on the InfoSource's other side first."));
    }
}

} // namespace tributary
