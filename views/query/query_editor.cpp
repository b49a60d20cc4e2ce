#include "views/query/query_editor.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/messages.h"
#include "views/flows/field_boxes.h"
#include "views/query/element_panel.h"
#include "views/query/offer_list.h"
#include "views/query/query_outline.h"
#include "views/query/restriction_dialog.h"
#include "views/query/restriction_texts.h"
#include "views/query/result_tab.h"
#include "views/query/result_view.h"

#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace tributary {

QueryEditor::QueryEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_scope(document),
      m_offers(new OfferList(document,
                             [this](const Reference& provider) {
                                 change(Tr::tr("Change Provider"), [&](Query& edited) { edited.provider = provider; });
                             })),
      m_outline(new ElementTree("outline", Tr::tr("Elements of the query"))),
      m_keyDate(new QComboBox),
      m_result(new ResultView(document)),
      m_properties(new ElementPanel(m_scope, std::bind_front(&QueryEditor::change, this),
                                    [this](const DesignElement& element) { m_next = element; })) {
    addHeaderAction(localAction(this, "runQuery", Icon::Run, Tr::tr("Run"), {},
                                [&document, id] { document.open(View::Data, id); }));
    addHeaderView(View::Lineage);
    auto* resultSide = new QWidget;
    auto* column = new QVBoxLayout(resultSide);
    column->setContentsMargins({});
    column->addWidget(m_result, 1);
    column->addWidget(m_properties);
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(makeOfferSide());
    sides->addWidget(makeOutlineSide());
    sides->addWidget(resultSide);
    sides->setStretchFactor(2, 1);
    const int unit = fontMetrics().averageCharWidth();
    sides->setSizes({28 * unit, 32 * unit, 70 * unit});
    body().addWidget(sides, 1);
    setFocusProxy(m_outline);
    refresh();
}

QueryEditor::~QueryEditor() {
    // Losing the focus would make them report to an editor that is gone.
    m_keyDate->lineEdit()->disconnect(this);
    m_outline->disconnect(this);
    delete m_properties;
}

QWidget* QueryEditor::makeOfferSide() {
    ElementTree& tree = m_offers->tree();
    QAction* add = localAction(&tree, "addOffer", Icon::Add, Tr::tr("Add to the Query"), {}, [this] {
        if (const Offer* offer = m_offers->current()) {
            place({.name = offer->name}, offer->isKeyFigure() ? DesignArea::KeyFigures : DesignArea::Rows);
        }
    });
    tree.setDefaultAction(add);
    addPlacingActions(tree);

    m_keyDate->setObjectName("keyDate");
    m_keyDate->setEditable(true);
    m_keyDate->setInsertPolicy(QComboBox::NoInsert);
    m_keyDate->lineEdit()->setPlaceholderText(Tr::tr("Today"));
    m_keyDate->setToolTip(Tr::tr("The day on which time-dependent master data is read: a date or a variable"));
    makeNarrow(*m_keyDate);
    connect(m_keyDate, &QComboBox::activated, this, &QueryEditor::changeKeyDate);
    connect(m_keyDate->lineEdit(), &QLineEdit::editingFinished, this, &QueryEditor::changeKeyDate);
    m_offers->layout()->addWidget(captioned(Tr::tr("Key date"), m_keyDate));
    return m_offers;
}

QWidget* QueryEditor::makeOutlineSide() {
    m_outline->takeDrops(std::bind_front(&QueryEditor::fits, this), std::bind_front(&QueryEditor::place, this));
    m_outline->setDefaultAction(localAction(m_outline, "editElement", Icon::Edit, Tr::tr("Edit"), {}, [this] {
        const DesignElement current = m_outline->currentElement().value_or(DesignElement());
        if (current.area == DesignArea::Filter && !current.name.isEmpty()) {
            restrictField(current.name);
        } else if (!current.name.isEmpty()) {
            m_properties->startEditing();
        }
    }));
    addPlacingActions(*m_outline);
    connect(m_outline, &QTreeWidget::currentItemChanged, this, &QueryEditor::presentCurrent);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(0);
    addOutlineActions(*bar);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(bar);
    column->addWidget(m_outline, 1);
    return side;
}

