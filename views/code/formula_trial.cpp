#include "views/code/formula_trial.h"

#include "model/base/tr.h"
#include "model/values/parse.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

namespace tributary {

void FormulaTrial::setContext(FormulaContext context) {
    const auto isSame = [](const FormulaField& left, const FormulaField& right) {
        return left.name == right.name && left.type == right.type;
    };
    if (!std::ranges::equal(context.fields, m_context.fields, isSame)) {
        beginResetModel();
        m_samples = {};
        m_typed.clear();
        m_formula.reset();
        m_inputs.clear();
        m_rows.clear();
        endResetModel();
    }
    m_context = std::move(context);
}

std::optional<FormulaError> FormulaTrial::run(const QString& text) {
    std::optional<FormulaError> failure;
    try {
        m_formula.emplace(text, m_context);
    } catch (const FormulaError& error) {
        failure = error;
    }
    // Not Formula::inputs(), so that the columns stay while the text is unfinished.
    std::vector<std::size_t> inputs;
    for (const Mention& mention : mentionsIn(text)) {
        const auto found = std::ranges::find_if(m_context.fields, [&](const FormulaField& field) {
            return mention.kind == Mention::Kind::Field && field.name.compare(mention.name, Qt::CaseInsensitive) == 0;
        });
        const auto field = static_cast<std::size_t>(found - m_context.fields.begin());
        if (found != m_context.fields.end() && std::ranges::count(inputs, field) == 0) {
            inputs.push_back(field);
        }
    }
    beginResetModel();
    m_inputs = std::move(inputs);
    m_rows = evaluated();
    endResetModel();
    return failure;
}

bool FormulaTrial::hasSamples() const {
    return m_samples.size() > 0 && m_samples.columns.size() == m_context.fields.size() && !m_inputs.empty();
}

const FieldType& FormulaTrial::typeOf(int column) const {
    return isResult(column) ? m_context.target : m_context.fields[m_inputs[static_cast<std::size_t>(column)]].type;
}

std::vector<std::vector<FormulaTrial::Shown>> FormulaTrial::evaluated() {
    std::vector<std::vector<Shown>> rows(hasSamples() ? std::min(m_samples.size(), maxRows) : 1);
    std::vector<bool> readable(rows.size(), true);
    Batch batch;
    batch.reset(m_context.fields.size());
    batch.modes.resize(rows.size(), RecordMode::After);
    const auto shown = [this](const FieldType& type, Cell cell) { return Shown{.text = m_locale.plain(type, cell)}; };
    for (const std::size_t field : m_inputs) {
        const FieldType& type = m_context.fields[field].type;
        const std::string initial = initialCell(type);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto typed = m_typed.find({row, field});
            const bool isTyped = typed != m_typed.end();
            const Cell cell = isTyped        ? Cell(typed->second.cell)
                              : hasSamples() ? m_samples.columns[field][row]
                                             : initial;
            batch.columns[field].append(cell);
            rows[row].push_back(shown(type, cell));
            if (isTyped && !typed->second.failure.isEmpty()) {
                rows[row].back() = {typed->second.text, typed->second.failure, Fault::Kind::Error};
                readable[row] = false;
            }
        }
    }
    Column results;
    Faults faults;
    if (m_formula) {
        m_formula->evaluate(batch, results, faults);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto fault = std::ranges::find(faults, row, &Fault::row);
        if (!readable[row]) {
            const QString why =
                std::ranges::find_if(rows[row], [](const Shown& each) { return each.fault.has_value(); })->note;
            rows[row].push_back({why, why, Fault::Kind::Error});
        } else if (fault != faults.end()) {
            rows[row].push_back({fault->message, fault->message, fault->kind});
        } else {
            rows[row].push_back(m_formula ? shown(m_context.target, results[row]) : Shown());
        }
    }
    return rows;
}

int FormulaTrial::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FormulaTrial::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_inputs.size()) + 1;
}

QVariant FormulaTrial::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Shown& shown = m_rows[static_cast<std::size_t>(index.row())][static_cast<std::size_t>(index.column())];
    switch (role) {
    case Qt::DisplayRole: return shown.text.left(maxShownBytes);
    case Qt::EditRole: return shown.text;
    case Qt::ToolTipRole:
        return plainToolTip(shown.fault                ? shown.note
                            : isResult(index.column()) ? shown.text.left(maxShownBytes)
                                                       : Tr::tr("Type another value to try it."));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter |
                                (!shown.fault && typeOf(index.column()).isNumber() ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        return shown.fault ? colorOf(shown.fault == Fault::Kind::Skip ? Tone::Muted : Tone::Bad) : QVariant();
    case Qt::BackgroundRole: return isResult(index.column()) ? washOf(colorOf(Tone::Info), 0.08F) : QVariant();
    default: return {};
    }
}

QVariant FormulaTrial::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return isResult(section) ? Tr::tr("Result")
                                 : m_context.fields[m_inputs[static_cast<std::size_t>(section)]].name;
    case Qt::ToolTipRole: return typeOf(section).text();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (typeOf(section).isNumber() ? Qt::AlignRight : Qt::AlignLeft));
    default: return {};
    }
}

Qt::ItemFlags FormulaTrial::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid() && !isResult(index.column()));
}

bool FormulaTrial::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    Field field;
    field.type = typeOf(index.column());
    Typed typed{.text = value.toString(), .cell = initialCell(field.type)};
    try {
        typed.cell = cellFrom(field.type, m_locale.exact(field, typed.text));
    } catch (const Error& error) {
        typed.failure = error.message();
    }
    m_typed[{static_cast<std::size_t>(index.row()), m_inputs[static_cast<std::size_t>(index.column())]}] = typed;
    m_rows = evaluated();
    Q_EMIT dataChanged(index, index.siblingAtColumn(columnCount() - 1));
    return true;
}

} // namespace tributary
