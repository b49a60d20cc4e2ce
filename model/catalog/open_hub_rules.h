// What follows from the definition of an Open Hub destination.
#pragma once

#include "model/catalog/object.h"

namespace tributary {

/// The table that it writes in a SQLite file.
QString destinationTableOf(const Object& hub);
/// The table in such a file that lists the deliveries.
inline constexpr auto deliveryLedger = "tributary_deliveries";

} // namespace tributary
