// The fast way through an active table: SQLite calls a function with each row's values, and no row is a result.
#pragma once

#include "model/providers/scan_plan.h"
#include "model/store/adso_store.h"

namespace tributary {

/// SQLite passes at most 127 arguments.
inline constexpr std::size_t maxActiveBatchFields = 120;

/// The lane's share of the active rows, with these fields; null if it has none. The filter only spares work: rows that
/// it refuses may come too. The store is the lane's, and must outlive the batches.
Batches activeBatches(const AdsoStore& store, std::span<const std::size_t> fields, const RowFilter& filter,
                      const Lane& lane, const Job& job);

} // namespace tributary
