#include "model/catalog/flow_path.h"

#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"
#include "model/catalog/sql_names.h"
#include "model/routine/routine_uses.h"

namespace tributary {
namespace {

using Flows = std::vector<FieldFlow>;

/// Whether different values stay different.
bool typeKeepsApart(const FieldType& from, const FieldType& to) {
    if (from.isNumber()) {
        return !to.isExact() || (from.isExact() && to.decimals >= from.decimals);
    }
    const bool isFreeText = (from.data == DataType::Char && !from.alpha) || from.data == DataType::String;
    return from == to || !isFreeText || (to.data == DataType::Char && !to.alpha) || to.data == DataType::String;
}

void dependOn(FieldFlow& flow, const FieldFlow& input) {
    flow.inputs.insert(input.inputs.begin(), input.inputs.end());
    flow.needs.insert(input.needs.begin(), input.needs.end());
    flow.drifts = flow.drifts || input.drifts;
    flow.isCorrectable = flow.isCorrectable || input.isCorrectable;
    flow.logic += input.logic;
}

template <typename Id>
QString wordFor(Id id) {
    return QString("ID%1").arg(static_cast<qint64>(id));
}

QString wordFor(const Object* object) {
    return wordFor(object != nullptr ? object->id : ObjectId{});
}

QString wordFor(std::span<const Field> fields, const Name& name) {
    const Field* field = findField(fields, name);
    return field != nullptr ? wordFor(field->id) : QString();
}

/// The formula with ids for its fields, and with what its calendars say instead of their names.
QString skeletonOf(const QString& formula, std::span<const Field> fields, const Catalog& catalog) {
    const FormulaContext context = formulaContext(catalog, {}, {});
    const auto spell = [&](const Mention& mention) {
        if (mention.kind == Mention::Kind::Field) {
            return wordFor(fields, Name(mention.name));
        }
        if (mention.kind == Mention::Kind::FiscalVariant) {
            const FiscalVariant variant = context.fiscalVariant(mention.name).value_or(FiscalVariant());
            return QString::number(variant.namedAfterEnd ? -variant.firstMonth : variant.firstMonth);
        }
        const FactoryCalendar calendar = context.calendar(mention.name).value_or(FactoryCalendar());
        return QString::number(qHashMulti(0, qHashRange(calendar.workingDays.begin(), calendar.workingDays.end()),
                                          qHashRange(calendar.holidays.begin(), calendar.holidays.end())));
    };
    return withRenamed(formula, spell).simplified();
}

QString logicOf(const Rule& rule, std::span<const Field> fields, const Catalog& catalog) {
    QStringList parts{formulaOf(rule, fields).value_or(QString())};
    if (const auto* lookup = std::get_if<LookupRule>(&rule.logic)) {
        const Object* provider = catalog.provider(lookup->provider);
        std::ranges::transform(lookup->keys, std::back_inserter(parts), &LookupKey::value);
        parts << lookup->keyDate << textInFormula(lookup->otherwise.value_or(QString())) << wordFor(provider)
              << (provider != nullptr ? wordFor(provider->fields(), lookup->field) : QString());
    } else if (const auto* currency = std::get_if<CurrencyRule>(&rule.logic)) {
        parts << fieldInFormula(currency->source.text()) << unitFormulaOf(currency->source, currency->from, fields)
              << currency->to << currency->date << textInFormula(currency->rateType)
              << wordFor(catalog.provider(currency->rates, adsoTypes))
              << wordFor(catalog.provider(currency->factors, adsoTypes));
    } else if (const auto* constant = std::get_if<ConstantRule>(&rule.logic)) {
        parts << textInFormula(constant->value);
    }
    return skeletonOf(parts.join(' '), fields, catalog);
}

bool calls(const Rule& rule, const char* word) {
    const auto* formula = std::get_if<FormulaRule>(&rule.logic);
    return formula != nullptr && formula->formula.contains(QLatin1StringView(word), Qt::CaseInsensitive);
}

/// Master data at a record's own date, and a rate of its own date, change only by a correction.
bool ruleDrifts(const Rule& rule, const Catalog& catalog) {
    const auto isToday = [](const QString& date) {
        return dateFormulaOf(date).contains("SYST-DATUM", Qt::CaseInsensitive);
    };
    if (const auto* lookup = std::get_if<LookupRule>(&rule.logic)) {
        const Object* provider = catalog.provider(lookup->provider);
        const Field* field = provider != nullptr ? findField(provider->fields(), lookup->field) : nullptr;
        return field == nullptr || !field->timeDependent || isToday(lookup->keyDate);
    }
    const auto* currency = std::get_if<CurrencyRule>(&rule.logic);
    return currency != nullptr ? isToday(currency->date) : calls(rule, "SYST-DATUM");
}

class Tracer {
public:
    Tracer(FlowPath& path, const Catalog& catalog, PathStep& step)
        : m_path(path),
          m_catalog(catalog),
          m_step(step),
          m_source(step.ends.source->fields()),
          m_target(step.ends.target->fields()) {}

