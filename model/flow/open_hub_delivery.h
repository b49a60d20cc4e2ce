// Sends what DTPs have written into an Open Hub's store on to its file or table.
#pragma once

#include "model/base/job.h"
#include "model/catalog/object.h"
#include "model/store/connection.h"

namespace tributary {

/// Sends the committed requests that still have records, oldest first, then forgets those records.
/// Call it outside a transaction. After a failure or a crash, the next call catches up, and no record
/// arrives twice. Requests without a delta pointer are full: together they replace what the destination holds.
void deliver(const ProjectFile& project, Writer& writer, const Object& hub, const Job& job);

/// Call it before a run. What a failed full run has left may be only part of the data, and must not join the new data.
void dropUndeliveredFullRequests(Writer& writer, const Object& hub, const Job& job);

} // namespace tributary
