// The fields that queries, composites and grids can read from any provider.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

struct ReadableField {
    enum class Kind : std::uint8_t {
        Own,
        Part,       ///< 0INFOPROV: the provider that a row stems from.
        Navigation, ///< FIELD__ATTRIBUTE: an attribute of a field's InfoObject, or of what it is associated with.
    };

    Field field{}; ///< Its role is always set.
    Kind kind = Kind::Own;
    Name base{};       ///< For a navigation attribute: the field that leads to it,
    ObjectId holder{}; ///< the provider that has it,
    Name attribute{};  ///< and its name there.
};

/// Its own fields in their order, then the others. For an InfoObject, pass the segment, as Catalog::provider() gives
/// it. It takes definitions with errors and cycles.
std::vector<ReadableField> readableFields(const Object& provider, const Catalog& catalog);

} // namespace tributary
