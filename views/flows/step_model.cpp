#include "views/flows/step_model.h"

#include "model/base/tr.h"
#include "model/values/parse.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/flows/record_grid.h"

#include <QFont>

namespace tributary {
namespace {

bool isBad(const std::vector<const Fault*>& faults) {
    return std::ranges::any_of(faults, [](const Fault* fault) { return fault->kind != Fault::Kind::Skip; });
}

QString letterOf(RecordMode mode) {
    return QString::fromStdString(std::string(cellOf(mode)));
}

} // namespace

void StepModel::setStep(std::shared_ptr<const Simulation> simulation, std::size_t step) {
    beginResetModel();
    m_simulation = std::move(simulation);
    m_step = m_simulation && step < m_simulation->steps.size() ? &m_simulation->steps[step] : nullptr;
    m_before = m_step != nullptr && step > 0 ? m_step - 1 : nullptr;
    m_rows.clear();
    m_earlierField.clear();
    if (m_step != nullptr) {
        for (const Field& field : m_step->fields) {
            m_earlierField.push_back(m_before != nullptr ? indexOf(m_before->fields, field.name) : std::nullopt);
        }
        listRows();
    }
    endResetModel();
}

void StepModel::listRows() {
    std::map<std::size_t, std::vector<const Fault*>> faults;
    for (const Fault& fault : m_step->faults) {
        faults[fault.row].push_back(&fault);
    }
    if (m_before == nullptr) {
        for (std::size_t row = 0; row < m_step->records.size(); ++row) {
            m_rows.push_back({.now = row, .faults = faults[row]});
        }
        return;
    }
    for (const auto& [row, found] : faults) {
        m_rows.push_back({.before = row, .faults = found});
    }
    std::ranges::stable_partition(m_rows, isBad, &Row::faults);
    // Rule groups give several records of one origin. They pair up in their order, and the last serves the rest.
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::size_t>> earlier;
    for (std::size_t row = m_before->records.size(); row-- > 0;) {
        const Origin& origin = m_before->records.origins[row];
        earlier[{origin.request, origin.position}].push_back(row);
    }
    for (std::size_t row = 0; row < m_step->records.size(); ++row) {
        const Origin& origin = m_step->records.origins[row];
        std::vector<std::size_t>& rows = earlier[{origin.request, origin.position}];
        m_rows.push_back(
            {.now = row, .before = rows.empty() || origin.position == 0 ? std::nullopt : std::optional(rows.back())});
        if (rows.size() > 1) {
            rows.pop_back();
        }
    }
}

int StepModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int StepModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || m_step == nullptr ? 0 : FirstField + static_cast<int>(m_step->fields.size());
}

QVariant StepModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount())) {
        return {};
    }
    if (orientation == Qt::Horizontal && section >= FirstField) {
        return fieldHeading(m_step->fields[static_cast<std::size_t>(section - FirstField)], role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Horizontal) {
        return section == Message ? Tr::tr("Message") : Tr::tr("Mode");
    }
    const Row& row = m_rows[static_cast<std::size_t>(section)];
    const Origin& origin =
        row.now ? m_step->records.origins[*row.now] : m_before->records.origins[row.before.value_or(0)];
    return origin.position == 0 ? QString() : countText(origin.position);
}

std::optional<Cell> StepModel::earlierCell(const Row& row, std::size_t field) const {
    const auto column = m_earlierField[field];
    return row.before && column ? std::optional(m_before->records.columns[*column][*row.before]) : std::nullopt;
}

bool StepModel::hasChanged(const Row& row, std::size_t field) const {
    const auto earlier = earlierCell(row, field);
    if (!row.now || !earlier) {
        return false;
    }
    // Another type alone is no change, unless it rounds the value.
    std::string converted;
    return convertCell(converted, m_step->fields[field].type, m_before->fields[m_earlierField[field].value_or(0)].type,
                       *earlier) != Parsed::Exact ||
           converted != m_step->records.columns[field][*row.now];
}

QVariant StepModel::messageData(const Row& row, int role) const {
    QStringList messages;
    for (const Fault* fault : row.faults) {
        const QString message = fault->message.isEmpty() ? Tr::tr("Left out.") : fault->message;
        messages << (fault->field.isEmpty() ? message : fault->field + ": " + message);
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return cellLine(messages.join(' '));
    case Qt::ToolTipRole: return plainToolTip(messages.join('\n'));
    case Qt::DecorationRole:
        return row.faults.empty() ? QVariant() : iconOf(isBad(row.faults) ? Icon::Error : Icon::Filter);
    default: return {};
    }
}

QVariant StepModel::modeData(const Row& row, int role) const {
    const RecordMode mode = row.now ? m_step->records.modes[*row.now] : m_before->records.modes[row.before.value_or(0)];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return letterOf(mode);
    case Qt::BackgroundRole:
        return row.before && m_before->records.modes[*row.before] != mode ? washOf(colorOf(Tone::Info), 0.22F)
                                                                          : QVariant();
    default: return {};
    }
}

QVariant StepModel::fieldData(const Row& row, std::size_t field, int role) const {
    const Field& shown = m_step->fields[field];
    const auto earlier = earlierCell(row, field);
    const Field& earlierField = earlier ? m_before->fields[m_earlierField[field].value_or(0)] : shown;
    const auto fault = std::ranges::find(row.faults, shown.name.text(), &Fault::field);
    const bool isFaulty = fault != row.faults.end() && (*fault)->kind != Fault::Kind::Skip;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: {
        const auto cell = row.now ? std::optional(m_step->records.columns[field][*row.now]) : earlier;
        const Field& owner = row.now ? shown : earlierField;
        const QString text = isFaulty && (*fault)->text ? QString::fromStdString((*fault)->text.value_or(""))
                             : !cell                    ? QString()
                             : role == Qt::EditRole     ? m_locale.plain(owner.type, *cell)
                                                        : m_locale.shown(owner, *cell);
        return role == Qt::EditRole ? text : cellLine(text);
    }
    case Qt::TextAlignmentRole: return alignmentOf(shown);
    case Qt::ForegroundRole: return row.now || isFaulty ? QVariant() : colorOf(Tone::Muted);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(!row.now && !isFaulty);
        return font;
    }
    case Qt::BackgroundRole:
        return isFaulty || hasChanged(row, field) ? washOf(colorOf(isFaulty ? Tone::Bad : Tone::Info), 0.22F)
                                                  : QVariant();
    case Qt::ToolTipRole:
        return isFaulty ? plainToolTip((*fault)->message)
               : hasChanged(row, field)
                   ? plainToolTip(Tr::tr("Before this step: %1")
                                      .arg(cellLine(m_locale.shown(earlierField, earlier.value_or(Cell())))))
                   : QVariant();
    default: return {};
    }
}

QVariant StepModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[static_cast<std::size_t>(index.row())];
    return index.column() == Message ? messageData(row, role)
           : index.column() == Mode  ? modeData(row, role)
                                     : fieldData(row, static_cast<std::size_t>(index.column() - FirstField), role);
}

} // namespace tributary
