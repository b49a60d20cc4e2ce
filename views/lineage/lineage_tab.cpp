#include "views/lineage/lineage_tab.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/lineage/disc_alignment.h"
#include "views/lineage/export_dialog.h"
#include "views/lineage/graph_view.h"
#include "views/lineage/link_item.h"
#include "views/lineage/search_box.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace tributary {
namespace {

constexpr double dimmed = 0.4;

/// Long lists of fields would cost more than they help; a click on a row, or a focus, reaches the others.
constexpr std::size_t maxListedFields = 20000;

QString withDescription(const QString& name, const QString& description) {
    return description.isEmpty() ? name : name + " – " + description.left(80).simplified();
}

} // namespace

LineageTab::LineageTab(Document& document, LayoutProgram program, QWidget* parent)
    : Tab(document, {}, parent),
      m_program(std::move(program)),
      m_view(new GraphView),
      m_pages(new QStackedWidget),
      m_objectBox(new SearchBox(Tr::tr("Whole project"), iconOf(Icon::Search))),
      m_fieldBox(new SearchBox(Tr::tr("No field traced"), iconOf(Icon::Link))),
      m_note(plainLabel({}, TextStyle::Muted)) {
    m_view->setAccessibleName(Tr::tr("Lineage graph"));
    m_pages->addWidget(m_view);
    m_pages->addWidget(new EmptyState(
        iconOf(Icon::Lineage), Tr::tr("No data flow yet"),
        Tr::tr("Create a DataSource, an ADSO and a transformation between them, and they appear here.")));
    m_note->setObjectName("lineageNote");
    m_note->setContentsMargins(8, 4, 8, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeTools());
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_note);
    addContextActions();
    setFocusProxy(m_view);

    connect(m_view, &GraphView::fieldClicked, this, &LineageTab::trace);
    connect(m_view, &GraphView::cleared, this, [this] { trace(std::nullopt); });
    connect(m_view, &GraphView::opened, this,
            [this](ObjectId id, const Name& field) { this->document().open(View::Editor, id, field); });
    const auto renew = [this] {
        m_objectEntries.clear();
        refresh();
    };
    connect(&document, &Document::changed, this, renew);
    connect(&document, &Document::stored, this, &LineageTab::refresh);
    connect(&document, &Document::languageChanged, this, renew);
}

LineageTab::~LineageTab() {
    m_view->scene()->disconnect(this); // It reports a change of the selection while it deletes its items.
}

QWidget* LineageTab::makeTools() {
    m_objectBox->setObjectName("lineageObject");
    m_objectBox->setAccessibleName(Tr::tr("Object in focus"));
    m_objectBox->setToolTip(Tr::tr("Show only what feeds one object, and what it feeds"));
    m_objectBox->onChoice(this, [this](std::optional<std::size_t> index) {
        focusOn(index && *index < m_listedObjects.size() ? m_listedObjects[*index] : ObjectId());
        m_view->setFocus();
    });
    m_fieldBox->setObjectName("lineageField");
    m_fieldBox->setAccessibleName(Tr::tr("Field to trace"));
    m_fieldBox->setToolTip(Tr::tr("Show where a field's values come from and go to"));
    m_fieldBox->onChoice(this, [this](std::optional<std::size_t> index) {
        trace(index && *index < m_listedFields.size() ? std::optional(m_listedFields[*index]) : std::nullopt);
        m_view->setFocus();
    });

    auto* tools = new QToolBar;
    tools->setIconSize({16, 16});
    m_withFields = tools->addAction(iconOf(Icon::Data), Tr::tr("Fields"), this, &LineageTab::refresh);
    m_withFields->setObjectName("lineageFields");
    m_withFields->setToolTip(Tr::tr("List each object's fields"));
    m_withFields->setCheckable(true);

    tools->addSeparator();
    tools->addAction(iconOf(Icon::ZoomOut), Tr::tr("Zoom Out (−)"), this,
                     [this] { m_view->zoomBy(1 / GraphView::zoomStep); });
    tools->addAction(iconOf(Icon::ZoomFit), Tr::tr("Fit (0)"), m_view, &GraphView::fit);
    tools->addAction(iconOf(Icon::ZoomIn), Tr::tr("Zoom In (+)"), this,
                     [this] { m_view->zoomBy(GraphView::zoomStep); });
    tools->addSeparator();
    QAction* exporting = tools->addAction(iconOf(Icon::Export), Tr::tr("Export…"), this,
                                          [this] { (new ExportDialog(document(), this))->open(); });
    for (QAction* action : {m_withFields, exporting}) {
        auto* button = qobject_cast<QToolButton*>(tools->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
    }

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 2, 2, 2);
    layout->addWidget(m_objectBox, 100);
    layout->addWidget(m_fieldBox, 100);
    layout->addStretch(1);
    layout->addWidget(tools);
    return bar;
}

