// The time characteristics and units that every BW system has, ready to be added to a project.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// The type that the values of a time unit have.
FieldType typeOfTimeCharacteristic(TimeUnit unit);
/// The English and German names of a time unit.
Descriptions descriptionsOf(TimeUnit unit);

/// 0CALDAY, 0CURRENCY and the like, without ids, described in the catalog's languages. Those that it has are left out.
std::vector<Object> missingStandardInfoObjects(const Catalog& catalog);

} // namespace tributary
