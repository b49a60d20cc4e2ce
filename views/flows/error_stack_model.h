// The records of an error stack as a table whose values can be typed over.
#pragma once

#include "model/project/error_stack.h"

#include <QAbstractTableModel>

namespace tributary {

class ErrorStackModel : public QAbstractTableModel {
public:
    /// The source's fields follow, and last the place that the record came from.
    enum Column : std::uint8_t { Message, Mode, FirstField };
    using Edited = std::function<void(ErrorId, const Name& field, const QString& text)>;

    /// An edit shows at once; `edited` has to store it.
    ErrorStackModel(Edited edited, QObject* parent);

    /// Whether setStack() would leave every row and column in its place.
    bool hasShapeOf(const ErrorStack& stack) const;
    void setStack(std::shared_ptr<ErrorStack> stack);
    ErrorId idAt(int row) const { return recordAt(row).id; }
    /// The column of the field that the row's message blames; -1 if that is no source field.
    int faultyColumn(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    ErrorRecord& recordAt(int row) const { return m_stack->records[static_cast<std::size_t>(row)]; }
    /// Null for the columns that are no source field.
    const Field* fieldAt(int column) const;
    QString textAt(const QModelIndex& index) const;

    Edited m_edited;
    std::shared_ptr<ErrorStack> m_stack = std::make_shared<ErrorStack>();
    std::set<std::pair<ErrorId, int>> m_corrected; ///< By column. The messages stay until the records are posted.
};

/// Holds the stack so that another thread frees it; for a large one that takes a noticeable time.
std::shared_ptr<ErrorStack> freedInBackground(ErrorStack stack);

} // namespace tributary
