// Getting data into an ADSO: loads, DTPs, activation and direct writes. All run the deployed definitions.
// A failed or cancelled operation changes no data, and is listed among the ADSO's requests.
#pragma once

#include "model/base/job.h"
#include "model/catalog/data_source.h"
#include "model/store/project_file.h"
#include "model/store/request.h"

namespace tributary {

struct LoadOptions {
    QString file{}; ///< For a DTP: instead of the DataSource's file.
    FileSettings settings{};
    /// Goes on where Error::Code::NeedsConfirmation would stop: the same file again into sums, an empty snapshot.
    bool confirmed = false;
};

/// Loads a file whose columns match the ADSO's fields by name.
Request loadFile(const ProjectFile& project, ObjectId adso, const LoadOptions& options, const Job& job);
/// The load requests made: one for each file, and none where a delta DTP finds nothing new.
std::vector<Request> runDtp(const ProjectFile& project, ObjectId dtp, const LoadOptions& options, const Job& job);

struct ActivationOptions {
    bool each = false;         ///< One activation per load.
    bool parallel = true;      ///< The result is the same either way.
    std::optional<Tsn> upTo{}; ///< The last load to take; unset takes all.
};
/// The activations made; none where nothing waits or the kind does not activate.
std::vector<Request> activate(const ProjectFile& project, ObjectId adso, const ActivationOptions& options,
                              const Job& job);

enum class Write : std::uint8_t {
    Insert, ///< Fails if a key exists.
    Modify, ///< Overwrites the given fields, and adds the row if its key is new.
    Delete, ///< Fails if a key does not exist.
};
constexpr auto keywordsOf(Write /*tag*/) {
    return std::array{"insert", "modify", "delete"};
}

/// Values as text, in the notation of `show`. Every key field must be among the fields.
struct Rows {
    std::vector<Name> fields{};
    std::vector<QStringList> values{};
};

/// The API of a direct-update ADSO: changes rows by key, all or nothing.
Request writeRows(const ProjectFile& project, ObjectId adso, Write write, const Rows& rows, const Job& job);
Request writeFile(const ProjectFile& project, ObjectId adso, Write write, const LoadOptions& options, const Job& job);

} // namespace tributary
