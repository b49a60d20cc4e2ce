#include "model/values/spelling.h"

#include <QByteArrayView>

#include <algorithm>
#include <charconv>
#include <chrono>

namespace tributary {
namespace {

using namespace std::string_view_literals;

constexpr auto noBreakSpace = "\u00A0"sv;
constexpr auto narrowNoBreakSpace = "\u202F"sv;

bool skip(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool skipLast(std::string_view& text, std::string_view suffix) {
    const bool found = text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

template <typename Predicate>
std::string_view takeWhile(std::string_view& text, Predicate belongs) {
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view takeDigits(std::string_view& text) {
    return takeWhile(text, isDigit);
}

/// For at most nine digits.
int valueOf(std::string_view digits) {
    int value = 0;
    std::from_chars(digits.begin(), digits.end(), value);
    return value;
}

bool equalsIgnoringCase(std::string_view left, std::string_view right) {
    return QByteArrayView(left).compare(QByteArrayView(right), Qt::CaseInsensitive) == 0;
}

/// Removes the sign, and tells whether it was a minus.
bool takeSign(std::string_view& text) {
    constexpr auto unicodeMinus = "\u2212"sv;
    bool negative = true;
    if (text.starts_with('(') && skipLast(text, ")")) {
        text.remove_prefix(1);
    } else if (skip(text, "+") || skipLast(text, "+")) {
        negative = false;
    } else {
        negative = skip(text, "-") || skip(text, unicodeMinus) || skipLast(text, "-") || skipLast(text, unicodeMinus);
    }
    text = trimmed(text);
    return negative;
}

void addDigits(SpelledNumber& number, std::string_view digits) {
    static const Int128 full = powerOfTen(36);
    for (const char digit : digits) {
        if (number.digits < full) {
            number.digits = number.digits * 10 + (digit - '0');
        } else {
            ++number.exponent;
            number.cut = number.cut || digit != '0';
        }
    }
}

/// Reads the groups that follow `first`. With commas, India's groups of two (12,34,567) pass as well.
bool takeGroups(std::string_view& text, std::string_view first, DecimalMark mark, SpelledNumber& number) {
    const std::array marks{mark == DecimalMark::Point ? ","sv : "."sv,
                           " "sv,
                           "'"sv,
                           "\u2019"sv,
                           noBreakSpace,
                           narrowNoBreakSpace,
                           "\u2009"sv};
    const auto* used = std::ranges::find_if(marks, [&](std::string_view each) { return text.starts_with(each); });
    if (used == marks.end()) {
        return true;
    }
    if (first.empty() || first.size() > 3 || first.front() == '0') {
        return false;
    }
    bool mayBePair = *used == "," && first.size() < 3;
    std::size_t size = 0;
    while (skip(text, *used)) {
        const std::string_view group = takeDigits(text);
        size = group.size();
        mayBePair = mayBePair && size == 2;
        if (size != 3 && !mayBePair) {
            return false;
        }
        addDigits(number, group);
    }
    return size == 3;
}

bool takeExponent(std::string_view& text, SpelledNumber& number) {
    number.scientific = skip(text, "E") || skip(text, "e");
    if (!number.scientific) {
        return true;
    }
    const bool negative = !skip(text, "+") && skip(text, "-");
    const std::string_view digits = takeDigits(text);
    if (digits.empty() || digits.size() > 4) {
        return false;
    }
    number.exponent += negative ? -valueOf(digits) : valueOf(digits);
    return true;
}

bool isLetter(char character) {
    return static_cast<unsigned char>(character) >= 0x80 || QChar::isLetter(static_cast<unsigned char>(character));
}

/// From an English or German name, whole or shortened; 0 for any other word.
int monthNamed(std::string_view word) {
    static constexpr std::array<std::array<std::string_view, 3>, 12> names{{{"January", "Januar"},
                                                                            {"February", "Februar"},
                                                                            {"March", "März", "Mrz"},
                                                                            {"April"},
                                                                            {"May", "Mai"},
                                                                            {"June", "Juni"},
                                                                            {"July", "Juli"},
                                                                            {"August"},
                                                                            {"September"},
                                                                            {"October", "Oktober"},
                                                                            {"November"},
                                                                            {"December", "Dezember"}}};
    const auto* found = std::ranges::find_if(names, [&](const auto& spellings) {
        return std::ranges::any_of(spellings, [&](std::string_view name) {
            return word.size() >= 3 && equalsIgnoringCase(name.substr(0, word.size()), word);
        });
    });
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

std::optional<int> dateOf(std::string_view yearText, std::string_view monthText, std::string_view dayText) {
    if (!isDigits(yearText) || (yearText.size() != 4 && yearText.size() != 2) || !isDigits(dayText) ||
        dayText.size() > 2) {
        return std::nullopt;
    }
    const bool numeric = isDigits(monthText) && monthText.size() <= 2;
    const int month = numeric ? valueOf(monthText) : monthNamed(monthText);
    const int day = valueOf(dayText);
    int year = valueOf(yearText);
    if (numeric && year == 0 && month == 0 && day == 0) {
        return 0;
    }
    if (yearText.size() == 2) {
        if (year == 99 && month == 12 && day == 31) {
            return std::nullopt; // As likely SAP's "valid forever" in 9999 as a day in 1999.
        }
        year += year < 69 ? 2000 : 1900; // As POSIX does.
    }
    return isCalendarDate(year, month, day) ? std::optional((year * 100 + month) * 100 + day) : std::nullopt;
}

std::optional<int> dateFromParts(const std::array<std::string_view, 3>& parts, bool points, DateOrder order) {
    const auto [first, second, third] = parts;
    if (!isDigits(first)) {
        return dateOf(third, first, second);
    }
    if (first.size() == 4) {
        return dateOf(first, second, third);
    }
    const auto dayFirst = dateOf(third, second, first);
    if (order == DateOrder::Dmy || !isDigits(second)) {
        return dayFirst;
    }
    const auto monthFirst = dateOf(third, first, second);
    if (order == DateOrder::Mdy) {
        return monthFirst;
    }
    if (points) {
        return dayFirst;
    }
    if (third.size() <= 2) {
        return dateOf(first, second, third);
    }
    if (dayFirst && monthFirst && dayFirst != monthFirst) {
        return std::nullopt;
    }
    return dayFirst ? dayFirst : monthFirst;
}

/// Spreadsheets and databases write a date as its first moment.
bool isMidnight(std::string_view text) {
    if (!skip(text, "T") && !skip(text, " ") && !skip(text, ", ")) {
        return false;
    }
    if (!skipLast(text, "Z")) {
        skipLast(text, "+00:00");
    }
    return text.find(':') != std::string_view::npos && readTime(text) == 0;
}

std::optional<int> timeOf(int hour, int minute, int second) {
    const int time = (hour * 100 + minute) * 100 + second;
    return minute < 60 && second < 60 && time <= 240000 ? std::optional(time) : std::nullopt;
}

} // namespace

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char character) { return isDigit(character); });
}

std::string_view trimmed(std::string_view text) {
    if (!text.empty() && isVisibleAscii(text.front()) && isVisibleAscii(text.back())) {
        return text;
    }
    while (skip(text, " ") || skip(text, "\t") || skip(text, noBreakSpace)) {
    }
    while (skipLast(text, " ") || skipLast(text, "\t") || skipLast(text, noBreakSpace)) {
    }
    return text;
}

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

std::optional<SpelledNumber> readNumber(std::string_view text, DecimalMark mark) {
    text = trimmed(text);
    const bool negative = takeSign(text);
    SpelledNumber number;
    const std::string_view whole = takeDigits(text);
    addDigits(number, whole);
    if (!takeGroups(text, whole, mark, number)) {
        return std::nullopt;
    }
    const std::string_view fraction = skip(text, mark == DecimalMark::Point ? "." : ",") ? takeDigits(text) : ""sv;
    addDigits(number, fraction);
    number.exponent -= static_cast<int>(fraction.size());
    if ((whole.empty() && fraction.empty()) || !takeExponent(text, number) || !text.empty()) {
        return std::nullopt;
    }
    number.digits = negative ? -number.digits : number.digits;
    return number;
}

bool isShortened(std::string_view text) {
    if (takeDigits(text).size() != 1 || ((skip(text, ".") || skip(text, ",")) && takeDigits(text).empty())) {
        return false;
    }
    return (skip(text, "E+") || skip(text, "e+")) && text.size() == 2 && isDigits(text);
}

bool isCalendarDate(int year, int month, int day) {
    return year > 0 && (std::chrono::year(year) / month / day).ok();
}

std::optional<int> readDate(std::string_view text, DateOrder order) {
    text = trimmed(text);
    if (isDigits(text)) {
        if (text.size() == 8) {
            return dateOf(text.substr(0, 4), text.substr(4, 2), text.substr(6));
        }
        return text.find_first_not_of('0') == std::string_view::npos ? std::optional(0) : std::nullopt;
    }
    const auto takePart = [&] {
        const std::string_view digits = takeDigits(text);
        return digits.empty() ? takeWhile(text, isLetter) : digits;
    };
    const auto takeGap = [&] { return takeWhile(text, [](char each) { return "./-, "sv.find(each) < 5; }); };
    const std::string_view first = takePart();
    const std::string_view gap = takeGap();
    const std::string_view second = takePart();
    const std::string_view secondGap = takeGap();
    const std::string_view third = takePart();
    const bool numeric = isDigits(first) && isDigits(second);
    if (numeric && (gap != secondGap || gap.starts_with(',') || gap.starts_with(' '))) {
        return std::nullopt;
    }
    if (!text.empty() && !isMidnight(text)) {
        return std::nullopt;
    }
    return dateFromParts({first, second, third}, gap.starts_with('.'), order);
}

std::optional<int> readTime(std::string_view text) {
    text = trimmed(text);
    if (isDigits(text)) {
        // A spreadsheet drops leading zeros, but 930 may be 00:09:30 or 9:30.
        if (text.size() > 6 || (text.size() < 5 && valueOf(text) != 0)) {
            return std::nullopt;
        }
        const int time = valueOf(text);
        return timeOf(time / 10000, time / 100 % 100, time % 100);
    }
    const std::string_view hourText = takeDigits(text);
    const std::string_view minute = skip(text, ":") ? takeDigits(text) : ""sv;
    const std::string_view second = skip(text, ":") ? takeDigits(text) : "00"sv;
    if (hourText.empty() || hourText.size() > 2 || minute.size() != 2 || second.size() != 2) {
        return std::nullopt;
    }
    if (skip(text, ".0")) {
        takeWhile(text, [](char digit) { return digit == '0'; });
    }
    int hour = valueOf(hourText);
    if (!text.empty()) {
        skip(text, narrowNoBreakSpace);
        const bool afternoon = equalsIgnoringCase(trimmed(text), "PM");
        if (hour < 1 || hour > 12 || (!afternoon && !equalsIgnoringCase(trimmed(text), "AM"))) {
            return std::nullopt;
        }
        hour = hour % 12 + (afternoon ? 12 : 0);
    }
    return timeOf(hour, valueOf(minute), valueOf(second));
}

} // namespace tributary
