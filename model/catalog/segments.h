// The fields that the segments of master data have besides the InfoObject's own, and how fields lean on InfoObjects.
#pragma once

#include "model/catalog/catalog.h"

#include <string_view>

namespace tributary {

/// Their ids are fixed; random ids lie far above them.
namespace segment_field {
inline constexpr FieldId value{1}; ///< The characteristic itself.
inline constexpr FieldId dateTo{2};
inline constexpr FieldId dateFrom{3};
inline constexpr FieldId language{4}; ///< Holds what languageKeyOf() gives.
inline constexpr FieldId shortText{5};
inline constexpr FieldId mediumText{6};
inline constexpr FieldId longText{7};
inline constexpr FieldId hierarchy{8};
inline constexpr FieldId node{9};
inline constexpr FieldId parent{10};
inline constexpr FieldId nodeName{11};
} // namespace segment_field

/// An interval without bounds, as BW writes it.
inline constexpr std::string_view earliestDate = "10000101";
inline constexpr std::string_view latestDate = "99991231";

QString labelOf(Segment segment);

/// Whether the provider is master data whose rows are valid from DATEFROM to DATETO, which ends its key.
bool isTimeDependent(const Object& provider);
/// Whether a load completes this field of master data where it is empty, so that it needs no rule or column.
bool fillsItself(const Field& field);
bool fillsItself(const Object& provider, const Field& field);
/// A hierarchy's node has a parent of this id where it has none, unless such a node exists: nothing, or only zeros.
bool meansNoParent(std::string_view parentId);
/// What files usually call a field of master data, besides its name.
QStringList otherHeadingsOf(const Field& field);

/// The ISO code in upper case, from SAP's one-letter key or from an ISO code in any case. Unset for other text.
std::optional<std::string> languageKeyOf(std::string_view text);
std::string languageKeyOf(const Language& language);

/// The InfoObject that the field names; null if it names none, or one that is missing.
const Object* infoObjectOf(const Field& field, const Catalog& catalog);
/// The field's own descriptions, and its InfoObject's in the other languages.
Descriptions descriptionsOf(const Field& field, const Catalog& catalog);
/// The field that holds one part of the compounding of the field at `index`. Of several, the nearest before it.
std::optional<std::size_t> compoundingFieldOf(std::span<const Field> fields, std::size_t index, const Field& part);

} // namespace tributary
