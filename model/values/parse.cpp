#include "model/values/parse.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tributary {
namespace {

constexpr int plainDigits = 18; // Fit 64 bits.
constexpr auto plainPowers = [] {
    std::array<std::int64_t, plainDigits + 1> table{1};
    for (std::size_t index = 1; index < table.size(); ++index) {
        table[index] = table[index - 1] * 10;
    }
    return table;
}();

/// The usual case in one pass: digits with an optional minus and decimal mark, which fit without rounding.
bool appendPlainExact(std::string& out, const FieldType& type, std::string_view text, DecimalMark mark) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (text.empty() || text.size() > plainDigits || !isDigit(text.front())) {
        return false;
    }
    const char point = mark == DecimalMark::Point ? '.' : ',';
    std::int64_t digits = 0;
    int places = 0;
    int whole = static_cast<int>(text.size());
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (isDigit(text[index])) {
            digits = digits * 10 + (text[index] - '0');
        } else if (text[index] == point && whole == static_cast<int>(text.size())) {
            whole = static_cast<int>(index);
            places = static_cast<int>(text.size() - index - 1);
        } else {
            return false;
        }
    }
    const int safeDigits = type.data == DataType::Int4 ? 9 : plainDigits;
    if (places > type.decimals ||
        whole + type.decimals > (type.isDecimal() ? std::min(type.length, safeDigits) : safeDigits)) {
        return false;
    }
    digits *= plainPowers[static_cast<std::size_t>(type.decimals - places)];
    appendExact(out, negative ? -digits : digits);
    return true;
}

/// The number as the scaled integer of an exact type.
Parsed rescale(Int128& scaled, const SpelledNumber& number, const FieldType& type) {
    constexpr int widest = 38;
    const int shift = number.exponent + type.decimals;
    Int128 size = number.digits < 0 ? -number.digits : number.digits;
    bool rounded = number.cut;
    if (shift < -widest) {
        rounded = size != 0;
        size = 0;
    } else if (shift < 0) {
        const Int128 divisor = powerOfTen(-shift);
        const Int128 rest = size % divisor;
        rounded = rounded || rest != 0;
        size = size / divisor + (rest >= divisor / 2 ? 1 : 0);
    } else if (size != 0 && shift > 0) {
        if (shift > widest || size > largestOf(type) / powerOfTen(shift)) {
            return Parsed::Overflow;
        }
        size *= powerOfTen(shift);
    }
    if (size > largestOf(type)) {
        return Parsed::Overflow;
    }
    scaled = number.digits < 0 ? -size : size;
    return rounded ? Parsed::Rounded : Parsed::Exact;
}

Parsed appendRescaled(std::string& out, const SpelledNumber& number, const FieldType& type) {
    Int128 scaled = 0;
    const Parsed result = rescale(scaled, number, type);
    if (succeeded(result)) {
        appendExact(out, scaled);
    }
    return result;
}

Parsed parseExact(std::string& out, const FieldType& type, std::string_view text, DecimalMark mark) {
    const auto number = readNumber(text, mark);
    if (!number) {
        return Parsed::NotANumber;
    }
    if (!type.isDecimal()) {
        Int128 scaled = 0;
        if (rescale(scaled, *number, type) == Parsed::Rounded) {
            return Parsed::NotAnInteger;
        }
        // Spreadsheets shorten numbers of twelve digits and more; 1.5E+03 is only a spelling.
        if (number->exponent > 0 && scaled >= plainPowers[11] && isShortened(text)) {
            return Parsed::Shortened;
        }
    }
    return appendRescaled(out, *number, type);
}

Parsed parseFloat(std::string& out, std::string_view text, DecimalMark mark) {
    double value = 0;
    if (mark == DecimalMark::Point) {
        const auto [end, failure] = std::from_chars(text.begin(), text.end(), value);
        if (failure == std::errc() && end == text.end() && std::isfinite(value)) {
            appendFloat(out, value);
            return Parsed::Exact;
        }
    }
    const auto number = readNumber(text, mark);
    if (!number) {
        return Parsed::NotANumber;
    }
    std::array<char, 64> plain{};
    char* end = std::to_chars(plain.data(), &plain[48], number->digits).ptr;
    *end = 'e';
    end = std::to_chars(end + 1, plain.end(), number->exponent).ptr;
    value = 0;
    const bool inRange = std::from_chars(plain.data(), end, value).ec == std::errc();
    if (!inRange && number->exponent > 0) {
        return Parsed::Overflow;
    }
    appendFloat(out, value);
    return inRange ? Parsed::Exact : Parsed::Rounded;
}

