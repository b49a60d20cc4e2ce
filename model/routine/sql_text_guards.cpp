#include "model/base/tr.h"
#include "model/routine/sql_functions.h"
#include "model/routine/sql_numbers.h"

#include <QRegularExpression>

#include <sqlite3.h>

namespace tributary {
namespace {

int limitOf(sqlite3_context* context, int limit) {
    return sqlite3_limit(sqlite3_context_db_handle(context), limit, -1);
}

void refuseArgument(sqlite3_context* context, const QString& reason) {
    sqlite3_result_error(context, reason.toUtf8().constData(), -1);
}

void giveText(sqlite3_context* context, std::string_view text) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite defines SQLITE_TRANSIENT as such a cast.
    sqlite3_result_text(context, text.data(), static_cast<int>(text.size()), SQLITE_TRANSIENT);
}

std::optional<SqlDecimal> longDecimalIn(sqlite3_context* context, sqlite3_value* value) {
    const auto& numbers = *static_cast<const SqlNumbers*>(sqlite3_user_data(context));
    const bool isLong = sqlite3_value_type(value) == SQLITE_FLOAT && numbers.isLong(sqlite3_value_double(value));
    return isLong ? numbers.toDecimal(sqlite3_value_double(value)) : std::nullopt;
}

/// SQLite would spell 15 digits of a long decimal.
void spellLongDecimal(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    if (const auto decimal = longDecimalIn(context, *values)) {
        std::string text;
        decimal->appendText(text);
        giveText(context, text);
    } else {
        sqlite3_result_value(context, *values);
    }
}

/// Searching takes the product of the two lengths, in a single instruction.
void checkPattern(sqlite3_context* context, int count, sqlite3_value** values) {
    const int type = sqlite3_value_type(*values);
    const int limit = limitOf(context, SQLITE_LIMIT_LIKE_PATTERN_LENGTH);
    if ((type == SQLITE_TEXT || type == SQLITE_BLOB) && sqlite3_value_bytes(*values) > limit) {
        refuseArgument(context, Tr::tr("the text to search for is longer than %L1 bytes").arg(limit));
    } else {
        spellLongDecimal(context, count, values);
    }
}

/// printf() gives NULL both for an empty text and for one that is too long. A leading character tells them apart.
void checkFormat(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const std::string format = '.' + std::string(bytesOf(*values));
    // %.9c repeats a character, and goes on counting long after the text is full.
    static const QRegularExpression repeats(R"(\.(\*|\d{5,}+)l*c)");
    if (format.find('c') != std::string::npos && QString::fromStdString(format).sliced(1).contains(repeats)) {
        refuseArgument(context, Tr::tr("to repeat a character so often, write printf('%.*c', count, character)"));
    } else {
        giveText(context, format);
    }
}

void checkCount(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    if (std::abs(sqlite3_value_double(*values)) > limitOf(context, SQLITE_LIMIT_LENGTH)) {
        sqlite3_result_error_toobig(context);
    } else {
        sqlite3_result_value(context, *values);
    }
}

void checkPrintable(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    constexpr int centDigits = 2;
    const auto decimal = longDecimalIn(context, *values);
    if (decimal && decimal->magnitude() + centDigits > SqlNumbers::safeDigits &&
        !decimal->hasAtMost(SqlNumbers::safeDigits)) {
        refuseArgument(context, Tr::tr("printf() would lose digits of a long number; use CAST(… AS TEXT)"));
    } else {
        sqlite3_result_value(context, *values);
    }
}

void checkPrinted(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const std::string_view text = bytesOf(*values);
    text.empty() ? sqlite3_result_error_toobig(context) : giveText(context, text.substr(1));
}

/// SQLite's own know only the letters of ASCII.
template <bool ToUpper>
void changeCase(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    if (sqlite3_value_type(*values) != SQLITE_NULL) {
        const QString text = QString::fromUtf8(QByteArrayView(bytesOf(*values)));
        giveText(context, (ToUpper ? text.toUpper() : text.toLower()).toStdString());
    }
}

} // namespace

void installTextGuards(sqlite3* connection, SqlNumbers& numbers) {
    for (const auto& [name, function] :
         {std::pair{"exact_text", &spellLongDecimal}, std::pair{"checked_pattern", &checkPattern},
          std::pair{"checked_format", &checkFormat}, std::pair{"checked_count", &checkCount},
          std::pair{"checked_printable", &checkPrintable}, std::pair{"checked_print", &checkPrinted},
          std::pair{"upper", &changeCase<true>}, std::pair{"lower", &changeCase<false>}}) {
        sqlite3_create_function(connection, name, 1, SQLITE_UTF8 | SQLITE_INNOCUOUS | SQLITE_DETERMINISTIC, &numbers,
                                function, nullptr, nullptr);
    }
}

} // namespace tributary