void QueryEditor::addPlacingActions(ElementTree& tree) {
    const auto add = [&](const char* name, DesignArea area, const QString& text, Qt::Key key) {
        const auto current = [&tree] { return tree.currentElement().value_or(DesignElement()); };
        QAction* action = localAction(&tree, name, Icon::Filter, text, Qt::CTRL | key, [this, current, area] {
            if (fits(current(), area)) {
                place(current(), area);
            }
        });
        action->setIconVisibleInMenu(area == DesignArea::Filter);
        m_enablers.emplace_back([this, action, current, area] { action->setEnabled(fits(current(), area)); });
        connect(&tree, &QTreeWidget::currentItemChanged, this, m_enablers.back());
    };
    add("toRows", DesignArea::Rows, Tr::tr("To the Rows"), Qt::Key_1);
    add("toColumns", DesignArea::Columns, Tr::tr("To the Columns"), Qt::Key_2);
    add("toFree", DesignArea::Free, Tr::tr("To the Free Characteristics"), Qt::Key_3);
    add("toFilter", DesignArea::Filter, Tr::tr("Filter…"), Qt::Key_4);
}

void QueryEditor::addOutlineActions(QBoxLayout& bar) {
    auto* menu = new QMenu(Tr::tr("New"), this);
    menu->setIcon(iconOf(Icon::Add));
    const auto addNew = [&](const char* name, const QIcon& icon, const QString& text, auto slot) {
        menu->addAction(icon, text, this, slot)->setObjectName(name);
    };
    addNew("newSelection", iconOf(Offer::Kind::Restricted), Tr::tr("Selection"), [this] {
        const auto first = std::ranges::find_if(m_scope.offers(), &Offer::isKeyFigure);
        addElement(DesignArea::KeyFigures, "SELECTION",
                   {.keyFigure = first == m_scope.offers().end() ? Name() : first->name});
    });
    addNew("newFormula", iconOf(Offer::Kind::Calculated), Tr::tr("Formula"),
           [this] { addElement(DesignArea::KeyFigures, "FORMULA", {.isFormula = true}); });
    addNew("newVariable", iconOf(Icon::Edit), Tr::tr("Variable"),
           [this] { addElement(DesignArea::Variables, "VARIABLE"); });
    addButton(bar, menu->menuAction());
    qobject_cast<QToolButton*>(bar.itemAt(0)->widget())->setPopupMode(QToolButton::InstantPopup);
    bar.addStretch();
    m_needElement = {
        localAction(m_outline, "moveUp", Icon::Up, Tr::tr("Move Up"), Qt::ALT | Qt::Key_Up, [this] { shift(-1); }),
        localAction(m_outline, "moveDown", Icon::Down, Tr::tr("Move Down"), Qt::ALT | Qt::Key_Down,
                    [this] { shift(1); }),
        localAction(m_outline, "removeElement", Icon::Remove, Tr::tr("Remove"), QKeySequence::Delete,
                    [this] { removeCurrent(); })};
    for (QAction* action : m_needElement) {
        addButton(bar, action, Qt::ToolButtonIconOnly);
    }
    m_outline->addAction(menu->menuAction());
}

void QueryEditor::refresh() {
    m_scope = DesignScope(document(), query().provider);
    m_offers->present(m_scope);
    m_outline->setLines(outlineLinesOf(query(), m_scope, document().problemsOf(objectId())));
    if (const std::optional<DesignElement> next = std::exchange(m_next, std::nullopt)) {
        m_outline->select(*next);
    }
    presentCurrent();
    presentKeyDate();
    m_result->setQuery(query(), object()->name, resultTitleOf(*object(), document()));
}

void QueryEditor::presentCurrent() {
    if (object() == nullptr) {
        return;
    }
    const DesignElement current = m_outline->currentElement().value_or(DesignElement());
    m_properties->present(query(), current, document().problemsOf(objectId()));
    for (QAction* action : m_needElement) {
        action->setEnabled(!current.name.isEmpty());
    }
    for (const auto& enable : m_enablers) {
        enable();
    }
}

void QueryEditor::presentKeyDate() {
    if (m_keyDate->lineEdit()->isModified()) {
        return;
    }
    m_keyDate->clear();
    m_keyDate->addItem({});
    for (const Variable& variable : query().variables) {
        m_keyDate->addItem(variable.name.text());
    }
    m_keyDate->setEditText(localValue({.data = DataType::Dats}, query().keyDate));
}

void QueryEditor::reveal(const Name& field) {
    for (const DesignArea area : queryAreas) {
        if (m_outline->select({area, field})) {
            return;
        }
    }
}

void QueryEditor::change(const QString& text, const std::function<void(Query&)>& modify, const QString& mergeKey) {
    editAs<Query>(
        text,
        [&](Query& edited) {
            modify(edited);
            declareVariables(edited, document().working(), m_scope.knownVariables());
        },
        mergeKey);
    if (m_next && object() != nullptr) {
        refresh(); // Nothing has changed, but the element should still become current.
    }
}

