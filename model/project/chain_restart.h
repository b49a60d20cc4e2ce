// What a restart takes over from the run that it continues.
#pragma once

#include "model/catalog/catalog.h"
#include "model/project/loading.h"
#include "model/store/chain_history.h"

namespace tributary {

/// Gives the `planned` steps what the `earlier` ones achieved, and appends those that ran but are no longer planned.
/// A step is the same while it does the same to the same object, whatever its name and place.
void takeOverSteps(std::vector<StepRun>& planned, std::vector<StepRun> earlier, Database& database);

/// The loads that the step's DTP has completed since the step first started. A DTP commits file by file, and before
/// its step is written, so only its target can tell how far it got.
std::vector<Request> loadsOf(const StepRun& step, const ProjectFile& project, const Catalog& catalog);
/// The runs of the DTP that are left to do after these loads.
std::vector<LoadOptions> runsLeftAfter(std::span<const Request> loads, const Dtp& dtp, const ProjectFile& project,
                                       const Catalog& catalog);

} // namespace tributary
