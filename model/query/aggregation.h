// From a scan to a cube: each core adds its part up in a hash table, and the tables are then merged.
#pragma once

#include "model/providers/provider_scan.h"
#include "model/query/cube.h"

namespace tributary::query {

/// Hands the scan as much of the filters as it can apply.
ScanChoice scanChoiceOf(const CubeRequest& request);
/// The scan has that choice.
Cube aggregate(ProviderScan& scan, const CubeRequest& request, const Job& job);

} // namespace tributary::query
