// The fields that the segments of master data have besides the InfoObject's own.
#pragma once

#include "model/catalog/object.h"

namespace tributary {

/// Their ids are fixed; random ids lie far above them.
namespace segment_field {
inline constexpr FieldId value{1}; ///< The characteristic itself.
inline constexpr FieldId dateTo{2};
inline constexpr FieldId dateFrom{3};
inline constexpr FieldId language{4};
inline constexpr FieldId shortText{5};
inline constexpr FieldId mediumText{6};
inline constexpr FieldId longText{7};
} // namespace segment_field

/// Whether the provider is master data whose rows are valid from DATEFROM to DATETO, which ends its key.
bool isTimeDependent(const Object& provider);

} // namespace tributary
