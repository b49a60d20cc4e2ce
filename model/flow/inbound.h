// Writes batches into an ADSO as one load request, in the caller's transaction.
#pragma once

#include "model/base/job.h"
#include "model/store/key_merge.h"

namespace tributary {

/// What a load reads.
struct Feed {
    /// Replaces the batch, whose columns are the ADSO's fields; false at the end.
    std::function<bool(Batch&)> next;
    /// How far it is, of how much.
    std::function<std::pair<std::int64_t, std::int64_t>()> progress;
    Place source;
    /// Whether `next` may run on another thread; it must then not use the writer's connection.
    bool parallel = true;
};

/// Stores the feed's records under the request, whose updates are set, and sets its counts and status.
/// A direct-update ADSO applies them at once, requiring `keys` of them.
void writeInbound(AdsoStore& store, const Feed& feed, StoredRequest& request, const Job& job,
                  MergeOptions::Keys keys = MergeOptions::Keys::Any);

} // namespace tributary
