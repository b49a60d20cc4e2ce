#include "model/routine/sql_decimal.h"

#include "model/values/format.h"
#include "model/values/spelling.h"

#include <gmpxx.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <ranges>

namespace tributary {
namespace {

constexpr int smallDigits = 18; // Two such numbers multiply within the precision.
constexpr int mostDigits = 38;

Int128 sizeOf(Int128 value) {
    return value < 0 ? -value : value;
}

mpz_class widePowerOfTen(int exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
    return power;
}

/// The value's digits, with zeros up to that many decimals.
mpz_class widened(SqlDecimal value, int decimals) {
    const Int128 size = sizeOf(value.scaled);
    mpz_class wide;
    mpz_import(wide.get_mpz_t(), 1, 1, sizeof(size), 0, 0, &size);
    if (decimals > value.decimals) {
        wide *= widePowerOfTen(decimals - value.decimals);
    }
    return value.scaled < 0 ? mpz_class(-wide) : wide;
}

/// Rounds to the precision.
SqlDecimal narrowed(mpz_class wide, int decimals) {
    // The count may be one too high. What is cut here lies beyond the digit that decides the rounding.
    const int excess = static_cast<int>(mpz_sizeinbase(wide.get_mpz_t(), 10)) - mostDigits;
    if (excess > 0) {
        wide /= widePowerOfTen(excess);
        decimals -= excess;
    }
    Int128 size = 0;
    mpz_export(&size, nullptr, 1, sizeof(size), 0, 0, wide.get_mpz_t());
    const SqlDecimal value{sgn(wide) < 0 ? -size : size, decimals};
    return value.rounded(SqlDecimal::precision - value.magnitude());
}

} // namespace

std::optional<SqlDecimal> SqlDecimal::fromText(std::string_view text) {
    constexpr int largestExponent = 400; // Beyond any double.
    // People's spellings, such as 1,000 and 12-, are no numbers to SQL.
    const bool isPlain = !text.empty() && text.find_first_not_of("0123456789+-.eE") == std::string_view::npos &&
                         (isDigit(text.back()) || text.back() == '.');
    const auto number = isPlain ? readNumber(text, DecimalMark::Point) : std::nullopt;
    if (!number || std::abs(number->exponent) > largestExponent) {
        return std::nullopt;
    }
    const SqlDecimal value{number->digits, -number->exponent};
    return value.rounded(precision - value.magnitude());
}

SqlDecimal SqlDecimal::fromReal(double value, std::optional<int> digits) {
    std::array<char, 40> text{};
    constexpr auto format = std::chars_format::scientific;
    const char* end = digits ? std::to_chars(text.begin(), text.end(), value, format, *digits - 1).ptr
                             : std::to_chars(text.begin(), text.end(), value, format).ptr;
    return fromText({text.data(), end}).value_or(SqlDecimal()).shortest();
}

int SqlDecimal::digitCount() const {
    return *std::ranges::partition_point(std::views::iota(0, mostDigits + 1),
                                         [this](int digits) { return !hasAtMost(digits); });
}

SqlDecimal SqlDecimal::shortest() const {
    SqlDecimal result = scaled == 0 ? SqlDecimal() : *this;
    for (const int zeros : {8, 1}) {
        while (result.scaled != 0 && (result.scaled & 1) == 0 && result.scaled % powerOfTen(zeros) == 0) {
            result = {result.scaled / powerOfTen(zeros), result.decimals - zeros};
        }
    }
    return result;
}

SqlDecimal SqlDecimal::rounded(int places, Rounding rounding) const {
    if (places >= decimals) {
        return *this;
    }
    const bool isFarBelow = decimals - places > mostDigits;
    const Int128 divisor = powerOfTen(std::min(decimals - places, mostDigits));
    const Int128 rest = scaled % divisor;
    const bool goesAway = rounding == Rounding::HalfAwayFromZero ? !isFarBelow && sizeOf(rest) >= divisor / 2
                          : rounding == Rounding::Up             ? rest > 0
                                                                 : rounding == Rounding::Down && rest < 0;
    return {scaled / divisor + (!goesAway ? 0 : rest < 0 ? -1 : 1), places};
}

std::optional<std::int64_t> SqlDecimal::toInteger() const {
    const SqlDecimal whole = rounded(0, Rounding::TowardZero);
    if (whole.magnitude() > smallDigits + 1) {
        return std::nullopt;
    }
    const Int128 value = whole.scaled * powerOfTen(-whole.decimals);
    return value == static_cast<std::int64_t>(value) ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
}

void SqlDecimal::appendText(std::string& out, int places) const {
    const SqlDecimal value = shortest();
    const int shown = std::max(value.decimals, 0);
    appendDecimalText(out, value.scaled, shown);
    out.append(static_cast<std::size_t>(shown - value.decimals), '0');
    if (places > shown) {
        out.append(shown == 0 ? "." : "").append(static_cast<std::size_t>(places - shown), '0');
    }
}

double nearestReal(SqlDecimal value) {
    constexpr int exactDigits = 15;
    constexpr int exactPowers = 22;
    if (value.hasAtMost(exactDigits) && value.decimals >= 0 && value.decimals <= exactPowers) {
        // Both operands are exact, so the quotient is the nearest double.
        return static_cast<double>(static_cast<std::int64_t>(value.scaled)) /
               static_cast<double>(powerOfTen(value.decimals));
    }
    std::array<char, 64> text{};
    char* end = std::to_chars(text.data(), &text[48], value.scaled).ptr;
    *end = 'e';
    end = std::to_chars(end + 1, text.end(), -value.decimals).ptr;
    // A number out of range leaves this as it is.
    double real = value.decimals > 0 ? 0 : (value.scaled < 0 ? -1 : 1) * std::numeric_limits<double>::infinity();
    std::from_chars(text.data(), end, real);
    return real;
}

SqlDecimal operator+(SqlDecimal left, SqlDecimal right) {
    const int decimals = std::max(left.decimals, right.decimals);
    const auto fits = [&](SqlDecimal value) {
        const int room = SqlDecimal::precision - 1 - (decimals - value.decimals);
        return room >= 0 && value.hasAtMost(room);
    };
    if (fits(left) && fits(right)) {
        return {left.scaled * powerOfTen(decimals - left.decimals) +
                    right.scaled * powerOfTen(decimals - right.decimals),
                decimals};
    }
    return narrowed(widened(left, decimals) + widened(right, decimals), decimals);
}

SqlDecimal operator*(SqlDecimal left, SqlDecimal right) {
    if (left.hasAtMost(smallDigits) && right.hasAtMost(smallDigits)) {
        return {left.scaled * right.scaled, left.decimals + right.decimals};
    }
    return narrowed(widened(left, left.decimals) * widened(right, right.decimals), left.decimals + right.decimals);
}

SqlDecimal operator/(SqlDecimal left, SqlDecimal right) {
    constexpr int usualZeros = 4;
    if (left.hasAtMost(smallDigits) && left.scaled * powerOfTen(usualZeros) % right.scaled == 0) {
        return {left.scaled * powerOfTen(usualZeros) / right.scaled, left.decimals + usualZeros - right.decimals};
    }
    const int decimals =
        left.decimals + SqlDecimal::precision + 1 + std::max(right.digitCount() - left.digitCount(), 0);
    return narrowed(widened(left, decimals) / widened(right, right.decimals), decimals - right.decimals);
}

SqlDecimal operator%(SqlDecimal left, SqlDecimal right) {
    const int decimals = std::max(left.decimals, right.decimals);
    return narrowed(widened(left, decimals) % widened(right, decimals), decimals);
}

} // namespace tributary
