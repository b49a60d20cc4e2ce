// SAP's usual units of measure, with exact factors. Formulas convert them with UNIT_CONVERSION.
#pragma once

#include <QStringList>

#include <cstdint>
#include <string_view>

namespace tributary {

enum class Dimension : std::uint8_t { Mass, Length, Area, Volume, Time, Pieces };

struct Unit {
    std::string_view code;
    Dimension dimension;
    /// The size as a fraction of the dimension's base unit.
    std::int64_t numerator;
    std::int64_t denominator;
};

/// In any letter case. Null for an unknown code.
const Unit* findUnit(std::string_view code);
QStringList unitCodes();

} // namespace tributary
