#include "model/query/calculator.h"

namespace tributary::query {

Calculator::Calculator(const Plan& plan, const Cube& cube, const Job& job) : m_plan(plan), m_job(job) {
    for (const Term& term : plan.terms) {
        m_bindings.push_back(bind(term, cube));
    }
}

Calculator::Binding Calculator::bind(const Term& term, const Cube& cube) {
    Binding binding;
    for (const Selection* selection : term.selections) {
        if (!m_tests.contains(selection)) {
            m_tests.emplace(selection, cube.test(*selection));
        }
        binding.tests.push_back(&m_tests.at(selection));
    }
    if (term.kind == Term::Kind::Exception) {
        binding.reference = &m_references.try_emplace(term.reference.field().name, cube, term.reference).first->second;
    }
    if (term.kind != Term::Kind::Stored) {
        return binding;
    }
    binding.amounts = &cube.amounts.at(term.keyFigure.name.text());
    binding.summation.emplace(term.keyFigure);
    m_countedIn.resize(std::max(m_countedIn.size(), binding.amounts->shared.size()));
    if (!term.unitField) {
        binding.units.push_back(term.fixedUnit.isEmpty() ? 0 : m_arithmetic.unitNamed(term.fixedUnit));
        return binding;
    }
    binding.unitField = &cube.dimensionOf(*term.unitField);
    for (const std::string& unit : binding.unitField->values) {
        binding.units.push_back(m_arithmetic.unitNamed(QString::fromStdString(unit)));
    }
    return binding;
}

Figure Calculator::figureOf(const PlannedKeyFigure& keyFigure, Crossing& crossing) {
    Value value = valueOf(keyFigure.term, crossing);
    Figure figure{.decimals =
                      keyFigure.chosenDecimals ? keyFigure.chosenDecimals : m_plan.terms[keyFigure.term].decimals};
    if (value.hasData && value.isNumber()) {
        figure.state = Figure::State::Number;
        figure.value = std::move(value.number);
        figure.unit = m_arithmetic.nameOf(value.unit);
    } else if (value.hasData) {
        figure.state = value.state == Value::State::Mixed ? Figure::State::Mixed : Figure::State::Error;
        figure.error = value.error;
    }
    return figure;
}

Value Calculator::valueOf(std::size_t term, Crossing& crossing) {
    const std::optional<std::size_t> memory = m_plan.terms[term].memory;
    if (!memory) {
        return calculate(term, crossing);
    }
    crossing.memories.resize(m_plan.memories);
    std::optional<Value>& known = crossing.memories[*memory];
    if (!known) {
        known = calculate(term, crossing);
    }
    return *known;
}

Value Calculator::calculate(std::size_t index, Crossing& crossing) {
    const Term& term = m_plan.terms[index];
    const Binding& binding = m_bindings[index];
    switch (term.kind) {
    case Term::Kind::Stored: return addUp(term, binding, crossing.groups);
    case Term::Kind::Constant: return {.number = term.constant};
    case Term::Kind::Apply: return apply(term, crossing);
    case Term::Kind::If: return choose(term, crossing);
    case Term::Kind::Exception: return aggregateException(term, *binding.reference, crossing);
    case Term::Kind::OfSubtotal:
    case Term::Kind::OfGrandTotal: {
        Value total =
            valueOf(term.operands[0], term.kind == Term::Kind::OfSubtotal ? *crossing.subtotal : *crossing.grandTotal);
        total.hasData = false; // The share of a cell without data is empty too.
        return total;
    }
    case Term::Kind::Formula: break;
    }
    if (std::ranges::none_of(crossing.groups, [&](Group group) { return binding.passes(group); })) {
        return {};
    }
    Value value = valueOf(term.operands[0], crossing);
    value.hasData = value.hasData || !term.readsKeyFigures || (value.isNumber() && !value.isZero());
    return value.hasData ? value : Value();
}

Value Calculator::apply(const Term& term, Crossing& crossing) {
    std::array<Value, 2> operands;
    for (std::size_t index = 0; index < term.operands.size(); ++index) {
        operands.at(index) = valueOf(term.operands[index], crossing);
    }
    return m_arithmetic.apply(term.operation, std::span(operands).first(term.operands.size()), term.function);
}

Value Calculator::choose(const Term& term, Crossing& crossing) {
    Value condition = valueOf(term.operands[0], crossing);
    if (!condition.isNumber()) {
        return condition;
    }
    Value chosen = valueOf(term.operands[condition.isZero() ? 2 : 1], crossing);
    chosen.hasData = chosen.hasData || condition.hasData;
    return chosen;
}

Value Calculator::addUp(const Term& term, const Binding& binding, std::span<const Group> groups) {
    const Amounts& amounts = *binding.amounts;
    const Summation& summation = *binding.summation;
    m_totals.clear();
    ++m_sums;
    const auto add = [&](Group group, Int128 amount) {
        const UnitId unit = binding.units[binding.unitField != nullptr ? binding.unitField->codes[group] : 0];
        const auto known = std::ranges::find(m_totals, unit, &UnitTotal::unit);
        UnitTotal& total = known != m_totals.end() ? *known : m_totals.emplace_back(UnitTotal{.unit = unit});
        summation.add(total.total, total.isPresent, amount);
    };
    for (const Group group : groups) {
        if (!binding.passes(group)) {
            continue;
        }
        if (amounts.isPresent[group] != 0) {
            add(group, amounts.totals[group]);
        }
        if (amounts.shareStarts.empty()) {
            continue;
        }
        for (std::uint32_t index = amounts.shareStarts[group]; index < amounts.shareStarts[group + 1]; ++index) {
            const std::uint32_t share = amounts.shares[index];
            if (std::exchange(m_countedIn[share], m_sums) != m_sums) {
                add(group, amounts.shared[share]);
            }
        }
    }
    const auto valueIn = [&](const UnitTotal& total) {
        return Value{.hasData = true, .unit = total.unit, .number = summation.valueOf(total.total)};
    };
    if (m_totals.size() == 1) {
        return valueIn(m_totals.front());
    }
    const Aggregation aggregation = term.keyFigure.aggregation;
    Tally tally(aggregation == Aggregation::Sum   ? ExceptionKind::Sum
                : aggregation == Aggregation::Min ? ExceptionKind::Min
                                                  : ExceptionKind::Max);
    for (const UnitTotal& total : m_totals) {
        tally.add(valueIn(total));
    }
    return tally.result();
}

Value Calculator::aggregateException(const Term& term, const Values& reference, Crossing& crossing) {
    m_job.checkStop();
    std::vector<NumberedGroup> numbered;
    numbered.reserve(crossing.groups.size());
    for (const Group group : crossing.groups) {
        numbered.emplace_back(reference.of(group), group);
    }
    Tally tally(term.exception);
    Crossing part{.subtotal = crossing.subtotal, .grandTotal = crossing.grandTotal};
    std::vector<Group> room;
    forEachNumber(numbered, room, [&](std::uint32_t /*value*/, std::span<const Group> groups) {
        part.groups = groups;
        part.memories.clear();
        tally.add(valueOf(term.operands[0], groups.size() == crossing.groups.size() ? crossing : part));
    });
    return tally.result();
}

} // namespace tributary::query
