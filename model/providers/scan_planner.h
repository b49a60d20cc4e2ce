// Turns a provider's definition into the plan of a scan, with filters pushed down as far as they go.
#pragma once

#include "model/providers/stored_plan.h"

namespace tributary {

/// A plan with these readable fields, in this order. Throws as ProviderScan's constructor does.
ScanPlan planScanOf(const ScanContext& context, const Object& provider, std::span<const Name> columns,
                    const Filter& filter, Grain grain);

} // namespace tributary
