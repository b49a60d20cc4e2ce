#include "model/catalog/standard_info_objects.h"

namespace tributary {
namespace {

struct Standard {
    const char* name;
    FieldType type;
    const char* english;
    const char* german;

    Descriptions descriptions() const { return {{Language("en"), english}, {Language("de"), german}}; }
};

constexpr FieldType numcOf(int length) {
    return {.data = DataType::Numc, .length = length};
}

/// In the order of TimeUnit.
constexpr std::array standardTimes{
    Standard{"0CALDAY", {.data = DataType::Dats}, "Calendar day", "Kalendertag"},
    Standard{"0WEEKDAY1", numcOf(1), "Weekday", "Wochentag"},
    Standard{"0CALWEEK", numcOf(6), "Calendar year/week", "Kalenderjahr/Woche"},
    Standard{"0CALMONTH", numcOf(6), "Calendar year/month", "Kalenderjahr/Monat"},
    Standard{"0CALMONTH2", numcOf(2), "Calendar month", "Kalendermonat"},
    Standard{"0CALQUARTER", numcOf(5), "Calendar year/quarter", "Kalenderjahr/Quartal"},
    Standard{"0CALQUART1", numcOf(1), "Quarter", "Quartal"},
    Standard{"0HALFYEAR1", numcOf(1), "Half-year", "Halbjahr"},
    Standard{"0CALYEAR", numcOf(4), "Calendar year", "Kalenderjahr"},
    Standard{"0FISCPER", numcOf(7), "Fiscal year/period", "Geschäftsjahr/Periode"},
    Standard{"0FISCPER3", numcOf(3), "Posting period", "Buchungsperiode"},
    Standard{"0FISCYEAR", numcOf(4), "Fiscal year", "Geschäftsjahr"},
};
static_assert(standardTimes.size() == keywordsOf(TimeUnit{}).size());

constexpr std::array standardUnits{
    Standard{"0CURRENCY", {.data = DataType::Cuky}, "Currency", "Währung"},
    Standard{"0DOC_CURRCY", {.data = DataType::Cuky}, "Document currency", "Belegwährung"},
    Standard{"0LOC_CURRCY", {.data = DataType::Cuky}, "Local currency", "Hauswährung"},
    Standard{"0UNIT", {.data = DataType::Unit}, "Unit of measure", "Mengeneinheit"},
    Standard{"0BASE_UOM", {.data = DataType::Unit}, "Base unit of measure", "Basismengeneinheit"},
};

const Standard& standardOf(TimeUnit unit) {
    return standardTimes.at(static_cast<std::size_t>(unit));
}

} // namespace

FieldType typeOfTimeCharacteristic(TimeUnit unit) {
    return standardOf(unit).type;
}

Descriptions descriptionsOf(TimeUnit unit) {
    return standardOf(unit).descriptions();
}

std::vector<Object> missingStandardInfoObjects(const Catalog& catalog) {
    std::vector<Object> objects;
    const auto add = [&](const Standard& standard, InfoObjectKind kind, std::optional<TimeUnit> unit) {
        Object object{.name = Name(standard.name),
                      .descriptions = standard.descriptions(),
                      .definition = InfoObject{.kind = kind, .type = standard.type, .timeUnit = unit}};
        std::erase_if(object.descriptions,
                      [&](const auto& entry) { return std::ranges::count(catalog.languages(), entry.first) == 0; });
        if (catalog.matches({.name = object.name}).empty()) {
            objects.push_back(std::move(object));
        }
    };
    for (const TimeUnit unit : allValues<TimeUnit>()) {
        add(standardOf(unit), InfoObjectKind::Time, unit);
    }
    for (const Standard& unit : standardUnits) {
        add(unit, InfoObjectKind::Unit, std::nullopt);
    }
    return objects;
}

} // namespace tributary
