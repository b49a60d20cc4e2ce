#include "model/base/tr.h"
#include "model/routine/sql_functions.h"
#include "model/routine/sql_numbers.h"

#include <sqlite3.h>

#include <algorithm>
#include <cstring>
#include <span>

namespace tributary {
namespace {

using Rounding = SqlDecimal::Rounding;
using Arguments = std::span<sqlite3_value*>;

struct Operand {
    enum class Kind : std::uint8_t { Null, Integer, Decimal, Floating };

    Kind kind = Kind::Null;
    SqlDecimal exact{};
    double floating = 0;

    static Operand of(SqlDecimal value) {
        constexpr int mostDecimals = 400; // Keeps a long run of products from growing without end.
        return std::abs(value.decimals) > mostDecimals ? of(nearestReal(value)) : Operand{Kind::Decimal, value};
    }
    static Operand of(double value) { return {Kind::Floating, {}, value}; }
    /// An integer, if it fits 64 bits.
    static Operand whole(SqlDecimal value) {
        const auto integer = value.toInteger();
        return integer ? Operand{Kind::Integer, {*integer}} : of(value);
    }

    bool isNull() const { return kind == Kind::Null; }
    bool isExact() const { return kind == Kind::Integer || kind == Kind::Decimal; }
    bool isZero() const { return isExact() ? exact.scaled == 0 : floating == 0; }
    double real() const { return isExact() ? nearestReal(exact) : floating; }
};

Operand operandOf(sqlite3_value* value, const SqlNumbers& numbers) {
    const int type = sqlite3_value_type(value);
    if (type == SQLITE_NULL) {
        return {};
    }
    if (type == SQLITE_INTEGER) {
        return {Operand::Kind::Integer, {sqlite3_value_int64(value)}};
    }
    if (type != SQLITE_FLOAT) {
        const std::string_view text = bytesOf(value);
        if (const auto exact = SqlDecimal::fromText(text)) {
            return text.find_first_of(".eE") == std::string_view::npos ? Operand::whole(*exact) : Operand::of(*exact);
        }
    }
    const double real = sqlite3_value_double(value);
    const auto exact = numbers.toDecimal(real);
    // Of other text, SQLite takes the number at its start.
    return !exact                                         ? Operand::of(real)
           : type != SQLITE_FLOAT && exact->decimals <= 0 ? Operand::whole(*exact)
                                                          : Operand::of(*exact);
}

void give(sqlite3_context* context, const Operand& result, SqlNumbers& numbers) {
    switch (result.kind) {
    case Operand::Kind::Null: sqlite3_result_null(context); break;
    case Operand::Kind::Integer: sqlite3_result_int64(context, static_cast<sqlite3_int64>(result.exact.scaled)); break;
    case Operand::Kind::Decimal: sqlite3_result_double(context, numbers.toReal(result.exact)); break;
    case Operand::Kind::Floating:
        // A long amount plus a small floating-point number must not pass for that amount.
        double real = result.floating;
        while (numbers.isLong(real)) {
            real = std::nextafter(real, 0.0);
        }
        sqlite3_result_double(context, real);
    }
}

Operand roundedTo(const Operand& value, int places, Rounding rounding) {
    if (value.isExact()) {
        return Operand::of(value.exact.rounded(places, rounding));
    }
    if (value.isNull() || !std::isfinite(value.floating) || !SqlNumbers::vouchesFor(value.floating, places)) {
        return value;
    }
    const bool isHalf = rounding == Rounding::HalfAwayFromZero;
    return Operand::of(
        SqlDecimal::fromReal(value.floating, isHalf ? std::optional(SqlNumbers::safeDigits) : std::nullopt)
            .rounded(places, rounding));
}

Operand remainderOf(const Operand& left, const Operand& right) {
    if (left.isNull() || right.isZero()) {
        return {};
    }
    return left.isExact() && right.isExact() ? Operand::of(left.exact % right.exact)
                                             : Operand::of(std::fmod(left.real(), right.real()));
}

Operand quotientOf(const Operand& left, const Operand& right, const SqlNumbers& numbers) {
    if (left.isNull() || right.isZero()) {
        return {};
    }
    if (!left.isExact() || !right.isExact()) {
        return Operand::of(left.real() / right.real());
    }
    const SqlDecimal quotient = left.exact / right.exact;
    const bool floats = numbers.floatsSmallQuotients() && quotient.magnitude() <= SqlNumbers::fixedDigits &&
                        !quotient.shortest().hasAtMost(FieldType::maxDigits);
    return floats ? Operand::of(nearestReal(quotient)) : Operand::of(quotient);
}

Operand applied(char symbol, const Operand& left, const Operand& right, const SqlNumbers& numbers) {
    const bool divides = symbol == '/' || symbol == '%';
    if (left.isNull() || right.isNull() || (divides && right.isZero())) {
        return {};
    }
    if (left.kind == Operand::Kind::Integer && right.kind == Operand::Kind::Integer) {
        const Int128 one = left.exact.scaled;
        const Int128 other = right.exact.scaled;
        const Int128 result = symbol == '+'   ? one + other
                              : symbol == '-' ? one - other
                              : symbol == '*' ? one * other
                              : symbol == '/' ? one / other
                                              : one % other;
        if (result == static_cast<std::int64_t>(result)) {
            return {Operand::Kind::Integer, {result}};
        }
    }
    const bool isExact = left.isExact() && right.isExact();
    switch (symbol) {
    case '+': return isExact ? Operand::of(left.exact + right.exact) : Operand::of(left.real() + right.real());
    case '-': return isExact ? Operand::of(left.exact + -right.exact) : Operand::of(left.real() - right.real());
    case '*': return isExact ? Operand::of(left.exact * right.exact) : Operand::of(left.real() * right.real());
    case '/': return quotientOf(left, right, numbers);
    default: return remainderOf(roundedTo(left, 0, Rounding::TowardZero), roundedTo(right, 0, Rounding::TowardZero));
    }
}

/// exact_result('+-', a, b, c) is a + b - c.
Operand calculated(Arguments arguments, SqlNumbers& numbers) {
    if (arguments.size() < 2 || bytesOf(arguments[0]).size() != arguments.size() - 2) {
        return {};
    }
    Operand result = operandOf(arguments[1], numbers);
    for (std::size_t next = 2; const char symbol : bytesOf(arguments[0])) {
        result = applied(symbol, result, operandOf(arguments[next++], numbers), numbers);
    }
    return result;
}

Operand roundedHalfAway(Arguments arguments, SqlNumbers& numbers) {
    constexpr sqlite3_int64 mostPlaces = 100;
    if (arguments.size() > 1 && sqlite3_value_type(arguments[1]) == SQLITE_NULL) {
        return {};
    }
    const auto places =
        arguments.size() > 1 ? std::clamp(sqlite3_value_int64(arguments[1]), -mostPlaces, mostPlaces) : 0;
    return roundedTo(operandOf(arguments[0], numbers), static_cast<int>(places), Rounding::HalfAwayFromZero);
}

template <Rounding Direction>
Operand wholePart(Arguments arguments, SqlNumbers& numbers) {
    const Operand value = operandOf(arguments[0], numbers);
    return value.kind == Operand::Kind::Integer ? value : roundedTo(value, 0, Direction);
}

Operand modulo(Arguments arguments, SqlNumbers& numbers) {
    return remainderOf(operandOf(arguments[0], numbers), operandOf(arguments[1], numbers));
}

Operand raised(Arguments arguments, SqlNumbers& numbers) {
    constexpr double largestExponent = 10000;
    Operand base = operandOf(arguments[0], numbers);
    const Operand exponent = operandOf(arguments[1], numbers);
    const double times = exponent.real();
    if (base.isNull() || exponent.isNull()) {
        return {};
    }
    if (!base.isExact() || std::trunc(times) != times || std::abs(times) > largestExponent) {
        return Operand::of(std::pow(base.real(), times));
    }
    const Operand one = Operand::of(SqlDecimal{1});
    Operand result = one;
    for (auto rest = static_cast<unsigned>(std::abs(times)); rest != 0; rest >>= 1U) {
        result = (rest & 1U) != 0 ? applied('*', result, base, numbers) : result;
        base = applied('*', base, base, numbers);
    }
    return times < 0 ? quotientOf(one, result, numbers) : result;
}

Operand asDecimal(Arguments arguments, SqlNumbers& numbers) {
    const Operand value = operandOf(arguments[0], numbers);
    if (value.isExact()) {
        return Operand::of(value.exact);
    }
    return value.isNull() || !std::isfinite(value.floating) ? value : Operand::of(SqlDecimal::fromReal(value.floating));
}

SqlNumbers& numbersOf(sqlite3_context* context) {
    return *static_cast<SqlNumbers*>(sqlite3_user_data(context));
}

template <Operand (*Function)(Arguments, SqlNumbers&)>
void calculate(sqlite3_context* context, int count, sqlite3_value** values) {
    give(context, Function({values, static_cast<std::size_t>(count)}, numbersOf(context)), numbersOf(context));
}

/// Leaves all but long numbers as they are.
void giveExactNumber(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    SqlNumbers& numbers = numbersOf(context);
    const Operand value = operandOf(*values, numbers);
    const double real = value.isExact() ? numbers.toReal(value.exact) : 0;
    const bool staysWhole =
        value.kind == Operand::Kind::Integer && value.exact.hasAtMost(SqlNumbers::safeDigits) && real == value.real();
    numbers.isLong(real) && !staysWhole ? sqlite3_result_double(context, real) : sqlite3_result_value(context, *values);
}

void giveExactInteger(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const Operand value = roundedTo(operandOf(*values, numbersOf(context)), 0, Rounding::TowardZero);
    if (!value.isExact()) {
        sqlite3_result_value(context, *values);
    } else if (const auto integer = value.exact.toInteger()) {
        sqlite3_result_int64(context, *integer);
    } else {
        sqlite3_result_error(context,
                             Tr::tr("the number is too large for an integer; use trunc()").toUtf8().constData(), -1);
    }
}

/// SQLite hands out zeroed memory for it, aligned to 8 bytes only; so it is copied in and out.
struct RunningSum {
    SqlDecimal exact;
    double floating;
    std::int64_t values;
    std::int64_t floatingValues;
    bool hasFractions;
};

template <int Sign>
void addToSum(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    void* stored = sqlite3_aggregate_context(context, sizeof(RunningSum));
    const Operand value = operandOf(*values, numbersOf(context));
    if (stored == nullptr || value.isNull()) {
        return;
    }
    RunningSum sum{};
    std::memcpy(&sum, stored, sizeof(sum));
    sum.values += Sign;
    sum.hasFractions = sum.hasFractions || value.kind != Operand::Kind::Integer;
    if (value.isExact()) {
        sum.exact = sum.exact + (Sign < 0 ? -value.exact : value.exact);
    } else {
        sum.floatingValues += Sign;
        sum.floating = sum.floatingValues == 0 ? 0 : sum.floating + Sign * value.floating;
    }
    std::memcpy(stored, &sum, sizeof(sum));
}

enum class Summary : std::uint8_t { Sum, Total, Average };

template <Summary Wanted>
void giveSum(sqlite3_context* context) {
    RunningSum sum{};
    if (const void* stored = sqlite3_aggregate_context(context, 0)) {
        std::memcpy(&sum, stored, sizeof(sum));
    }
    Operand result =
        sum.floatingValues > 0 ? Operand::of(nearestReal(sum.exact) + sum.floating) : Operand::of(sum.exact);
    if (Wanted == Summary::Average) {
        result = quotientOf(result, Operand::of(SqlDecimal{sum.values}), numbersOf(context));
    } else if (Wanted == Summary::Sum) {
        result = sum.values == 0 ? Operand() : sum.hasFractions ? result : Operand::whole(sum.exact);
    }
    give(context, result, numbersOf(context));
}

} // namespace

void installArithmetic(sqlite3* connection, SqlNumbers& numbers) {
    constexpr int flags = SQLITE_UTF8 | SQLITE_INNOCUOUS | SQLITE_DETERMINISTIC;
    const auto add = [&](const char* name, int count, void (*function)(sqlite3_context*, int, sqlite3_value**)) {
        sqlite3_create_function(connection, name, count, flags, &numbers, function, nullptr, nullptr);
    };
    add("exact_result", -1, calculate<calculated>);
    add("exact_number", 1, giveExactNumber);
    add("exact_integer", 1, giveExactInteger);
    add("decimal", 1, calculate<asDecimal>);
    add("round", 1, calculate<roundedHalfAway>);
    add("round", 2, calculate<roundedHalfAway>);
    add("floor", 1, calculate<wholePart<Rounding::Down>>);
    add("ceil", 1, calculate<wholePart<Rounding::Up>>);
    add("ceiling", 1, calculate<wholePart<Rounding::Up>>);
    add("trunc", 1, calculate<wholePart<Rounding::TowardZero>>);
    add("mod", 2, calculate<modulo>);
    add("pow", 2, calculate<raised>);
    add("power", 2, calculate<raised>);
    for (const auto& [name, result] :
         {std::pair{"sum", &giveSum<Summary::Sum>}, std::pair{"total", &giveSum<Summary::Total>},
          std::pair{"avg", &giveSum<Summary::Average>}}) {
        sqlite3_create_window_function(connection, name, 1, flags, &numbers, addToSum<1>, result, result, addToSum<-1>,
                                       nullptr);
    }
}

} // namespace tributary