    Flows trace() {
        if (!routineOf(m_step.transformation(), RoutineKind::Expert).isEmpty()) {
            return throughRoutine(RoutineKind::Expert, m_step.in);
        }
        m_step.intoRules = throughRoutine(RoutineKind::Start, m_step.in);
        return throughRoutine(RoutineKind::End, throughRules(m_step.intoRules));
    }

private:
    void read(const FieldFlow& flow) { m_path.read.insert(flow.inputs.begin(), flow.inputs.end()); }

    /// What the columns that the routine calculates depend on. It also notes what the routine selects records by.
    FieldFlow setBy(const RoutineAnalysis& analysis, const QString& code, RoutineKind kind, const Flows& in) {
        const std::span<const Field> fields = kind == RoutineKind::End ? m_target : m_source;
        RoutineUses uses = usesOf(code);
        const FieldFlow ofCode{
            .isSet = true,
            .drifts = analysis.isVolatile || !analysis.providers.empty(),
            .logic = codeSkeleton(code, [&](const QString& name) { return spelling(name, fields, analysis); })};
        FieldFlow flow = ofCode;
        const bool selects = uses.selects && kind != RoutineKind::Field;
        for (const std::size_t input : analysis.inputs) {
            const QString name = fields[input].name.text().toUpper();
            read(in[input]);
            if (uses.mentions[name] >
                    std::ranges::count(analysis.outputs, std::optional(input), &RoutineAnalysis::Output::copies) ||
                uses.mentions.contains("NATURAL")) {
                dependOn(flow, in[input]);
            } else if (analysis.mayMerge) {
                flow.inputs.insert(in[input].inputs.begin(), in[input].inputs.end());
            }
            if (selects && uses.selectors.contains(name)) {
                dependOn(m_path.selection, in[input]);
            }
        }
        if (selects) {
            dependOn(m_path.selection, ofCode);
            m_path.selectsByMode = m_path.selectsByMode || uses.selectors.contains("RECORDMODE");
        }
        m_path.hasRoutines = true;
        m_path.merges = m_path.merges || analysis.mayMerge;
        m_path.losesRecords = m_path.losesRecords || !analysis.carriesRecord;
        return flow;
    }

    /// A name in a routine as it stays through renames.
    QString spelling(const QString& name, std::span<const Field> fields, const RoutineAnalysis& analysis) const {
        QString word = wordFor(fields, Name(name));
        for (const RoutineAnalysis::Provider& read : analysis.providers) {
            if (const auto source = word.isEmpty() ? findSqlSource(m_catalog, read.table) : std::nullopt) {
                word = read.table.name == name ? wordFor(source->named) : wordFor(source->stored->fields(), Name(name));
            }
        }
        return word.isEmpty() ? name : word;
    }

    Flows throughRoutine(RoutineKind kind, const Flows& in) {
        const QString code = routineOf(m_step.transformation(), kind);
        if (code.isEmpty()) {
            return in;
        }
        const RoutineAnalysis analysis = analyseRoutine(m_catalog, code, kind, m_source, m_target);
        const FieldFlow set = setBy(analysis, code, kind, in);
        Flows out = in;
        if (kind == RoutineKind::Expert || !analysis.carriesRecord) {
            out.assign(kind == RoutineKind::Start ? m_source.size() : m_target.size(), {});
        }
        const std::span<const Field> inFields = kind == RoutineKind::End ? m_target : m_source;
        const std::span<const Field> outFields = kind == RoutineKind::Start ? m_source : m_target;
        for (const RoutineAnalysis::Output& output : analysis.outputs) {
            FieldFlow& flow = out[output.field];
            if (const auto copied = output.copies) {
                flow = in[*copied];
                flow.isSet = flow.isSet || !output.passesThrough;
                flow.keepsApart =
                    flow.keepsApart && typeKeepsApart(inFields[*copied].type, outFields[output.field].type);
            } else {
                flow = set;
            }
        }
        return out;
    }

