// The fields of an ADSO or a DataSource as a table. It changes nothing itself, but says what the object should become.
#pragma once

#include "model/catalog/problem.h"
#include "views/editors/field_columns.h"

#include <QAbstractTableModel>

namespace tributary {

class FieldModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setObject(const Object& object, const std::vector<Language>& languages, std::vector<Problem> problems);
    const Object& object() const { return m_object; }
    const std::vector<FieldColumn>& columns() const { return m_columns; }
    const FieldColumn& columnAt(int column) const { return m_columns.at(static_cast<std::size_t>(column)); }
    /// The first column of the property, or -1.
    int columnOf(Property property) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    /// `text` names the undo step.
    void edited(const QString& text, const tributary::Object& object);
    void refused(const QString& reason);

private:
    QVariant checkState(std::size_t row, Property property) const;
    QVariant problemData(std::size_t row, int role) const;

    Object m_object;
    std::vector<FieldColumn> m_columns;
    std::vector<Problem> m_problems;
};

} // namespace tributary
