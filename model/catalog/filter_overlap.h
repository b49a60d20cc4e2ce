// Whether two filters can select the same record.
#pragma once

#include "model/catalog/filter.h"

namespace tributary {

/// True only where one field proves that no row passes both. A filter with errors proves nothing.
bool areDisjoint(const Filter& one, const Filter& other, std::span<const Field> fields);

} // namespace tributary
