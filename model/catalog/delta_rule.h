// What keeps a delta-fed target equal to its rebuild, and the warnings for models that cannot keep that rule.
#pragma once

#include "model/catalog/checker.h"

namespace tributary {

/// The source fields that fill the target's key directly, sorted.
std::vector<Name> keySources(const Transformation& transformation, const Adso& target);

/// Whether a deleted source row may delete its target row: every source key field maps directly to a target key,
/// and no other transformation feeds the target. Otherwise its values are subtracted instead.
bool passesDeletions(const Transformation& transformation, const Ends& ends, const Catalog& catalog);

/// A key or summed field of the target that the same source row now fills differently than it did under `earlier`,
/// which holds the versions of the transformation and its ends that ran then.
/// `sourceLostValues`: a remodelling of the source has since rounded, cut or merged something.
std::optional<Name> fieldThatChangedItsValues(const Catalog& earlier, const Transformation& transformation,
                                              const Ends& ends, bool sourceLostValues);

void checkDeltaRule(Checker& checker, const Transformation& transformation, const Ends& ends, DtpMode mode);

} // namespace tributary
