#include "model/base/tr.h"
#include "model/formula/functions.h"
#include "model/formula/units.h"
#include "model/values/format.h"

#include <cmath>

namespace tributary::formula {
namespace {

using Rounding = Rational::Rounding;

template <typename Number, typename Operation>
Number calculated(Scope, const Number& left, const Number& right) {
    return Operation()(left, right);
}

template <typename Number>
Number negated(Scope, const Number& number) {
    return -number;
}

template <typename Number>
Number unchanged(Scope, const Number& number) {
    return number;
}

template <typename Number>
Number absolute(Scope, const Number& number) {
    return number < Number() ? -number : number;
}

template <typename Number, typename Order>
Number foremost(Scope, const Number& left, const Number& right) {
    return std::min(left, right, Order());
}

bool opposite(Scope, bool truth) {
    return !truth;
}

double floatQuotient(Scope, double dividend, double divisor) {
    if (divisor == 0 && dividend != 0) {
        failOnDivisionByZero();
    }
    return divisor == 0 ? 0 : dividend / divisor;
}

/// Rounds so that the remainder is not negative.
Rational wholeQuotient(Scope, const Rational& dividend, const Rational& divisor) {
    return (dividend / divisor).rounded(0, divisor.sign() < 0 ? Rounding::Up : Rounding::Down);
}

Rational remainderOf(Scope scope, const Rational& dividend, const Rational& divisor) {
    return dividend - wholeQuotient(scope, dividend, divisor) * divisor;
}

double floatPower(Scope, double base, double exponent) {
    if (base == 0 && exponent < 0) {
        failOnDivisionByZero();
    }
    if (base < 0 && exponent != std::trunc(exponent)) {
        fail(Tr::tr("A negative number can only be raised to a whole power."));
    }
    return std::pow(base, exponent);
}

Rational exactPower(Scope scope, const Rational& base, const Rational& exponent) {
    if (!exponent.isWhole()) {
        return Rational::of(
            Passing<double>::write(floatPower(scope, base.toDouble(), exponent.toDouble()), scope.evaluation));
    }
    const int times = Passing<int>::read(exponent);
    // A huge exponent arrives as an even one. Only the base -1 both survives it and tells the difference.
    const bool isOdd = base == Rational(-1) && !(exponent / Rational(2)).isWhole();
    return isOdd ? base : base.power(times);
}

int signOf(Scope, const Rational& number) {
    return number.sign();
}

template <Rounding Way>
Rational wholePart(Scope, const Rational& number) {
    return number.rounded(0, Way);
}

Rational fractionOf(Scope, const Rational& number) {
    return number - number.rounded(0, Rounding::TowardZero);
}

Rational roundedTo(Scope, const Rational& number, int places) {
    return number.rounded(places, Rounding::HalfAwayFromZero);
}

double squareRoot(Scope, double number) {
    if (number < 0) {
        fail(Tr::tr("A negative number has no square root."));
    }
    return std::sqrt(number);
}

double exponential(Scope, double number) {
    return std::exp(number);
}

template <bool Decimal>
double logarithm(Scope, double number) {
    if (number <= 0) {
        fail(Tr::tr("Only a positive number has a logarithm."));
    }
    return Decimal ? std::log10(number) : std::log(number);
}

const Unit& knownUnit(Text code) {
    const Unit* unit = findUnit(code);
    if (unit == nullptr) {
        fail(Tr::tr("%1 is not a known unit of measure.").arg(inQuotes(code)));
    }
    return *unit;
}

Rational inUnit(Scope, Text from, Text to, const Rational& quantity) {
    if (from == to || (from.empty() && quantity.sign() == 0)) {
        return quantity;
    }
    const Unit& source = knownUnit(from);
    const Unit& target = knownUnit(to);
    if (source.dimension != target.dimension) {
        fail(Tr::tr("%1 cannot be converted to %2, since they measure different things.")
                 .arg(inQuotes(from), inQuotes(to)));
    }
    return quantity *
           Rational(Int128{source.numerator} * target.denominator, Int128{source.denominator} * target.numerator);
}

template <typename Operation>
Function arithmetic(Function::Places places) {
    return {.kernel = kernelOf<calculated<Rational, Operation>>(),
            .alternative = kernelOf<calculated<double, Operation>>(),
            .places = places};
}

} // namespace

const Function& operatorOf(const QString& symbol, std::size_t operands) {
    using enum Function::Places;
    static const std::map<QString, Function> prefixes{
        {"-", {.kernel = kernelOf<negated<Rational>>(), .alternative = kernelOf<negated<double>>(), .places = Widest}},
        {"+",
         {.kernel = kernelOf<unchanged<Rational>>(), .alternative = kernelOf<unchanged<double>>(), .places = Widest}},
        {"NOT", {.kernel = kernelOf<opposite>()}},
    };
    static const std::map<QString, Function> infixes{
        {"+", arithmetic<std::plus<>>(Widest)},
        {"-", arithmetic<std::minus<>>(Widest)},
        {"*", arithmetic<std::multiplies<>>(Sum)},
        {"/", {.kernel = kernelOf<calculated<Rational, std::divides<>>>(), .alternative = kernelOf<floatQuotient>()}},
        {"**", {.kernel = kernelOf<exactPower>(), .alternative = kernelOf<floatPower>()}},
        {"DIV", {.kernel = kernelOf<wholeQuotient>()}},
        {"MOD", {.kernel = kernelOf<remainderOf>(), .places = Widest}},
    };
    return (operands == 1 ? prefixes : infixes).at(symbol);
}

std::vector<Function> numberFunctions() {
    using enum Function::Places;
    const QString number = Tr::tr("number");
    const QString numbers = number + ", " + number;
    return {
        {"ABS", number, Tr::tr("The number without its sign."), "ABS(-2.5)", "2.5", kernelOf<absolute<Rational>>(),
         kernelOf<absolute<double>>(), Widest},
        {"NEGATIVE", number, Tr::tr("The number with the opposite sign."), "NEGATIVE(2.5)", "-2.5",
         kernelOf<negated<Rational>>(), kernelOf<negated<double>>(), Widest},
        {"SIGN", number, Tr::tr("-1, 0 or 1."), "SIGN(-2.5)", "-1", kernelOf<signOf>()},
        {.name = "ROUND",
         .parameters = Tr::tr("number, [decimals]"),
         .help = Tr::tr("Rounds half away from zero. Negative decimals round to tens, hundreds and so on."),
         .example = "ROUND(2.345, 2)",
         .exampleResult = "2.35",
         .kernel = kernelOf<roundedTo>(),
         .places = SecondArgument,
         .fallback = "0"},
        {"CEIL", number, Tr::tr("Rounds up to a whole number."), "CEIL(-2.5)", "-2",
         kernelOf<wholePart<Rounding::Up>>()},
        {"FLOOR", number, Tr::tr("Rounds down to a whole number."), "FLOOR(-2.5)", "-3",
         kernelOf<wholePart<Rounding::Down>>()},
        {"TRUNC", number, Tr::tr("The part before the decimal point."), "TRUNC(-2.5)", "-2",
         kernelOf<wholePart<Rounding::TowardZero>>()},
        {"FRAC",
         number,
         Tr::tr("The part after the decimal point, with the sign."),
         "FRAC(-2.5)",
         "-0.5",
         kernelOf<fractionOf>(),
         {},
         Widest},
        {"MIN", numbers, Tr::tr("The smaller of two numbers."), "MIN(3, 7)", "3",
         kernelOf<foremost<Rational, std::less<>>>(), kernelOf<foremost<double, std::less<>>>(), Widest},
        {"MAX", numbers, Tr::tr("The larger of two numbers."), "MAX(3, 7)", "7",
         kernelOf<foremost<Rational, std::greater<>>>(), kernelOf<foremost<double, std::greater<>>>(), Widest},
        {"SQRT", number, Tr::tr("The square root, as FLTP."), "SQRT(6.25)", "2.5", kernelOf<squareRoot>()},
        {"EXP", number, Tr::tr("e to this power, as FLTP."), "EXP(0)", "1", kernelOf<exponential>()},
        {"LOG", number, Tr::tr("The natural logarithm, as FLTP."), "LOG(1)", "0", kernelOf<logarithm<false>>()},
        {"LOG10", number, Tr::tr("The logarithm to base 10, as FLTP."), "LOG10(1000)", "3",
         kernelOf<logarithm<true>>()},
        {"UNIT_CONVERSION", Tr::tr("from unit, to unit, quantity"),
         Tr::tr("Converts a mass, length, area, volume, time or number of pieces."), "UNIT_CONVERSION('TO', 'KG', 100)",
         "100000", kernelOf<inUnit>()},
    };
}

} // namespace tributary::formula
