// The two ways into a project: any number of readers, and one writer.
#pragma once

#include "model/base/job.h"
#include "model/store/project_file.h"
#include "model/store/sqlite.h"

#include <QLockFile>
#include <QScopeGuard>

#include <thread>

namespace tributary {

/// Sees the project as it was at its first statement, whatever is written meanwhile.
class Reader : public Database {
public:
    explicit Reader(const ProjectFile& project, const Job& job = {});
};

/// Keeps other writers, in this process or another, out of a project.
class WriteLock {
public:
    /// Waits briefly, then throws Error::Code::Busy.
    WriteLock(const ProjectFile& project, const Job& job);

private:
    QLockFile m_file;
};

class Writer : private WriteLock, public Database {
public:
    Writer(const ProjectFile& project, const Job& job);
    /// Moves what was committed from the write-ahead log into the project file, so that a copy of it is whole.
    ~Writer();

    const ProjectFile& project() const { return m_project; }

    /// Commits what `body` does durably, or nothing if it throws.
    template <typename Body>
    void transact(const Body& body) {
        const auto end = qScopeGuard([this] { rollBack(); });
        const std::jthread syncing = begin();
        body();
        script("COMMIT");
    }

    /// From now on, overwrites what is deleted.
    void eraseDeletedData();

private:
    std::jthread begin();

    ProjectFile m_project;
};

} // namespace tributary
