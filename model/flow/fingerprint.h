// Tells whether a target has seen the same content before.
#pragma once

#include "model/base/job.h"
#include "model/store/adso_store.h"

namespace tributary {

std::int64_t fingerprintOfFile(const QString& path, const Job& job);
/// 0 for empty text.
std::int64_t fingerprintOfText(const QString& text);
std::int64_t fingerprintOf(const AdsoStore& source);

} // namespace tributary
