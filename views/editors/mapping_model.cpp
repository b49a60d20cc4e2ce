#include "views/editors/mapping_model.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"

#include <set>

namespace tributary {
namespace {

QString ruleText(const Rule& rule) {
    return rule.summary();
}

std::vector<Field> targetFields(const Object* target, const Transformation& transformation) {
    std::vector<Field> fields;
    if (target != nullptr) {
        fields.assign(target->fields().begin(), target->fields().end());
        fields.push_back(technicalFields().back());
    }
    for (const Rule& rule : transformation.rules) {
        if (findField(fields, rule.target) == nullptr && (target == nullptr || !isRecordMode(rule.target))) {
            fields.push_back({.name = rule.target});
        }
    }
    return fields;
}

} // namespace

MappingModel::MappingModel(Side side, QObject* parent) : QAbstractTableModel(parent), m_side(side) {}

std::vector<MappingModel::Row> MappingModel::rowsOf(const Document& document, const Object& transformation) const {
    const auto& definition = std::get<Transformation>(transformation.definition);
    const Ends ends = document.working().endsOf(definition);
    const Object* owner = m_side == Side::Source ? ends.source : ends.target;
    const Adso* adso = owner == nullptr ? nullptr : owner->as<Adso>();
    const std::vector<Problem> problems = document.problemsOf(transformation.id);
    std::set<Name> read;
    for (const Rule& rule : definition.rules) {
        std::ranges::transform(rule.inputs({}), std::inserter(read, read.end()), &RuleInput::field);
    }
    const std::span<const Field> own = owner == nullptr ? std::span<const Field>() : owner->fields();

    std::vector<Row> rows;
    for (const Field& field :
         m_side == Side::Target ? targetFields(owner, definition) : std::vector(own.begin(), own.end())) {
        const bool exists = findField(own, field.name) != nullptr;
        Row& row = rows.emplace_back(Row{.name = field.name,
                                         .description = descriptionBesideName(document, field),
                                         .type = exists ? field.type.text() : QString(),
                                         .isKey = exists && adso != nullptr && adso->isKey(field),
                                         .isMapped = read.contains(field.name)});
        if (m_side == Side::Source) {
            continue;
        }
        const Rule* rule = definition.ruleFor(field.name);
        row.isMapped = rule != nullptr;
        row.problem = problemAt(problems, rule != nullptr ? rule->target : field.name);
        row.rule = rule != nullptr ? ruleText(*rule) : QString();
        if (rule != nullptr && exists && adso != nullptr && !row.isKey) {
            row.update = labelOf(rule->update.value_or(adso->updateOf(field)));
        } else if (isRecordMode(field.name)) {
            row.description = Tr::tr("Needs no rule");
        }
    }
    return rows;
}

void MappingModel::setTransformation(const Document& document, const Object& transformation) {
    std::vector<Row> rows = rowsOf(document, transformation);
    if (!rows.empty() && std::ranges::equal(rows, m_rows, {}, &Row::name, &Row::name)) {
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

QString MappingModel::textOf(const Row& row, int column) {
    return QStringList{row.name.text(), row.description, row.type, row.rule, row.update}.value(column);
}

QVariant MappingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return textOf(row, index.column());
    case Qt::ToolTipRole: return plainToolTip(row.problem ? row.problem->message : textOf(row, index.column()));
    case Qt::ForegroundRole:
        return !row.isMapped || index.column() == Description || index.column() == Type ? colorOf(Tone::Muted)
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
