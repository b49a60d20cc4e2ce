// For grids whose model may change while a cell is being typed.
#pragma once

#include <QLineEdit>
#include <QStyledItemDelegate>

namespace tributary {

/// Leaves what has been typed alone when the cell's value is announced again.
class TypingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (const auto* line = qobject_cast<QLineEdit*>(editor); line == nullptr || !line->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }
};

} // namespace tributary
