#include "views/query/pivot_model.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QFont>

namespace tributary {

QColor totalWash(bool isGrandTotal) {
    return washOf(colorOf(Tone::Info), isGrandTotal ? 0.2F : 0.09F);
}

void PivotModel::setTexts(PivotTexts texts) {
    beginResetModel();
    m_texts = std::move(texts);
    endResetModel();
}

int PivotModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_texts.count(Qt::Vertical);
}

int PivotModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_texts.count(Qt::Horizontal);
}

QVariant PivotModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isText = role == Qt::DisplayRole || role == Qt::AccessibleTextRole;
    return isText && section >= 0 && section < m_texts.count(orientation) ? m_texts.labels(orientation, section)
                                                                          : QVariant();
}

QVariant PivotModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Figure& figure = m_texts.figure(index.row(), index.column());
    const Heading& row = m_texts.heading(Qt::Vertical, index.row());
    const Heading& column = m_texts.heading(Qt::Horizontal, index.column());
    const bool isTotal = row.isTotal || column.isTotal;
    switch (role) {
    case Qt::DisplayRole: return m_texts.shown(figure);
    case Qt::TextAlignmentRole: return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    case Qt::BackgroundRole: return isTotal ? totalWash(row.isGrandTotal || column.isGrandTotal) : QVariant();
    case Qt::ForegroundRole: return figure.state == Figure::State::Error ? colorOf(Tone::Bad) : QVariant();
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return isTotal ? bold : QVariant();
    }
    case Qt::ToolTipRole:
        if (figure.state == Figure::State::Mixed) {
            return plainToolTip(Tr::tr("* stands for values in different currencies or units, which do not add up. "
                                       "Drill down by the currency or unit to see them."));
        }
        return figure.state == Figure::State::Error ? plainToolTip(figure.error) : QVariant();
    default: return {};
    }
}

} // namespace tributary
