// Which fields tell the rows of a file apart. Both functions read the whole file as a load would, and throw as it
// would. Before images and deletions do not count, since they repeat a key on purpose.
#pragma once

#include "model/base/job.h"
#include "model/catalog/data_source.h"

namespace tributary {

/// The leading characteristics that are unique over the file, without those that add nothing to the ones before them.
/// Empty where no set of characteristics is unique.
std::vector<Name> proposeKey(const QString& path, const std::vector<Field>& fields, const FileSettings& settings,
                             const Job& job);

/// How many rows have the key of an earlier row, and would replace it.
std::int64_t countRepeatedKeys(const QString& path, const std::vector<Field>& fields, std::span<const Name> key,
                               const FileSettings& settings, const Job& job);

} // namespace tributary
