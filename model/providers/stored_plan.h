// The leaves of a scan that read what the project stores.
#pragma once

#include "model/providers/scan_plan.h"

namespace tributary {

/// Whether a reader needs a provider's very rows, or only adds their key figures up as each field says.
enum class Grain : std::uint8_t { Exact, Any };

/// What reporting sees of an ADSO or of master data; of an ADSO without an active table, its inbound records. The
/// filter is on these fields. Where one of the `followers` holds the ADSO's delta, it gives only what that one has yet
/// to fetch. Throws Error::Code::NotFound or Stale where the fields are not deployed as they are here.
ScanPlan storedPlan(const ScanContext& context, const Object& provider, std::vector<Field> fields, const Filter& filter,
                    Grain grain, std::span<const ObjectId> followers = {});

} // namespace tributary
