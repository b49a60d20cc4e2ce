// Changing, adding and deleting the rows of a direct-update ADSO. Each change is written at once and is an undo step.
#pragma once

#include "model/project/loading.h"
#include "views/data/row_model.h"

#include <QStyledItemDelegate>

namespace tributary {

class RowEditing : public QStyledItemDelegate {
public:
    RowEditing(Document& document, ObjectId adso, RowModel& model, QWidget* view);

    /// Opens a form for the new row.
    void addRow();
    /// Asks first.
    void deleteRows(int first, int count);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    struct Step {
        Write write;
        Rows rows;
    };
    class Command;

    std::vector<Name> fieldNames() const;
    /// The step joins the undo stack only once it is written.
    void write(const QString& text, const Step& step, const Step& undo, std::function<void()> done = {},
               Task::Failure failed = {}) const;

    Document& m_document;
    ObjectId m_adso;
    RowModel& m_model;
    QWidget* m_view;
};

} // namespace tributary
