// Deleting rows selectively, cleaning the change log, and deleting all data. Each says what it removes, and
// removes it, in the caller's transaction, only with Effect::Remove.
#pragma once

#include "model/base/job.h"
#include "model/store/adso_store.h"

namespace tributary {

enum class Effect : std::uint8_t { Describe, Remove };

struct Selection {
    Filter filter{};
    std::optional<std::size_t> partition{}; ///< From 0; it bounds the search for the filter's rows.
};

/// The rows of a partition, counted from 1.
Selection selectionOfPartition(const AdsoStore& store, std::size_t number);

/// `committed` is a connection that does not see this deletion.
QStringList deleteRows(AdsoStore& store, Database& committed, const Selection& selection, Effect effect,
                       const Job& job);
QStringList cleanLog(AdsoStore& store, int olderThanDays, Effect effect, const Job& job);
QStringList deleteAllData(AdsoStore& store, Effect effect);

/// Ends the history of these activations: their log, and the records of their loads.
void forgetHistory(AdsoStore& store, Tsn upTo, const Job& job);

} // namespace tributary
