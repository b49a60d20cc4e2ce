// Which targets hold an ADSO's delta, and what they have yet to fetch.
#pragma once

#include "model/store/adso_store.h"

namespace tributary {

/// A filter as delta pointers keep it: the same through renames of fields, and in whatever order it is written.
QString selectionOf(const Filter& filter, std::span<const Field> fields);
/// The filter again, without the conditions on fields that are gone.
Filter filterOf(const QString& selection, std::span<const Field> fields);

struct DeltaReader {
    ObjectId dtp{};
    Name dtpName{};
    Name target{};
    std::optional<Tsn> holdsUpTo{}; ///< Unset before the first delta.
};

/// The deployed delta DTPs out of the ADSO.
std::vector<DeltaReader> deltaReadersOf(const AdsoStore& store);

/// The reader that lags furthest, among those that have started and can still catch up.
std::optional<DeltaReader> slowestReaderOf(const AdsoStore& store);

/// Throws Error::Code::Refused if a delta DTP has yet to fetch an inbound request up to this one.
void refuseUnfetchedInbound(const AdsoStore& store, Tsn upTo);

} // namespace tributary
