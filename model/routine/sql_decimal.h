// The numbers that a user's SQL calculates with: decimals of up to 36 significant digits, five more than any field has.
#pragma once

#include "model/values/cell.h"

#include <optional>

namespace tributary {

struct SqlDecimal {
    static constexpr int precision = 36;
    enum class Rounding : std::uint8_t { HalfAwayFromZero, Down, Up, TowardZero };

    Int128 scaled = 0;
    int decimals = 0; ///< Negative where zeros follow the digits.

    /// Digits with a sign, a point and an exponent, each optional.
    static std::optional<SqlDecimal> fromText(std::string_view text);
    /// A finite double at that many significant digits, or else the shortest decimal that leads back to it.
    static SqlDecimal fromReal(double value, std::optional<int> digits = {});

    bool hasAtMost(int digits) const { return scaled < powerOfTen(digits) && scaled > -powerOfTen(digits); }
    int digitCount() const;
    /// The number of digits before the point; 0 or less below 1.
    int magnitude() const { return digitCount() - decimals; }
    /// Without trailing zeros, before the point either.
    SqlDecimal shortest() const;
    SqlDecimal rounded(int places, Rounding rounding = Rounding::HalfAwayFromZero) const;
    /// The whole part, if it fits.
    std::optional<std::int64_t> toInteger() const;
    /// With no more decimals than it needs, but at least `places`.
    void appendText(std::string& out, int places = 0) const;

    SqlDecimal operator-() const { return {-scaled, decimals}; }
};

double nearestReal(SqlDecimal value);

SqlDecimal operator+(SqlDecimal left, SqlDecimal right);
SqlDecimal operator*(SqlDecimal left, SqlDecimal right);
/// The divisor must not be zero.
SqlDecimal operator/(SqlDecimal left, SqlDecimal right);
/// Has the sign of the dividend.
SqlDecimal operator%(SqlDecimal left, SqlDecimal right);

} // namespace tributary
