#include "model/formula/time_conversion.h"

#include "model/base/tr.h"
#include "model/formula/functions.h"

namespace tributary {
namespace {

struct TimeStep {
    TimeUnit from;
    TimeUnit to;
    const char* function;
};

constexpr auto timeSteps = [] {
    using enum TimeUnit;
    return std::to_array<TimeStep>({
        {Date, Weekday, "DATE_WEEKDAY1"},
        {Date, Week, "DATE_WEEK"},
        {Date, Month, "DATE_MONTH"},
        {Date, MonthOfYear, "DATE_MONTH2"},
        {Date, Quarter, "DATE_QUARTER"},
        {Date, QuarterOfYear, "DATE_QUARTER1"},
        {Date, HalfYear, "DATE_HALFYEAR"},
        {Date, Year, "DATE_YEAR"},
        {Date, FiscalPeriod, "DATE_FISCPER"},
        {Date, FiscalPeriodOfYear, "DATE_FISCPER3"},
        {Date, FiscalYear, "DATE_FISCYEAR"},
        {Month, MonthOfYear, "MONTH_MONTH2"},
        {Month, Quarter, "MONTH_QUARTER"},
        {Month, QuarterOfYear, "MONTH_QUARTER1"},
        {Month, HalfYear, "MONTH_HALFYEAR"},
        {Month, Year, "MONTH_YEAR"},
        {Month, FiscalPeriod, "CALMONTH_FISCPER"},
        {Quarter, QuarterOfYear, "QUARTER_QUARTER1"},
        {Quarter, HalfYear, "QUARTER_HALFYEAR"},
        {Quarter, Year, "QUARTER_YEAR"},
        {FiscalPeriod, FiscalPeriodOfYear, "FISCPER_FISCPER3"},
        {FiscalPeriod, FiscalYear, "FISCPER_FISCYEAR"},
        {FiscalPeriod, Month, "FISCPER_CALMONTH"},
    });
}();

} // namespace

QString labelOf(TimeUnit unit) {
    switch (unit) {
    case TimeUnit::Date: return Tr::tr("Date (YYYYMMDD)");
    case TimeUnit::Weekday: return Tr::tr("Weekday (1 to 7)");
    case TimeUnit::Week: return Tr::tr("Week (YYYYWW)");
    case TimeUnit::Month: return Tr::tr("Month (YYYYMM)");
    case TimeUnit::MonthOfYear: return Tr::tr("Month (MM)");
    case TimeUnit::Quarter: return Tr::tr("Quarter (YYYYQ)");
    case TimeUnit::QuarterOfYear: return Tr::tr("Quarter (Q)");
    case TimeUnit::HalfYear: return Tr::tr("Half year (1 or 2)");
    case TimeUnit::Year: return Tr::tr("Year (YYYY)");
    case TimeUnit::FiscalPeriod: return Tr::tr("Fiscal period (YYYYPPP)");
    case TimeUnit::FiscalPeriodOfYear: return Tr::tr("Fiscal period (PPP)");
    case TimeUnit::FiscalYear: return Tr::tr("Fiscal year (YYYY)");
    }
    Q_UNREACHABLE();
}

std::optional<QString> timeConversionFormula(const QString& field, TimeUnit from, TimeUnit to,
                                             const QString& fiscalVariant) {
    const auto call = [&](const TimeStep& step, const QString& argument) {
        const bool namesVariant = !fiscalVariant.isEmpty() && formula::findFunction(step.function)->setting;
        return step.function + ('(' + argument) + (namesVariant ? ", " + textInFormula(fiscalVariant) : "") + ')';
    };
    const auto stepBetween = [](TimeUnit start, TimeUnit end) {
        return std::ranges::find_if(timeSteps, [&](TimeStep step) { return step.from == start && step.to == end; });
    };
    const QString source = fieldInFormula(field);
    if (from == to) {
        return source;
    }
    if (const auto* step = stepBetween(from, to); step != timeSteps.end()) {
        return call(*step, source);
    }
    for (const TimeStep& first : timeSteps) {
        if (const auto* second = stepBetween(first.to, to); first.from == from && second != timeSteps.end()) {
            return call(*second, call(first, source));
        }
    }
    return std::nullopt;
}

} // namespace tributary
