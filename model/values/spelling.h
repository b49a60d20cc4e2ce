// Numbers, dates and times as people spell them, read without regard to a field's type.
#pragma once

#include "model/values/parse.h"

#include <optional>

namespace tributary {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}
constexpr bool isVisibleAscii(char character) {
    return character > ' ' && character <= '~';
}
/// False for empty text.
bool isDigits(std::string_view text);
/// Without the blanks, tabs and no-break spaces around it.
std::string_view trimmed(std::string_view text);
/// The number of characters in UTF-8 text.
std::size_t characterCount(std::string_view text);

/// `digits` times ten to the power of `exponent`.
struct SpelledNumber {
    Int128 digits = 0; ///< Signed. Trailing zeros are kept as written.
    int exponent = 0;
    bool cut = false; ///< There were more significant digits than any type holds.
    bool scientific = false;
};

/// Takes a sign before or behind, parentheses for a minus, thousands marks in valid groups, and an exponent.
std::optional<SpelledNumber> readNumber(std::string_view text, DecimalMark mark);
/// Whether the text looks like 1.23E+11, which is what a spreadsheet leaves of a long number.
bool isShortened(std::string_view text);

/// The date as the number YYYYMMDD; 0 for an initial date. Under DateOrder::Ymd, a date that ends with its year passes
/// only where it has one reading; with points, that is day first.
std::optional<int> readDate(std::string_view text, DateOrder order);
/// The time as the number HHMMSS.
std::optional<int> readTime(std::string_view text);
bool isCalendarDate(int year, int month, int day);

} // namespace tributary
