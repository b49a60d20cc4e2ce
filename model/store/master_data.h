// Activation of master data, where a record may change other rows than its own. It runs in the caller's transaction.
#pragma once

#include "model/store/remodel.h"
#include "model/store/row_groups.h"

namespace tributary {

/// Activates the loads that wait in a segment, and returns the activation, which it has stored.
/// Throws Error::Code::BadValue for a hierarchy that is no tree.
StoredRequest activateMasterData(AdsoStore& store, const Job& job);

/// After remodelling: cuts intervals that have come to overlap, and gives each attribute that is no longer
/// time-dependent its latest value throughout. What changes is logged as an activation, and listed as a loss.
void settleIntervals(AdsoStore& store, Remodelled& result, const Job& job);

/// A record of a load.
struct LoadedRecord {
    std::string key;
    std::string data;
    RecordMode mode;
    Origin origin;
    const StoredRequest* load;
};

/// What a group of rows becomes through its records, which come in the order in which they were loaded.
RowGroup withIntervals(const AdsoStore& store, const RowGroup& before, std::span<const LoadedRecord> records);
RowGroup withNodes(const AdsoStore& store, const RowGroup& kept, std::span<const LoadedRecord> records);

} // namespace tributary
