#include "model/formula/rational.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <gmpxx.h>

#include <charconv>

namespace tributary {
namespace {

constexpr int narrowDigits = 38;
constexpr std::size_t maxBits = Rational::maxDigits * 3322 / 1000;
/// Never a result, so that every result can be negated.
constexpr auto lowestInt128 = static_cast<Int128>(UInt128{1} << 127U);

bool multiplied(Int128& product, Int128 left, Int128 right) {
    return !__builtin_mul_overflow(left, right, &product) && product != lowestInt128;
}

bool added(Int128& sum, Int128 left, Int128 right) {
    return !__builtin_add_overflow(left, right, &sum) && sum != lowestInt128;
}

UInt128 magnitudeOf(Int128 value) {
    return static_cast<UInt128>(value < 0 ? -value : value);
}

/// The processor divides 64 bits itself; 128 take a call.
UInt128 quotientOf(UInt128 dividend, UInt128 divisor) {
    return ((dividend | divisor) >> 64U) == 0
               ? static_cast<std::uint64_t>(dividend) / static_cast<std::uint64_t>(divisor)
               : dividend / divisor;
}

/// Whether a quotient that left a remainder moves away from zero.
bool roundsAway(Rational::Rounding rounding, bool negative, bool halfOrMore) {
    switch (rounding) {
    case Rational::Rounding::HalfAwayFromZero: return halfOrMore;
    case Rational::Rounding::Down: return negative;
    case Rational::Rounding::Up: return !negative;
    case Rational::Rounding::TowardZero: break;
    }
    return false;
}

[[noreturn]] void failOnDigits() {
    throw Error(Error::Code::BadValue,
                Tr::tr("A number in the calculation needs more than %Ln digit(s).", nullptr, Rational::maxDigits));
}

mpz_class widened(Int128 value) {
    const UInt128 magnitude = magnitudeOf(value);
    mpz_class wide;
    mpz_import(wide.get_mpz_t(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
    return value < 0 ? mpz_class(-wide) : wide;
}

std::size_t bitsOf(const mpz_class& value) {
    return mpz_sizeinbase(value.get_mpz_t(), 2);
}

/// For at most 127 bits.
Int128 narrowed(const mpz_class& value) {
    UInt128 magnitude = 0;
    mpz_export(&magnitude, nullptr, 1, sizeof magnitude, 0, 0, value.get_mpz_t());
    return sgn(value) * static_cast<Int128>(magnitude);
}

mpq_class widePowerOfTen(int exponent) {
    if (std::abs(exponent) > 5 * Rational::maxDigits) {
        failOnDigits();
    }
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
    return exponent < 0 ? mpq_class(1, power) : mpq_class(power);
}

mpz_class wholeOf(const mpq_class& value, Rational::Rounding rounding) {
    const mpz_class whole = value.get_num() / value.get_den();
    const mpz_class rest = abs(value.get_num() % value.get_den());
    const bool away = rest != 0 && roundsAway(rounding, sgn(value) < 0, 2 * rest >= value.get_den());
    return away ? mpz_class(whole + sgn(value)) : whole;
}

/// All the decimals of a fraction that ends; else enough for Rational::spelledDigits.
int placesToSpell(const mpq_class& value) {
    mpz_class rest;
    const auto twos = mpz_remove(rest.get_mpz_t(), value.get_den_mpz_t(), mpz_class(2).get_mpz_t());
    const auto fives = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(5).get_mpz_t());
    if (rest == 1) {
        return static_cast<int>(std::max(twos, fives));
    }
    const mpz_class size = abs(value.get_num());
    const int shift = static_cast<int>(size.get_str().size()) - static_cast<int>(value.get_den().get_str().size());
    const int wholeDigits = abs(value) >= widePowerOfTen(shift) ? shift + 1 : shift;
    return std::max(Rational::spelledDigits - wholeDigits, FieldType::maxDecimals + 1);
}

} // namespace

struct Rational::Wide {
    mpq_class value;

    static mpq_class of(const Rational& number) {
        if (number.m_wide) {
            return number.m_wide->value;
        }
        mpq_class value(widened(number.m_numerator), widened(number.m_denominator));
        value.canonicalize();
        return value;
    }

