// Text as people write it, and values of other types, turned into cells.
#pragma once

#include "model/values/cell.h"

namespace tributary {

enum class DecimalMark : std::uint8_t { Point, Comma };
constexpr auto keywordsOf(DecimalMark /*tag*/) {
    return std::array{".", ","};
}

enum class DateOrder : std::uint8_t { Dmy, Mdy, Ymd };
constexpr auto keywordsOf(DateOrder /*tag*/) {
    return std::array{"dmy", "mdy", "ymd"};
}

/// How a source spells numbers and dates. The default reads what format.h writes.
struct Notation {
    DecimalMark decimal = DecimalMark::Point;
    DateOrder dateOrder = DateOrder::Ymd; ///< YYYYMMDD and dates that start with a four-digit year always pass.
};

enum class Parsed : std::uint8_t {
    Exact,
    Rounded, ///< Extra decimals were rounded half away from zero.
    NotANumber,
    NotAnInteger,
    NotDigits,
    Overflow,
    NotADate,
    NotATime,
    TooLong,
    NulCharacter,
    Shortened, ///< A spreadsheet has turned a long number into the likes of 1.23E+11.
};

constexpr bool succeeded(Parsed result) {
    return result == Parsed::Exact || result == Parsed::Rounded;
}

/// Appends the cell that UTF-8 `text` stands for; empty text gives the initial value. On failure `out` is unchanged.
Parsed parseCell(std::string& out, const FieldType& type, std::string_view text, const Notation& notation = {});

/// Appends `cell` as a value of type `to`. On failure `out` is unchanged.
Parsed convertCell(std::string& out, const FieldType& to, const FieldType& from, Cell cell);

/// Why `text` is no value of the type, as a sentence that quotes it.
QString describe(Parsed failure, const FieldType& type, std::string_view text);

/// The cell for a value in a definition, a filter or a form. Throws Error::Code::BadValue.
std::string cellFrom(const FieldType& type, const QString& text, const Notation& notation = {});

} // namespace tributary
