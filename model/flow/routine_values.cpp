#include "model/flow/routine_values.h"

#include "model/base/tr.h"
#include "model/routine/sql_numbers.h"
#include "model/values/format.h"

#include <sqlite3.h>

#include <cmath>

namespace tributary {
namespace {

Parsed appendSqlDecimal(std::string& out, const FieldType& type, SqlDecimal value, std::string& scratch) {
    if (type.isExact() && value.decimals <= type.decimals && value.decimals >= 0 && value.hasAtMost(18)) {
        // The usual case. With 18 digits and at most 14 more, the product cannot overflow.
        const Int128 scaled = value.scaled * powerOfTen(type.decimals - value.decimals);
        if (scaled > largestOf(type) || scaled < -largestOf(type)) {
            return Parsed::Overflow;
        }
        appendExact(out, scaled);
        return Parsed::Exact;
    }
    scratch.clear();
    appendExact(scratch, value.scaled);
    return convertCell(out, type, {.data = DataType::Dec, .decimals = value.decimals}, scratch);
}

} // namespace

RoutineValues::RoutineValues(const FieldType& type, std::optional<int> declaredDecimals, const SqlNumbers& numbers)
    : m_type(type), m_declaredDecimals(declaredDecimals), m_numbers(&numbers), m_initial(initialCell(type)) {}

Parsed RoutineValues::appendReal(std::string& out, double value) {
    if (!std::isfinite(value)) {
        return Parsed::Overflow;
    }
    if (m_type.data == DataType::Fltp) {
        appendFloat(out, m_declaredDecimals ? m_numbers->nearestTo(value) : value);
        return Parsed::Exact;
    }
    const auto exact = m_numbers->toDecimal(value);
    if (m_type.isExact() && !exact) {
        if (!SqlNumbers::vouchesFor(value, m_type.decimals)) {
            return Parsed::Shortened;
        }
        const Parsed result =
            appendSqlDecimal(out, m_type, SqlDecimal::fromReal(value, SqlNumbers::safeDigits), m_scratch);
        return succeeded(result) ? Parsed::Rounded : result;
    }
    const bool isText = m_type.data == DataType::Char || m_type.data == DataType::String;
    if (exact && !isText && (m_type.isExact() || exact->decimals >= 0)) {
        return appendSqlDecimal(out, m_type, *exact, m_scratch);
    }
    m_scratch.clear();
    m_numbers->appendText(m_scratch, value, m_declaredDecimals);
    return parseCell(out, m_type, m_scratch);
}

std::optional<QString> RoutineValues::append(std::string& out, sqlite3_value* value, std::int64_t& roundedValues) {
    Parsed result = Parsed::Exact;
    switch (sqlite3_value_type(value)) {
    case SQLITE_NULL: out += m_initial; break;
    case SQLITE_INTEGER: result = appendSqlDecimal(out, m_type, {sqlite3_value_int64(value)}, m_scratch); break;
    case SQLITE_FLOAT: result = appendReal(out, sqlite3_value_double(value)); break;
    default:
        const std::string_view text = bytesOf(value);
        if (!QByteArrayView(text).isValidUtf8()) {
            out += m_initial;
            return Tr::tr("These bytes are no text. Turn them into one with hex().");
        }
        result = parseCell(out, m_type, text);
    }
    if (succeeded(result)) {
        roundedValues += result == Parsed::Rounded ? 1 : 0;
        return std::nullopt;
    }
    out += m_initial;
    return describeFailure(result, value);
}

QString RoutineValues::describeFailure(Parsed failure, sqlite3_value* value) const {
    if (sqlite3_value_type(value) != SQLITE_FLOAT) {
        return describe(failure, m_type, bytesOf(value));
    }
    std::string text;
    m_numbers->appendText(text, sqlite3_value_double(value), m_declaredDecimals);
    if (failure != Parsed::Shortened) {
        return describe(failure, m_type, text);
    }
    return Tr::tr("%1 is a floating-point number, good for 15 digits, but %2 shows more of it. Use round() with fewer "
                  "decimals, or decimal() to take it as it is.")
        .arg(inQuotes(text), m_type.text());
}

} // namespace tributary
