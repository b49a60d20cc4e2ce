// The scenario steps for process chains.
#pragma once

#include "tests/model/project/workspace.h"

namespace tributary::testing {

/// What the step says or shows; unset if it is none of these.
std::optional<QStringList> performChainVerb(const Workspace& workspace, const Step& step, const Job& job);

} // namespace tributary::testing