Parsed appendZeroFilled(std::string& out, std::string_view digits, int length) {
    const auto size = static_cast<std::size_t>(length);
    if (digits.size() > size) {
        if (digits.find_first_not_of('0') < digits.size() - size) {
            return Parsed::TooLong;
        }
        digits.remove_prefix(digits.size() - size);
    } else if (digits.size() < size) {
        out.append(size - digits.size(), '0');
    }
    out += digits;
    return Parsed::Exact;
}

Parsed appendZeroFilled(std::string& out, Int128 value, int length) {
    std::array<char, 40> digits{};
    return appendZeroFilled(out, {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr}, length);
}

Parsed parseNumc(std::string& out, const FieldType& type, std::string_view text, DecimalMark mark) {
    if (isDigits(text)) {
        return appendZeroFilled(out, text, type.length);
    }
    if (isShortened(text)) {
        return Parsed::Shortened;
    }
    const auto number = readNumber(text, mark);
    Int128 value = 0;
    if (!number || number->scientific || number->digits < 0 ||
        rescale(value, *number, {.data = DataType::Dec, .length = FieldType::maxDigits}) != Parsed::Exact) {
        return Parsed::NotDigits;
    }
    return appendZeroFilled(out, value, type.length);
}

bool isPlainDate(std::string_view text) {
    if (text.size() != 8 || !isDigits(text)) {
        return false;
    }
    const auto pairAt = [&](std::size_t index) { return (text[index] - '0') * 10 + (text[index + 1] - '0'); };
    return isCalendarDate(pairAt(0) * 100 + pairAt(2), pairAt(4), pairAt(6));
}

Parsed appendCharacters(std::string& out, std::string_view text, int length) {
    if (text.find('\0') != std::string_view::npos) {
        return Parsed::NulCharacter;
    }
    const auto size = static_cast<std::size_t>(length);
    if (length > 0 && text.size() > size && characterCount(text) > size) {
        return Parsed::TooLong;
    }
    out += text;
    return Parsed::Exact;
}

/// Spares clean values the search for blanks.
std::string_view bare(std::string_view text) {
    return !text.empty() && isVisibleAscii(text.front()) && isVisibleAscii(text.back()) ? text : trimmed(text);
}

Parsed parseChar(std::string& out, const FieldType& type, std::string_view text) {
    if (type.alpha) {
        const std::string_view core = bare(text);
        if (isDigits(core)) {
            return appendZeroFilled(out, core, type.length);
        }
        if (isShortened(core)) {
            return Parsed::Shortened;
        }
    }
    while (text.ends_with(' ')) {
        text.remove_suffix(1);
    }
    return appendCharacters(out, text, type.length);
}

/// A currency or a unit.
Parsed parseCode(std::string& out, const FieldType& type, std::string_view text) {
    const std::size_t start = out.size();
    const Parsed result = appendCharacters(out, text, type.size());
    for (std::size_t index = start; index < out.size(); ++index) {
        if (out[index] >= 'a' && out[index] <= 'z') {
            out[index] = static_cast<char>(out[index] - 'a' + 'A');
        }
    }
    return result;
}

Parsed parseBare(std::string& out, const FieldType& type, std::string_view text, const Notation& notation) {
    switch (type.data) {
    case DataType::Numc: return parseNumc(out, type, text, notation.decimal);
    case DataType::Dats: {
        if (isPlainDate(text)) {
            out += text;
            return Parsed::Exact;
        }
        const auto date = readDate(text, notation.dateOrder);
        return date ? appendZeroFilled(out, *date, type.size()) : Parsed::NotADate;
    }
    case DataType::Tims: {
        const auto time = readTime(text);
        return time ? appendZeroFilled(out, *time, type.size()) : Parsed::NotATime;
    }
    case DataType::Fltp: return parseFloat(out, text, notation.decimal);
    case DataType::Cuky:
    case DataType::Unit: return parseCode(out, type, text);
    default:
        return appendPlainExact(out, type, text, notation.decimal) ? Parsed::Exact
                                                                   : parseExact(out, type, text, notation.decimal);
    }
}

