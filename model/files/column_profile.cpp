#include "model/files/column_profile.h"

#include "model/files/formula_guard.h"
#include "model/values/spelling.h"

#include <algorithm>

namespace tributary {
namespace {

void addNumber(NumberProfile& profile, std::string_view text, DecimalMark mark) {
    const auto number = readNumber(text, mark);
    const bool code = text.size() > 1 && text[0] == '0' && isDigit(text[1]);
    const bool phoneNumber = text.size() > 8 && text[0] == '+' && number && number->exponent == 0;
    if (!number || code || phoneNumber) {
        profile.fits = false;
        return;
    }
    const Int128 size = number->digits < 0 ? -number->digits : number->digits;
    while (size != 0 && profile.wholeDigits - number->exponent < 38 &&
           size >= powerOfTen(std::max(0, profile.wholeDigits - number->exponent))) {
        ++profile.wholeDigits;
    }
    profile.decimals = std::max(profile.decimals, -number->exponent);
    profile.scientific = profile.scientific || number->scientific;
}

/// Eight digits are more often a document number than a day in the year 1203.
bool isPlausibleDate(int date, std::string_view text) {
    if (!isDigits(text)) {
        return true;
    }
    const int year = date / 10000;
    return (year >= 1900 && year < 2200) || year == 9999 || date == 0 || date == 10000101 || date == 10101;
}

bool isCommonCurrency(std::string_view text) {
    constexpr std::string_view common = "EUR USD GBP CHF JPY CNY CAD AUD INR BRL SEK NOK DKK PLN CZK HUF MXN SGD ZAR";
    return text.size() == 3 && common.find(text) % 4 == 0;
}

} // namespace

void ColumnProfile::add(RawCell cell) {
    const std::string_view text = withoutGuard(cell.text);
    const std::string_view core = trimmed(text);
    if (core.empty() || cell.kind == CellKind::Error || cell.kind == CellKind::Uncalculated) {
        return;
    }
    ++values;
    if (text.size() > longest) {
        longest = std::max(longest, characterCount(text));
    }
    const bool digits = isDigits(core);
    onlyDigits = onlyDigits && digits;
    if (digits) {
        zeroPadded = zeroPadded || (core.size() > 1 && core.front() == '0');
        fewestDigits = std::min(fewestDigits, core.size());
    } else {
        shortened = shortened || isShortened(core);
    }
    for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
        if (NumberProfile& profile = numbers.at(static_cast<std::size_t>(mark));
            profile.fits && digits && core.front() != '0') {
            profile.wholeDigits = std::max(profile.wholeDigits, static_cast<int>(core.size()));
        } else if (profile.fits) {
            addNumber(profile, core, cell.kind == CellKind::Value ? DecimalMark::Point : mark);
        }
    }
    if (dates) {
        auto date = readDate(core, DateOrder::Dmy);
        date = date ? date : readDate(core, DateOrder::Mdy);
        date = date ? date : readDate(core, DateOrder::Ymd);
        dates = date.has_value();
        plausibleYears = plausibleYears && isPlausibleDate(date.value_or(0), core);
        someRealDate = someRealDate || date.value_or(0) != 0;
    }
    times = times && readTime(core);
    const auto isLowerCase = [](char character) { return character >= 'a' && character <= 'z'; };
    codes = codes && !digits && core.size() <= 5 && std::ranges::none_of(core, isLowerCase);
    commonCurrencies = commonCurrencies && isCommonCurrency(core);
}

} // namespace tributary
