// The part of remodelling that rewrites every stored record: for a new key, changed types or dropped fields.
#pragma once

#include "model/store/adso_store.h"
#include "model/store/remodel.h"

namespace tributary {

/// Moves the active rows and all stored records from `from` to `to`, which is the same object with a new active table.
void rewriteRecords(const AdsoStore& from, AdsoStore& to, Remodelled& result, const Job& job);

} // namespace tributary
