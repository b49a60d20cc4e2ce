#include "views/flows/error_stack_model.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/flows/record_grid.h"

#include <QFileInfo>
#include <QThreadPool>

namespace tributary {

std::shared_ptr<ErrorStack> freedInBackground(ErrorStack stack) {
    return {new ErrorStack(std::move(stack)),
            [](const ErrorStack* unused) { QThreadPool::globalInstance()->start([unused] { delete unused; }); }};
}

ErrorStackModel::ErrorStackModel(Edited edited, QObject* parent)
    : QAbstractTableModel(parent), m_edited(std::move(edited)) {}

bool ErrorStackModel::hasShapeOf(const ErrorStack& stack) const {
    return stack.fields == m_stack->fields &&
           std::ranges::equal(stack.records, m_stack->records, {}, &ErrorRecord::id, &ErrorRecord::id);
}

void ErrorStackModel::setStack(std::shared_ptr<ErrorStack> stack) {
    if (!hasShapeOf(*stack)) {
        beginResetModel();
        m_stack = std::move(stack);
        m_corrected.clear();
        endResetModel();
        return;
    }
    std::erase_if(m_corrected, [&](const std::pair<ErrorId, int>& cell) {
        const auto row = std::ranges::find(stack->records, cell.first, &ErrorRecord::id) - stack->records.begin();
        return stack->records[static_cast<std::size_t>(row)].message != recordAt(static_cast<int>(row)).message;
    });
    m_stack = std::move(stack);
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

const Field* ErrorStackModel::fieldAt(int column) const {
    return column >= FirstField && column < columnCount() - 1
               ? &m_stack->fields[static_cast<std::size_t>(column - FirstField)]
               : nullptr;
}

int ErrorStackModel::faultyColumn(int row) const {
    const ErrorRecord& record = recordAt(row);
    const auto field = record.message.isEmpty() ? std::nullopt : indexOf(m_stack->fields, record.field);
    return field ? FirstField + static_cast<int>(*field) : isRecordMode(record.field) ? Mode : -1;
}

int ErrorStackModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_stack->records.size());
}

int ErrorStackModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstField + static_cast<int>(m_stack->fields.size()) + 1;
}

QVariant ErrorStackModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (const Field* field = orientation == Qt::Horizontal ? fieldAt(section) : nullptr) {
        return fieldHeading(*field, role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Vertical ? countText(section + 1)
           : section == Message        ? Tr::tr("Message")
           : section == Mode           ? Tr::tr("Mode")
                                       : Tr::tr("Origin");
}

QString ErrorStackModel::textAt(const QModelIndex& index) const {
    const ErrorRecord& record = recordAt(index.row());
    if (const Field* field = fieldAt(index.column())) {
        const auto value = record.values.find(field->id);
        return value != record.values.end() ? value->second : QString();
    }
    if (index.column() == Mode) {
        return record.mode;
    }
    if (index.column() == Message) {
        return record.message.isEmpty() ? Tr::tr("Waits behind an earlier record of its key.")
               : record.field.isEmpty() ? record.message
                                        : record.field.text() + ": " + record.message;
    }
    const QString position = QString::number(record.origin.position);
    return record.origin.request == 0 ? Tr::tr("%1, line %2").arg(QFileInfo(record.source).fileName(), position)
                                      : Tr::tr("%1, record %2").arg(record.source, position);
}

QVariant ErrorStackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ErrorRecord& record = recordAt(index.row());
    const bool isMessage = index.column() == Message;
    switch (role) {
    case Qt::DisplayRole: return cellLine(textAt(index));
    case Qt::EditRole: return textAt(index);
    case Qt::ToolTipRole:
        return isMessage || index.column() == faultyColumn(index.row())
                   ? plainToolTip(textAt(index.siblingAtColumn(Message)))
                   : QVariant();
    case Qt::DecorationRole:
        return isMessage ? iconOf(record.message.isEmpty() ? Icon::Waiting : Icon::Error) : QVariant();
    case Qt::ForegroundRole:
        return (isMessage && record.message.isEmpty()) || index.column() == columnCount() - 1 ? colorOf(Tone::Muted)
                                                                                              : QVariant();
    case Qt::BackgroundRole:
        return m_corrected.contains({record.id, index.column()}) ? washOf(colorOf(Tone::Info), 0.22F)
               : index.column() == faultyColumn(index.row())     ? washOf(colorOf(Tone::Bad), 0.22F)
                                                                 : QVariant();
    case Qt::TextAlignmentRole:
        return fieldAt(index.column()) != nullptr ? alignmentOf(*fieldAt(index.column())) : QVariant();
    default: return {};
    }
}

Qt::ItemFlags ErrorStackModel::flags(const QModelIndex& index) const {
    const bool isValue = index.isValid() && (index.column() == Mode || fieldAt(index.column()) != nullptr);
    return QAbstractTableModel::flags(index) | (isValue ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ErrorStackModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value.toString() == textAt(index)) {
        return false;
    }
    ErrorRecord& record = recordAt(index.row());
    const Field* field = fieldAt(index.column());
    (field != nullptr ? record.values[field->id] : record.mode) = value.toString();
    m_corrected.emplace(record.id, index.column());
    Q_EMIT dataChanged(index, index);
    m_edited(record.id, (field != nullptr ? *field : technicalFields().back()).name, value.toString());
    return true;
}

} // namespace tributary
