#include "views/data/row_editing.h"

#include "model/base/tr.h"
#include "model/values/format.h"
#include "views/common/messages.h"
#include "views/data/field_form.h"

#include <QLineEdit>

namespace tributary {
namespace {

/// Where a cell editor keeps the row that it was opened on, since other rows may move into its place meanwhile.
constexpr const char* editedRow = "editedRow";

} // namespace

class RowEditing::Command : public QUndoCommand {
public:
    Command(Document& document, ObjectId adso, const QString& text, Step redo, Step undo)
        : QUndoCommand(text), m_document(document), m_adso(adso), m_redo(std::move(redo)), m_undo(std::move(undo)) {}

    static void start(Document& document, ObjectId adso, const QString& title, const Step& step,
                      std::function<void()> done, Task::Failure failed = {}) {
        document.jobs().write(
            title, &document,
            [project = document.project(), adso, step](const Job& job) {
                return writeRows(project, adso, step.write, step.rows, job);
            },
            [done = std::move(done)](const Request& request) {
                if (done) {
                    done();
                }
                return request.summary();
            },
            std::move(failed));
    }

    void undo() override { start(m_document, m_adso, Tr::tr("Undo %1").arg(text()), m_undo, {}); }
    void redo() override {
        if (std::exchange(m_pushed, true)) {
            start(m_document, m_adso, text(), m_redo, {});
        }
    }

private:
    Document& m_document;
    ObjectId m_adso;
    Step m_redo;
    Step m_undo;
    bool m_pushed = false;
};

RowEditing::RowEditing(Document& document, ObjectId adso, RowModel& model, QWidget* view)
    : QStyledItemDelegate(view), m_document(document), m_adso(adso), m_model(model), m_view(view) {}

std::vector<Name> RowEditing::fieldNames() const {
    std::vector<Name> names;
    std::ranges::transform(m_model.fields(), std::back_inserter(names), &Field::name);
    return names;
}

void RowEditing::write(const QString& text, const Step& step, const Step& undo, std::function<void()> done,
                       Task::Failure failed) const {
    const auto written = [&document = m_document, adso = m_adso, text, step, undo, done = std::move(done)] {
        document.undoStack().push(new Command(document, adso, text, step, undo));
        if (done) {
            done();
        }
    };
    Command::start(m_document, m_adso, text, step, written, std::move(failed));
}

void RowEditing::addRow() {
    const QString title = Tr::tr("Add Row");
    auto* form =
        new FieldForm(m_document, m_model.fields(), title, Tr::tr("An empty field gets its initial value."), m_view);
    form->onAccept(Tr::tr("Add"), [this, title, names = fieldNames(), form = QPointer(form)] {
        QStringList values;
        for (const auto& [field, typed] : form->entries()) {
            values << CellLocale().exact(field, typed);
        }
        const Rows rows{.fields = names, .values = {values}};
        // The form stays until the row is written, so that nothing typed is lost if the key exists.
        form->awaitOutcome();
        write(
            title, {Write::Insert, rows}, {Write::Delete, rows},
            [form] {
                if (!form.isNull()) {
                    form->accept();
                }
            },
            [form](const Error& error) {
                if (!form.isNull()) {
                    form->showProblem(error);
                }
            });
    });
    form->open();
}

void RowEditing::deleteRows(int first, int count) {
    const auto ask = [this, names = fieldNames()](std::vector<QStringList> values) {
        const Rows rows{.fields = names, .values = std::move(values)};
        confirm(m_view,
                {.headline = Tr::tr("Delete %Ln row(s)?", nullptr, static_cast<int>(rows.values.size())),
                 .details = Tr::tr("This changes the active table at once. You can undo it."),
                 .accept = Tr::tr("Delete")},
                [this, rows] { write(Tr::tr("Delete Rows"), {Write::Delete, rows}, {Write::Insert, rows}); });
    };
    m_model.read(
        {0, first, m_model.columnCount(), count}, [](const FieldType& type, Cell cell) { return textOf(type, cell); },
        ask);
}

QWidget* RowEditing::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                  const QModelIndex& index) const {
    const QStringList row = m_model.exactRow(index.row());
    if (row.isEmpty()) {
        return nullptr;
    }
    auto* line = new QLineEdit(parent);
    line->setFrame(false);
    line->setMaxLength(std::numeric_limits<int>::max());
    line->setText(index.data(Qt::EditRole).toString());
    line->setProperty(editedRow, row);
    return line;
}

// A refresh must not replace what is being typed.
void RowEditing::setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const {}

void RowEditing::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const {
    auto* line = qobject_cast<QLineEdit*>(editor);
    if (!line->isModified()) {
        return;
    }
    line->setModified(false); // Losing the focus to a message commits a second time.
    const QStringList row = line->property(editedRow).toStringList();
    const std::vector<Name> names = fieldNames();
    Rows before{.fields = {names.at(static_cast<std::size_t>(index.column()))}, .values = {{row.at(index.column())}}};
    for (int column = 0; column < row.size(); ++column) {
        if (m_model.isKey(column)) {
            before.fields.push_back(names[static_cast<std::size_t>(column)]);
            before.values.front() << row[column];
        }
    }
    try {
        Rows after = before;
        after.values.front().first() =
            CellLocale().exact(m_model.fields()[static_cast<std::size_t>(index.column())], line->text());
        if (after.values != before.values) {
            write(Tr::tr("Change %1").arg(before.fields.front().text()), {Write::Modify, after},
                  {Write::Modify, before});
        }
    } catch (const Error& error) {
        showError(m_view, Tr::tr("The cell keeps its value."), error);
    }
}

} // namespace tributary
