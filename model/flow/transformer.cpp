#include "model/flow/transformer.h"

#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"

namespace tributary {
namespace {

bool isFromFile(const FlowPath& path) {
    return path.ends.source->type() == ObjectType::DataSource;
}

/// The source's fields that are negated in its X and R records. A file has negated what the objects on the way take
/// for key figures, whatever the DataSource calls them; the last one has the say.
std::vector<bool> negatedInSource(const FlowPath& path) {
    std::vector<bool> negated;
    for (const Field& field : path.source.fields) {
        negated.push_back(path.source.isKeyFigure(field));
    }
    for (const PathStep& step : isFromFile(path) ? path.steps : std::span<const PathStep>()) {
        const Adso shape = step.ends.target->shape();
        for (const bool keyFigures : {false, true}) {
            for (std::size_t field = 0; field < shape.fields.size(); ++field) {
                if (const auto direct = step.out[field].direct;
                    direct && shape.isKeyFigure(shape.fields[field]) == keyFigures) {
                    negated[*direct] = keyFigures;
                }
            }
        }
    }
    return negated;
}

/// The numbers among an object's fields that are negated in X and R records.
TypedColumns negatedAmong(const FlowPath& path, const Object& owner, std::span<const FieldFlow> flows) {
    const std::vector<bool> inSource = negatedInSource(path);
    const Adso shape = owner.shape();
    const bool isTarget = flows.data() == path.fields().data();
    TypedColumns columns;
    for (std::size_t number = 0; number < flows.size(); ++number) {
        const Field& field = shape.fields[number];
        const auto direct = flows[number].direct;
        // An Open Hub destination has no key to tell an order's number from an amount.
        const bool followsSource = !isTarget || (owner.type() == ObjectType::OpenHub && !field.role);
        if (field.type.isNumber() && (direct && followsSource ? inSource[*direct] : shape.isKeyFigure(field))) {
            columns.emplace_back(number, field.type);
        }
    }
    return columns;
}

/// The amounts that a file has negated and that were text so far, so that no step before could turn them back.
TypedColumns amountsFromText(const FlowPath& path, const PathStep& step) {
    const std::vector<bool> inSource = negatedInSource(path);
    std::set<std::size_t> numbers;
    for (std::size_t field = 0; field < step.in.size(); ++field) {
        if (const auto direct = step.in[field].direct; direct && step.ends.source->fields()[field].type.isNumber()) {
            numbers.insert(*direct);
        }
    }
    TypedColumns columns;
    for (std::size_t field = 0; field < step.out.size(); ++field) {
        const FieldType& type = step.ends.target->fields()[field].type;
        if (const auto direct = step.out[field].direct; direct && inSource[*direct] && !numbers.contains(*direct) &&
                                                        !path.source.fields[*direct].type.isNumber() &&
                                                        type.isNumber()) {
            columns.emplace_back(field, type);
        }
    }
    return columns;
}

bool isDelivered(const FieldFlow& flow, const std::vector<bool>& delivered) {
    return flow.isSet && std::ranges::all_of(flow.needs, [&](std::size_t field) { return delivered[field]; });
}

} // namespace

Place placeOf(const Origin& origin, Place source) {
    if (source.file.isEmpty()) {
        source.object = Tr::tr("%1, record %L2").arg(source.object).arg(origin.position);
    } else {
        source.line = origin.position;
    }
    return source;
}

Transformer::Transformer(const FlowPath& path, const TransformerOptions& options, const RuleSetting& setting)
    : m_path(path),
      m_passesDeletions(passesDeletions(path) && !options.sharesSums),
      m_negatedInSource(negatedAmong(path, *path.ends.source, path.steps.front().in)) {
    for (std::size_t number = 0; number < path.target.fields.size(); ++number) {
        const Field& field = path.target.fields[number];
        const FieldFlow& flow = path.fields()[number];
        if (isDelivered(flow, options.delivered)) {
            m_updates.emplace(field.id, path.updateOf(number));
        } else if (flow.isSet && path.target.isKey(field) && !fillsItself(*path.ends.target, field)) {
            const std::size_t missing =
                *std::ranges::find_if(flow.needs, [&](std::size_t input) { return !options.delivered[input]; });
            throw Error(
                Error::Code::BadFile,
                Tr::tr("The file has no column %1, which fills this key field.")
                    .arg(path.source.fields[missing].name.text()),
                {.object = path.ends.target->name.text(), .field = field.name.text(), .file = options.source.file});
        }
    }
    for (std::size_t step = 0; step < path.steps.size(); ++step) {
        try {
            addStages(step, options, setting);
        } catch (const Error& error) {
            throw error.within({.object = path.steps[step].object->name.text()});
        }
    }
}

void Transformer::addStages(std::size_t number, const TransformerOptions& options, const RuleSetting& setting) {
    const PathStep& step = m_path.steps[number];
    const TypedColumns before = negatedAmong(m_path, *step.ends.source, step.in);
    const TypedColumns after = negatedAmong(m_path, *step.ends.target, step.out);
    const std::set<std::size_t> keyInputs = m_path.keyInputs();
    const auto feedsKey = [&](std::span<const FieldFlow> flows) {
        std::vector<bool> marks;
        for (std::size_t field = 0; field < flows.size(); ++field) {
            marks.push_back(flows.data() == m_path.fields().data()
                                ? m_path.target.isKey(m_path.target.fields[field])
                                : std::ranges::includes(keyInputs, flows[field].inputs));
        }
        return marks;
    };
    const auto addRoutine = [&](RoutineKind kind) {
        const bool runs = !routineOf(step.transformation(), kind).isEmpty();
        if (runs) {
            m_links.push_back(
                {routineStage(step, kind, feedsKey(kind == RoutineKind::Start ? step.intoRules : step.out), setting),
                 kind == RoutineKind::Start ? before : after});
        }
        return runs;
    };
    if (addRoutine(RoutineKind::Expert)) {
        m_links.back().fromText = amountsFromText(m_path, step);
        return;
    }
    addRoutine(RoutineKind::Start);
    RuleStageOptions rules{.identifying = feedsKey(step.out),
                           .negatedByFile = isFromFile(m_path) ? before : TypedColumns(),
                           .readsRows = m_path.source.fullTables().back() == Table::Active,
                           .passesDeletions = m_passesDeletions};
    for (const FieldFlow& flow : step.intoRules) {
        // A field of an InfoSource that nothing fills is initial, and rules may read it as such.
        rules.delivered.push_back(!flow.isSet || isDelivered(flow, options.delivered));
    }
    m_links.push_back({ruleStage(step, std::move(rules), setting), after, amountsFromText(m_path, step)});
    addRoutine(RoutineKind::End);
}

void Transformer::run(const Batch& in, Batch& out, Faults& faults, const Observer& observer) {
    const Batch* current = &in;
    if (const std::vector<bool> negated = negatedRows(in); !negated.empty()) {
        m_plain = in;
        negateRows(m_plain, m_negatedInSource, negated);
        current = &m_plain;
    }
    m_sources = firstRows(in.size());
    RowNumbers sources;
    for (Link& link : m_links) {
        Faults found;
        try {
            link.stage->run(*current, link.records, sources, found);
        } catch (const Error& error) {
            throw error.code() == Error::Code::Cancelled ? error : error.within({.object = link.stage->title});
        }
        negateRows(link.records, link.fromText, negatedRows(link.records));
        if (&link == &m_links.back()) {
            settleModes(link.records, sources, found);
        }
        if (observer) {
            Batch stored = link.records;
            negateRows(stored, link.negated, negatedRows(stored));
            observer(*link.stage, stored, found);
        }
        for (Fault& fault : found) {
            fault.row = m_sources[fault.row];
            faults.push_back(std::move(fault));
        }
        std::ranges::transform(sources, sources.begin(), [&](std::size_t row) { return m_sources[row]; });
        std::swap(m_sources, sources);
        current = &link.records;
    }
    std::swap(out, m_links.back().records);
    negateRows(out, m_links.back().negated, negatedRows(out));
}

std::multimap<std::size_t, std::string> Transformer::targetKeysOf(const Batch& in) {
    std::set<std::size_t> key;
    for (const Name& name : m_path.target.keyNames()) {
        key.insert(indexOf(m_path.target.fields, name).value_or(0));
    }
    // Of a D record, only the rules of the key have to succeed.
    Batch deletions = in;
    std::ranges::fill(deletions.modes, RecordMode::Delete);
    Batch out;
    Faults ignored;
    run(deletions, out, ignored);
    std::multimap<std::size_t, std::string> keys;
    for (std::size_t row = 0; row < out.size(); ++row) {
        packKey(keys.emplace_hint(keys.end(), m_sources[row], std::string())->second, out, row, key);
    }
    return keys;
}

void Transformer::settleModes(Batch& records, const RowNumbers& sources, Faults& faults) const {
    // A data mart only ever subtracts what it holds as R.
    const bool reversesRows = m_passesDeletions && m_path.source.kind != AdsoKind::DataMart;
    // What a deletion means outside the project is for the receiver to decide.
    if (m_path.ends.target->type() == ObjectType::OpenHub) {
        return;
    }
    for (std::size_t row = 0; row < records.size(); ++row) {
        if (RecordMode& mode = records.modes[row]; mode == RecordMode::Reverse && !reversesRows) {
            mode = RecordMode::Before;
        } else if (mode == RecordMode::Delete && !m_passesDeletions) {
            faults.push_back(
                {.row = sources[row],
                 .message =
                     Tr::tr(
                         "The record mode D has no values to subtract, and would delete a row of %1 that other records "
                         "feed too. Deliver R with the old values instead.")
                         .arg(m_path.ends.target->name.text())});
        }
    }
}

std::int64_t Transformer::roundedValues() const {
    std::int64_t rounded = 0;
    for (const Link& link : m_links) {
        rounded += link.stage->roundedValues();
    }
    return rounded;
}

} // namespace tributary