    FieldFlow throughRule(const Rule* rule, const Field& target, const Flows& in) {
        if (rule == nullptr || rule->kind() == RuleKind::NoUpdate) {
            return {};
        }
        if (const auto* routine = std::get_if<RoutineRule>(&rule->logic)) {
            return setBy(analyseRoutine(m_catalog, routine->code, RoutineKind::Field, m_source, {&target, 1}),
                         routine->code, RoutineKind::Field, in);
        }
        if (const auto source =
                rule->directSource() != nullptr ? indexOf(m_source, *rule->directSource()) : std::nullopt) {
            FieldFlow flow = in[*source];
            flow.keepsApart = flow.keepsApart && typeKeepsApart(m_source[*source].type, target.type);
            read(flow);
            return flow;
        }
        FieldFlow flow{.isSet = true,
                       .drifts = ruleDrifts(*rule, m_catalog),
                       .isCorrectable = rule->kind() == RuleKind::Lookup || rule->kind() == RuleKind::Currency,
                       .logic = logicOf(*rule, m_source, m_catalog)};
        for (const RuleInput& input : rule->inputs(m_source)) {
            if (const auto source = indexOf(m_source, input.field)) {
                dependOn(flow, in[*source]);
            }
        }
        read(flow);
        if (calls(*rule, "SKIP_RECORD(") || calls(*rule, "SKIP_RECORD (")) {
            dependOn(m_path.selection, flow);
        }
        return flow;
    }

    Flows throughRules(const Flows& in) {
        const Transformation& transformation = m_step.transformation();
        const Adso shape = m_step.ends.target->shape();
        Flows out;
        for (const Name& group : transformation.groups()) {
            for (std::size_t field = 0; field < m_target.size(); ++field) {
                const Rule* rule = transformation.ruleInEffect(m_target[field], group, shape);
                if (group.isEmpty()) {
                    out.push_back(throughRule(rule, m_target[field], in));
                } else if (rule != nullptr && !rule->group.isEmpty()) {
                    const FieldFlow other = throughRule(rule, m_target[field], in);
                    FieldFlow& flow = out[field];
                    flow.direct = flow.direct == other.direct ? flow.direct : std::nullopt;
                    flow.isSet = flow.isSet || other.isSet;
                    dependOn(flow, other);
                }
            }
        }
        if (const Rule* mode = transformation.ruleFor(technicalFields().back().name)) {
            throughRule(mode, *targetOf(*mode, m_target), in);
        }
        return out;
    }

    FlowPath& m_path;
    const Catalog& m_catalog;
    PathStep& m_step;
    std::span<const Field> m_source;
    std::span<const Field> m_target;
};

} // namespace

FlowPath::FlowPath(const Catalog& catalog, std::span<const Object* const> transformations)
    : ends{catalog.endsOf(*transformations.front()->as<Transformation>()).source,
           catalog.endsOf(*transformations.back()->as<Transformation>()).target},
      source(ends.source->shape()),
      target(ends.target->shape()) {
    Flows flows;
    for (std::size_t field = 0; field < source.fields.size(); ++field) {
        flows.push_back({.isSet = true, .direct = field, .inputs = {field}, .needs = {field}});
    }
    for (const Object* object : transformations) {
        PathStep step{.object = object, .ends = catalog.endsOf(*object->as<Transformation>()), .in = std::move(flows)};
        flows = step.out = Tracer(*this, catalog, step).trace();
        isOnlyFeeder = isOnlyFeeder && catalog.feeders(step.ends.target->id).size() <= 1;
        steps.push_back(std::move(step));
    }
}

Update FlowPath::updateOf(std::size_t field) const {
    for (const Rule& rule : rulesOf(steps.back().transformation())) {
        if (rule.update && rule.target == target.fields[field].name) {
            return *rule.update;
        }
    }
    return target.updateOf(target.fields[field]);
}

std::set<std::size_t> semanticKeyOf(const FlowPath& path, const Dtp& dtp) {
    std::set<std::size_t> fields;
    for (const Name& name : dtp.semanticKey) {
        fields.insert(indexOf(path.source.fields, name).value_or(0));
    }
    return fields;
}

std::set<std::size_t> selectingFields(const FlowPath& path, const Dtp& dtp) {
    std::set<std::size_t> fields = path.selection.needs;
    for (const Condition& condition : dtp.filter) {
        fields.insert(indexOf(path.source.fields, condition.field).value_or(0));
    }
    return fields;
}

std::set<std::size_t> FlowPath::keyInputs() const {
    std::set<std::size_t> inputs;
    for (std::size_t field = 0; field < target.fields.size(); ++field) {
        if (target.isKey(target.fields[field])) {
            inputs.insert(fields()[field].inputs.begin(), fields()[field].inputs.end());
        }
    }
    return inputs;
}

} // namespace tributary
