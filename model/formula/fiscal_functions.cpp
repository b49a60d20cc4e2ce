#include "model/base/tr.h"
#include "model/formula/dates.h"
#include "model/formula/functions.h"
#include "model/values/format.h"

namespace tributary::formula {
namespace {

/// How many months a fiscal period is ahead of the calendar month with the same year and number.
int leadOf(Scope scope) {
    const auto& variant = std::get<FiscalVariant>(scope.step.datum);
    return 1 - variant.firstMonth + (variant.namedAfterEnd && variant.firstMonth > 1 ? 12 : 0);
}

Period monthsLater(Period period, int months) {
    if (period.isInitial()) {
        return period;
    }
    const int count = period.year * 12 + period.number - 1 + months;
    if (count < 12 || count / 12 > 9999) {
        fail(Tr::tr("The date would be outside the years 1 to 9999."));
    }
    return {.year = count / 12, .number = count % 12 + 1};
}

Period fiscalPeriodOf(Scope scope, Month month) {
    return monthsLater(month, leadOf(scope));
}

Period fiscalPeriodOf(Scope scope, Day day) {
    return monthsLater({.year = day.year, .number = day.month}, leadOf(scope));
}

Period fiscalPeriodOf(Scope, FiscalPeriod period) {
    return period;
}

template <typename Time>
Digits fiscalPeriod(Scope scope, Time time) {
    const Period period = fiscalPeriodOf(scope, time);
    return {.value = period.year * 1000 + period.number, .width = 7};
}

template <typename Time>
Digits postingPeriod(Scope scope, Time time) {
    return {.value = fiscalPeriodOf(scope, time).number, .width = 3};
}

template <typename Time>
Digits fiscalYear(Scope scope, Time time) {
    return {.value = fiscalPeriodOf(scope, time).year, .width = 4};
}

Digits monthOfPeriod(Scope scope, FiscalPeriod period) {
    const Period month = monthsLater({.year = period.year, .number = std::clamp(period.number, 1, 12)}, -leadOf(scope));
    return {.value = month.isInitial() ? 0 : month.year * 100 + month.number, .width = 6};
}

bool isWorkingDay(Scope scope, Day day) {
    const auto& calendar = std::get<FactoryCalendar>(scope.step.datum);
    return !day.isInitial() && std::ranges::count(calendar.workingDays, day.weekday()) > 0 &&
           !std::ranges::binary_search(calendar.holidays, QDate(day.year, day.month, day.day));
}

enum class Stretch : std::uint8_t { Month, Year };
enum class End : std::uint8_t { First, Last };

/// A day of the month or year that the text names, by itself or by a date.
Day dayWithin(Scope scope, Stretch stretch, Text text) {
    if (text.size() == 6) {
        const Month month = Passing<Month>::read(text);
        return {.year = month.year, .month = month.number, .day = 1};
    }
    const bool isYear = stretch == Stretch::Year && text.size() == 4;
    std::string& cell = scope.evaluation.scratch();
    const std::string date = isYear ? std::string(text).append(text == "0000" ? "0000" : "0101") : std::string(text);
    if (const Parsed result = parseCell(cell, {.data = DataType::Dats}, date); !succeeded(result)) {
        fail(describe(result, {.data = DataType::Dats}, text));
    }
    return Passing<Day>::read(cell);
}

template <End Which, Stretch Within>
Day outerWorkingDay(Scope scope, Text text) {
    const Day given = dayWithin(scope, Within, text);
    if (given.isInitial()) {
        return {};
    }
    const Day first{.year = given.year, .month = Within == Stretch::Year ? 1 : given.month, .day = 1};
    const Day last = Day{.year = given.year, .month = Within == Stretch::Year ? 12 : given.month}.lastOfMonth();
    for (int days = 0; days <= (last.serial() - first.serial()).count(); ++days) {
        if (const Day day = Which == End::First ? first.plus(days) : last.plus(-days); isWorkingDay(scope, day)) {
            return day;
        }
    }
    fail(Tr::tr("The calendar has no working day in the period of %1.").arg(inQuotes(text)));
}

} // namespace

std::vector<Function> fiscalFunctions() {
    const auto fiscal = [](Function function) {
        function.setting = Mention::Kind::FiscalVariant;
        return function;
    };
    const auto working = [](Function function) {
        function.setting = Mention::Kind::Calendar;
        return function;
    };
    const QString date = Tr::tr("date, [fiscal year variant]");
    const QString month = Tr::tr("month, [fiscal year variant]");
    const QString period = Tr::tr("fiscal period, [fiscal year variant]");
    const QString day = Tr::tr("date, [calendar]");
    const QString givesPeriod = Tr::tr("The fiscal period, as YYYYPPP.");
    const QString givesNumber = Tr::tr("The number of the fiscal period, as PPP.");
    const QString givesYear = Tr::tr("The fiscal year.");
    return {
        fiscal({"DATE_FISCPER", date, givesPeriod, "DATE_FISCPER('20260315', 'K4')", "2026003",
                kernelOf<fiscalPeriod<Day>>()}),
        fiscal({"DATE_FISCPER3", date, givesNumber, "DATE_FISCPER3('20260315', 'K4')", "003",
                kernelOf<postingPeriod<Day>>()}),
        fiscal(
            {"DATE_FISCYEAR", date, givesYear, "DATE_FISCYEAR('20260315', 'K4')", "2026", kernelOf<fiscalYear<Day>>()}),
        fiscal({"CALMONTH_FISCPER", month, givesPeriod, "CALMONTH_FISCPER('202603', 'K4')", "2026003",
                kernelOf<fiscalPeriod<Month>>()}),
        fiscal({"FISCPER_CALMONTH", period,
                Tr::tr("The month, as YYYYMM. Special periods fall into the year's last month."),
                "FISCPER_CALMONTH('2026003', 'K4')", "202603", kernelOf<monthOfPeriod>()}),
        fiscal({"FISCPER_FISCPER3", period, givesNumber, "FISCPER_FISCPER3('2026003')", "003",
                kernelOf<postingPeriod<FiscalPeriod>>()}),
        fiscal({"FISCPER_FISCYEAR", period, givesYear, "FISCPER_FISCYEAR('2026003')", "2026",
                kernelOf<fiscalYear<FiscalPeriod>>()}),
        working({"IS_WORKINGDAY", day, Tr::tr("Whether the date is a working day."), "IS_WORKINGDAY('20260316')", "X",
                 kernelOf<isWorkingDay>()}),
        working({"FIRST_WORKINGDAY_MONTH", day, Tr::tr("The first working day in the month of the date."),
                 "FIRST_WORKINGDAY_MONTH('20260315')", "20260302",
                 kernelOf<outerWorkingDay<End::First, Stretch::Month>>()}),
        working({"LAST_WORKINGDAY_MONTH", day, Tr::tr("The last working day in the month of the date."),
                 "LAST_WORKINGDAY_MONTH('20260215')", "20260227",
                 kernelOf<outerWorkingDay<End::Last, Stretch::Month>>()}),
        working({"FIRST_WORKINGDAY_YEAR", day, Tr::tr("The first working day in the year of the date."),
                 "FIRST_WORKINGDAY_YEAR('20280615')", "20280103",
                 kernelOf<outerWorkingDay<End::First, Stretch::Year>>()}),
        working({"LAST_WORKINGDAY_YEAR", day, Tr::tr("The last working day in the year of the date."),
                 "LAST_WORKINGDAY_YEAR('20280615')", "20281229",
                 kernelOf<outerWorkingDay<End::Last, Stretch::Year>>()}),
    };
}

} // namespace tributary::formula
