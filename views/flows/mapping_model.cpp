#include "views/flows/mapping_model.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"

#include <QFont>

namespace tributary {

MappingModel::MappingModel(Side side, QObject* parent) : QAbstractTableModel(parent), m_side(side) {}

void MappingModel::setRows(std::vector<MappingRow> rows) {
    if (!rows.empty() && std::ranges::equal(rows, m_rows, {}, &MappingRow::name, &MappingRow::name)) {
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    m_rowOfName.clear();
    for (int row = 0; row < rowCount(); ++row) {
        m_rowOfName.emplace(nameAt(row), row);
    }
    endResetModel();
}

Name MappingModel::nameAt(int row) const {
    return row >= 0 && row < rowCount() ? m_rows[static_cast<std::size_t>(row)].name : Name();
}

int MappingModel::rowOf(const Name& field) const {
    auto found = m_rowOfName.find(field);
    if (found == m_rowOfName.end() && isRecordMode(field)) {
        found = m_rowOfName.find(technicalFields().back().name);
    }
    return found == m_rowOfName.end() ? -1 : found->second;
}

int MappingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int MappingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : (m_side == Side::Source ? Type : UpdateText) + 1;
}

QVariant MappingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{Tr::tr("Field"), Tr::tr("Description"), Tr::tr("Type"), Tr::tr("Rule"), Tr::tr("Update")}.value(
        section);
}

QString MappingModel::textOf(const MappingRow& row, int column) {
    return QStringList{row.name.text(), row.description, row.type, row.rule, row.update}.value(column);
}

QVariant MappingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const MappingRow& row = m_rows[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return textOf(row, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(row.problem                  ? row.problem->message
                            : index.column() == RuleText ? row.ruleTip
                                                         : textOf(row, index.column()));
    case Qt::FontRole: {
        QFont font;
        font.setItalic(row.isInherited && index.column() >= RuleText);
        return font;
    }
    case Qt::ForegroundRole:
        return !row.isMapped || (row.isInherited && index.column() != FieldName) || index.column() == Description ||
                       index.column() == Type
                   ? colorOf(Tone::Muted)
                   : QVariant();
    case Qt::DecorationRole:
        if (index.column() == FieldName) {
            // A blank in place of the key keeps the names in line.
            return row.isKey ? QVariant(iconOf(Icon::Key)) : QColor(Qt::transparent);
        }
        return index.column() == RuleText && row.problem ? iconOf(row.problem->severity) : QVariant();
    default: return {};
    }
}

} // namespace tributary
