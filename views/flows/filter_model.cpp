#include "views/flows/filter_model.h"

#include "model/base/tr.h"
#include "model/values/parse.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/flows/field_boxes.h"

namespace tributary {

FilterModel::FilterModel(std::function<void(const Filter&)> edited, std::function<void(const Error&)> refused,
                         QObject* parent)
    : QAbstractTableModel(parent), m_edited(std::move(edited)), m_refused(std::move(refused)) {}

void FilterModel::setFilter(const Filter& filter, std::span<const Field> fields) {
    if (filter == m_filter && std::ranges::equal(fields, m_fields)) {
        return;
    }
    const bool keepsRows = filter.size() == m_filter.size();
    if (!keepsRows) {
        beginResetModel();
    }
    m_filter = filter;
    m_fields.assign(fields.begin(), fields.end());
    if (!keepsRows) {
        endResetModel();
    } else if (!filter.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, High));
    }
}

int FilterModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_filter.size());
}

int FilterModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : High + 1;
}

QVariant FilterModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{Tr::tr("Field"), Tr::tr("Effect"), Tr::tr("Comparison"), Tr::tr("Value"), Tr::tr("Up to")}.value(
        section);
}

QStringList FilterModel::choicesIn(int column) const {
    switch (column) {
    case FieldName: return fieldNames(m_fields);
    case Sign: return {Tr::tr("Include"), Tr::tr("Exclude")};
    case Comparing:
        return {Tr::tr("Equal to"), Tr::tr("Between"),      Tr::tr("Pattern"), Tr::tr("Less than"),
                Tr::tr("At most"),  Tr::tr("Greater than"), Tr::tr("At least")};
    default: return {};
    }
}

QString FilterModel::textOf(const Condition& condition, int column) const {
    switch (column) {
    case FieldName: return condition.field.text();
    case Sign: return choicesIn(column).at(condition.exclude ? 1 : 0);
    case Comparing: return choicesIn(column).at(static_cast<int>(condition.comparison));
    default: break;
    }
    const QString& value = column == Low ? condition.low : condition.high;
    const Field* field = findField(m_fields, condition.field);
    std::string cell;
    return field != nullptr && condition.comparison != Comparison::Pattern && !value.isEmpty() &&
                   parseCell(cell, field->type, value.toStdString(), {}) == Parsed::Exact
               ? m_locale.plain(field->type, cell)
               : value;
}

QString FilterModel::objectionTo(const Condition& condition) const try {
    const RowFilter bound({condition}, m_fields);
    return {};
} catch (const Error& error) {
    return error.message();
}

QVariant FilterModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Condition& condition = m_filter[static_cast<std::size_t>(index.row())];
    const auto isBlank = [&] {
        return flags(index).testFlag(Qt::ItemIsEditable) && textOf(condition, index.column()).isEmpty();
    };
    switch (role) {
    case Qt::DisplayRole: return isBlank() ? Tr::tr("Initial") : textOf(condition, index.column());
    case Qt::EditRole: return textOf(condition, index.column());
    case Qt::ForegroundRole: return isBlank() ? colorOf(Tone::Muted) : QVariant();
    case Qt::DecorationRole:
        return index.column() == FieldName && !objectionTo(condition).isEmpty() ? iconOf(Icon::Error) : QVariant();
    case Qt::ToolTipRole: {
        const QString objection = objectionTo(condition);
        return plainToolTip(objection.isEmpty() && condition.comparison == Comparison::Pattern
                                ? Tr::tr("* stands for any text, and + for one character.")
                                : objection);
    }
    case choicesRole: return choicesIn(index.column());
    default: return {};
    }
}

Qt::ItemFlags FilterModel::flags(const QModelIndex& index) const {
    const bool isUsed =
        index.isValid() &&
        (index.column() != High || m_filter[static_cast<std::size_t>(index.row())].comparison == Comparison::Between);
    return QAbstractTableModel::flags(index) | (isUsed ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

Condition FilterModel::withValue(Condition condition, Column column, const QString& typed) const {
    if (condition.comparison == Comparison::Equal && typed.contains('*') && typed != condition.low) {
        condition.comparison = Comparison::Pattern;
    }
    const Field* field = findField(m_fields, condition.field);
    const bool isLiteral = field == nullptr || condition.comparison == Comparison::Pattern || typed.isEmpty();
    (column == Low ? condition.low : condition.high) = isLiteral ? typed : m_locale.exact(*field, typed.trimmed());
    return condition;
}

bool FilterModel::setData(const QModelIndex& index, const QVariant& value, int role) try {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role)) {
        return false;
    }
    Filter filter = m_filter;
    Condition& condition = filter[static_cast<std::size_t>(index.row())];
    const qsizetype choice = choicesIn(index.column()).indexOf(value.toString());
    if (index.column() >= Low) {
        condition = withValue(condition, static_cast<Column>(index.column()), value.toString());
    } else if (choice < 0) {
        return false;
    } else if (index.column() == FieldName) {
        condition.field = Name(value.toString());
    } else if (index.column() == Sign) {
        condition.exclude = choice == 1;
    } else {
        condition.comparison = static_cast<Comparison>(choice);
        condition.high = condition.comparison == Comparison::Between ? condition.low : QString();
    }
    m_edited(filter);
    return true;
} catch (const Error& error) {
    m_refused(error);
    return false;
}

} // namespace tributary
