// Reading, saving and deploying a project's objects.
#pragma once

#include "model/base/job.h"
#include "model/catalog/catalog.h"
#include "model/store/project_file.h"

namespace tributary {

struct Definitions {
    Catalog deployed; ///< What runs and is exported.
    Catalog saved;    ///< The same with the saved drafts laid over it: added, changed and removed objects.
};

Definitions readDefinitions(const ProjectFile& project);
Catalog readDeployed(const ProjectFile& project);

/// Counters that rise with every committed change, also by other processes. Cheap enough to poll.
struct Revision {
    std::int64_t definitions = 0;
    std::int64_t data = 0;

    bool operator==(const Revision&) const = default;
};
Revision revisionOf(const ProjectFile& project);

/// Stores the languages, and these objects as `working` has or lacks them, as drafts, whatever their problems.
void saveDrafts(const ProjectFile& project, const Catalog& working, std::span<const ObjectId> ids, const Job& job);

enum class DataLoss : std::uint8_t { Refuse, Allow };

/// Makes these objects, as `working` has or lacks them, the versions that run, and drops their drafts; all or nothing.
/// Deployed dependants follow renames, and stored data is remodelled. Returns notes on what happened to that data.
/// Throws Error::Code::InvalidModel, or NeedsConfirmation with counts and examples of what would be lost.
QStringList deploy(const ProjectFile& project, const Catalog& working, std::span<const ObjectId> ids, DataLoss dataLoss,
                   const Job& job);

struct Applied {
    std::size_t objects = 0;
    QStringList notes{}; ///< On stored data, and the objects' remaining errors and warnings.
};
/// Adds or replaces the objects of a model file, and deploys them.
Applied applyModel(const ProjectFile& project, const QString& modelFile, DataLoss dataLoss, const Job& job);

/// Makes a project with the bundled model, its files beside it, and its data loaded and activated.
ProjectFile createExample(const QString& path, const Job& job);

} // namespace tributary
