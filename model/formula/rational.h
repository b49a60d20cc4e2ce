// A number that is never rounded on the way: a fraction of two 128-bit integers, or of GMP's where those overflow.
#pragma once

#include "model/values/parse.h"

#include <algorithm>
#include <compare>
#include <memory>
#include <optional>

namespace tributary {

/// Operations throw Error::Code::BadValue where there is no result, or where it would pass maxDigits.
class Rational {
public:
    /// Of numerator and denominator, each.
    static constexpr int maxDigits = 10'000;
    /// A fraction whose decimals never end is spelled with this many significant digits.
    static constexpr int spelledDigits = 34;

    enum class Rounding : std::uint8_t { HalfAwayFromZero, Down, Up, TowardZero };

    Rational() = default;
    /// The denominator is positive.
    explicit Rational(Int128 numerator, Int128 denominator = 1) : m_numerator(numerator), m_denominator(denominator) {}
    /// The value of a cell of any number type.
    static Rational of(const FieldType& type, Cell cell);
    /// The shortest decimal that stands for this double, so that 0.1 is a tenth.
    static Rational of(double value);
    /// Reads what a number field would, and plain decimals of any length.
    static std::optional<Rational> parse(std::string_view text);

    int sign() const { return m_numerator < 0 ? -1 : m_numerator > 0 ? 1 : 0; }
    /// None for a fraction, and beyond 128 bits.
    std::optional<Int128> toInteger() const { return m_denominator == 1 && !m_wide ? m_numerator : anyInteger(); }
    bool isWhole() const;
    double toDouble() const;
    /// With at least `places` decimals, and as many more as it has.
    void appendText(std::string& out, int places = 0) const;
    std::string text() const;
    /// Appends the cell of any type, rounding half away from zero. On failure `out` is unchanged.
    Parsed appendCell(std::string& out, const FieldType& type) const;

    /// Negative places round to tens, hundreds and so on.
    Rational rounded(int places, Rounding rounding) const;
    Rational power(int exponent) const;

    Rational operator-() const;
    Rational operator+(const Rational& other) const {
        constexpr std::int64_t shortDenominator = 1 << 16;
        if (!isSmall() || !other.isSmall() || std::max(m_denominator, other.m_denominator) > shortDenominator) {
            return anySum(other);
        }
        return Rational(times(m_numerator, other.m_denominator) + times(other.m_numerator, m_denominator),
                        times(m_denominator, other.m_denominator));
    }
    Rational operator-(const Rational& other) const { return *this + -other; }
    Rational operator*(const Rational& other) const {
        return isSmall() && other.isSmall()
                   ? Rational(times(m_numerator, other.m_numerator), times(m_denominator, other.m_denominator))
                   : anyProduct(other);
    }
    /// As in ABAP, 0 / 0 is 0.
    Rational operator/(const Rational& other) const {
        return isSmall() && other.isSmall() && other.m_numerator > 0
                   ? Rational(times(m_numerator, other.m_denominator), times(m_denominator, other.m_numerator))
                   : anyQuotient(other);
    }
    std::strong_ordering operator<=>(const Rational& other) const {
        return isSmall() && other.isSmall()
                   ? times(m_numerator, other.m_denominator) <=> times(other.m_numerator, m_denominator)
                   : anyOrder(other);
    }
    bool operator==(const Rational& other) const { return std::is_eq(*this <=> other); }

private:
    struct Wide;
    struct Scaled {
        Int128 value;
        bool exact;
    };
    /// The number times ten to the power of `places`, rounded; none where 128 bits do not suffice to find it.
    std::optional<Scaled> scaled(int places, Rounding rounding) const;

    // The usual numbers fit 64 bits, so their products cannot overflow. The operators do those inline.
    bool isSmall() const {
        return !m_wide && m_numerator == static_cast<std::int64_t>(m_numerator) &&
               m_denominator == static_cast<std::int64_t>(m_denominator);
    }
    static Int128 times(Int128 left, Int128 right) {
        return Int128{static_cast<std::int64_t>(left)} * static_cast<std::int64_t>(right);
    }
    std::optional<Int128> anyInteger() const;
    Rational anySum(const Rational& other) const;
    Rational anyProduct(const Rational& other) const;
    Rational anyQuotient(const Rational& other) const;
    std::strong_ordering anyOrder(const Rational& other) const;

    // Not reduced, since that would cost more than the operations do. Beside m_wide, the numerator is just the sign.
    Int128 m_numerator = 0;
    Int128 m_denominator = 1;
    std::shared_ptr<const Wide> m_wide;
};

[[noreturn]] void failOnDivisionByZero();

} // namespace tributary
