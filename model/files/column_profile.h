// What all the values of one column have in common, gathered value by value.
#pragma once

#include "model/files/raw_rows.h"
#include "model/values/parse.h"

#include <limits>

namespace tributary {

/// The column's values as numbers under one decimal mark.
struct NumberProfile {
    bool fits = true;
    bool scientific = false;
    int wholeDigits = 0;
    int decimals = 0;
};

struct ColumnProfile {
    std::int64_t values = 0; ///< Empty cells do not count, here or below.
    std::size_t longest = 0; ///< In characters.

    bool onlyDigits = true;
    bool zeroPadded = false; ///< Some value has digits only and a leading zero.
    std::size_t fewestDigits = std::numeric_limits<std::size_t>::max(); ///< Among the values of digits only.
    bool shortened = false;                                             ///< Some value looks like 1.23E+11.
    std::array<NumberProfile, 2> numbers{};

    bool dates = true;
    bool plausibleYears = true;
    bool someRealDate = false;
    bool times = true;
    bool codes = true; ///< Short and without lower case, as currencies and units are.
    bool commonCurrencies = true;

    /// A workbook's errors do not count.
    void add(RawCell cell);
    const NumberProfile& numbersUnder(DecimalMark mark) const { return numbers.at(static_cast<std::size_t>(mark)); }
};

} // namespace tributary
