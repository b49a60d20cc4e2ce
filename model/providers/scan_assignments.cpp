// The step of a scan that fills one provider's fields from another's.
#include "model/base/error.h"
#include "model/catalog/rule_context.h"
#include "model/providers/scan_plan.h"
#include "model/store/layout.h"
#include "model/values/format.h"
#include "model/values/parse.h"

namespace tributary {
namespace {

class AssignedColumn {
public:
    AssignedColumn(const Assignment& assignment, std::span<const Field> source, const Catalog& catalog, Place place)
        : m_target(assignment.target), m_absent(absentCell(m_target)), m_constant(m_absent), m_place(std::move(place)) {
        m_place.field = m_target.name.text();
        if (const auto* direct = std::get_if<DirectRule>(&assignment.logic)) {
            addInput(indexOf(source, direct->source).value_or(0), source);
        } else if (const auto* constant = std::get_if<ConstantRule>(&assignment.logic)) {
            m_constant = cellFrom(m_target.type, constant->value);
        } else if (const auto* formula = std::get_if<FormulaRule>(&assignment.logic)) {
            m_formula.emplace(formula->formula, formulaContext(catalog, source, m_target.type));
            for (const std::size_t column : m_formula->inputs()) {
                addInput(column, source);
            }
        }
    }

    void fill(const ScanBatch& in, ScanColumn& out) {
        if (m_formula) {
            calculate(in, out);
        } else if (!m_inputs.empty()) {
            take(m_inputs.front(), in.columns[m_inputs.front().column], out);
        } else {
            while (out.cells.size() < in.size) {
                out.cells.append(m_constant);
            }
        }
    }

private:
    struct Input {
        std::size_t column;
        FieldType type;
        bool isKeyFigure;
        Column withZeros{};
    };

    void addInput(std::size_t column, std::span<const Field> source) {
        m_inputs.push_back({column, source[column].type, source[column].isKeyFigure()});
    }

    void take(const Input& input, const ScanColumn& in, ScanColumn& out) const {
        if (m_target.isKeyFigure() ? input.isKeyFigure : m_target.type.isNumber()) {
            out.occurrences = in.occurrences;
        }
        if (input.type == m_target.type && (m_target.isKeyFigure() || !input.isKeyFigure)) {
            out.cells = in.cells;
            return;
        }
        for (std::size_t row = 0; row < in.cells.size(); ++row, out.cells.endCell()) {
            const Cell cell = in.cells[row];
            if (cell.empty()) {
                out.cells.bytes() += m_absent;
            } else if (const Parsed result = convertCell(out.cells.bytes(), m_target.type, input.type, cell);
                       !succeeded(result)) {
                throw Error(Error::Code::BadValue,
                            describe(result, m_target.type, textOf(input.type, cell).toStdString()), m_place);
            }
        }
    }

    /// A formula takes no value as 0, and gives none where all its key figures have none.
    bool lacksValue(const ScanBatch& in, std::size_t row) const {
        auto figures = m_inputs | std::views::filter(&Input::isKeyFigure);
        return m_target.isKeyFigure() && !figures.empty() && std::ranges::all_of(figures, [&](const Input& input) {
                   return in.columns[input.column].cells[row].empty();
               });
    }

    void calculate(const ScanBatch& in, ScanColumn& out) {
        std::vector<const Column*> columns(in.columns.size());
        bool repeats = false;
        for (Input& input : m_inputs) {
            const Column& cells = in.columns[input.column].cells;
            const std::string zero = initialCell(input.type);
            for (input.withZeros.clear(); input.isKeyFigure && input.withZeros.size() < in.size;) {
                const Cell cell = cells[input.withZeros.size()];
                input.withZeros.append(cell.empty() ? Cell(zero) : cell);
            }
            columns[input.column] = input.isKeyFigure ? &input.withZeros : &cells;
            repeats = repeats || (input.isKeyFigure && in.columns[input.column].occurrences.size() > 0);
        }
        Faults faults;
        m_formula->evaluate(columns, in.size, m_results, faults);
        for (const Fault& fault : faults) {
            if (!lacksValue(in, fault.row)) {
                throw Error(Error::Code::BadValue, fault.message, m_place);
            }
        }
        for (std::size_t row = 0; row < in.size; ++row) {
            const Cell result = lacksValue(in, row) ? Cell() : m_results[row];
            out.cells.append(result);
            if (repeats && m_target.isKeyFigure()) {
                out.occurrences.append(occurrenceOf(in, row, result));
            }
        }
    }

