#include "model/providers/sql_numbers.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/values/format.h"

#include <sqlite3.h>

#include <charconv>
#include <cmath>

namespace tributary {
namespace {

constexpr int safeDigits = 15;
constexpr int mostDecimals = 20;

/// Lives in memory that SQLite hands out zeroed and aligned to 8 bytes only.
struct [[gnu::packed]] RunningSum {
    Int128 scaled;
    int decimals;
    double inexact; ///< What no decimal could hold.
    std::int64_t values;
    bool hasReals;
    bool isRounded; ///< A calculated value had more digits than a double keeps.
};

bool isShort(Decimal value) {
    return value.scaled < powerOfTen(safeDigits) && value.scaled > -powerOfTen(safeDigits);
}

double nearestReal(Decimal value) {
    if (isShort(value)) {
        // Both operands are exact, so the quotient is the nearest double.
        return static_cast<double>(static_cast<std::int64_t>(value.scaled)) /
               static_cast<double>(powerOfTen(value.decimals));
    }
    std::string text;
    appendDecimalText(text, value.scaled, value.decimals);
    double real = 0;
    std::from_chars(text.data(), text.data() + text.size(), real);
    return real;
}

QString spelled(Decimal value) {
    std::string text;
    appendDecimalText(text, value.scaled, value.decimals);
    return QString::fromStdString(text);
}

SqlNumbers& numbersOf(sqlite3_context* context) {
    return *static_cast<SqlNumbers*>(sqlite3_user_data(context));
}

template <int Sign>
void addToSum(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    auto* sum = static_cast<RunningSum*>(sqlite3_aggregate_context(context, sizeof(RunningSum)));
    const int type = sqlite3_value_numeric_type(*values);
    if (sum == nullptr || type == SQLITE_NULL) {
        return;
    }
    sum->values += Sign;
    sum->hasReals = sum->hasReals || type != SQLITE_INTEGER;
    const double real = sqlite3_value_double(*values);
    const auto value =
        type == SQLITE_INTEGER ? Decimal{sqlite3_value_int64(*values)} : numbersOf(context).toDecimal(real);
    sum->isRounded = sum->isRounded || (type != SQLITE_INTEGER && value && nearestReal(*value) != real);
    Decimal total{sum->scaled, sum->decimals};
    if (!value) {
        sum->inexact += Sign * real;
    } else if (total.add({Sign * value->scaled, value->decimals})) {
        sum->scaled = total.scaled;
        sum->decimals = total.decimals;
    } else {
        sqlite3_result_error(context, Tr::tr("the sum has more than 38 digits").toUtf8().constData(), -1);
    }
}

template <bool IsTotal>
void giveSum(sqlite3_context* context) {
    const auto* sum = static_cast<const RunningSum*>(sqlite3_aggregate_context(context, 0));
    try {
        if (sum == nullptr || sum->values == 0) {
            IsTotal ? sqlite3_result_double(context, 0) : sqlite3_result_null(context);
        } else if (!IsTotal && !sum->hasReals && sum->scaled == static_cast<sqlite3_int64>(sum->scaled)) {
            sqlite3_result_int64(context, static_cast<sqlite3_int64>(sum->scaled));
        } else if (sum->isRounded) {
            sqlite3_result_double(context, nearestReal({sum->scaled, sum->decimals}) + sum->inexact);
        } else {
            sqlite3_result_double(context, numbersOf(context).toReal({sum->scaled, sum->decimals}) + sum->inexact);
        }
    } catch (const Error& error) {
        sqlite3_result_error(context, error.what(), -1);
    }
}

} // namespace

bool Decimal::add(Decimal other) {
    const int common = std::max(decimals, other.decimals);
    const int shift = common - std::exchange(decimals, common);
    return !__builtin_mul_overflow(scaled, powerOfTen(shift), &scaled) &&
           !__builtin_mul_overflow(other.scaled, powerOfTen(common - other.decimals), &other.scaled) &&
           !__builtin_add_overflow(scaled, other.scaled, &scaled);
}

Decimal Decimal::shortest() const {
    Decimal result = *this;
    for (; result.decimals > 0 && result.scaled % 10 == 0; --result.decimals) {
        result.scaled /= 10;
    }
    return result;
}

double SqlNumbers::toReal(Decimal value) {
    const double real = nearestReal(value);
    if (isShort(value)) {
        return real;
    }
    value = value.shortest();
    value.scaled = real < 0 ? -value.scaled : value.scaled;
    const Decimal known = m_long.emplace(std::abs(real), value).first->second;
    if (known.scaled != value.scaled || known.decimals != value.decimals) {
        throw Error(Error::Code::Refused, Tr::tr("SQL cannot tell %1 from %2, which differ only after the 15th digit")
                                              .arg(spelled(value), spelled(known)));
    }
    return real;
}

std::optional<Decimal> SqlNumbers::toDecimal(double value) const {
    if (const auto known = m_long.empty() ? m_long.end() : m_long.find(std::abs(value)); known != m_long.end()) {
        return Decimal{value < 0 ? -known->second.scaled : known->second.scaled, known->second.decimals};
    }
    constexpr double smallest = 1e-14;
    constexpr double largest = 1e15;
    // Most numbers are amounts with a few decimals, which need no detour through text.
    constexpr int usualDecimals = 5;
    double factor = 1;
    for (int decimals = 0; decimals <= usualDecimals && std::abs(value * factor) < largest; ++decimals, factor *= 10) {
        if (const double scaled = std::rint(value * factor); scaled / factor == value) {
            return Decimal{static_cast<std::int64_t>(scaled), decimals};
        }
    }
    if (!std::isfinite(value) || std::abs(value) < smallest || std::abs(value) >= largest) {
        return std::nullopt;
    }
    std::array<char, 32> buffer{};
    const char* end =
        std::to_chars(buffer.begin(), buffer.end(), std::abs(value), std::chars_format::scientific, safeDigits - 1).ptr;
    // d.dddddddddddddde±xx
    std::int64_t digits = 0;
    int exponent = 0;
    buffer[1] = buffer[0];
    const char* mark = std::from_chars(&buffer[1], end, digits).ptr;
    std::from_chars(mark + 2, end, exponent);
    int decimals = safeDigits - 1 - (mark[1] == '-' ? -exponent : exponent);
    for (; decimals > 0 && digits % 10 == 0; --decimals) {
        digits /= 10;
    }
    if (decimals < 0 || decimals > mostDecimals) {
        return std::nullopt;
    }
    return Decimal{value < 0 ? -digits : digits, decimals};
}

void SqlNumbers::installSums(sqlite3* connection) {
    constexpr int flags = SQLITE_UTF8 | SQLITE_INNOCUOUS;
    sqlite3_create_window_function(connection, "sum", 1, flags, this, addToSum<1>, giveSum<false>, giveSum<false>,
                                   addToSum<-1>, nullptr);
    sqlite3_create_window_function(connection, "total", 1, flags, this, addToSum<1>, giveSum<true>, giveSum<true>,
                                   addToSum<-1>, nullptr);
}

} // namespace tributary
