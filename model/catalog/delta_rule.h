// What keeps a delta-fed target equal to its rebuild, and the warnings for models that cannot keep that rule.
#pragma once

#include "model/catalog/checker.h"

namespace tributary {

/// Whether a deleted source row may delete its target row: every source key field maps directly to a target key,
/// and no other transformation feeds the target. Otherwise its values are subtracted instead.
bool passesDeletions(const Transformation& transformation, const Ends& ends, const Catalog& catalog);

void checkDeltaRule(Checker& checker, const Transformation& transformation, const Ends& ends, DtpMode mode);

} // namespace tributary
