#include "model/query/plan.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/segments.h"
#include "model/formula/syntax.h"
#include "model/query/variables.h"

namespace tributary::query {
namespace {

using formula::Syntax;
using Selections = std::set<const Selection*>;

constexpr std::size_t maxTerms = 100'000;
constexpr int maxTermDepth = 1500;
constexpr int quotientDecimals = 2;

void refuseErrors(const Source& source, const QueryRun& run) {
    QStringList lines;
    const Object object{.name = run.name, .definition = run.query};
    Checker checker{.object = object, .catalog = source.catalog()};
    check(checker, run.query);
    for (const Problem& problem : checker.problems) {
        if (problem.isError()) {
            lines << Error(Error::Code::InvalidModel, problem.message, {run.name.text(), problem.field.text()}).text();
        }
    }
    if (!lines.isEmpty()) {
        throw Error(Error::Code::InvalidModel, lines.join('\n'));
    }
}

Operation operationOf(const Syntax& syntax) {
    using enum Operation;
    static const std::map<QString, Operation> known{{"+", Add},
                                                    {"-", Subtract},
                                                    {"*", Multiply},
                                                    {"/", Divide},
                                                    {"%", Deviation},
                                                    {"%A", Percentage},
                                                    {"<", Less},
                                                    {"<=", LessOrEqual},
                                                    {"=", Equal},
                                                    {"<>", NotEqual},
                                                    {"!=", NotEqual},
                                                    {">=", GreaterOrEqual},
                                                    {">", Greater},
                                                    {"AND", And},
                                                    {"OR", Or},
                                                    {"NOT", Not},
                                                    {"COUNT", Count},
                                                    {"NOERR", NoError},
                                                    {"NODIM", NoDimension},
                                                    {"NDIV0", NoDivisionByZero},
                                                    {"MIN", InCommonUnit},
                                                    {"MAX", InCommonUnit},
                                                    {"MOD", InCommonUnit},
                                                    {"DIV", WholeQuotient},
                                                    {"**", WithoutUnit},
                                                    {"SIGN", WithoutUnit},
                                                    {"SQRT", WithoutUnit},
                                                    {"EXP", WithoutUnit},
                                                    {"LOG", WithoutUnit},
                                                    {"LOG10", WithoutUnit}};
    const bool isSign = syntax.operands.size() == 1 && (syntax.word == "+" || syntax.word == "-");
    const auto found = known.find(syntax.word);
    return isSign || found == known.end() ? KeepingUnit : found->second;
}

class Planner {
public:
    Planner(Plan& plan, const Source& source, const QueryRun& run)
        : m_plan(plan),
          m_source(source),
          m_run(run),
          m_variables(run),
          m_elements(source.scope(run.query.keyFigures)) {}

    void plan() {
        m_plan.request.keyDate = m_variables.keyDate();
        m_plan.rows = planAxis(m_run.query.rows);
        m_plan.columns = planAxis(m_run.query.columns);
        for (const auto* filter : {&m_run.query.filter, &m_run.filter}) {
            select(*filter, m_plan.request.filters);
        }
        for (const QueryKeyFigure& element : m_run.query.keyFigures) {
            if (!element.hidden) {
                PlannedKeyFigure keyFigure{.name = element.name};
                keyFigure.term = termOf(element.measure, m_elements, element.name, {});
                describe(keyFigure, element.descriptions, element.measure, m_elements, element.name);
                keyFigure.title = keyFigure.title.isEmpty() ? element.name.text() : keyFigure.title;
                m_plan.keyFigures.push_back(keyFigure);
            }
        }
    }

private:
    /// In the chosen language, else in the project's, else in any.
    QString titleOf(const Descriptions& descriptions) const {
        std::vector<Language> languages = m_source.catalog().languages();
        if (m_run.language) {
            languages.insert(languages.begin(), *m_run.language);
        }
        const auto found =
            std::ranges::find_if(languages, [&](const Language& each) { return descriptions.contains(each); });
        return found != languages.end() ? descriptions.at(*found)
               : descriptions.empty()   ? QString()
                                        : descriptions.begin()->second;
    }

    /// An element that just shows another key figure takes over its description and its decimals.
    void describe(PlannedKeyFigure& keyFigure, Descriptions descriptions, const Measure& measure,
                  const MeasureScope& scope, const Name& self) const {
        keyFigure.chosenDecimals = keyFigure.chosenDecimals ? keyFigure.chosenDecimals : measure.decimals;
        const bool isPlain = !measure.isFormula && measure.restrictions.empty() && !measure.exception;
        const NamedKeyFigure shown = isPlain ? scope.resolve(measure.keyFigure, self) : NamedKeyFigure();
        if (shown.element != nullptr) {
            descriptions.merge(Descriptions(shown.element->descriptions));
            describe(keyFigure, descriptions, shown.element->measure, scope, shown.element->name);
        } else if (shown.reusable != nullptr) {
            descriptions.merge(Descriptions(shown.reusable->descriptions));
            describe(keyFigure, descriptions, shown.reusable->as<ReusableKeyFigure>()->measure, m_source.scope(), {});
        } else {
            if (shown.field != nullptr) {
                descriptions.merge(descriptionsOf(shown.field->field, m_source.catalog()));
            }
            keyFigure.title = titleOf(descriptions);
        }
    }