    static Rational kept(mpq_class value) {
        const std::size_t bits = std::max(bitsOf(value.get_num()), bitsOf(value.get_den()));
        if (bits < 128) {
            return Rational(narrowed(value.get_num()), narrowed(value.get_den()));
        }
        if (bits > maxBits) {
            failOnDigits();
        }
        Rational number(sgn(value));
        number.m_wide = std::make_shared<const Wide>(Wide{std::move(value)});
        return number;
    }
};

void failOnDivisionByZero() {
    throw Error(Error::Code::BadValue, Tr::tr("The formula divides by zero."));
}

Rational Rational::of(const FieldType& type, Cell cell) {
    return type.isExact() ? Rational(exactOf(cell), powerOfTen(type.decimals)) : of(floatOf(cell));
}

Rational Rational::of(double value) {
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific).ptr;
    return parse({text.data(), end}).value_or(Rational());
}

std::optional<Rational> Rational::parse(std::string_view text) {
    text = trimmed(text);
    const auto number = readNumber(text, DecimalMark::Point);
    if (!number) {
        return std::nullopt;
    }
    if (!number->cut) {
        return number->exponent <= 0 && number->exponent >= -narrowDigits
                   ? Rational(number->digits, powerOfTen(-number->exponent))
                   : Wide::kept(widened(number->digits) * widePowerOfTen(number->exponent));
    }
    if (number->scientific) {
        return std::nullopt;
    }
    if (text.size() > maxDigits) {
        failOnDigits();
    }
    std::string digits;
    std::ranges::copy_if(text, std::back_inserter(digits), isDigit);
    const std::string_view decimals = text.substr(std::min(text.find('.'), text.size()));
    const auto places = static_cast<int>(std::ranges::count_if(decimals, isDigit));
    const mpq_class value = mpz_class(digits, 10) * widePowerOfTen(-places);
    return Wide::kept(number->digits < 0 ? mpq_class(-value) : value);
}

inline std::optional<Rational::Scaled> Rational::scaled(int places, Rounding rounding) const {
    if (m_wide || places < 0 || places > narrowDigits) {
        return std::nullopt;
    }
    const Int128 unit = powerOfTen(places);
    if (unit == m_denominator) {
        return Scaled{.value = m_numerator, .exact = true};
    }
    Int128 dividend = 0;
    if (!multiplied(dividend, m_numerator, unit)) {
        return std::nullopt;
    }
    const auto divisor = static_cast<UInt128>(m_denominator);
    UInt128 whole = quotientOf(magnitudeOf(dividend), divisor);
    const UInt128 rest = magnitudeOf(dividend) - whole * divisor;
    whole += rest != 0 && roundsAway(rounding, dividend < 0, 2 * rest >= divisor) ? 1 : 0;
    return Scaled{.value = dividend < 0 ? -static_cast<Int128>(whole) : static_cast<Int128>(whole), .exact = rest == 0};
}

std::optional<Int128> Rational::anyInteger() const {
    const auto whole = scaled(0, Rounding::TowardZero);
    return whole && whole->exact ? std::optional(whole->value) : std::nullopt;
}

bool Rational::isWhole() const {
    return m_wide ? m_wide->value.get_den() == 1 : toInteger().has_value();
}

double Rational::toDouble() const {
    constexpr UInt128 exactInDouble = UInt128{1} << 53U;
    if (!m_wide && magnitudeOf(m_numerator) <= exactInDouble && magnitudeOf(m_denominator) <= exactInDouble) {
        return static_cast<double>(static_cast<std::int64_t>(m_numerator)) /
               static_cast<double>(static_cast<std::int64_t>(m_denominator));
    }
    // GMP's own conversion truncates, where this rounds.
    const std::string digits = text();
    double value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc() &&
        rounded(0, Rounding::TowardZero).sign() != 0) {
        throw Error(Error::Code::BadValue, describe(Parsed::Overflow, {.data = DataType::Fltp}, digits));
    }
    return value;
}

void Rational::appendText(std::string& out, int places) const {
    for (int tried = places; const auto digits = scaled(tried, Rounding::TowardZero); ++tried) {
        if (digits->exact) {
            appendDecimalText(out, digits->value, tried);
            return;
        }
    }
    const mpq_class value = Wide::of(*this);
    places = std::max(places, placesToSpell(value));
    std::string digits = wholeOf(abs(value) * widePowerOfTen(places), Rounding::HalfAwayFromZero).get_str();
    const auto decimals = static_cast<std::size_t>(places);
    if (decimals > 0) {
        digits.insert(0, decimals + 1 - std::min(digits.size(), decimals + 1), '0');
        digits.insert(digits.size() - decimals, 1, '.');
    }
    out.append(sign() < 0 ? "-" : "").append(digits);
}

std::string Rational::text() const {
    std::string out;
    appendText(out);
    return out;
}