void LineageTab::addContextActions() {
    const auto add = [this](const QIcon& icon, const QString& text, bool adsoOnly,
                            const std::function<void(ObjectId)>& act) {
        QAction* action = m_view->addAction(icon, text, this, [this, act] {
            if (const auto id = m_view->selectedNode() != nullptr ? m_view->selectedNode()->objectId() : std::nullopt) {
                act(*id);
            }
        });
        action->setEnabled(false);
        connect(m_view->scene(), &QGraphicsScene::selectionChanged, this, [this, action, adsoOnly] {
            const NodeItem* node = m_view->selectedNode();
            action->setEnabled(
                node != nullptr && node->objectId() &&
                (!adsoOnly || reportingTypes.contains(node->objectType().value_or(ObjectType::InfoArea))));
        });
    };
    add(iconOf(Icon::Edit), Tr::tr("Open Editor"), false, [this](ObjectId id) { document().open(View::Editor, id); });
    add(iconOf(Icon::Data), Tr::tr("Show Data"), true, [this](ObjectId id) { document().open(View::Data, id); });
    add(iconOf(Icon::Lineage), Tr::tr("Focus on This Object"), false, [this](ObjectId id) { focusOn(id); });
    m_view->addAction(Tr::tr("Show Whole Project"), this, [this] { focusOn({}); });
}

QString LineageTab::title() const {
    return Tr::tr("Lineage");
}

QIcon LineageTab::icon() const {
    return iconOf(Icon::Lineage);
}

void LineageTab::focusOn(ObjectId id) {
    const Object* found = document().working().find(id);
    if (found != nullptr && found->type() == ObjectType::Dtp) {
        found = document().working().transformationOf(*found->as<Dtp>());
    }
    const bool isNode = found != nullptr && isLineageNode(*found);
    m_focus = {.object = isNode ? std::optional(found->id) : std::nullopt};
    m_withFields->setChecked(isNode); // The whole project would be too small to read with them.
    m_refocused = true;
    refresh();
}

void LineageTab::reveal(const Name& field) {
    const Object* owner = document().working().find(m_focus.object.value_or(ObjectId()));
    if (owner != nullptr && owner->type() == ObjectType::Transformation) {
        owner = document().working().endsOf(*owner->as<Transformation>()).target;
    }
    if (owner != nullptr && !field.isEmpty()) {
        trace(FieldChoice{.object = ownerOf(owner->id), .field = field});
    }
}

void LineageTab::trace(std::optional<FieldChoice> field) {
    if (field != m_focus.field) {
        m_focus.field = std::move(field);
        refresh();
    }
}

void LineageTab::showEvent(QShowEvent* event) {
    Tab::showEvent(event);
    if (m_outdated) {
        refresh();
    }
}

void LineageTab::refresh() {
    m_outdated = !isVisible();
    if (m_outdated) {
        return;
    }
    const Catalog& catalog = document().working();
    if (m_focus.object && catalog.find(*m_focus.object) == nullptr) {
        m_focus.object.reset();
    }
    if (m_focus.field) {
        const Object* owner = catalog.find(m_focus.field->object);
        if (owner == nullptr || !canTrace(*owner, m_focus.field->field, catalog)) {
            m_focus.field.reset();
        }
    }
    m_task = document().jobs().read(
        {}, this, [catalog, focus = m_focus](const Job&) { return Excerpt::of(catalog, focus); },
        [this](Excerpt excerpt) { measure(std::move(excerpt)); });
}

void LineageTab::measure(Excerpt excerpt) {
    m_excerpt = std::move(excerpt);
    m_measured.clear();
    LayoutTask task{.arcs = {m_excerpt.arcs.begin(), m_excerpt.arcs.end()}};
    for (const Excerpt::Node& node : m_excerpt.nodes) {
        task.boxes << m_measured.emplace_back(NodeItem::make(node, document(), m_withFields->isChecked()))->size();
    }
    if (task == m_laidOut) {
        draw();
        return;
    }
    m_note->setText(Tr::tr("Laying out…"));
    m_task = document().jobs().read(
        {}, this, [task, program = m_program](const Job& job) { return layOut(task, program, job); },
        [this, task](GraphLayout layout) {
            m_laidOut = task;
            m_layout = std::move(layout);
            draw();
        });
}

void LineageTab::draw() {
    const NodeItem* before = m_view->selectedNode();
    const std::optional<ObjectId> selected = m_refocused || before == nullptr ? m_focus.object : before->objectId();
    m_view->scene()->clearSelection();
    m_view->scene()->clear();
    std::vector<NodeItem*> nodes;
    for (std::unique_ptr<NodeItem>& measured : std::exchange(m_measured, {})) {
        const std::size_t index = nodes.size();
        NodeItem* node = nodes.emplace_back(measured.release());
        m_view->scene()->addItem(node);
        node->setPos(m_layout.boxes[static_cast<qsizetype>(index)].topLeft().toPoint());
        node->setOpacity(m_focus.field && !m_excerpt.nodes[index].isTraced() ? dimmed : 1);
        node->setSelected(selected && node->objectId() == selected);
    }
    alignDiscs(nodes, m_excerpt, m_layout);
    drawLinks(nodes);
    m_view->adoptScene();
    if (std::exchange(m_refocused, false)) {
        m_view->startAt(m_view->selectedNode() != nullptr || nodes.empty() ? m_view->selectedNode() : nodes.front());
    }
    m_pages->setCurrentIndex(nodes.empty() ? 1 : 0);
    listObjects();
    listFields();
    showNote();
    Q_EMIT drawn();
}

