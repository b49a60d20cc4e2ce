#include "views/flows/filter_page.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/flows/filter_model.h"
#include "views/flows/typing_delegate.h"
#include "views/sources/status_line.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTimer>

namespace tributary {
namespace {

/// Opens a list for the cells that have choices, and takes a choice at once.
class ConditionDelegate : public TypingDelegate {
public:
    using TypingDelegate::TypingDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QStringList choices = index.data(FilterModel::choicesRole).toStringList();
        if (choices.isEmpty()) {
            return TypingDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->addItems(choices);
        box->setCurrentText(index.data(Qt::EditRole).toString());
        auto* self = qobject_cast<QAbstractItemView*>(this->parent())->itemDelegate();
        connect(box, &QComboBox::activated, self, [self, box] {
            Q_EMIT self->commitData(box);
            Q_EMIT self->closeEditor(box);
        });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }
};

} // namespace

FilterPage::FilterPage(Document& document, ObjectId dtp)
    : m_document(document),
      m_id(dtp),
      m_model(new FilterModel([this](const Filter& filter) { store(Tr::tr("Change Filter"), filter); },
                              [this](const Error& error) { m_refusal->say(Icon::Error, error.text()); }, this)),
      m_table(new QTableView),
      m_empty(new EmptyState(iconOf(Icon::Filter), Tr::tr("No filter"),
                             Tr::tr("The DTP takes every record. Add a condition to take only some."))),
      m_refusal(new StatusLine("filterRefusal")) {
    styleTable(*m_table);
    m_table->setObjectName("filter");
    m_table->setAccessibleName(Tr::tr("Filter"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new ConditionDelegate(m_table));
    m_table->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed |
                             QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusPolicy(Qt::ClickFocus);

    m_add = localAction(this, "addCondition", Icon::Add, Tr::tr("Add Condition"), Qt::Key_Insert, [this] { add(); });
    m_needRows = {localAction(m_table, "removeCondition", Icon::Remove, Tr::tr("Remove"), QKeySequence::Delete,
                              [this] { remove(); }),
                  localAction(m_table, "pasteValues", Icon::Paste, Tr::tr("Paste Values"), QKeySequence::Paste,
                              [this] { paste(); })};
    m_needRows.back()->setToolTip(Tr::tr("A condition like the current one for each line of the clipboard"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : {m_add, m_needRows.front(), m_needRows.back()}) {
        addButton(*buttons, action);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_refusal);
    layout->addWidget(
        plainLabel(Tr::tr("For each field, a record must meet one of the inclusions, if there are any, and "
                          "none of the exclusions."),
                   TextStyle::Muted));
}

void FilterPage::present(const Filter& filter, std::span<const Field> fields) {
    const QModelIndex current = m_table->currentIndex();
    m_model->setFilter(filter, fields);
    if (!m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_model->index(std::min(std::max(current.row(), 0), m_model->rowCount() - 1),
                                                std::max(current.column(), 0)));
    }
    m_firstField = fields.empty() ? Name() : fields.front().name;
    m_table->setVisible(!filter.empty());
    m_empty->setVisible(filter.empty());
    m_add->setEnabled(!fields.empty());
    for (QAction* action : m_needRows) {
        action->setEnabled(!filter.empty());
    }
}

bool FilterPage::reveal(const Name& field) {
    const Filter& filter = m_model->filter();
    const auto found = std::ranges::find(filter, field, &Condition::field);
    if (found != filter.end()) {
        m_table->setCurrentIndex(m_model->index(static_cast<int>(found - filter.begin()), FilterModel::Low));
    }
    return found != filter.end();
}

void FilterPage::store(const QString& text, const Filter& filter) {
    m_refusal->say(Icon::Error, {});
    m_document.edit(m_id, text, [&](Object& object) { object.as<Dtp>()->filter = filter; });
}

void FilterPage::add() {
    Filter filter = m_model->filter();
    filter.push_back({.field = filter.empty() ? m_firstField : filter.back().field});
    store(Tr::tr("Add Condition"), filter);
    m_table->setFocus();
    m_table->setCurrentIndex(m_model->index(m_model->rowCount() - 1, FilterModel::FieldName));
    m_table->edit(m_table->currentIndex());
}

void FilterPage::remove() {
    Filter filter;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!m_table->selectionModel()->rowIntersectsSelection(row)) {
            filter.push_back(m_model->filter()[static_cast<std::size_t>(row)]);
        }
    }
    store(Tr::tr("Remove Condition"), filter);
}

void FilterPage::paste() try {
    Filter filter = m_model->filter();
    const auto current = filter.begin() + std::max(m_table->currentIndex().row(), 0);
    Condition like = *current;
    like.comparison = like.comparison == Comparison::Between ? Comparison::Equal : like.comparison;
    like.high.clear();
    Filter pasted;
    for (const QString& line : QGuiApplication::clipboard()->text().split('\n')) {
        if (const QString value = line.section('\t', 0, 0).trimmed(); !value.isEmpty()) {
            pasted.push_back(m_model->withValue(like, FilterModel::Low, value));
        }
    }
    // A condition without a value has just been added to take these.
    const auto place = current->low.isEmpty() && !pasted.empty() ? filter.erase(current) : current + 1;
    filter.insert(place, pasted.begin(), pasted.end());
    store(Tr::tr("Paste Values"), filter);
} catch (const Error& error) {
    m_refusal->say(Icon::Error, error.text());
}

} // namespace tributary
