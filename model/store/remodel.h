// Carries an ADSO's rows, waiting requests and history over to a new definition, in the caller's transaction.
#pragma once

#include "model/base/job.h"
#include "model/catalog/object.h"
#include "model/store/sqlite.h"

namespace tributary {

struct Remodelled {
    QStringList notes{};
    /// What was lost or merged. Unless the user has confirmed it, the caller must not commit.
    QStringList losses{};
};

/// The caller has dropped the old definition's view. With no `after`, the object is removed.
Remodelled remodel(Database& database, const Object& before, const Object* after, const Job& job);

} // namespace tributary