bool QueryEditor::isKeyFigure(const DesignElement& element) const {
    const Offer* offer = element.area == DesignArea::Provider ? m_scope.offer(element.name) : nullptr;
    return element.area == DesignArea::KeyFigures || (offer != nullptr && offer->isKeyFigure());
}

bool QueryEditor::fits(const DesignElement& element, DesignArea area) const {
    if (element.name.isEmpty()) {
        return element.area == DesignArea::KeyFigures && area <= DesignArea::Columns;
    }
    if (element.area == DesignArea::Variables || area == DesignArea::Variables) {
        return element.area == area;
    }
    return isKeyFigure(element) ? area <= DesignArea::Columns || area == DesignArea::KeyFigures
                                : area != DesignArea::KeyFigures;
}

void QueryEditor::place(const DesignElement& element, DesignArea area, std::size_t position) {
    if (area == DesignArea::Filter && (element.area != area || position == SIZE_MAX)) {
        restrictField(element.name);
        return;
    }
    // On an axis, a key figure takes all the others along.
    const bool movesKeyFigures = isKeyFigure(element) && area != DesignArea::KeyFigures;
    const DesignElement placed{movesKeyFigures ? DesignArea::KeyFigures : area, element.name};
    m_next = placed;
    change(Tr::tr("Place %1").arg(placed.name.isEmpty() ? labelOf(placed.area) : placed.name.text()),
           [&](Query& edited) {
               if (movesKeyFigures) {
                   edited.keyFiguresInRows = area == DesignArea::Rows;
               }
               if (!movesKeyFigures || element.area == DesignArea::Provider) {
                   placeElement(edited, placed, movesKeyFigures ? SIZE_MAX : position);
               }
           });
}

void QueryEditor::shift(int direction) {
    const DesignElement current = m_outline->currentElement().value_or(DesignElement());
    const std::vector<Name> names = namesIn(query(), current.area);
    const std::ptrdiff_t target = std::ranges::find(names, current.name) - names.begin() + direction;
    if (!current.name.isEmpty() && target >= 0 && target < std::ssize(names)) {
        place(current, current.area, static_cast<std::size_t>(direction > 0 ? target + 1 : target));
    }
}

void QueryEditor::removeCurrent() {
    const DesignElement current = m_outline->currentElement().value_or(DesignElement());
    std::vector<Name> names = namesIn(query(), current.area);
    if (const auto found = std::ranges::find(names, current.name); found != names.end()) {
        const auto after = names.erase(found);
        m_next = {current.area, after != names.end() ? *after : names.empty() ? Name() : names.back()};
        change(Tr::tr("Remove %1").arg(current.name.text()), [&](Query& edited) { removeElement(edited, current); });
    }
}

void QueryEditor::restrictField(const Name& field) {
    const auto chosen = [this, field](const std::vector<Restriction>& choice) {
        m_next = {DesignArea::Filter, field};
        change(Tr::tr("Change Filter"), [&](Query& edited) { replaceRestrictions(edited.filter, field, choice); });
    };
    (new RestrictionDialog(m_scope, field, query().filter, RestrictionDialog::Offers::Everything, chosen, this))
        ->open();
}

void QueryEditor::addElement(DesignArea area, const QString& stem, const Measure& measure) {
    const std::vector<Name> taken = namesIn(query(), area);
    Name name;
    for (int number = 1; name.isEmpty() || std::ranges::count(taken, name) > 0 || m_scope.offer(name) != nullptr;
         ++number) {
        name = Name(stem + '_' + QString::number(number));
    }
    m_next = {area, name};
    change(Tr::tr("Add %1").arg(name.text()), [&](Query& edited) {
        placeElement(edited, {area, name});
        if (area == DesignArea::KeyFigures) {
            edited.keyFigures.back().measure = measure;
        }
    });
    m_properties->startEditing();
}

void QueryEditor::changeKeyDate() {
    QString text = m_keyDate->currentText().trimmed();
    m_keyDate->lineEdit()->setModified(false);
    if (object() == nullptr || text == localValue({.data = DataType::Dats}, query().keyDate)) {
        return;
    }
    try {
        text = text.isEmpty() ? text : CellLocale().exact({.type = {.data = DataType::Dats}}, text);
    } catch (const Error&) {
        text = Name(text).text(); // A variable; the check reports anything else.
    }
    change(Tr::tr("Change Key Date"), [&](Query& edited) { edited.keyDate = text; });
}

} // namespace tributary
