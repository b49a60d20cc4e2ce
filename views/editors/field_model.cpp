#include "views/editors/field_model.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "views/common/colors.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"

namespace tributary {
namespace {

Qt::Alignment alignmentOf(Property property) {
    const bool isNumber = property == Property::Length || property == Property::Decimals;
    return (isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

QString explanationOf(Property property) {
    switch (property) {
    case Property::Key: return Tr::tr("Tick the key fields. Type a number to change a field's place in the key.");
    case Property::InfoObject:
        return Tr::tr("The InfoObject gives the field its type, its descriptions and its master data.");
    case Property::Navigation: return Tr::tr("Queries can use the attribute like a characteristic.");
    case Property::TimeDependent: return Tr::tr("Each value of the attribute is valid from one date to another.");
    case Property::SourceField: return Tr::tr("The field or column that this one reads.");
    case Property::Association:
        return Tr::tr(
            "The InfoObject, or the view of master data or texts, that has this field's attributes and texts.");
    case Property::Heading: return Tr::tr("The heading of the file's column, where it differs from the field's name.");
    case Property::Alpha: return Tr::tr("Fills values that are all digits with leading zeros.");
    case Property::Unit: return Tr::tr("The field that holds the currency or the unit.");
    case Property::Update: return Tr::tr("What activation does with a delivered value.");
    default: return {};
    }
}

} // namespace

void FieldModel::setObject(const Object& object, const std::vector<Language>& languages,
                           std::vector<Problem> problems) {
    std::vector<FieldColumn> columns = columnsOf(object, languages);
    const bool sameShape =
        columns == m_columns &&
        std::ranges::equal(fieldsOf(object), fieldsOf(std::as_const(m_object)), {}, &Field::id, &Field::id);
    if (sameShape && object == m_object && problems == m_problems) {
        return;
    }
    if (!sameShape) {
        beginResetModel();
    }
    m_object = object;
    m_columns = std::move(columns);
    m_problems = std::move(problems);
    if (!sameShape) {
        endResetModel();
    } else if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int FieldModel::columnOf(Property property) const {
    const auto found = std::ranges::find(m_columns, property, &FieldColumn::property);
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

int FieldModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(fieldsOf(m_object).size());
}

int FieldModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant FieldModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return columnAt(section).title();
    case Qt::ToolTipRole: return plainToolTip(explanationOf(columnAt(section).property));
    case Qt::TextAlignmentRole: return alignmentOf(columnAt(section).property).toInt();
    default: return {};
    }
}

Qt::ItemFlags FieldModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid()) {
        return flags;
    }
    const Property property = columnAt(index.column()).property;
    if (isEditable(m_object, static_cast<std::size_t>(index.row()), property)) {
        flags.setFlag(Qt::ItemIsUserCheckable, property == Property::Key || isFlag(property));
        flags.setFlag(Qt::ItemIsEditable, !isFlag(property));
    }
    return flags;
}

QVariant FieldModel::checkState(std::size_t row, Property property) const {
    const Field& field = fieldsOf(m_object)[row];
    if (const auto* adso = m_object.as<Adso>(); adso != nullptr && property == Property::Key) {
        return adso->isKey(field) ? Qt::Checked : Qt::Unchecked;
    }
    if (property == Property::Key) {
        return cellText(m_object, row, {.property = property}).isEmpty() ? Qt::Unchecked : Qt::Checked;
    }
    if (isFlag(property) && !cellText(m_object, row, {.property = property}).isEmpty()) {
        return Qt::Checked;
    }
    return isFlag(property) && isEditable(m_object, row, property) ? Qt::Unchecked : QVariant();
}

QString FieldModel::inheritedText(std::size_t row, const FieldColumn& column) const {
    const Field& field = fieldsOf(m_object)[row];
    return m_catalog != nullptr && column.language && !field.descriptions.contains(*column.language)
               ? textIn(descriptionsOf(field, *m_catalog), *column.language)
               : QString();
}

QVariant FieldModel::problemData(std::size_t row, int role) const {
    const std::optional<Problem> problem = problemAt(m_problems, fieldsOf(m_object)[row].name);
    if (!problem) {
        return {};
    }
    return role == Qt::ToolTipRole ? QVariant(plainToolTip(problem->message)) : QVariant(iconOf(problem->severity));
}

QVariant FieldModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto row = static_cast<std::size_t>(index.row());
    const FieldColumn& column = columnAt(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return isFlag(column.property) ? QString() : cellText(m_object, row, column) + inheritedText(row, column);
    case Qt::EditRole: return cellText(m_object, row, column);
    case Qt::CheckStateRole: return checkState(row, column.property);
    case Qt::TextAlignmentRole: return alignmentOf(column.property).toInt();
    case Qt::ForegroundRole:
        return isEditable(m_object, row, column.property) && inheritedText(row, column).isEmpty()
                   ? QVariant()
                   : QVariant(colorOf(Tone::Muted));
    case Qt::DecorationRole: return column.property == Property::Name ? problemData(row, role) : QVariant();
    case Qt::ToolTipRole:
        return column.property == Property::Description ? plainToolTip(data(index, Qt::DisplayRole).toString())
                                                        : problemData(row, role);
    default: return {};
    }
}

bool FieldModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || (role != Qt::EditRole && role != Qt::CheckStateRole)) {
        return false;
    }
    const auto row = static_cast<std::size_t>(index.row());
    const FieldColumn column = columnAt(index.column());
    const QString text = role == Qt::EditRole ? value.toString() : QString(value.toInt() == Qt::Checked ? "X" : "");
    if (role == Qt::EditRole && text == cellText(m_object, row, column)) {
        return true;
    }
    Object changed = m_object;
    try {
        setCellText(changed, row, column, text);
    } catch (const Error& error) {
        Q_EMIT refused(error.message());
        return false;
    }
    Q_EMIT edited(Tr::tr("Change Field %1").arg(fieldsOf(m_object)[row].name.text()), changed);
    return true;
}

} // namespace tributary
