// The scenario steps that play the consumer of an Open Hub destination.
#pragma once

#include "tests/model/project/workspace.h"

namespace tributary::testing {

/// Unset for any other step.
std::optional<QStringList> performOpenHubStep(const Workspace& workspace, const Step& step);

} // namespace tributary::testing
