#include "model/flow/transformer.h"

#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/values/format.h"

namespace tributary {

Place placeOf(const Origin& origin, Place source) {
    if (source.file.isEmpty()) {
        source.object = Tr::tr("%1, record %L2").arg(source.object).arg(origin.position);
    } else {
        source.line = origin.position;
    }
    return source;
}

Transformer::Transformer(const Catalog& catalog, const Transformation& transformation,
                         const std::function<bool(std::size_t)>& delivers, Place source)
    : m_ends(catalog.endsOf(transformation)),
      m_source(std::move(source)),
      m_passesDeletions(passesDeletions(transformation, m_ends, catalog)) {
    const Adso& target = *m_ends.target->as<Adso>();
    for (const Field& field : target.fields) {
        const Rule* rule = transformation.ruleFor(field.name);
        const Step& step = m_steps.emplace_back(compile(rule, field, delivers));
        if (rule != nullptr && (step.source || rule->directSource() == nullptr)) {
            m_updates.emplace(field.id, rule->update.value_or(target.updateOf(field)));
        } else if (rule != nullptr && target.isKey(field)) {
            throw Error(
                Error::Code::BadFile,
                Tr::tr("The file has no column %1, which fills this key field.").arg(rule->directSource()->text()),
                {.object = m_ends.target->name.text(), .field = field.name.text(), .file = m_source.file});
        }
    }
    const Field modeField{.name = technicalFields().back().name, .type = {.data = DataType::String}};
    if (const Rule* rule = transformation.ruleFor(modeField.name)) {
        m_modeStep = compile(rule, modeField, delivers);
    }
}

Transformer::Step Transformer::compile(const Rule* rule, const Field& target,
                                       const std::function<bool(std::size_t)>& delivers) const {
    Step step{.target = target,
              .negatesTarget = m_ends.target->as<Adso>()->isKeyFigure(target),
              .constant = initialCell(target.type)};
    if (rule == nullptr) {
        return step;
    }
    if (const auto* constant = std::get_if<ConstantRule>(&rule->logic)) {
        step.constant = cellFrom(target.type, constant->value);
    } else if (const auto index = indexOf(m_ends.source->fields(), std::get<DirectRule>(rule->logic).source);
               index && delivers(*index)) {
        const Field& field = m_ends.source->fields()[*index];
        const Adso* adso = m_ends.source->as<Adso>();
        step.source = index;
        step.sourceType = field.type;
        // A file has negated what the target takes for key figures, whatever the DataSource calls them.
        step.negatesSource = adso != nullptr && adso->isKeyFigure(field);
        step.negatesTarget = adso != nullptr && step.negatesTarget;
    }
    return step;
}

std::set<std::size_t> Transformer::sourceFields() const {
    std::set<std::size_t> fields;
    for (const Step& step : m_steps) {
        if (step.source) {
            fields.insert(*step.source);
        }
    }
    if (m_modeStep && m_modeStep->source) {
        fields.insert(*m_modeStep->source);
    }
    return fields;
}

void Transformer::run(const Batch& in, Batch& out) {
    out.reset(m_steps.size());
    out.origins = in.origins;
    settleModes(in, out);
    for (std::size_t field = 0; field < m_steps.size(); ++field) {
        runStep(m_steps[field], in, out.modes, out.columns[field]);
    }
}

void Transformer::settleModes(const Batch& in, Batch& out) {
    out.modes = in.modes;
    Column letters;
    if (m_modeStep) {
        runStep(*m_modeStep, in, in.modes, letters);
    }
    // A data mart only ever subtracts what it holds as R.
    const Adso* source = m_ends.source->as<Adso>();
    const bool reversesRows = m_passesDeletions && (source == nullptr || source->kind != AdsoKind::DataMart);
    for (std::size_t row = 0; row < in.size(); ++row) {
        RecordMode& mode = out.modes[row];
        // A rule decides about after images only: the images that undo them must travel as they are.
        if (m_modeStep && !isNegated(mode) && mode != RecordMode::Delete) {
            const auto ruled = recordModeOf(letters[row]);
            if (!ruled) {
                fail(in.origins[row], m_modeStep->target.name,
                     Tr::tr("%1 is no record mode; that is blank, N, A, X, D or R.").arg(inQuotes(letters[row])));
            }
            mode = *ruled;
        }
        if (mode == RecordMode::Reverse && !reversesRows) {
            mode = RecordMode::Before;
        } else if (mode == RecordMode::Delete && !m_passesDeletions) {
            fail(in.origins[row], {},
                 Tr::tr("The record mode D has no values to subtract, and would delete a row of %1 that other records "
                        "feed too. Deliver R with the old values instead.")
                     .arg(m_ends.target->name.text()));
        }
    }
}

void Transformer::runStep(const Step& step, const Batch& in, const std::vector<RecordMode>& modes, Column& out) {
    const FieldType& type = step.target.type;
    const bool sameType = !step.source || step.sourceType == type;
    if (step.source && sameType && step.negatesSource == step.negatesTarget) {
        out = in.columns[*step.source];
        return;
    }
    std::string plain;
    std::string converted;
    for (std::size_t row = 0; row < in.size(); ++row) {
        // Rules see the values of X and R records as they were; the results are negated again.
        const bool negated = isNegated(in.modes[row]) && isNegated(modes[row]);
        Cell cell = step.source ? in.columns[*step.source][row] : Cell(step.constant);
        if (negated && step.negatesSource) {
            plain.clear();
            appendNegated(plain, step.sourceType, cell);
            cell = plain;
        }
        if (!sameType) {
            converted.clear();
            const Parsed result = convertCell(converted, type, step.sourceType, cell);
            if (!succeeded(result)) {
                fail(in.origins[row], step.target.name,
                     describe(result, type, textOf(step.sourceType, cell).toStdString()));
            }
            m_rounded += result == Parsed::Rounded ? 1 : 0;
            cell = converted;
        }
        if (step.negatesTarget && (step.source ? negated : isNegated(modes[row]))) {
            appendNegated(out.bytes(), type, cell);
            out.endCell();
        } else {
            out.append(cell);
        }
    }
}

void Transformer::fail(const Origin& origin, const Name& field, const QString& message) const {
    throw Error(Error::Code::BadValue, message, placeOf(origin, m_source)).within({.field = field.text()});
}

} // namespace tributary
