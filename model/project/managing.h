// What an ADSO holds, and the ways to take data out of it.
#pragma once

#include "model/base/job.h"
#include "model/catalog/adso.h"
#include "model/catalog/filter.h"
#include "model/store/project_file.h"
#include "model/store/request.h"

#include <variant>

namespace tributary {

/// How much of this ADSO's delta a DTP has fetched.
struct DeltaStatus {
    ObjectId dtp{};
    Name dtpName{};
    Name target{};
    std::optional<Tsn> holdsUpTo{}; ///< Unset before the first delta.
    std::int64_t pendingRequests = 0;
};

struct AdsoStatus {
    std::vector<Request> requests{};      ///< Oldest first.
    std::map<Table, std::int64_t> rows{}; ///< For each table that the ADSO has.
    std::vector<DeltaStatus> deltas{};
    std::int64_t dataVersion = 0; ///< Rises with every change of the rows.
};
AdsoStatus statusOf(const ProjectFile& project, ObjectId adso);

/// Deletes a load that is not activated (in a reporting-enabled staging ADSO, any load), or a failed request's entry.
struct DeleteRequest {
    Tsn request{};
    bool withDependants = false;
};
/// Undoes an activation and all later ones.
struct RollBack {
    std::optional<Tsn> activation{}; ///< Unset: the newest.
    bool withDependants = false;     ///< First takes the delta back out of the targets that hold it.
};
struct DeleteRows {
    Filter filter{};
};
struct DropPartition {
    std::size_t number = 1; ///< From 1.
};
/// Removes the change log and the load history of old activations, except what a delta DTP has yet to fetch.
struct CleanLog {
    int olderThanDays = 0;
};
struct DeleteAllData {};
/// Empties the active table of a reporting-enabled staging ADSO and fills it again from the inbound table.
struct Rebuild {};

using Removal = std::variant<DeleteRequest, RollBack, DeleteRows, DropPartition, CleanLog, DeleteAllData, Rebuild>;

/// What the removal would take away, a sentence each; empty if there is nothing. It changes nothing, and throws
/// what remove() would: Error::Code::Refused, or HeldByTarget where `withDependants` would help.
QStringList describe(const ProjectFile& project, ObjectId adso, const Removal& removal, const Job& job);
/// Carries the removal out in one transaction, and returns the same sentences.
QStringList remove(const ProjectFile& project, ObjectId adso, const Removal& removal, const Job& job);

struct FileSpace {
    std::int64_t bytes = 0;
    std::int64_t freeBytes = 0; ///< What compacting gives back, at least.
};
FileSpace spaceOf(const ProjectFile& project);
/// Rewrites the file without its free pages.
FileSpace compact(const ProjectFile& project, const Job& job);

} // namespace tributary
