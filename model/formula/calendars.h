// Fiscal year variants and factory calendars, which a project keeps for formulas and time conversions.
#pragma once

#include <QDate>

#include <vector>

namespace tributary {

/// Twelve periods that follow the calendar's months.
struct FiscalVariant {
    int firstMonth = 1;
    /// Whether a fiscal year that spans two calendar years takes the number of the later one.
    bool namedAfterEnd = false;

    bool operator==(const FiscalVariant&) const = default;
};

struct FactoryCalendar {
    std::vector<int> workingDays{1, 2, 3, 4, 5}; ///< 1 is Monday.
    std::vector<QDate> holidays{};

    bool operator==(const FactoryCalendar&) const = default;
};

} // namespace tributary