QString describeDate(std::string_view text) {
    if (readDate(text, DateOrder::Dmy) && readDate(text, DateOrder::Mdy)) {
        return Tr::tr("%1 may have the day or the month first. Write it as YYYY-MM-DD.").arg(inQuotes(text));
    }
    return Tr::tr("%1 is not a date. Dates look like 2026-12-31, 31.12.2026 or 20261231.").arg(inQuotes(text));
}

} // namespace

Parsed parseCell(std::string& out, const FieldType& type, std::string_view text, const Notation& notation) {
    if (type.data == DataType::Char) {
        return parseChar(out, type, text);
    }
    if (type.data == DataType::String) {
        return appendCharacters(out, text, 0);
    }
    text = bare(text);
    if (text.empty()) {
        out += initialCell(type);
        return Parsed::Exact;
    }
    return parseBare(out, type, text, notation);
}

Parsed convertCell(std::string& out, const FieldType& to, const FieldType& from, Cell cell) {
    if (to == from) {
        out += cell;
        return Parsed::Exact;
    }
    if (to.isExact() && from.isExact()) {
        return appendRescaled(out, {.digits = exactOf(cell), .exponent = -from.decimals}, to);
    }
    if (!from.isNumber()) {
        if (from.data == DataType::Numc && to.data == DataType::Tims) {
            const std::string time = std::string(6, '0').append(cell);
            const std::size_t start = std::min(time.size() - 6, time.find_first_not_of('0'));
            return parseCell(out, to, std::string_view(time).substr(start));
        }
        return parseCell(out, to, from.data == DataType::Dats && cell == "00000000" ? Cell() : cell);
    }
    std::string text;
    appendText(text, from, cell);
    if (to.data == DataType::Dats || to.data == DataType::Tims || to.data == DataType::Numc) {
        const auto number = readNumber(text, DecimalMark::Point);
        Int128 whole = 0;
        if (number && number->digits >= 0 &&
            rescale(whole, *number, {.data = DataType::Dec, .length = FieldType::maxDigits}) == Parsed::Exact) {
            std::string digits;
            if (succeeded(appendZeroFilled(digits, whole, to.size()))) {
                return parseCell(out, to, digits);
            }
        }
    } else if (to.isExact()) {
        const auto number = readNumber(text, DecimalMark::Point);
        return number ? appendRescaled(out, *number, to) : Parsed::NotANumber;
    }
    return parseCell(out, to, text);
}

QString describe(Parsed failure, const FieldType& type, std::string_view text) {
    const QString value = inQuotes(text);
    switch (failure) {
    case Parsed::Exact: break;
    case Parsed::Rounded: return Tr::tr("%1 is rounded to fit %2.").arg(value, type.text());
    case Parsed::NotANumber: return Tr::tr("%1 is not a number.").arg(value);
    case Parsed::NotAnInteger: return Tr::tr("%1 is not a whole number, as %2 requires.").arg(value, type.text());
    case Parsed::NotDigits: return Tr::tr("%1 is not made of digits, as %2 requires.").arg(value, type.text());
    case Parsed::Overflow: return Tr::tr("%1 is too large for %2.").arg(value, type.text());
    case Parsed::NotADate: return describeDate(text);
    case Parsed::NotATime: return Tr::tr("%1 is not a time. Times look like 23:59:00 or 235900.").arg(value);
    case Parsed::TooLong: return Tr::tr("%1 is too long for %2.").arg(value, type.text());
    case Parsed::NulCharacter: return Tr::tr("%1 contains a NUL character.").arg(value);
    case Parsed::Shortened:
        return Tr::tr("%1 is a long number that has lost digits in a spreadsheet. Save that column as text.")
            .arg(value);
    }
    return {};
}

std::string cellFrom(const FieldType& type, const QString& text, const Notation& notation) {
    const std::string utf8 = text.toStdString();
    std::string cell;
    const Parsed result = parseCell(cell, type, utf8, notation);
    if (!succeeded(result)) {
        throw Error(Error::Code::BadValue, describe(result, type, utf8));
    }
    return cell;
}

} // namespace tributary
