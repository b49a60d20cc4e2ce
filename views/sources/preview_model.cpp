#include "views/sources/preview_model.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"

namespace tributary {

void PreviewModel::setPreview(FilePreview preview, std::vector<Field> fields) {
    beginResetModel();
    m_preview = std::move(preview);
    m_fields = std::move(fields);
    m_shown.clear();
    const auto& columnOfField = m_preview.columns.columnOfField;
    for (std::size_t column = 0; column < m_preview.layout.width(); ++column) {
        if (m_preview.layout.headings[static_cast<qsizetype>(column)].isEmpty() &&
            std::ranges::count(m_preview.layout.unnamedColumns, column) == 0) {
            continue;
        }
        const auto field =
            static_cast<std::size_t>(std::ranges::find(columnOfField, std::optional(column)) - columnOfField.begin());
        const bool hasField = field < m_fields.size();
        m_shown.push_back({.column = column,
                           .field = hasField ? &m_fields[field] : nullptr,
                           .read = hasField || m_fields.empty() || m_preview.columns.recordMode == column});
    }
    endResetModel();
}

int PreviewModel::columnOf(const Name& field) const {
    const auto found = std::ranges::find_if(
        m_shown, [&](const Shown& shown) { return shown.field != nullptr && shown.field->name == field; });
    return found == m_shown.end() ? -1 : static_cast<int>(found - m_shown.begin());
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_preview.rows.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QString PreviewModel::toolTipOf(const Shown& shown) const {
    if (shown.field != nullptr) {
        return Tr::tr("Field %1, %2").arg(shown.field->name.text(), shown.field->type.text());
    }
    return m_preview.columns.recordMode == shown.column ? Tr::tr("The record mode")
                                                        : Tr::tr("No field reads this column.");
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const auto place = static_cast<std::size_t>(section);
    if (orientation == Qt::Vertical) {
        return role == Qt::DisplayRole && place < m_preview.rows.size() ? QString::number(m_preview.rows[place].line)
                                                                        : QVariant();
    }
    if (place >= m_shown.size()) {
        return {};
    }
    const Shown& shown = m_shown[place];
    const auto misfits = [&](const PreviewRow& row) { return !succeeded(row.cells[shown.column].result); };
    switch (role) {
    case Qt::DisplayRole: return m_preview.layout.headings[static_cast<qsizetype>(shown.column)].simplified();
    case Qt::ToolTipRole: return plainToolTip(toolTipOf(shown));
    case Qt::ForegroundRole: return shown.read ? QVariant() : colorOf(Tone::Muted);
    case Qt::DecorationRole: return std::ranges::any_of(m_preview.rows, misfits) ? iconOf(Icon::Error) : QVariant();
    case Qt::TextAlignmentRole:
        return shown.field != nullptr && shown.field->type.isNumber() ? (Qt::AlignRight | Qt::AlignVCenter).toInt()
                                                                      : QVariant();
    default: return {};
    }
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Shown& shown = m_shown[static_cast<std::size_t>(index.column())];
    const PreviewCell& cell = m_preview.rows[static_cast<std::size_t>(index.row())].cells[shown.column];
    switch (role) {
    case Qt::DisplayRole: return QString(cell.text).remove('\r').replace('\n', u'↵');
    case Qt::ToolTipRole: return cell.remark.isEmpty() ? QVariant() : plainToolTip(cell.remark);
    case Qt::AccessibleDescriptionRole: return cell.remark;
    case Qt::BackgroundRole:
        return cell.result == Parsed::Exact
                   ? QVariant()
                   : washOf(colorOf(succeeded(cell.result) ? Tone::Warning : Tone::Bad), 0.22F);
    case Qt::ForegroundRole:
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

} // namespace tributary