    KeyedField groupBy(const Name& name) {
        KeyedField field = m_source.characteristic(name);
        for (const Field& part : field.key) {
            m_plan.request.fields.insert(part.name);
        }
        return field;
    }

    std::vector<PlannedCharacteristic> planAxis(std::span<const QueryCharacteristic> axis) {
        std::vector<PlannedCharacteristic> planned;
        for (const QueryCharacteristic& each : axis) {
            const KeyedField field = groupBy(each.field);
            Descriptions descriptions = each.descriptions;
            descriptions.merge(descriptionsOf(field.field(), m_source.catalog()));
            planned.push_back({each, field, descriptions.empty() ? each.field.text() : titleOf(descriptions)});
        }
        return planned;
    }

    /// Adds their selections to the list, each once, and returns them.
    Selections select(std::span<const Restriction> restrictions, std::vector<Selection*>& list) {
        Selections selections;
        for (Selection& selection : m_variables.selectionsOf(restrictions, m_source)) {
            Selection*& kept = m_selections[selection.id()];
            kept = kept != nullptr ? kept : &m_plan.selections.emplace_back(std::move(selection));
            selections.insert(kept);
            if (std::ranges::find(list, kept) == list.end()) {
                list.push_back(kept);
            }
        }
        return selections;
    }

    std::size_t add(Term term) {
        for (const std::size_t operand : term.operands) {
            term.depth = std::max(term.depth, m_plan.terms[operand].depth + 1);
            term.readsKeyFigures = term.readsKeyFigures || m_plan.terms[operand].readsKeyFigures;
        }
        requireRoom(term.depth);
        m_plan.terms.push_back(std::move(term));
        return m_plan.terms.size() - 1;
    }

    void requireRoom(int depth) const {
        if (m_plan.terms.size() >= maxTerms || depth > maxTermDepth) {
            throw Error(Error::Code::Refused,
                        Tr::tr("The key figures need more than %L1 steps, or more than %L2 that build on each other.")
                            .arg(maxTerms)
                            .arg(maxTermDepth));
        }
    }

    std::size_t remembered(std::size_t term) {
        if (!m_plan.terms[term].memory) {
            m_plan.terms[term].memory = m_plan.memories++;
        }
        return term;
    }

    /// Plans a measure or a field once for each set of selections.
    std::size_t once(const void* subject, const Selections& selections, const std::function<std::size_t()>& make) {
        if (const auto known = m_known.find({subject, selections}); known != m_known.end()) {
            return remembered(known->second);
        }
        const std::size_t term = make();
        m_known.emplace(std::pair(subject, selections), term);
        return term;
    }

    std::size_t termOf(const Name& name, const MeasureScope& scope, const Name& self, const Selections& selections) {
        const NamedKeyFigure found = scope.resolve(name, self);
        if (found.element != nullptr) {
            return termOf(found.element->measure, scope, found.element->name, selections);
        }
        if (found.reusable != nullptr) {
            return termOf(found.reusable->as<ReusableKeyFigure>()->measure, m_source.scope(), {}, selections);
        }
        return once(found.field, selections, [&] { return stored(found.field->field, selections); });
    }

    std::size_t stored(const Field& field, const Selections& selections) {
        Term term{.kind = Term::Kind::Stored,
                  .selections = selections,
                  .decimals = field.type.isExact() ? std::optional(field.type.decimals) : std::nullopt,
                  .readsKeyFigures = true,
                  .keyFigure = field};
        m_plan.request.keyFigures.emplace(field.name, field);
        if (const ReadableField* unit = m_elements.field(field.unitField)) {
            term.unitField = unit->field;
            m_plan.request.fields.insert(unit->field.name);
        } else if (const Object* infoObject = infoObjectOf(field, m_source.catalog())) {
            term.fixedUnit = infoObject->as<InfoObject>()->fixedUnit;
        }
        return add(std::move(term));
    }

