// Which files a delta DTP has yet to fetch. A file is known by its path from the project, and its content.
#pragma once

#include "model/base/job.h"
#include "model/store/project_file.h"
#include "model/store/request_table.h"

namespace tributary {

class FileDelta {
public:
    /// `fetched` are the loads that this delta has made so far.
    FileDelta(ProjectFile project, std::vector<StoredRequest> fetched);

    /// How to know the file again; unset if it was fetched as it is now. A file that has changed since is new, but
    /// where loading it again could double records or undo later files, that needs a confirmation.
    /// `keepsEachRecord`: the target merges no records by key.
    std::optional<FileMark> markIfNew(const QString& path, bool keepsEachRecord, bool confirmed, const Job& job) const;

private:
    ProjectFile m_project;
    std::vector<StoredRequest> m_fetched;
    std::map<QString, std::size_t> m_byName; ///< The latest load of each file.
};

} // namespace tributary
