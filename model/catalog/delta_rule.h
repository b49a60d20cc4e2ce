// What keeps a delta-fed target equal to its rebuild, and the warnings for models that cannot keep that rule.
#pragma once

#include "model/catalog/checker.h"
#include "model/catalog/flow_path.h"

namespace tributary {

bool hasSums(const FlowPath& path);

/// Whether a deleted source row may delete its target row: every source key field maps directly to a target key,
/// and no other transformation feeds the target. Otherwise its values are subtracted instead.
bool passesDeletions(const FlowPath& path);

/// A key or summed field of the target that the same source row now fills differently than it did on the `earlier`
/// path, which has the versions of the transformations and their ends that ran then.
/// `sourceLostValues`: a remodelling of the source has since rounded, cut or merged something.
std::optional<Name> fieldThatChangedItsValues(const FlowPath& earlier, const FlowPath& path, bool sourceLostValues);

void checkDeltaRule(Checker& checker, const FlowPath& path, const Filter& filter, DtpMode mode);

} // namespace tributary
