// The grains in which time is counted.
#pragma once

#include "model/base/keywords.h"

#include <cstdint>

namespace tributary {

enum class TimeUnit : std::uint8_t {
    Date,               ///< YYYYMMDD
    Weekday,            ///< 1 is Monday
    Week,               ///< YYYYWW
    Month,              ///< YYYYMM
    MonthOfYear,        ///< MM
    Quarter,            ///< YYYYQ
    QuarterOfYear,      ///< Q
    HalfYear,           ///< 1 or 2
    Year,               ///< YYYY
    FiscalPeriod,       ///< YYYYPPP
    FiscalPeriodOfYear, ///< PPP
    FiscalYear,         ///< YYYY
};
constexpr auto keywordsOf(TimeUnit /*tag*/) {
    return std::array{"date",          "weekday",  "week", "month",        "monthOfYear",        "quarter",
                      "quarterOfYear", "halfYear", "year", "fiscalPeriod", "fiscalPeriodOfYear", "fiscalYear"};
}

} // namespace tributary
