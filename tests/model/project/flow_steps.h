// The scenario steps around DTPs: their details, their files, their error stack and their simulation.
#pragma once

#include "tests/model/project/workspace.h"

namespace tributary::testing {

/// Unset if the step is none of these.
std::optional<QStringList> performFlowStep(const Workspace& workspace, const Step& step, const Job& job);

} // namespace tributary::testing
