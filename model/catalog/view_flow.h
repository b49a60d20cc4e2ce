// The three objects that store what an Open ODS view shows: ADSO, transformation and DTP.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

struct ViewFlow {
    ObjectId adso{};
    ObjectId transformation{};
    ObjectId dtp{};
};

/// With the view's keys the ADSO is a snapshot, which each run brings up to date. Without, it is a staging ADSO, which
/// keeps every record. An empty name is made from the view's. Throws Error::Code::Refused for a name that is taken.
ViewFlow addViewFlow(Catalog& catalog, ObjectId view, const Name& adsoName = {});

} // namespace tributary
