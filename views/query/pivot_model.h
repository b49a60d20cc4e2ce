// The figures of a query's result as a table. Each is spelled when it is painted, so its size does not matter.
#pragma once

#include "views/query/pivot_texts.h"

#include <QAbstractTableModel>

namespace tributary {

class PivotModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTexts(PivotTexts texts);
    const PivotTexts& texts() const { return m_texts; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    PivotTexts m_texts;
};

/// The background of a subtotal or of the grand total.
QColor totalWash(bool isGrandTotal);

} // namespace tributary
