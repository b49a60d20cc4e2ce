#include "model/query/arithmetic.h"

#include "model/base/tr.h"

namespace tributary::query {
namespace {

// The denominator of a sum of quotients grows with each of them. So in a long sum they are rounded, and the sum is
// rounded further, which leaves three thousand thirds a whole number.
constexpr std::int64_t maxExactFractions = 20;
constexpr int summandDecimals = 40;
constexpr int trustedDecimals = 30;

/// Nothing where two numbers other than 0 are in different units. A number without a unit goes with any.
std::optional<UnitId> commonUnit(const Value& left, const Value& right) {
    if (left.unit == right.unit || right.unit == 0 || (right.isZero() && left.unit != 0)) {
        return left.unit;
    }
    return left.unit == 0 || left.isZero() ? std::optional(right.unit) : std::nullopt;
}

bool needsCommonUnit(Operation operation) {
    using enum Operation;
    return operation == Add || operation == Subtract || operation == InCommonUnit ||
           (operation >= Deviation && operation <= Greater);
}

bool holds(Operation operation, const Rational& left, const Rational& right) {
    switch (operation) {
    case Operation::Less: return left < right;
    case Operation::LessOrEqual: return left <= right;
    case Operation::Equal: return left == right;
    case Operation::NotEqual: return left != right;
    case Operation::GreaterOrEqual: return left >= right;
    case Operation::Greater: return left > right;
    case Operation::And: return left.sign() != 0 && right.sign() != 0;
    case Operation::Or: return left.sign() != 0 || right.sign() != 0;
    case Operation::Not: return left.sign() == 0;
    default: return left.sign() != 0;
    }
}

Value failed(Value value, const QString& message) {
    const bool dividesByZero = message == Tr::tr("The formula divides by zero.");
    value.state = dividesByZero ? Value::State::DivisionByZero : Value::State::Error;
    value.error = message;
    return value;
}

} // namespace

Arithmetic::Arithmetic() {
    unitOf({});
    m_percent = unitNamed("%");
}

UnitId Arithmetic::unitNamed(const QString& name) {
    return unitOf({{name, 1}});
}

UnitId Arithmetic::unitOf(const Powers& powers) {
    const auto [entry, isNew] = m_ids.try_emplace(powers, static_cast<UnitId>(m_units.size()));
    if (isNew) {
        QStringList above;
        QString below;
        for (const auto& [name, power] : powers) {
            const QString factor = std::abs(power) == 1 ? name : name + '^' + QString::number(std::abs(power));
            if (!name.isEmpty() && power > 0) {
                above << factor;
            } else if (!name.isEmpty()) {
                below += '/' + factor;
            }
        }
        m_units.push_back({powers, (above.isEmpty() && !below.isEmpty() ? QString("1") : above.join('*')) + below});
    }
    return entry->second;
}

UnitId Arithmetic::product(UnitId left, UnitId right, int power) {
    constexpr int maxPower = 1'000'000;
    if (right == 0) {
        return left;
    }
    Powers powers = m_units[left].powers;
    for (const auto& [name, each] : m_units[right].powers) {
        powers[name] = std::clamp(powers[name] + (power * each), -maxPower, maxPower);
    }
    // A percentage of an amount is an amount.
    const bool dropsPercent = powers.size() > 1;
    std::erase_if(powers, [&](const auto& entry) { return entry.second == 0 || (dropsPercent && entry.first == "%"); });
    return unitOf(powers);
}

Value Arithmetic::apply(Operation operation, std::span<const Value> operands, const formula::Function* function) {
    using enum Operation;
    const Value& worst = *std::ranges::max_element(operands, {}, &Value::state);
    Value result{.hasData = std::ranges::any_of(operands, &Value::hasData), .unit = operands.front().unit};
    if ((operation == NoDivisionByZero && worst.state == Value::State::DivisionByZero) ||
        (operation == NoError && worst.state > Value::State::Mixed)) {
        return {.hasData = result.hasData};
    }
    if (operation == Count && worst.state == Value::State::Mixed) {
        return {.hasData = true, .number = Rational(1)};
    }
    if (!worst.isNumber()) {
        return {.state = worst.state, .hasData = result.hasData, .error = worst.error};
    }
    if (needsCommonUnit(operation)) {
        const std::optional<UnitId> unit = commonUnit(operands[0], operands[1]);
        if (!unit) {
            return {.state = Value::State::Mixed, .hasData = true};
        }
        result.unit = *unit;
    }
    try {
        if (function == nullptr) {
            calculate(result, operation, operands);
            return result;
        }
        result.number = call(*function, operands);
    } catch (const Error& error) {
        return failed(result, error.message());
    }
    result.unit = operation == WithoutUnit     ? 0
                  : operation == WholeQuotient ? product(operands[0].unit, operands[1].unit, -1)
                                               : result.unit;
    return result;
}

void Arithmetic::calculate(Value& result, Operation operation, std::span<const Value> operands) {
    using enum Operation;
    const Rational& left = operands.front().number;
    const Rational& right = operands.back().number;
    switch (operation) {
    case Add: result.number = left + right; break;
    case Subtract: result.number = left - right; break;
    case Multiply:
        result.number = left * right;
        result.unit = product(operands[0].unit, operands[1].unit, 1);
        break;
    case Divide:
        result.number = left / right;
        result.unit = product(operands[0].unit, operands[1].unit, -1);
        break;
    case Deviation:
    case Percentage:
        result.number =
            Rational(100) * (operation == Deviation ? left - right : left) / (right.sign() < 0 ? -right : right);
        result.unit = m_percent;
        break;
    case NoDivisionByZero:
    case NoError: result.number = left; break;
    case NoDimension:
        result.number = left;
        result.unit = 0;
        break;
    default: result.number = Rational(holds(operation, left, right) ? 1 : 0); result.unit = 0;
    }
}

Rational Arithmetic::call(const formula::Function& function, std::span<const Value> operands) {
    using formula::ValueKind;
    // A step without operands of its own finds its arguments in the slots.
    const formula::Kernel& kernel = function.kernel;
    const formula::Rows row = m_evaluation.start({}, 0, 1);
    for (std::size_t slot = 0; slot < operands.size(); ++slot) {
        if (kernel.parameters[slot] == ValueKind::Float) {
            *m_evaluation.values<double>(slot) = operands[slot].number.toDouble();
        } else {
            *m_evaluation.values<Rational>(slot) = operands[slot].number;
        }
    }
    m_evaluation.run({.run = kernel.run}, 0, row);
    if (!m_evaluation.faults().empty()) {
        formula::fail(m_evaluation.faults().front().message);
    }
    return kernel.result == ValueKind::Float ? Rational::of(*m_evaluation.values<double>(0))
                                             : *m_evaluation.values<Rational>(0);
}

Rational Tally::combined(const Rational& total, const Rational& number) const {
    return m_kind == ExceptionKind::Min   ? std::min(total, number)
           : m_kind == ExceptionKind::Max ? std::max(total, number)
                                          : total + number;
}

Rational Tally::summand(const Rational& number) {
    const bool adds = m_kind == ExceptionKind::Sum || m_kind == ExceptionKind::Average;
    if (!adds || number.rounded(FieldType::maxDecimals, Rational::Rounding::TowardZero) == number ||
        ++m_fractions <= maxExactFractions) {
        return number;
    }
    return number.rounded(summandDecimals, Rational::Rounding::HalfAwayFromZero);
}

void Tally::add(const Value& value) {
    if (!value.hasData) {
        return;
    }
    ++m_count;
    if (m_kind == ExceptionKind::First || m_kind == ExceptionKind::Last) {
        m_single = m_kind == ExceptionKind::Last || m_count == 1 ? value : m_single;
    } else if (!value.isNumber()) {
        m_single = value.state > m_single.state ? value : m_single;
    } else if (const auto total = std::ranges::find(m_totals, value.unit, &std::pair<UnitId, Rational>::first);
               total == m_totals.end()) {
        m_totals.emplace_back(value.unit, value.number);
    } else if (m_kind != ExceptionKind::Count && m_single.state != Value::State::Error) {
        try {
            total->second = combined(total->second, summand(value.number));
        } catch (const Error& error) {
            m_single = failed(value, error.message());
        }
    }
}

Value Tally::result() const {
    if (m_kind == ExceptionKind::Count && m_single.state <= Value::State::Mixed) {
        return {.hasData = m_count > 0, .number = Rational(m_count)};
    }
    if (m_totals.empty() || !m_single.isNumber()) {
        return m_single;
    }
    Value value{.hasData = true, .unit = m_totals.size() == 1 ? m_totals[0].first : 0, .number = m_totals[0].second};
    int nonZero = 0;
    for (std::size_t index = 0; index < m_totals.size(); ++index) {
        const auto& [unit, total] = m_totals[index];
        if (total.sign() != 0 && ++nonZero > 1) {
            return {.state = Value::State::Mixed, .hasData = true};
        }
        value.unit = total.sign() != 0 ? unit : value.unit;
        value.number = index > 0 ? combined(value.number, total) : value.number;
    }
    if (m_fractions > maxExactFractions) {
        value.number = value.number.rounded(trustedDecimals, Rational::Rounding::HalfAwayFromZero);
    }
    if (m_kind == ExceptionKind::Average) {
        value.number = value.number / Rational(m_count);
    }
    return value;
}

} // namespace tributary::query
