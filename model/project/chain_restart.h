// What a restart takes over from the run that it continues.
#pragma once

#include "model/catalog/catalog.h"
#include "model/store/chain_history.h"

namespace tributary {

/// Gives the `planned` steps what the `earlier` ones achieved, and appends those that ran but are no longer planned.
/// A step is the same while it does the same to the same object, whatever its name and place.
void takeOverSteps(std::vector<StepRun>& planned, std::vector<StepRun> earlier, const Catalog& catalog,
                   Database& database);

/// Lists the requests with the step, and in its log.
void noteRequests(StepRun& step, std::span<const Request> requests);

} // namespace tributary
