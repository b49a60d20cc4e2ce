// The ABAP data types that a field can have, with their sizes.
#pragma once

#include "model/base/keywords.h"

#include <QString>

#include <cstdint>

namespace tributary {

enum class DataType : std::uint8_t { Char, Numc, Dats, Tims, Dec, Curr, Quan, Int4, Int8, Fltp, Cuky, Unit, String };
constexpr auto keywordsOf(DataType /*tag*/) {
    return std::array{"CHAR", "NUMC", "DATS", "TIMS", "DEC",  "CURR",  "QUAN",
                      "INT4", "INT8", "FLTP", "CUKY", "UNIT", "STRING"};
}

struct FieldType {
    static constexpr int maxCharLength = 1333;
    static constexpr int maxNumcLength = 255;
    static constexpr int maxDigits = 31;
    static constexpr int maxDecimals = 14;

    DataType data = DataType::Char;
    int length = 0;     ///< Characters, or all digits including the decimals. 0 where the type has a fixed size.
    int decimals = 0;   ///< DEC, CURR and QUAN only.
    bool alpha = false; ///< CHAR only: text made of digits is zero-filled to the length.

    /// The type with a usual size, for a new field.
    static FieldType usual(DataType data);

    bool isDecimal() const { return data == DataType::Dec || data == DataType::Curr || data == DataType::Quan; }
    /// Decimals and integers: the cell holds a scaled integer.
    bool isExact() const { return isDecimal() || data == DataType::Int4 || data == DataType::Int8; }
    bool isNumber() const { return isExact() || data == DataType::Fltp; }
    bool hasLength() const { return isDecimal() || data == DataType::Char || data == DataType::Numc; }
    bool canBeKey() const;
    /// The largest length that may be declared; 0 where none is declared.
    int maxLength() const;
    /// The declared length, or the type's fixed one (8 for DATS, 10 for INT4); 0 for STRING.
    int size() const;

    /// "CHAR 10", "CURR 17.2", "DATS".
    QString text() const;
    bool operator==(const FieldType&) const = default;
};

} // namespace tributary
