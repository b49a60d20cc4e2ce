// Calculating with aggregated values, which have units, and may be mixed, faulty or without data.
#pragma once

#include "model/catalog/query.h"
#include "model/formula/functions.h"

namespace tributary::query {

/// A number that Arithmetic gives to a currency, a unit, or a product of them. 0 is none.
using UnitId = std::uint32_t;

struct Value {
    /// A later state prevails over an earlier one.
    enum class State : std::uint8_t { Number, Mixed, DivisionByZero, Error };

    State state = State::Number;
    bool hasData = false; ///< Whether any record contributes. A key figure without data counts as 0.
    UnitId unit = 0;
    Rational number{};
    QString error{};

    bool isNumber() const { return state == State::Number; }
    bool isZero() const { return isNumber() && number.sign() == 0; }
};

enum class Operation : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Deviation,
    Percentage,
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
    And,
    Or,
    Not,
    Count,
    NoDimension,
    NoDivisionByZero,
    NoError,
    // A function of the formula library, by the unit of its result.
    KeepingUnit,
    InCommonUnit,
    WholeQuotient,
    WithoutUnit,
};

class Arithmetic {
public:
    Arithmetic();

    /// The empty name is a unit too: an amount without a currency is not in any other.
    UnitId unitNamed(const QString& name);
    const QString& nameOf(UnitId unit) const { return m_units[unit].name; }

    Value apply(Operation operation, std::span<const Value> operands, const formula::Function* function = nullptr);

private:
    using Powers = std::map<QString, int>;
    struct Unit {
        Powers powers;
        QString name;
    };

    UnitId unitOf(const Powers& powers);
    UnitId product(UnitId left, UnitId right, int power);
    void calculate(Value& result, Operation operation, std::span<const Value> operands);
    Rational call(const formula::Function& function, std::span<const Value> operands);

    std::vector<Unit> m_units;
    std::map<Powers, UnitId> m_ids;
    UnitId m_percent = 0;
    formula::Evaluation m_evaluation;
};

/// Aggregates values, each unit by itself. They are mixed if more than one unit comes to something other than 0.
class Tally {
public:
    explicit Tally(ExceptionKind kind) : m_kind(kind) {}

    /// In the order of the reference characteristic. One without data does not count.
    void add(const Value& value);
    Value result() const;

private:
    Rational combined(const Rational& total, const Rational& number) const;
    Rational summand(const Rational& number);

    ExceptionKind m_kind;
    std::int64_t m_count = 0;
    std::int64_t m_fractions = 0;
    Value m_single; ///< The first or the last value, or else the worst that is no number.
    std::vector<std::pair<UnitId, Rational>> m_totals;
};

} // namespace tributary::query
