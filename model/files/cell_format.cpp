#include "model/files/cell_format.h"

#include "model/values/spelling.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

namespace tributary {
namespace {

using Shows = CellFormat::Shows;

constexpr std::size_t shownDigits = 15;

/// The code's first section in lower case, without literal text, colours and locales. Elapsed time leaves a bracket.
std::string placeholdersOf(std::string_view code) {
    std::string kept;
    for (std::size_t index = 0; index < code.size() && code[index] != ';'; ++index) {
        const char each = code[index];
        if (each == '"' || each == '[') {
            const std::size_t end = std::min(code.size(), code.find(each == '"' ? '"' : ']', index + 1));
            if (each == '[' && code.find_first_not_of("hHmMsS", index + 1) == end) {
                kept += '[';
            }
            index = end;
        } else if (each == '\\' || each == '_' || each == '*') {
            ++index;
        } else {
            kept += each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
        }
    }
    return kept;
}

std::uint8_t zerosAtStartOf(std::string_view text) {
    constexpr std::size_t most = 30;
    return static_cast<std::uint8_t>(std::min({text.find_first_not_of('0'), text.size(), most}));
}

/// The text of a number that needs no rounding, or nothing. Whole numbers pass at any length: some writers keep
/// more digits of them than a double holds.
std::string_view plainSpellingOf(std::string_view stored) {
    const std::string_view size = stored.substr(stored.starts_with('-') ? 1 : 0);
    const std::size_t point = size.find('.');
    if (point == std::string_view::npos) {
        return isDigits(size) ? stored : std::string_view();
    }
    if (size.size() > shownDigits + 1 || !isDigits(size.substr(0, point)) || !isDigits(size.substr(point + 1))) {
        return {};
    }
    stored = stored.substr(0, stored.find_last_not_of('0') + 1);
    return stored.substr(0, stored.size() - (stored.ends_with('.') ? 1 : 0));
}

std::string_view roundedSpellingOf(double value, std::array<char, 32>& room) {
    // Above ten trillion, 15 digits would cut into the cents.
    const bool huge = std::abs(value) >= 1e13 && std::abs(value) < 1e15;
    char* const end = huge
                          ? std::to_chars(room.begin(), room.end(), value, std::chars_format::fixed).ptr
                          : std::to_chars(room.begin(), room.end(), value, std::chars_format::general, shownDigits).ptr;
    std::replace(room.begin(), end, 'e', 'E');
    return {room.begin(), end};
}

void appendWithZeros(std::string& out, std::string_view number, const CellFormat& format) {
    if (number.find('E') != std::string_view::npos) {
        out += number;
        return;
    }
    const std::size_t sign = number.starts_with('-') ? 1 : 0;
    const std::size_t point = std::min(number.size(), number.find('.'));
    const std::size_t decimals = point < number.size() ? number.size() - point - 1 : 0;
    out.append(sign, '-');
    out.append(std::max<std::size_t>(format.wholeDigits, point - sign) - (point - sign), '0');
    out += number.substr(sign);
    if (decimals < format.decimals) {
        out.append(decimals == 0 ? 1 : 0, '.');
        out.append(format.decimals - decimals, '0');
    }
}

void appendThree(std::string& out, std::int64_t first, char mark, std::int64_t second, std::int64_t third) {
    out.append(first < 10 ? 1 : 0, '0');
    out += std::to_string(first);
    for (const std::int64_t part : {second, third}) {
        out += {mark, static_cast<char>('0' + part / 10), static_cast<char>('0' + part % 10)};
    }
}

void appendDay(std::string& out, std::int64_t serial, DateSystem system) {
    using namespace std::chrono;
    // The 1900 system counts a 29 February 1900, which never was.
    constexpr std::int64_t falseLeapDay = 60;
    if (serial == 0 || (serial == falseLeapDay && system == DateSystem::From1900)) {
        out += serial == 0 ? "0000-00-00" : "1900-02-29";
        return;
    }
    const sys_days zero =
        system == DateSystem::From1904 ? 1904y / 1 / 1 : 1899y / 12 / (serial < falseLeapDay ? 31 : 30);
    const year_month_day day(zero + days(serial));
    appendThree(out, static_cast<int>(day.year()), '-', static_cast<unsigned>(day.month()),
                static_cast<unsigned>(day.day()));
}

void appendMoment(std::string& out, double serial, Shows shows, DateSystem system) {
    constexpr std::int64_t secondsPerDay = 86400;
    const std::int64_t seconds = std::llround(serial * secondsPerDay);
    const std::int64_t day = seconds / secondsPerDay;
    if (shows == Shows::Date || (shows == Shows::DateAndTime && (day > 0 || seconds == 0))) {
        appendDay(out, day, system);
        if (shows == Shows::Date) {
            return;
        }
        out += ' ';
    }
    const std::int64_t time = shows == Shows::Duration ? seconds : seconds % secondsPerDay;
    appendThree(out, time / 3600, ':', time / 60 % 60, time % 60);
}

} // namespace

CellFormat CellFormat::builtIn(std::size_t id) {
    const auto within = [id](std::size_t first, std::size_t last) { return id >= first && id <= last; };
    // From 27 to 36 and 50 to 58 they are East Asian, and a date in one language may be a time in another.
    if (id == 22 || within(32, 35) || within(55, 56)) {
        return {.shows = Shows::DateAndTime};
    }
    if (within(14, 17) || within(27, 36) || within(50, 58)) {
        return {.shows = Shows::Date};
    }
    if (within(18, 21) || within(45, 47)) {
        return {.shows = id == 46 ? Shows::Duration : Shows::Time};
    }
    return id == 2 || id == 4 || within(39, 40) ? CellFormat{.decimals = 2} : CellFormat();
}

CellFormat CellFormat::of(std::string_view code) {
    const std::string kept = placeholdersOf(code);
    const auto has = [&](const char* letters) { return kept.find_first_of(letters) != std::string::npos; };
    if (has("[")) {
        return {.shows = Shows::Duration};
    }
    if (!has("0#?") || has(":")) { // Fractions of a second have zeros too.
        if (has("hs")) {
            return {.shows = has("yd") ? Shows::DateAndTime : Shows::Time};
        }
        return {.shows = has("ydm") ? Shows::Date : Shows::Number};
    }
    if (has("%e/")) {
        return {};
    }
    const std::size_t point = kept.find('.');
    return {.wholeDigits =
                code.find_first_not_of('0') == std::string_view::npos ? zerosAtStartOf(kept) : std::uint8_t{0},
            .decimals = point == std::string::npos ? std::uint8_t{0} : zerosAtStartOf(kept.substr(point + 1))};
}

bool CellFormat::append(std::string& out, std::string_view stored, DateSystem system) const {
    constexpr double yearTenThousand = 2958466;
    if (const std::string_view plain = plainSpellingOf(stored); shows == Shows::Number && !plain.empty()) {
        appendWithZeros(out, plain, *this);
        return true;
    }
    double value = 0;
    const auto [end, failure] = std::from_chars(stored.begin(), stored.end(), value);
    if (failure != std::errc() || end != stored.end() || !std::isfinite(value)) {
        return false;
    }
    if (shows != Shows::Number && value >= 0 && value < yearTenThousand) {
        appendMoment(out, value, shows, system);
    } else {
        std::array<char, 32> room{};
        appendWithZeros(out, roundedSpellingOf(value, room), *this);
    }
    return true;
}

void CellFormat::appendIsoDate(std::string& out, std::string_view stored) const {
    const std::size_t mark = stored.find('T');
    const std::string_view time = stored.substr(mark + 1, std::string_view("09:30:00").size());
    if (mark == std::string_view::npos || shows == Shows::Date) {
        out += stored.substr(0, mark);
    } else if (mark == 0 || shows == Shows::Time) {
        out += time;
    } else {
        out.append(stored.substr(0, mark)).append(1, ' ').append(time);
    }
}

} // namespace tributary