    std::size_t termOf(const Measure& measure, const MeasureScope& scope, const Name& self, const Selections& outer) {
        return once(&measure, outer, [&] {
            std::size_t term = 0;
            if (measure.isFormula) {
                const std::size_t root =
                    termOf(formula::parse(measure.formula, formula::Dialect::Query), scope, self, outer);
                term = add({.kind = Term::Kind::Formula,
                            .operands = {root},
                            .selections = outer,
                            .decimals = m_plan.terms[root].decimals});
            } else {
                Selections selections = select(measure.restrictions, m_plan.request.marks);
                selections.insert(outer.begin(), outer.end());
                term = termOf(measure.keyFigure, scope, self, selections);
            }
            return measure.exception ? withException(term, *measure.exception) : term;
        });
    }

    std::size_t withException(std::size_t operand, const ExceptionAggregation& exception) {
        std::optional<int> decimals = exception.kind == ExceptionKind::Count ? 0 : m_plan.terms[operand].decimals;
        if (decimals && exception.kind == ExceptionKind::Average) {
            decimals = std::max(*decimals, quotientDecimals);
        }
        return add({.kind = Term::Kind::Exception,
                    .operands = {operand},
                    .decimals = decimals,
                    .exception = exception.kind,
                    .reference = groupBy(exception.reference)});
    }

    std::size_t constant(const QString& digits) {
        const qsizetype point = digits.indexOf('.');
        return add({.decimals = point < 0 ? 0 : std::min<int>(FieldType::maxDecimals, digits.size() - point - 1),
                    .constant = Rational::parse(digits.toStdString()).value_or(Rational())});
    }

    std::size_t termOf(const Syntax& syntax, const MeasureScope& scope, const Name& self,
                       const Selections& selections) {
        if (syntax.kind == Syntax::Kind::Number) {
            return constant(syntax.word);
        }
        requireRoom(++m_depth);
        std::vector<std::size_t> operands;
        operands.reserve(syntax.operands.size());
        for (const Syntax& operand : syntax.operands) {
            operands.push_back(termOf(operand, scope, self, selections));
        }
        const std::size_t term = syntax.kind == Syntax::Kind::Field ? termOf(Name(syntax.word), scope, self, selections)
                                                                    : applied(syntax, std::move(operands));
        --m_depth;
        return term;
    }

    std::size_t applied(const Syntax& syntax, std::vector<std::size_t> operands) {
        Term term{.kind = Term::Kind::Apply, .operands = std::move(operands), .operation = operationOf(syntax)};
        if (syntax.word == "IF") {
            term.kind = Term::Kind::If;
        } else if (syntax.word == "%CT" || syntax.word == "%GT") {
            term.operation = Operation::Percentage;
            term.operands.push_back(
                add({.kind = syntax.word == "%CT" ? Term::Kind::OfSubtotal : Term::Kind::OfGrandTotal,
                     .operands = {remembered(term.operands.front())}}));
        } else if (term.operation >= Operation::KeepingUnit) {
            term.function = syntax.kind == Syntax::Kind::Call ? formula::findFunction(syntax.word)
                                                              : &formula::operatorOf(syntax.word, term.operands.size());
            if (term.operands.size() < term.function->kernel.parameters.size()) {
                term.operands.push_back(constant(term.function->fallback));
            }
        }
        term.decimals = decimalsOf(term, syntax.word);
        return add(std::move(term));
    }

    std::optional<int> decimalsOf(const Term& term, const QString& word) const {
        using enum Operation;
        const Term& last = m_plan.terms[term.operands.back()];
        if (term.operation == Deviation || term.operation == Percentage) {
            return quotientDecimals;
        }
        if ((term.operation >= Less && term.operation <= Count) ||
            QStringList{"SIGN", "CEIL", "FLOOR", "TRUNC", "DIV"}.contains(word)) {
            return 0;
        }
        if (word == "ROUND" && last.kind == Term::Kind::Constant) {
            return static_cast<int>(std::min<Int128>(last.constant.toInteger().value_or(0), FieldType::maxDecimals));
        }
        int decimals = term.operation == Divide || term.operation == WithoutUnit ? quotientDecimals : 0;
        for (const std::size_t operand : std::span(term.operands).subspan(term.kind == Term::Kind::If ? 1 : 0)) {
            const std::optional<int> own = m_plan.terms[operand].decimals;
            if (!own) {
                return std::nullopt;
            }
            decimals = std::max(decimals, *own);
        }
        return decimals;
    }

    Plan& m_plan;
    const Source& m_source;
    const QueryRun& m_run;
    Variables m_variables;
    MeasureScope m_elements;
    std::map<QString, Selection*> m_selections;
    std::map<std::pair<const void*, Selections>, std::size_t> m_known;
    int m_depth = 0;
};

} // namespace

Plan::Plan(const Source& source, const QueryRun& run) {
    refuseErrors(source, run);
    try {
        Planner(*this, source, run).plan();
    } catch (const Error& error) {
        throw error.within({.object = run.name.text()});
    }
}

} // namespace tributary::query
