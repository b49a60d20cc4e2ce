// The scenario steps for queries and key figures.
#pragma once

#include "model/query/query_run.h"
#include "tests/model/project/workspace.h"

namespace tributary::testing {

/// From the block of a `query` step.
Query queryFrom(const QString& provider, const QStringList& lines);
/// A run of the deployed query.
QueryRun runOf(const Workspace& workspace, const QString& name);

/// What the step says or shows; unset if it is none of these.
std::optional<QStringList> performQueryStep(const Workspace& workspace, const Step& step, const Job& job);

} // namespace tributary::testing
