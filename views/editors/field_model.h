// The fields of an object as a table. It changes nothing itself, but says what the object should become.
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
    /// Where InfoObjects are looked up; it must outlive the model. Without one, they are only names.
    void setCatalog(const Catalog& catalog) { m_catalog = &catalog; }
    const Catalog* catalog() const { return m_catalog; }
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
    /// The description that the field takes from its InfoObject, where it has none of its own.
    QString inheritedText(std::size_t row, const FieldColumn& column) const;
    QVariant problemData(std::size_t row, int role) const;

    const Catalog* m_catalog = nullptr;
    Object m_object;
    std::vector<FieldColumn> m_columns;
    std::vector<Problem> m_problems;
};

} // namespace tributary
