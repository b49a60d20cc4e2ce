#include "model/formula/dates.h"

#include "model/base/tr.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

namespace tributary::formula {
namespace {

namespace chrono = std::chrono;

int valueOfDigits(Text digits) {
    int value = 0;
    for (const char digit : digits) {
        value = value * 10 + (digit - '0');
    }
    return value;
}

/// Four digits for the year, and `width` for a number from `first` to `last`.
std::optional<Period> periodOf(Text text, std::size_t width, int first, int last) {
    if (text.find_first_not_of("0 ") == Text::npos) {
        return Period{};
    }
    if (text.size() != 4 + width || !isDigits(text)) {
        return std::nullopt;
    }
    const Period period{.year = valueOfDigits(text.substr(0, 4)), .number = valueOfDigits(text.substr(4))};
    return period.year > 0 && period.number >= first && period.number <= last ? std::optional(period) : std::nullopt;
}

} // namespace

Day Day::of(chrono::sys_days serial) {
    constexpr chrono::sys_days first = chrono::year(1) / 1 / 1;
    constexpr chrono::sys_days last = chrono::year(9999) / 12 / 31;
    if (serial < first || serial > last) {
        fail(Tr::tr("The date would be outside the years 1 to 9999."));
    }
    const chrono::year_month_day date(serial);
    return {.year = static_cast<int>(date.year()),
            .month = static_cast<int>(static_cast<unsigned>(date.month())),
            .day = static_cast<int>(static_cast<unsigned>(date.day()))};
}

chrono::sys_days Day::serial() const {
    return chrono::year(year) / month / day;
}

Day Day::lastOfMonth() const {
    return isInitial() ? *this : of(chrono::year(year) / month / chrono::last);
}

Week weekOf(Day day) {
    if (day.isInitial()) {
        return {};
    }
    // A week belongs to the year of its Thursday.
    const Day thursday = day.plus(4 - day.weekday());
    const Day newYear{.year = thursday.year, .month = 1, .day = 1};
    return {
        {.year = thursday.year, .number = static_cast<int>((thursday.serial() - newYear.serial()).count() / 7) + 1}};
}

Day mondayOf(Week week) {
    const Day inFirstWeek{.year = week.year, .month = 1, .day = 4};
    return week.isInitial() ? Day() : inFirstWeek.plus(1 - inFirstWeek.weekday() + 7 * (week.number - 1));
}

Text Passing<Day>::write(Day day, Evaluation& evaluation) {
    return Passing<Digits>::write({.value = (day.year * 100 + day.month) * 100 + day.day, .width = 8}, evaluation);
}

template <>
Month Passing<Month>::read(Text text) {
    const auto period = periodOf(text, 2, 1, 12);
    if (!period) {
        fail(Tr::tr("%1 is not a month. Months look like 202612.").arg(inQuotes(text)));
    }
    return {*period};
}

template <>
Week Passing<Week>::read(Text text) {
    const auto period = periodOf(text, 2, 1, 53);
    if (!period || (period->number == 53 && weekOf({.year = period->year, .month = 12, .day = 28}).number != 53)) {
        fail(Tr::tr("%1 is not a calendar week. Weeks look like 202652.").arg(inQuotes(text)));
    }
    return {*period};
}

template <>
Quarter Passing<Quarter>::read(Text text) {
    const auto period = periodOf(text, 1, 1, 4);
    if (!period) {
        fail(Tr::tr("%1 is not a quarter. Quarters look like 20264.").arg(inQuotes(text)));
    }
    return {*period};
}

template <>
FiscalPeriod Passing<FiscalPeriod>::read(Text text) {
    // Period 0 holds the opening balance, and 13 to 16 the closing entries.
    const auto period = periodOf(text, 3, 0, 16);
    if (!period) {
        fail(Tr::tr("%1 is not a fiscal period. Periods look like 2026012.").arg(inQuotes(text)));
    }
    return {*period};
}

} // namespace tributary::formula
