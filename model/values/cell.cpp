#include "model/values/cell.h"

#include <QtEndian>

#include <bit>
#include <limits>

namespace tributary {
namespace {

constexpr std::uint64_t signBit = std::uint64_t{1} << 63U;

} // namespace

void appendFloat(std::string& out, double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value == 0 ? 0.0 : value);
    std::array<char, sizeof bits> bytes{};
    qToBigEndian<quint64>((bits & signBit) != 0 ? ~bits : bits | signBit, bytes.data());
    out.append(bytes.data(), bytes.size());
}

double floatOf(Cell cell) {
    std::array<char, sizeof(double)> bytes{};
    cell.copy(bytes.data(), bytes.size());
    const std::uint64_t bits = qFromBigEndian<quint64>(bytes.data());
    return std::bit_cast<double>((bits & signBit) != 0 ? bits & ~signBit : ~bits);
}

Int128 powerOfTen(int exponent) {
    static constexpr auto powers = [] {
        std::array<Int128, 39> table{1};
        for (std::size_t index = 1; index < table.size(); ++index) {
            table[index] = table[index - 1] * 10;
        }
        return table;
    }();
    return powers.at(static_cast<std::size_t>(exponent));
}

Int128 largestOf(const FieldType& type) {
    switch (type.data) {
    case DataType::Int4: return std::numeric_limits<std::int32_t>::max();
    case DataType::Int8: return std::numeric_limits<std::int64_t>::max();
    default: return powerOfTen(type.length) - 1;
    }
}

std::string initialCell(const FieldType& type) {
    std::string cell;
    if (type.isExact()) {
        appendExact(cell, 0);
    } else if (type.data == DataType::Fltp) {
        appendFloat(cell, 0);
    } else if (type.data == DataType::Numc || type.data == DataType::Dats || type.data == DataType::Tims) {
        cell.assign(static_cast<std::size_t>(type.size()), '0');
    }
    return cell;
}

void appendNegated(std::string& out, const FieldType& type, Cell cell) {
    if (type.isExact()) {
        appendExact(out, -exactOf(cell));
    } else {
        appendFloat(out, -floatOf(cell));
    }
}

} // namespace tributary
