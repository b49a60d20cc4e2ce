// One side of a transformation as a table: the source's fields, or the target's fields with their rules.
#pragma once

#include "views/flows/mapping.h"

#include <QAbstractTableModel>

namespace tributary {

class MappingModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { FieldName, Description, Type, RuleText, UpdateText };

    MappingModel(Side side, QObject* parent);

    void setRows(std::vector<MappingRow> rows);
    /// Empty for a row that does not exist.
    Name nameAt(int row) const;
    /// -1 if there is none.
    int rowOf(const Name& field) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString textOf(const MappingRow& row, int column);

    Side m_side;
    std::vector<MappingRow> m_rows;
    std::map<Name, int> m_rowOfName;
};

} // namespace tributary
