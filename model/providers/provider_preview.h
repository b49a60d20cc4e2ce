// The first rows of a provider, for its editor.
#pragma once

#include "model/base/job.h"
#include "model/catalog/catalog.h"
#include "model/store/project_file.h"
#include "model/values/batch.h"

namespace tributary {

struct ProviderPreview {
    std::vector<Field> fields{}; ///< Its own, and for a composite then 0INFOPROV.
    Batch rows{};                ///< As `show` prints them.
    bool hasMore = false;
};

/// The provider and the catalog may hold drafts, as long as the stored fields that are read are deployed. Throws
/// Error::Code::InvalidModel for a provider with errors, and Refused for one that has no data to give.
ProviderPreview previewOf(const ProjectFile& project, const Catalog& catalog, const Object& provider, std::size_t rows,
                          const Job& job, const Filter& filter = {});

} // namespace tributary
