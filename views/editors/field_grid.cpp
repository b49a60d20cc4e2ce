#include "views/editors/field_grid.h"

#include "model/base/tr.h"
#include "model/catalog/info_object_edits.h"
#include "model/catalog/segments.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/editors/field_list.h"
#include "views/editors/info_object_completer.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <set>

namespace tributary {
namespace {

/// A list where the column has choices, else a line edit.
class FieldDelegate : public QStyledItemDelegate {
public:
    explicit FieldDelegate(FieldModel* model) : QStyledItemDelegate(model), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const Property property = m_model->columnAt(index.column()).property;
        QStringList choices = choicesFor(m_model->object(), static_cast<std::size_t>(index.row()), property);
        if (m_model->catalog() != nullptr) {
            choices << choicesFor(m_model->object(), property, *m_model->catalog());
        }
        if (choices.isEmpty()) {
            QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
            if (auto* line = qobject_cast<QLineEdit*>(editor);
                line != nullptr && m_model->catalog() != nullptr && property == Property::InfoObject) {
                completeInfoObjects(*line, *m_model->catalog());
            }
            return editor;
        }
        auto* box = new QComboBox(parent);
        box->addItems(choices);
        box->setMaxVisibleItems(15);
        connect(box, &QComboBox::activated, m_model, [model = m_model, box, cell = QPersistentModelIndex(index)] {
            model->setData(cell, box->currentText(), Qt::EditRole);
        });
        return box;
    }

    // The model changes under an open editor, for one when a check ends. What was typed or selected must stay.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        const auto* line = qobject_cast<QLineEdit*>(editor);
        if (line == nullptr || (!line->isModified() && line->text() != index.data(Qt::EditRole).toString())) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

private:
    FieldModel* m_model;
};

QString summaryOf(const PastedFields& pasted) {
    QString text = Tr::tr("Pasted: %1 new, %2 changed.").arg(pasted.added).arg(pasted.changed);
    if (!pasted.ignoredColumns.isEmpty()) {
        text += ' ' + Tr::tr("Columns left out: %1.").arg(pasted.ignoredColumns.join(", "));
    }
    return text;
}

} // namespace

