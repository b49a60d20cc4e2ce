// Sends what DTPs have written into an Open Hub's store on to its file or table.
#pragma once

#include "model/base/job.h"
#include "model/catalog/object.h"
#include "model/store/connection.h"

namespace tributary {

/// Sends the committed requests that still have records, oldest first, then forgets those records and marks the
/// requests done. Call it outside a transaction. After a failure or a crash, the next call catches up, and no record
/// arrives twice. A request without a delta pointer is full: it replaces what the destination holds.
void deliver(const ProjectFile& project, Writer& writer, const Object& hub, const Job& job);

} // namespace tributary
