#include "views/editors/compounding_list.h"

#include "model/base/tr.h"
#include "views/common/messages.h"

#include <QAction>
#include <QListWidget>

namespace tributary {

CompoundingList::CompoundingList(Document& document, ObjectId infoObject)
    : m_document(document),
      m_id(infoObject),
      m_list(new QListWidget),
      m_choice(new ObjectBox(document, {ObjectType::InfoObject}, Tr::tr("Add…"))),
      m_remove(localAction(
          this, "removeCompounding", Icon::Remove, Tr::tr("Remove"), Qt::CTRL | Qt::Key_Delete,
          [this] { edit([row = m_list->currentRow()](auto& parts) { parts.erase(parts.begin() + row); }); })),
      m_up(localAction(this, "moveCompoundingUp", Icon::Up, Tr::tr("Move Up"), Qt::ALT | Qt::Key_Up,
                       [this] { move(-1); })),
      m_down(localAction(this, "moveCompoundingDown", Icon::Down, Tr::tr("Move Down"), Qt::ALT | Qt::Key_Down,
                         [this] { move(1); })) {
    m_list->setObjectName("compounding");
    m_list->setAccessibleName(Tr::tr("Compounding"));
    m_list->setIconSize({16, 16});
    m_list->setFixedHeight(5 * fontMetrics().height());
    m_choice->setObjectName("addCompounding");
    m_choice->setAccessibleName(Tr::tr("Compound to"));
    m_choice->setExcluded([this](const Object& candidate) { return !isOffered(candidate); });
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(m_choice, 1);
    for (QAction* action : {m_remove, m_up, m_down}) {
        addButton(*bar, action, Qt::ToolButtonIconOnly);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(Tr::tr("Compounding"), TextStyle::Heading));
    layout->addLayout(bar);
    layout->addWidget(m_list);
    layout->addWidget(plainLabel(
        Tr::tr("A value is unique only together with these, as a cost centre is within its controlling area."),
        TextStyle::Muted));
    connect(m_choice, &QComboBox::activated, this, &CompoundingList::add);
    connect(m_list, &QListWidget::currentRowChanged, this, &CompoundingList::refreshActions);
    connect(&document, &Document::changed, this, &CompoundingList::refresh);
    refresh();
}

bool CompoundingList::isOffered(const Object& candidate) const {
    const InfoObject& definition = std::get<InfoObject>(candidate.definition);
    return candidate.id != m_id && definition.kind != InfoObjectKind::KeyFigure && definition.type.canBeKey() &&
           std::ranges::count(m_shown, candidate.name, &Field::infoObject) == 0;
}

void CompoundingList::refresh() {
    const Object* object = m_document.working().find(m_id);
    if (object != nullptr && std::get<InfoObject>(object->definition).compounding != m_shown) {
        m_shown = std::get<InfoObject>(object->definition).compounding;
        m_list->clear();
        for (const Field& part : m_shown) {
            const Name& name = part.infoObject.isEmpty() ? part.name : part.infoObject;
            new QListWidgetItem(iconOf(ObjectType::InfoObject), name.text() + "  ·  " + part.type.text(), m_list);
        }
    }
    refreshActions();
}

void CompoundingList::refreshActions() {
    const int row = m_list->currentRow();
    m_remove->setEnabled(row >= 0);
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row + 1 < m_list->count());
}

void CompoundingList::edit(const std::function<void(std::vector<Field>&)>& modify) {
    m_document.edit(m_id, Tr::tr("Change Compounding"),
                    [&](Object& object) { modify(std::get<InfoObject>(object.definition).compounding); });
}

// The parent brings its own compounding along.
void CompoundingList::add() {
    if (const Object* parent = m_choice->object()) {
        std::vector<Field> wanted = std::get<InfoObject>(parent->definition).compounding;
        wanted.push_back({.name = parent->name, .infoObject = parent->name});
        edit([&](std::vector<Field>& parts) {
            for (Field& part : wanted) {
                if (findField(parts, part.name) == nullptr) {
                    part.id = {};
                    parts.push_back(part);
                }
            }
        });
    }
    m_choice->setReference({});
}

void CompoundingList::move(int step) {
    const int row = m_list->currentRow();
    edit([&](std::vector<Field>& parts) { std::iter_swap(parts.begin() + row, parts.begin() + row + step); });
    m_list->setCurrentRow(row + step);
}

} // namespace tributary
