// A time conversion is a formula that the user need not write.
#pragma once

#include "model/formula/time_units.h"

namespace tributary {

/// Translated, with its format: "Month (YYYYMM)".
QString labelOf(TimeUnit unit);

/// The formula that turns the field into the other unit. None where `from` does not determine `to`, as a week, which
/// may lie in two months and years, determines nothing. Without a variant, the fiscal year is the calendar year.
std::optional<QString> timeConversionFormula(const QString& field, TimeUnit from, TimeUnit to,
                                             const QString& fiscalVariant = {});

} // namespace tributary
