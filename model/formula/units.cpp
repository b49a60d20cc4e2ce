#include "model/formula/units.h"

#include <algorithm>
#include <array>

namespace tributary {
namespace {

using enum Dimension;

// The base units are the kilogram, metre, square metre, litre, second and piece. The others follow from the
// international pound and inch. SAP's GAL, PT, QT and TON are those of the United States.
constexpr auto unitsByCode = [] {
    auto units = std::to_array<Unit>({
        {"MG", Mass, 1, 1'000'000},
        {"G", Mass, 1, 1000},
        {"KG", Mass, 1, 1},
        {"TO", Mass, 1000, 1},
        {"KT", Mass, 1'000'000, 1},
        {"OZ", Mass, 45'359'237, 1'600'000'000},
        {"LB", Mass, 45'359'237, 100'000'000},
        {"TON", Mass, 45'359'237, 50'000},
        {"MM", Length, 1, 1000},
        {"CM", Length, 1, 100},
        {"DM", Length, 1, 10},
        {"M", Length, 1, 1},
        {"KM", Length, 1000, 1},
        {"IN", Length, 254, 10'000},
        {"FT", Length, 3048, 10'000},
        {"YD", Length, 9144, 10'000},
        {"MI", Length, 1'609'344, 1000},
        {"MM2", Area, 1, 1'000'000},
        {"CM2", Area, 1, 10'000},
        {"M2", Area, 1, 1},
        {"HAR", Area, 10'000, 1},
        {"KM2", Area, 1'000'000, 1},
        {"IN2", Area, 64'516, 100'000'000},
        {"FT2", Area, 9'290'304, 100'000'000},
        {"YD2", Area, 83'612'736, 100'000'000},
        {"ACR", Area, 40'468'564'224, 10'000'000},
        {"MI2", Area, 2'589'988'110'336, 1'000'000},
        {"MM3", Volume, 1, 1'000'000},
        {"CCM", Volume, 1, 1000},
        {"CM3", Volume, 1, 1000},
        {"ML", Volume, 1, 1000},
        {"CL", Volume, 1, 100},
        {"L", Volume, 1, 1},
        {"CDM", Volume, 1, 1},
        {"DM3", Volume, 1, 1},
        {"HL", Volume, 100, 1},
        {"M3", Volume, 1000, 1},
        {"IN3", Volume, 16'387'064, 1'000'000'000},
        {"FT3", Volume, 28'316'846'592, 1'000'000'000},
        {"YD3", Volume, 764'554'857'984, 1'000'000'000},
        {"FOZ", Volume, 3'785'411'784, 128'000'000'000},
        {"PT", Volume, 3'785'411'784, 8'000'000'000},
        {"QT", Volume, 3'785'411'784, 4'000'000'000},
        {"GAL", Volume, 3'785'411'784, 1'000'000'000},
        {"MS", Time, 1, 1000},
        {"S", Time, 1, 1},
        {"SEC", Time, 1, 1},
        {"MIN", Time, 60, 1},
        {"H", Time, 3600, 1},
        {"HR", Time, 3600, 1},
        {"STD", Time, 3600, 1},
        {"D", Time, 86'400, 1},
        {"DAY", Time, 86'400, 1},
        {"TAG", Time, 86'400, 1},
        {"WK", Time, 604'800, 1},
        {"WCH", Time, 604'800, 1},
        {"ST", Pieces, 1, 1},
        {"PC", Pieces, 1, 1},
        {"PCE", Pieces, 1, 1},
        {"EA", Pieces, 1, 1},
        {"PAA", Pieces, 2, 1},
        {"DZ", Pieces, 12, 1},
        {"GRO", Pieces, 144, 1},
        {"TH", Pieces, 1000, 1},
    });
    std::ranges::sort(units, {}, &Unit::code);
    return units;
}();

} // namespace

const Unit* findUnit(std::string_view code) {
    std::array<char, 3> letters{};
    if (code.size() > letters.size()) {
        return nullptr;
    }
    std::ranges::transform(code, letters.begin(), [](char each) {
        return each >= 'a' && each <= 'z' ? static_cast<char>(each - 'a' + 'A') : each;
    });
    const std::string_view upper(letters.data(), code.size());
    const auto* found = std::ranges::lower_bound(unitsByCode, upper, {}, &Unit::code);
    return found != unitsByCode.end() && found->code == upper ? found : nullptr;
}

QStringList unitCodes() {
    QStringList codes;
    for (const Unit& unit : unitsByCode) {
        codes << QString::fromLatin1(QByteArrayView(unit.code));
    }
    return codes;
}

} // namespace tributary
