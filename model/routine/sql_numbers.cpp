#include "model/routine/sql_numbers.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <sqlite3.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <ranges>

namespace tributary {
namespace {

constexpr int mostShortDecimals = 22; // The largest power of ten that is a double.
constexpr int keyDigits = 38;
/// Beyond this many digits before or after the point, numbers are floating-point.
constexpr int largestMagnitude = 60;
constexpr double endless = std::numeric_limits<double>::infinity();

constexpr auto realPowers = [] {
    std::array<double, mostShortDecimals + 1> powers{1};
    for (std::size_t index = 1; index < powers.size(); ++index) {
        powers[index] = powers[index - 1] * 10;
    }
    return powers;
}();

double above(double value) {
    return std::nextafter(value, endless);
}

double below(double value) {
    return std::nextafter(value, 0.0);
}

/// The decimal below 10^15, of at most that many digits, whose nearest double this is.
std::optional<SqlDecimal> shortDecimalOf(double value, int digits) {
    const double size = std::abs(value);
    if (!(size < realPowers[SqlNumbers::safeDigits])) {
        return std::nullopt;
    }
    const double limit = realPowers[static_cast<std::size_t>(digits)];
    if (size >= limit) {
        const SqlDecimal whole{static_cast<std::int64_t>(value)};
        return std::trunc(value) == value && whole.shortest().hasAtMost(digits) ? std::optional(whole) : std::nullopt;
    }
    for (std::size_t places = 0; places < realPowers.size() && size * realPowers[places] < limit; ++places) {
        if (const double scaled = std::rint(value * realPowers[places]); scaled / realPowers[places] == value) {
            return SqlDecimal{static_cast<std::int64_t>(scaled), static_cast<int>(places)};
        }
    }
    return std::nullopt;
}

} // namespace

double SqlNumbers::toReal(SqlDecimal value) {
    if (value.hasAtMost(m_shortDigits) && value.decimals >= 0 && value.decimals <= mostShortDecimals) {
        return nearestReal(value);
    }
    value = value.shortest();
    const int magnitude = value.magnitude();
    const bool isShort =
        value.hasAtMost(m_shortDigits) && magnitude <= safeDigits && value.decimals <= mostShortDecimals;
    if (isShort || std::abs(magnitude) > largestMagnitude) {
        return nearestReal(value);
    }
    return value.scaled < 0 ? -place(-value) : place(value);
}

/// The nearest double that no short decimal has, on the right side of that one.
double SqlNumbers::preferredFor(SqlDecimal value) const {
    const double real = nearestReal(value);
    const auto taken = shortDecimalOf(real, m_shortDigits);
    return !taken ? real : (value + -*taken).scaled < 0 ? below(real) : above(real);
}

double SqlNumbers::place(SqlDecimal value) {
    const int digits = value.digitCount();
    const auto [entry, isNew] =
        m_reals.try_emplace({digits - value.decimals, value.scaled * powerOfTen(keyDigits - digits)});
    if (!isNew) {
        return entry->second;
    }
    const double low = entry == m_reals.begin() ? 0 : std::prev(entry)->second;
    const double high = std::next(entry) == m_reals.end() ? endless : std::next(entry)->second;
    const double preferred = preferredFor(value);
    double real = preferred <= low ? above(low) : preferred >= high ? below(high) : preferred;
    const auto isTaken = [this](double wanted) {
        return m_decimals.contains(wanted) || shortDecimalOf(wanted, m_shortDigits);
    };
    if (real <= low || real >= high || (real != preferred && isTaken(real)) || isDisordered()) {
        do {
            real = std::bit_cast<double>(std::bit_cast<std::uint64_t>(preferred) + ++m_strays);
        } while (isTaken(real));
    }
    m_decimals.emplace(real, value);
    entry->second = real;
    return real;
}

void SqlNumbers::reorder() {
    constexpr int mostReorderings = 20;
    // From now on only round decimals keep their nearest double, which leaves millions free between any two of them.
    m_shortDigits = fixedDigits;
    m_strays = 0;
    m_decimals.clear();
    const auto decimalOf = [](const Key& key) { return SqlDecimal{key.second, keyDigits - key.first}.shortest(); };
    double previous = 0;
    for (auto& [key, real] : m_reals) {
        previous = real = std::max(preferredFor(decimalOf(key)), above(previous));
    }
    // Where a crowd has grown past the next round decimal, it moves down instead.
    double next = endless;
    bool fits = ++m_reorderings <= mostReorderings;
    for (auto& [key, real] : m_reals | std::views::reverse) {
        const SqlDecimal value = decimalOf(key);
        if (key.first <= safeDigits) {
            const int places = std::min(fixedDigits - key.first, mostShortDecimals);
            next = std::min(next, nearestReal(value.rounded(places, SqlDecimal::Rounding::Up)));
        }
        next = real = std::min(real, below(next));
        fits = fits && !shortDecimalOf(real, fixedDigits);
        m_decimals.emplace(real, value);
    }
    if (!fits) {
        throw Error(Error::Code::Refused,
                    Tr::tr("SQL cannot put these numbers in order: too many differ only after the 15th digit."));
    }
}

bool SqlNumbers::tidy() {
    constexpr std::size_t few = 10000;
    if (m_reals.size() <= few && m_reorderings == 0) {
        return false;
    }
    *this = {};
    return true;
}

std::size_t SqlNumbers::byteSize() const {
    constexpr std::size_t bytesPerDecimal = 180; // In the two maps together.
    return m_reals.size() * bytesPerDecimal;
}

std::optional<SqlDecimal> SqlNumbers::toDecimal(double value) const {
    if (const auto known = m_decimals.empty() ? m_decimals.end() : m_decimals.find(std::abs(value));
        known != m_decimals.end()) {
        return value < 0 ? -*known : *known;
    }
    return shortDecimalOf(value, safeDigits);
}

double SqlNumbers::nearestTo(double value) const {
    return isLong(value) ? nearestReal(*toDecimal(value)) : value;
}

bool SqlNumbers::vouchesFor(double value, int decimals) {
    return std::abs(value) < std::pow(10.0, safeDigits - decimals);
}

void SqlNumbers::appendText(std::string& out, double value, std::optional<int> declaredDecimals) const {
    constexpr double smallest = 1e-14;
    if (const auto exact = declaredDecimals ? toDecimal(value) : std::nullopt) {
        exact->appendText(out, *declaredDecimals);
    } else if (declaredDecimals && vouchesFor(value, 0) && std::abs(value) >= smallest) {
        SqlDecimal::fromReal(value, safeDigits).appendText(out, *declaredDecimals);
    } else {
        std::array<char, 32> buffer{};
        out.append(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr);
    }
}

std::string_view bytesOf(sqlite3_value* value) {
    const void* bytes = sqlite3_value_blob(value);
    return {static_cast<const char*>(bytes), static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

} // namespace tributary
