// The changes that the designer makes to a query, as functions of plain values.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

enum class DesignArea : std::uint8_t { Rows, Columns, Free, KeyFigures, Filter, Variables, Provider };
inline constexpr std::array queryAreas{DesignArea::Rows,       DesignArea::Columns, DesignArea::Free,
                                       DesignArea::KeyFigures, DesignArea::Filter,  DesignArea::Variables};
QString labelOf(DesignArea area);

/// Something in a query, or on offer by its provider. In the filter, it is all restrictions on one characteristic.
/// Without a name it is the area itself.
struct DesignElement {
    DesignArea area = DesignArea::Provider;
    Name name{};

    bool isOnAxis() const { return area <= DesignArea::Free; }
    bool operator==(const DesignElement&) const = default;
};

/// Null if there is none of that name.
template <typename Items>
auto* itemNamed(Items& items, const Name& name) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}
QueryCharacteristic* characteristicIn(Query& query, const Name& field);

std::vector<Name> namesIn(const Query& query, DesignArea area);
/// Moves the element before the one at `position`, or to the end. Characteristics, key figures and variables that the
/// query lacks are added.
void placeElement(Query& query, const DesignElement& element, std::size_t position = SIZE_MAX);
/// A variable takes its restrictions along.
void removeElement(Query& query, const DesignElement& element);
/// For key figures and variables; their uses in the query follow.
void renameElement(Query& query, const DesignElement& element, const Name& name);

/// Each once, in their order.
std::vector<Name> restrictedFields(const std::vector<Restriction>& restrictions);
std::vector<Restriction> restrictionsOn(const std::vector<Restriction>& restrictions, const Name& field);
void replaceRestrictions(std::vector<Restriction>& restrictions, const Name& field, const std::vector<Restriction>& by);

/// The variables of the filter and the key figures, reusable ones too, each with a characteristic that it restricts.
std::map<Name, Name> restrictingVariables(const Query& query, const Catalog& catalog);
/// Adds those of them that the query lacks, as `known` defines them.
void declareVariables(Query& query, const Catalog& catalog, const std::vector<Variable>& known);

} // namespace tributary
