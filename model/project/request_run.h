// What every way of making a request shares: its transaction, its guards and its log.
#pragma once

#include "model/files/record_file.h"
#include "model/flow/inbound.h"
#include "model/store/connection.h"

namespace tributary {

/// Runs `body` as one request in one transaction. A failure is listed in a transaction of its own.
Request runRequest(Writer& writer, const Object& adso, StoredRequest request,
                   const std::function<void(AdsoStore&, StoredRequest&)>& body);

/// Both throw Error::Code::NeedsConfirmation unless the user has confirmed.
void guardSums(const AdsoStore& store, StoredRequest& request, bool confirmed,
               const std::function<std::int64_t()>& fingerprint);
void guardSnapshot(const AdsoStore& store, const StoredRequest& request, bool confirmed);

void logRounding(Request& request, std::int64_t values);
void logColumns(Request& request, const RecordFile& file, std::span<const Field> fields);

Feed feedOf(RecordFile& file, const QString& path);

} // namespace tributary