Parsed Rational::appendCell(std::string& out, const FieldType& type) const {
    if (type.data == DataType::Fltp) {
        appendFloat(out, toDouble());
        return Parsed::Exact;
    }
    if (!type.isExact()) {
        std::string digits = text();
        const auto width = static_cast<std::size_t>(type.size());
        if ((type.data == DataType::Tims || type.data == DataType::Dats) && isDigits(digits) && digits.size() < width) {
            digits.insert(0, width - digits.size(), '0');
        }
        return parseCell(out, type, digits);
    }
    auto cell = scaled(type.decimals, Rounding::HalfAwayFromZero);
    if (!cell) {
        const mpq_class value = Wide::of(*this) * widePowerOfTen(type.decimals);
        const mpz_class whole = wholeOf(value, Rounding::HalfAwayFromZero);
        if (bitsOf(whole) >= 128) {
            return Parsed::Overflow;
        }
        cell = Scaled{.value = narrowed(whole), .exact = value.get_den() == 1};
    }
    if (magnitudeOf(cell->value) > magnitudeOf(largestOf(type))) {
        return Parsed::Overflow;
    }
    appendExact(out, cell->value);
    return cell->exact ? Parsed::Exact : Parsed::Rounded;
}

Rational Rational::rounded(int places, Rounding rounding) const {
    if (const auto digits = scaled(places, rounding)) {
        return Rational(digits->value, powerOfTen(places));
    }
    const mpq_class unit = widePowerOfTen(places);
    return Wide::kept(wholeOf(Wide::of(*this) * unit, rounding) / unit);
}

Rational Rational::power(int exponent) const {
    if (exponent < 0) {
        return Rational(1) / power(-exponent);
    }
    Rational result(1);
    Rational square = *this;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 != 0) {
            result = result * square;
        }
        if (exponent > 1) {
            square = square * square;
        }
    }
    return result;
}

Rational Rational::operator-() const {
    return m_wide ? Wide::kept(-m_wide->value) : Rational(-m_numerator, m_denominator);
}

Rational Rational::anySum(const Rational& other) const {
    if (!m_wide && !other.m_wide) {
        const bool isFiner = m_denominator >= other.m_denominator;
        const Rational& fine = isFiner ? *this : other;
        const Rational& coarse = isFiner ? other : *this;
        // Of two decimals' denominators one divides the other, which keeps long sums narrow.
        const Int128 ratio =
            fine.m_denominator == coarse.m_denominator
                ? 1
                : static_cast<Int128>(quotientOf(magnitudeOf(fine.m_denominator), magnitudeOf(coarse.m_denominator)));
        const bool divides = ratio * coarse.m_denominator == fine.m_denominator;
        const Int128 widening = divides ? 1 : coarse.m_denominator;
        Int128 left = 0;
        Int128 right = 0;
        Int128 denominator = 0;
        if (multiplied(left, fine.m_numerator, widening) && multiplied(denominator, fine.m_denominator, widening) &&
            multiplied(right, coarse.m_numerator, divides ? ratio : fine.m_denominator) && added(left, left, right)) {
            return Rational(left, denominator);
        }
    }
    return Wide::kept(Wide::of(*this) + Wide::of(other));
}

Rational Rational::anyProduct(const Rational& other) const {
    Int128 numerator = 0;
    Int128 denominator = 0;
    if (!m_wide && !other.m_wide && multiplied(numerator, m_numerator, other.m_numerator) &&
        multiplied(denominator, m_denominator, other.m_denominator)) {
        return Rational(numerator, denominator);
    }
    return Wide::kept(Wide::of(*this) * Wide::of(other));
}

Rational Rational::anyQuotient(const Rational& other) const {
    if (other.sign() == 0) {
        if (sign() != 0) {
            failOnDivisionByZero();
        }
        return {};
    }
    if (other.m_wide) {
        return Wide::kept(Wide::of(*this) / other.m_wide->value);
    }
    return *this * (other.sign() < 0 ? Rational(-other.m_denominator, -other.m_numerator)
                                     : Rational(other.m_denominator, other.m_numerator));
}

std::strong_ordering Rational::anyOrder(const Rational& other) const {
    Int128 left = 0;
    Int128 right = 0;
    if (!m_wide && !other.m_wide && multiplied(left, m_numerator, other.m_denominator) &&
        multiplied(right, other.m_numerator, m_denominator)) {
        return left <=> right;
    }
    return cmp(Wide::of(*this), Wide::of(other)) <=> 0;
}

} // namespace tributary