    /// A result recurs where the same source rows give it again.
    Cell occurrenceOf(const ScanBatch& in, std::size_t row, Cell result) {
        m_occurrence.assign("f");
        for (const Input& input : m_inputs) {
            const ScanColumn& values = in.columns[input.column];
            const Cell occurrence = values.occurrences.size() > 0 ? values.occurrences[row] : Cell();
            if (input.isKeyFigure && occurrence.empty() && !values.cells[row].empty()) {
                return {};
            }
            appendDataCell(m_occurrence, occurrence);
        }
        return result.empty() ? Cell() : Cell(m_occurrence.append(result));
    }

    Field m_target;
    std::string m_absent;
    std::string m_constant;
    Place m_place;
    std::vector<Input> m_inputs;
    std::optional<Formula> m_formula;
    Column m_results;
    std::string m_occurrence;
};

class AssignedBatches : public BatchSource {
public:
    AssignedBatches(Batches source, std::vector<AssignedColumn> columns)
        : m_source(std::move(source)), m_columns(std::move(columns)) {}

    bool next(ScanBatch& batch) override {
        if (!m_source->next(m_in)) {
            return false;
        }
        batch.reset(m_columns.size());
        batch.size = m_in.size;
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            m_columns[column].fill(m_in, batch.columns[column]);
        }
        return true;
    }

private:
    Batches m_source;
    std::vector<AssignedColumn> m_columns;
    ScanBatch m_in;
};

} // namespace

ScanPlan assigned(ScanPlan plan, std::vector<Assignment> assignments, const Catalog& catalog, const Place& place) {
    ScanPlan result{.rows = plan.rows};
    for (const Assignment& assignment : assignments) {
        result.fields.push_back(assignment.target);
        for (const RuleInput& input : Rule{.logic = assignment.logic}.inputs(plan.fields)) {
            if (plan.repeated.contains(input.field) && assignment.target.isKeyFigure()) {
                result.repeated.insert(assignment.target.name);
            }
        }
    }
    const auto passesThrough = [](const Assignment& assignment, const Field& field) {
        return assignment.logic == RuleLogic(DirectRule{field.name}) && assignment.target.type == field.type &&
               assignment.target.isKeyFigure() == field.isKeyFigure();
    };
    if (std::ranges::equal(assignments, plan.fields, passesThrough)) {
        result.open = std::move(plan.open);
        return result;
    }
    result.open = [plan = std::move(plan), assignments = std::move(assignments), &catalog,
                   place](const Lane& lane) -> Batches {
        Batches source = plan.open(lane);
        std::vector<AssignedColumn> columns;
        columns.reserve(assignments.size());
        for (const Assignment& assignment : assignments) {
            columns.emplace_back(assignment, plan.fields, catalog, place);
        }
        return source ? std::make_unique<AssignedBatches>(std::move(source), std::move(columns)) : nullptr;
    };
    return result;
}

ScanPlan narrowed(ScanPlan plan, std::span<const Field> fields, const Catalog& catalog) {
    std::vector<Assignment> assignments;
    for (const Field& field : fields) {
        assignments.push_back({field, DirectRule{field.name}});
    }
    return assigned(std::move(plan), std::move(assignments), catalog, {});
}

} // namespace tributary