void LineageTab::drawLinks(const std::vector<NodeItem*>& nodes) {
    const auto link = [&](const Excerpt::Step& step, LinkItem::Style style, const QString& toolTip) {
        const NodeItem* target = nodes[step.ends.target];
        const QPointF from = nodes[step.ends.source]->port(Direction::Downstream, step.from);
        auto* item = step.arc
                         ? new LinkItem(m_layout.routes[*step.arc], from, target->port(Direction::Upstream, step.to),
                                        style, target->objectType() != ObjectType::Transformation)
                         : new LinkItem(from, target->port(Direction::Downstream, step.to), style);
        item->setToolTip(toolTip);
        m_view->scene()->addItem(item);
        return item;
    };
    std::set<std::optional<ArcIndex>> traced;
    for (const Excerpt::Step& step : m_excerpt.steps) {
        link(step, step.how.kind == EdgeKind::Direct ? LinkItem::Style::Trace : LinkItem::Style::IndirectTrace,
             plainToolTip(stepText(step, document())));
        traced.insert(step.arc);
    }
    for (ArcIndex index = 0; index < m_excerpt.arcs.size(); ++index) {
        const Arc& arc = m_excerpt.arcs[index];
        const NodeItem* told =
            nodes[nodes[arc.source]->objectType() == ObjectType::Transformation ? arc.source : arc.target];
        if (!traced.contains(index)) {
            link({.ends = arc, .arc = index}, LinkItem::Style::Object, told->toolTip())
                ->setOpacity(m_focus.field ? dimmed : 1);
        }
    }
}

void LineageTab::listObjects() {
    if (m_objectEntries.isEmpty()) {
        m_listedObjects.clear();
        for (const Object* each : m_excerpt.catalog.objects()) {
            if (isLineageNode(*each)) {
                m_listedObjects.push_back(each->id);
                m_objectEntries << withDescription(each->name.text(), document().textOf(each->descriptions));
            }
        }
    }
    const auto chosen = std::ranges::find(m_listedObjects, m_focus.object.value_or(ObjectId()));
    m_objectBox->setEntries(m_objectEntries, chosen == m_listedObjects.end()
                                                 ? std::nullopt
                                                 : std::optional<std::size_t>(chosen - m_listedObjects.begin()));
}

void LineageTab::listFields() {
    std::vector<const Excerpt::Node*> nodes;
    for (const Excerpt::Node& node : m_excerpt.nodes) {
        if (const Object* owner = node.about.object) {
            nodes.insert(owner->id == m_focus.object ? nodes.begin() : nodes.end(), &node);
        }
    }
    m_listedFields.clear();
    QStringList entries;
    std::optional<std::size_t> chosen;
    for (const Excerpt::Node* node : nodes) {
        const Object* owner = node->about.object;
        for (const LineageField& listed : node->fields) {
            const Field& field = listed.field;
            const FieldChoice choice{.object = owner->id, .field = field.name};
            if (m_listedFields.size() < maxListedFields || choice == m_focus.field) {
                chosen = choice == m_focus.field ? m_listedFields.size() : chosen;
                m_listedFields.push_back(choice);
                entries << withDescription(owner->name.text() + '.' + field.name.text(),
                                           document().textOf(field.descriptions));
            }
        }
    }
    m_fieldBox->setEntries(entries, chosen);
}

QString LineageTab::hint() const {
    if (m_focus.field) {
        return Tr::tr(
            "Point at a line to read its rule; a dashed one only steers the value. Press Esc to stop tracing.");
    }
    return m_withFields->isChecked()
               ? Tr::tr("Click a field to trace it. Double-click an object to open it.")
               : Tr::tr("Double-click an object to open it. Right-click to focus on its flow and fields.");
}

void LineageTab::showNote() {
    QStringList sentences;
    if (m_excerpt.hiddenNodes > 0) {
        sentences << Tr::tr("%Ln more object(s) would not fit. Focus on an object to see those near it.", nullptr,
                            static_cast<int>(m_excerpt.hiddenNodes));
    }
    if (!m_layout.fallbackReason.isEmpty()) {
        sentences << m_layout.fallbackReason << Tr::tr("This is a plain layout, in which lines may cross objects.");
    }
    if (m_focus.field && m_excerpt.steps.empty()) {
        sentences << Tr::tr("No rule reads or fills %1.").arg(m_focus.field->field.text());
    }
    if (sentences.isEmpty() && !m_excerpt.nodes.empty()) {
        sentences << hint();
    }
    m_note->setText(sentences.join(' '));
}

} // namespace tributary