FieldGrid::FieldGrid(QWidget* parent)
    : QWidget(parent),
      m_model(new FieldModel(this)),
      m_table(new QTableView),
      m_empty(new EmptyState(iconOf(Icon::Data), Tr::tr("No fields yet"),
                             Tr::tr("Add fields one by one, or copy a list of names, types and lengths in a "
                                    "spreadsheet and paste it here."))),
      m_message(plainLabel()) {
    styleTable(*m_table);
    m_table->setObjectName("fields");
    m_table->setAccessibleName(Tr::tr("Fields"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new FieldDelegate(m_model));
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_empty->setFocusProxy(m_empty->addButton(Tr::tr("Add Field"), [this] { addField(); }));
    m_empty->addButton(Tr::tr("Paste Fields"), [this] { paste(); });
    m_message->setObjectName("gridMessage");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(makeButtons());
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    m_table->addActions(actions());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_model, &FieldModel::edited, this, &FieldGrid::edited);
    connect(m_model, &FieldModel::refused, this, &FieldGrid::say);
    connect(this, &FieldGrid::edited, this, [this] { say({}); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FieldGrid::refreshActions);
}

FieldGrid::FieldGrid(Document& document, ObjectId id, QWidget* parent) : FieldGrid(parent) {
    m_model->setCatalog(document.working());
    addInfoObjectActions(document, id);
    const auto refresh = [this, &document, id] {
        if (const Object* object = document.working().find(id)) {
            setObject(*object, document.working().languages(), document.problemsOf(id));
        }
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&document, &Document::problemsChanged, this, refresh);
    connect(this, &FieldGrid::edited, &document, [&document, id](const QString& text, const Object& changed) {
        if (const Object* current = document.working().find(id)) {
            Object object = *current;
            object.definition = changed.definition;
            document.change(text, [&](Catalog& catalog) { putWithCompanions(catalog, object); });
        }
    });
    refresh();
}

void FieldGrid::addInfoObjectActions(Document& document, ObjectId id) {
    const auto make = [this, &document, id] {
        std::vector<FieldId> fields;
        for (const std::size_t row : selectedRows()) {
            fields.push_back(fieldsOf(m_model->object())[row].id);
        }
        document.change(Tr::tr("Make InfoObject"), [&](Catalog& catalog) { makeInfoObjects(catalog, id, fields); });
    };
    const auto open = [this, &document] {
        const std::vector<std::size_t> rows = selectedRows();
        if (const Object* found =
                rows.empty() ? nullptr : infoObjectOf(fieldsOf(m_model->object())[rows.front()], document.working())) {
            document.open(View::Editor, found->id);
        }
    };
    m_makeInfoObject = localAction(this, "makeInfoObject", Icon::New, Tr::tr("Make InfoObject"), {}, make);
    m_makeInfoObject->setToolTip(Tr::tr("Makes an InfoObject of each selected field, for other objects to use too."));
    m_openInfoObject = localAction(this, "openInfoObject", Icon::Edit, Tr::tr("Open InfoObject"), Qt::Key_F3, open);
    m_table->addActions({m_makeInfoObject, m_openInfoObject});
    addButton(*m_buttons, m_makeInfoObject);
    addButton(*m_buttons, m_openInfoObject);
}

QLayout* FieldGrid::makeButtons() {
    m_buttons = new QHBoxLayout;
    m_buttons->setSpacing(2);
    const auto add = [&](QAction* action, Qt::ToolButtonStyle style, bool needsSelection) {
        addButton(*m_buttons, action, style);
        if (needsSelection) {
            m_needSelection.push_back(action);
        }
    };
    add(localAction(this, "addField", Icon::Add, Tr::tr("Add Field"), Qt::Key_Insert, [this] { addField(); }),
        Qt::ToolButtonTextBesideIcon, false);
    add(localAction(this, "removeFields", Icon::Remove, Tr::tr("Remove"), Qt::CTRL | Qt::Key_Delete,
                    [this] { removeFields(); }),
        Qt::ToolButtonTextBesideIcon, true);
    add(localAction(this, "moveUp", Icon::Up, Tr::tr("Move Up"), Qt::ALT | Qt::Key_Up, [this] { moveFields(-1); }),
        Qt::ToolButtonIconOnly, true);
    add(localAction(this, "moveDown", Icon::Down, Tr::tr("Move Down"), Qt::ALT | Qt::Key_Down,
                    [this] { moveFields(1); }),
        Qt::ToolButtonIconOnly, true);
    add(localAction(this, "copyFields", Icon::Copy, Tr::tr("Copy"), QKeySequence::Copy, [this] { copy(); }),
        Qt::ToolButtonIconOnly, true);
    add(localAction(this, "pasteFields", Icon::Paste, Tr::tr("Paste"), QKeySequence::Paste, [this] { paste(); }),
        Qt::ToolButtonIconOnly, false);
    auto* bar = new QHBoxLayout;
    bar->addLayout(m_buttons);
    bar->addSpacing(10);
    bar->addWidget(m_message, 1);
    return bar;
}

void FieldGrid::setObject(const Object& object, const std::vector<Language>& languages, std::vector<Problem> problems) {
    const bool needsWidths = m_model->rowCount() == 0 || languages != m_languages;
    const QModelIndex current = m_table->currentIndex();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_languages = languages;
    m_model->setObject(object, languages, std::move(problems));
    if (current.isValid() && !m_table->currentIndex().isValid()) {
        m_table->verticalScrollBar()->setValue(scrolled);
        m_table->setCurrentIndex(m_model->index(std::min(current.row(), m_model->rowCount() - 1), current.column()));
    }
    if (needsWidths) {
        sizeColumns();
    }
    // The keys for adding and pasting need the focus, also while there are no fields.
    const bool hadFocus = hasFocus();
    m_table->setVisible(m_model->rowCount() > 0);
    m_empty->setVisible(m_model->rowCount() == 0);
    if (QWidget* shown = m_model->rowCount() > 0 ? static_cast<QWidget*>(m_table) : m_empty; shown != focusProxy()) {
        setFocusProxy(shown);
        if (hadFocus) {
            setFocus();
        }
    }
    refreshActions();
}

void FieldGrid::sizeColumns() {
    const int letter = fontMetrics().horizontalAdvance('n');
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int letters = 0;
        switch (m_model->columnAt(column).property) {
        case Property::Name: letters = 16; break;
        case Property::Description: letters = 17; break;
        case Property::SourceField:
        case Property::Association:
        case Property::InfoObject: letters = 13; break;
        case Property::Update:
        case Property::Unit: letters = 11; break;
        case Property::Type: letters = 9; break;
        default: letters = 6;
        }
        m_table->setColumnWidth(column, std::clamp(m_table->columnWidth(column), letters * letter, 30 * letter));
    }
}

void FieldGrid::refreshActions() {
    for (QAction* action : m_needSelection) {
        action->setEnabled(m_table->selectionModel()->hasSelection());
    }
    if (m_makeInfoObject != nullptr) {
        const std::vector<std::size_t> rows = selectedRows();
        const auto isPlain = [this](std::size_t row) { return fieldsOf(m_model->object())[row].infoObject.isEmpty(); };
        m_makeInfoObject->setEnabled(std::ranges::any_of(rows, isPlain));
        m_openInfoObject->setEnabled(rows.size() == 1 && !isPlain(rows.front()));
    }
}

void FieldGrid::reveal(const Name& field) {
    if (const auto row = indexOf(fieldsOf(m_model->object()), field)) {
        selectRows({*row}, m_model->columnOf(Property::Name));
    }
}

std::vector<std::size_t> FieldGrid::selectedRows() const {
    std::set<std::size_t> rows;
    for (const QModelIndex& index : m_table->selectionModel()->selectedIndexes()) {
        rows.insert(static_cast<std::size_t>(index.row()));
    }
    return {rows.begin(), rows.end()};
}

