// The conditions of a DTP's filter as a table. It changes nothing itself.
#pragma once

#include "model/base/error.h"
#include "views/common/cell_locale.h"

#include <QAbstractTableModel>

namespace tributary {

class FilterModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { FieldName, Sign, Comparing, Low, High };
    /// The texts to choose from; empty for a cell that is typed.
    static constexpr int choicesRole = Qt::UserRole;

    /// `refused` gets the reason why a typed value is none of its field.
    FilterModel(std::function<void(const Filter&)> edited, std::function<void(const Error&)> refused, QObject* parent);

    void setFilter(const Filter& filter, std::span<const Field> fields);
    const Filter& filter() const { return m_filter; }
    /// The condition with this value, which is in the user's notation. Throws Error::Code::BadValue.
    Condition withValue(Condition condition, Column column, const QString& typed) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QStringList choicesIn(int column) const;
    QString textOf(const Condition& condition, int column) const;
    QString objectionTo(const Condition& condition) const;

    std::function<void(const Filter&)> m_edited;
    std::function<void(const Error&)> m_refused;
    Filter m_filter;
    std::vector<Field> m_fields;
    CellLocale m_locale;
};

} // namespace tributary
