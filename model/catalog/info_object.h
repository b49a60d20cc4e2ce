// An InfoObject: a reusable field, and for a characteristic its master data.
#pragma once

#include "model/catalog/field.h"
#include "model/formula/time_units.h"

namespace tributary {

enum class InfoObjectKind : std::uint8_t { Characteristic, KeyFigure, Time, Unit };
constexpr auto keywordsOf(InfoObjectKind /*tag*/) {
    return std::array{"characteristic", "keyFigure", "time", "unit"};
}
QString labelOf(InfoObjectKind kind);

struct InfoObject {
    InfoObjectKind kind = InfoObjectKind::Characteristic;
    FieldType type{};

    /// Key figures only.
    Aggregation aggregation = Aggregation::Sum;
    Name unit{};         ///< The InfoObject that holds the currency or unit.
    QString fixedUnit{}; ///< Instead of `unit`.

    /// Time characteristics only.
    std::optional<TimeUnit> timeUnit{};

    /// The characteristics that come before this one in the key of its master data.
    std::vector<Field> compounding{};
    std::vector<Field> attributes{};
    bool texts = false;
    bool timeDependentTexts = false;
    bool hierarchies = false;

    bool has(Segment segment) const;
    /// What the bare name means as a provider: the first segment that it has.
    std::optional<Segment> mainSegment() const;
    bool operator==(const InfoObject&) const = default;
};

struct Object;
/// The master data of an InfoObject is stored in an ADSO for each segment that it has. These are derived, never saved.
std::vector<Object> segmentsOf(const Object& infoObject);

} // namespace tributary
