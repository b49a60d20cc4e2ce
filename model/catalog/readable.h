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
    /// The InfoObject or the Open ODS view that has the attributes and texts of its values, if any,
    ObjectId master{};
    std::vector<Name> key{}; ///< and the fields that find them there: its compounding, and last the field itself.
};

/// Its own fields in their order, then the others. For an InfoObject, pass the segment, as Catalog::provider() gives
/// it. It takes definitions with errors and cycles.
std::vector<ReadableField> readableFields(const Object& provider, const Catalog& catalog);
/// Null if there is none of that name.
const ReadableField* findReadable(std::span<const ReadableField> fields, const Name& name);
/// The fields as such; all of them, or those of one kind.
std::vector<Field> plainFields(std::span<const ReadableField> fields, std::optional<ReadableField::Kind> kind = {});

/// 0INFOPROV.
const Field& infoProviderField();
/// BASE__ATTRIBUTE.
Name navigationName(const Name& base, const Name& attribute);
/// The fields that find one value's attributes or texts in an InfoObject or an Open ODS view.
std::vector<Field> masterKeyOf(const Object& master);

} // namespace tributary
