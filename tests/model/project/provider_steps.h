// The scenario steps for providers that store nothing.
#pragma once

#include "tests/model/project/workspace.h"

namespace tributary::testing {

/// Unset for any other step.
std::optional<QStringList> performProviderStep(const Workspace& workspace, const Step& step);

} // namespace tributary::testing
