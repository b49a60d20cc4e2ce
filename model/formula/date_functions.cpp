#include "model/base/tr.h"
#include "model/formula/dates.h"
#include "model/formula/functions.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

namespace tributary::formula {
namespace {

Day daysLater(Scope, Day day, int days) {
    return day.plus(days);
}

int daysBetween(Scope, Day from, Day to) {
    if (from.isInitial() != to.isInitial()) {
        fail(Tr::tr("There is no number of days to an empty date. Test for it with IS_INITIAL."));
    }
    return from.isInitial() ? 0 : static_cast<int>((to.serial() - from.serial()).count());
}

/// 0 for the day, 1 for the month, 2 for the year, in English or German letters; npos for anything else.
std::size_t datePartOf(char letter) {
    const std::size_t found = Text("DdTtMmMmYyJj").find(letter);
    return found == Text::npos ? found : found / 4;
}

/// Day, month and year as the pattern finds them in the text.
std::optional<std::array<Text, 3>> partsByPattern(Text text, Text pattern, Text separator) {
    std::array<Text, 3> parts{};
    while (!pattern.empty()) {
        const std::size_t part = datePartOf(pattern.front());
        std::size_t width = 1;
        std::size_t taken = 0;
        if (part != Text::npos) {
            width = std::min(pattern.find_first_not_of(pattern.front()), pattern.size());
            const bool endsAtMark = width == pattern.size() || datePartOf(pattern[width]) == Text::npos;
            const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
            taken = endsAtMark ? digits : std::min(width, digits);
            parts.at(part) = text.substr(0, taken);
            if (taken != width && (part == 2 || parts.at(part).size() + 1 < width)) {
                return std::nullopt;
            }
        } else {
            taken = text.starts_with(pattern.front()) ? 1 : text.starts_with(separator) ? separator.size() : 0;
        }
        if (taken == 0) {
            return std::nullopt;
        }
        text.remove_prefix(taken);
        pattern.remove_prefix(width);
    }
    return text.empty() ? std::optional(parts) : std::nullopt;
}

Day dayByPattern(Scope scope, Text text, Text pattern, Text separator) {
    if (trimmed(text).empty()) {
        return {};
    }
    if (const auto parts = partsByPattern(trimmed(text), pattern, separator)) {
        const auto [day, month, year] = *parts;
        std::string& spelled =
            scope.evaluation.scratch().append(day).append(".").append(month).append(".").append(year);
        if (const auto date = readDate(spelled, DateOrder::Dmy)) {
            return {.year = *date / 10'000, .month = *date / 100 % 100, .day = *date % 100};
        }
    }
    fail(Tr::tr("%1 is not a date of the form %2.").arg(inQuotes(text), inQuotes(pattern)));
}

Month monthOf(Day day) {
    return {{.year = day.year, .number = day.month}};
}

Month monthOf(Month month) {
    return month;
}

// These take a Day or a Month.
template <typename Time>
Digits calendarYear(Scope, Time time) {
    return {.value = time.year, .width = 4};
}

template <typename Time>
Digits monthNumber(Scope, Time time) {
    return {.value = monthOf(time).number, .width = 2};
}

template <typename Time>
Digits quarterNumber(Scope, Time time) {
    return {.value = (monthOf(time).number + 2) / 3, .width = 1};
}

template <typename Time>
Digits calendarQuarter(Scope scope, Time time) {
    return {.value = time.year * 10 + quarterNumber(scope, time).value, .width = 5};
}

template <typename Time>
Digits halfYear(Scope, Time time) {
    return {.value = (monthOf(time).number + 5) / 6, .width = 1};
}

Digits calendarMonth(Scope, Day day) {
    return {.value = day.year * 100 + day.month, .width = 6};
}

Digits calendarWeek(Scope, Day day) {
    const Week week = weekOf(day);
    return {.value = week.year * 100 + week.number, .width = 6};
}

Digits weekdayNumber(Scope, Day day) {
    return {.value = day.isInitial() ? 0 : day.weekday(), .width = 1};
}

/// In English, since what is loaded must not depend on who loads it.
Text weekdayName(Scope scope, Day day) {
    static constexpr std::array<Text, 8> names{"",         "Monday", "Tuesday",  "Wednesday",
                                               "Thursday", "Friday", "Saturday", "Sunday"};
    return names.at(static_cast<std::size_t>(weekdayNumber(scope, day).value));
}

Digits numberOfQuarter(Scope, Quarter quarter) {
    return {.value = quarter.number, .width = 1};
}

Digits halfYearOfQuarter(Scope, Quarter quarter) {
    return {.value = (quarter.number + 1) / 2, .width = 1};
}

Day firstOfWeek(Scope, Week week) {
    return mondayOf(week);
}

Day firstOfMonth(Scope, Month month) {
    return {.year = month.year, .month = month.number, .day = month.isInitial() ? 0 : 1};
}

Day lastOfMonth(Scope scope, Month month) {
    return firstOfMonth(scope, month).lastOfMonth();
}

} // namespace

Kernel addDaysKernel() {
    return kernelOf<daysLater>();
}

Kernel daysBetweenKernel() {
    return kernelOf<daysBetween>();
}

std::vector<Function> dateFunctions() {
    const QString date = Tr::tr("date");
    const QString month = Tr::tr("month");
    const QString quarter = Tr::tr("quarter");
    const QString givesYear = Tr::tr("The year.");
    const QString givesHalfYear = Tr::tr("The half-year, 1 or 2.");
    const QString givesQuarter = Tr::tr("The quarter, as YYYYQ.");
    const QString givesQuarterNumber = Tr::tr("The number of the quarter, 1 to 4.");
    const QString givesMonthNumber = Tr::tr("The number of the month, 01 to 12.");
    return {
        {"ADD_TO_DATE", Tr::tr("date, days"), Tr::tr("The date so many days later."), "ADD_TO_DATE('20201201', 1)",
         "20201202", addDaysKernel()},
        {"DATE_DIFF", Tr::tr("from date, to date"), Tr::tr("The days from the first date to the second."),
         "DATE_DIFF('20211212', '20211215')", "3", daysBetweenKernel()},
        {.name = "DATECONV",
         .parameters = Tr::tr("text, pattern, [separator]"),
         .help = Tr::tr("Reads a date by a pattern of DD, MM and YYYY."),
         .example = "DATECONV('12/07/1992', 'MM/DD/YYYY', '/')",
         .exampleResult = "19921207",
         .kernel = kernelOf<dayByPattern>(),
         .fallback = "''"},
        {"DATE_YEAR", date, givesYear, "DATE_YEAR('20210909')", "2021", kernelOf<calendarYear<Day>>()},
        {"DATE_HALFYEAR", date, givesHalfYear, "DATE_HALFYEAR('20210212')", "1", kernelOf<halfYear<Day>>()},
        {"DATE_QUARTER", date, givesQuarter, "DATE_QUARTER('20210909')", "20213", kernelOf<calendarQuarter<Day>>()},
        {"DATE_QUARTER1", date, givesQuarterNumber, "DATE_QUARTER1('20210909')", "3", kernelOf<quarterNumber<Day>>()},
        {"DATE_MONTH", date, Tr::tr("The month, as YYYYMM."), "DATE_MONTH('20201201')", "202012",
         kernelOf<calendarMonth>()},
        {"DATE_MONTH2", date, givesMonthNumber, "DATE_MONTH2('20201201')", "12", kernelOf<monthNumber<Day>>()},
        {"DATE_WEEK", date, Tr::tr("The ISO week, as YYYYWW."), "DATE_WEEK('20210731')", "202130",
         kernelOf<calendarWeek>()},
        {"DATE_WEEKDAY", date, Tr::tr("The English name of the weekday."), "DATE_WEEKDAY('20211220')", "Monday",
         kernelOf<weekdayName>()},
        {"DATE_WEEKDAY1", date, Tr::tr("The number of the weekday; Monday is 1."), "DATE_WEEKDAY1('20211220')", "1",
         kernelOf<weekdayNumber>()},
        {"WEEK_FIRST_DAY", Tr::tr("week"), Tr::tr("The Monday of an ISO week."), "WEEK_FIRST_DAY('202104')", "20210125",
         kernelOf<firstOfWeek>()},
        {"MONTH_YEAR", month, givesYear, "MONTH_YEAR('202208')", "2022", kernelOf<calendarYear<Month>>()},
        {"MONTH_HALFYEAR", month, givesHalfYear, "MONTH_HALFYEAR('202208')", "2", kernelOf<halfYear<Month>>()},
        {"MONTH_QUARTER", month, givesQuarter, "MONTH_QUARTER('202208')", "20223", kernelOf<calendarQuarter<Month>>()},
        {"MONTH_QUARTER1", month, givesQuarterNumber, "MONTH_QUARTER1('202208')", "3",
         kernelOf<quarterNumber<Month>>()},
        {"MONTH_MONTH2", month, givesMonthNumber, "MONTH_MONTH2('202208')", "08", kernelOf<monthNumber<Month>>()},
        {"MONTH_FIRST_DAY", month, Tr::tr("The first day of the month."), "MONTH_FIRST_DAY('202402')", "20240201",
         kernelOf<firstOfMonth>()},
        {"MONTH_LAST_DAY", month, Tr::tr("The last day of the month."), "MONTH_LAST_DAY('202402')", "20240229",
         kernelOf<lastOfMonth>()},
        {"QUARTER_YEAR", quarter, givesYear, "QUARTER_YEAR('20223')", "2022", kernelOf<calendarYear<Quarter>>()},
        {"QUARTER_HALFYEAR", quarter, givesHalfYear, "QUARTER_HALFYEAR('20223')", "2", kernelOf<halfYearOfQuarter>()},
        {"QUARTER_QUARTER1", quarter, givesQuarterNumber, "QUARTER_QUARTER1('20223')", "3",
         kernelOf<numberOfQuarter>()},
    };
}

} // namespace tributary::formula