void FieldGrid::selectRows(const std::vector<std::size_t>& rows, int column) {
    m_table->setCurrentIndex(m_model->index(static_cast<int>(rows.front()), column));
    m_table->clearSelection();
    for (const std::size_t row : rows) {
        m_table->selectionModel()->select(m_model->index(static_cast<int>(row), column), QItemSelectionModel::Select);
    }
    m_table->scrollTo(m_table->currentIndex());
    m_table->setFocus();
}

void FieldGrid::say(const QString& text) {
    m_message->setText(text);
    m_message->setToolTip(plainToolTip(text));
}

void FieldGrid::addField() {
    Object object = m_model->object();
    std::vector<Field>& fields = fieldsOf(object);
    Name name;
    for (std::size_t number = fields.size() + 1; name.isEmpty() || findField(fields, name) != nullptr; ++number) {
        name = Name("FIELD" + QString::number(number));
    }
    const std::vector<std::size_t> selected = selectedRows();
    const std::size_t row = selected.empty() ? fields.size() : selected.back() + 1;
    fields.insert(fields.begin() + static_cast<std::ptrdiff_t>(row),
                  {.id = newFieldId(), .name = name, .type = FieldType::usual(DataType::Char)});
    Q_EMIT edited(Tr::tr("Add Field"), object);
    reveal(name);
    m_table->edit(m_table->currentIndex());
}

void FieldGrid::removeFields() {
    Object object = m_model->object();
    const std::vector<std::size_t> rows = selectedRows();
    std::for_each(rows.rbegin(), rows.rend(), [&](std::size_t row) { removeField(object, row); });
    Q_EMIT edited(Tr::tr("Remove %Ln Field(s)", nullptr, static_cast<int>(rows.size())), object);
}

void FieldGrid::moveFields(int step) {
    Object object = m_model->object();
    std::vector<Field>& fields = fieldsOf(object);
    std::vector<std::size_t> rows = selectedRows();
    if (rows.empty() || (step < 0 ? rows.front() == 0 : rows.back() + 1 == fields.size())) {
        return;
    }
    if (step > 0) {
        std::ranges::reverse(rows);
    }
    for (std::size_t& row : rows) {
        const std::size_t next = step < 0 ? row - 1 : row + 1;
        std::swap(fields[std::exchange(row, next)], fields[next]);
    }
    const int column = std::max(m_table->currentIndex().column(), 0);
    Q_EMIT edited(Tr::tr("Move %Ln Field(s)", nullptr, static_cast<int>(rows.size())), object);
    selectRows(rows, column);
}

// Cells of one column are copied as they are; names or a wider selection stand for whole fields.
void FieldGrid::copy() {
    std::set<int> selected;
    for (const QModelIndex& index : m_table->selectionModel()->selectedIndexes()) {
        selected.insert(index.column());
    }
    const bool whole = selected.size() != 1 || selected.contains(m_model->columnOf(Property::Name));
    const std::vector<FieldColumn> columns =
        whole ? m_model->columns() : std::vector{m_model->columnAt(*selected.begin())};
    CellRows cells(whole ? 1 : 0);
    for (const FieldColumn& column : whole ? columns : std::vector<FieldColumn>()) {
        cells.front() << column.title();
    }
    for (const std::size_t row : selectedRows()) {
        QStringList& texts = cells.emplace_back();
        for (const FieldColumn& column : columns) {
            texts << cellText(m_model->object(), row, column);
        }
    }
    QGuiApplication::clipboard()->setText(clipboardText(cells));
}

// One column of cells goes down the current column, such as translated descriptions; anything else is a field list.
void FieldGrid::paste() {
    Object object = m_model->object();
    const QModelIndex current = m_table->currentIndex();
    try {
        const CellRows cells = cellsFrom(QGuiApplication::clipboard()->text());
        const bool fillsColumn = current.isValid() && current.column() > m_model->columnOf(Property::Name) &&
                                 std::ranges::all_of(cells, [](const QStringList& row) { return row.size() <= 1; });
        QString summary;
        if (!fillsColumn) {
            summary = summaryOf(pasteFields(object, m_languages, cells));
        } else if (current.row() + std::ssize(cells) > m_model->rowCount()) {
            throw Error(Error::Code::BadValue,
                        Tr::tr("The clipboard has more cells than there are fields from here on."));
        }
        for (std::size_t index = 0; fillsColumn && index < cells.size(); ++index) {
            const std::size_t row = static_cast<std::size_t>(current.row()) + index;
            if (const FieldColumn& column = m_model->columnAt(current.column());
                isEditable(object, row, column.property)) {
                setCellText(object, row, column, cells[index].value(0));
            }
        }
        Q_EMIT edited(Tr::tr("Paste Fields"), object);
        sizeColumns();
        say(summary);
    } catch (const Error& error) {
        showError(this, Tr::tr("Nothing was pasted."), error);
    }
}

} // namespace tributary
