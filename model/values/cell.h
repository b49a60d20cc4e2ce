// A value in memory. Every value has one spelling in bytes, and bytes compare as the values do, so sorting, merging
// and filtering need not know the type:
// - text, NUMC, dates and times: UTF-8 without NUL;
// - decimals and integers: the scaled integer, as a byte for sign and size followed by its big-endian bytes;
// - FLTP: the double's eight bytes, big-endian, with bits flipped so that they sort.
#pragma once

#include "model/values/field_type.h"

#include <string>
#include <string_view>

namespace tributary {

using Cell = std::string_view;
__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

inline constexpr unsigned exactZero = 0x80;

inline void appendExact(std::string& out, Int128 value) {
    const bool negative = value < 0;
    UInt128 rest = negative ? -static_cast<UInt128>(value) : static_cast<UInt128>(value);
    const unsigned flip = negative ? 0xFFU : 0U;
    std::array<char, sizeof(Int128) + 1> bytes{};
    std::size_t first = bytes.size();
    for (; rest != 0; rest >>= 8U) {
        bytes[--first] = static_cast<char>(static_cast<unsigned>(rest) ^ flip);
    }
    const std::size_t size = bytes.size() - first;
    bytes[--first] = static_cast<char>(negative ? exactZero - size : exactZero + size);
    out.append(&bytes[first], size + 1);
}

/// The size of the exact cell that starts with this byte.
inline std::size_t exactSize(char first) {
    const auto header = static_cast<unsigned char>(first);
    return 1 + (header < exactZero ? exactZero - header : header - exactZero);
}

inline Int128 exactOf(Cell cell) {
    const bool negative = !cell.empty() && static_cast<unsigned char>(cell.front()) < exactZero;
    const unsigned flip = negative ? 0xFFU : 0U;
    UInt128 magnitude = 0;
    for (std::size_t index = 1; index < cell.size(); ++index) {
        magnitude = (magnitude << 8U) | (static_cast<unsigned char>(cell[index]) ^ flip);
    }
    return static_cast<Int128>(negative ? -magnitude : magnitude);
}

void appendFloat(std::string& out, double value);
double floatOf(Cell cell);

/// 10 to the given power, up to 38.
Int128 powerOfTen(int exponent);
/// The largest scaled integer of an exact type. The smallest is its negative, so every value can be negated.
Int128 largestOf(const FieldType& type);

std::string initialCell(const FieldType& type);
/// For number types.
void appendNegated(std::string& out, const FieldType& type, Cell cell);

} // namespace tributary
