// Tells whether a target has seen the same content before.
#pragma once

#include "model/base/job.h"
#include "model/store/adso_store.h"

namespace tributary {

std::int64_t fingerprintOfFile(const QString& path, const Job& job);
std::int64_t fingerprintOf(const AdsoStore& source);

} // namespace tributary
