#include "model/store/connection.h"

#include "model/base/tr.h"
#include "model/store/write_behind.h"

#include <QDeadlineTimer>

#include <sqlite3.h>

namespace tributary {

using namespace std::chrono_literals;

Reader::Reader(const ProjectFile& project, const Job& job) : Database(project.path()) {
    // Not SQLITE_OPEN_READONLY: the last connection to close must be able to remove the -wal and -shm files.
    script("PRAGMA query_only = ON; BEGIN");
    stopOn(job.stop);
}

WriteLock::WriteLock(const ProjectFile& project, const Job& job) : m_file(project.path() + ".lock") {
    // Qt removes an old lock file only if nobody holds the system's lock on it, so a long job keeps its lock.
    m_file.setStaleLockTime(2s);
    const QDeadlineTimer deadline(3s);
    while (!m_file.tryLock(100ms)) {
        job.checkStop();
        if (m_file.error() != QLockFile::LockFailedError) {
            throw Error(Error::Code::Storage, Tr::tr("The project's folder is write-protected or full."),
                        {.file = project.path()});
        }
        if (deadline.hasExpired()) {
            throw Error(Error::Code::Busy,
                        Tr::tr("Another program is writing this project. Try again when it is done."),
                        {.file = project.path()});
        }
    }
}

Writer::Writer(const ProjectFile& project, const Job& job)
    : WriteLock(project, job), Database(project.path(), Log::Buffered), m_project(project) {
    script("PRAGMA synchronous = FULL; PRAGMA secure_delete = OFF; PRAGMA cache_size = -16384");
    stopOn(job.stop);
}

Writer::~Writer() {
    // A long reader can hold this up; the last connection to close finishes it.
    constexpr int patienceMilliseconds = 200;
    sqlite3_busy_timeout(handle(), patienceMilliseconds);
    setWriteBehind(true);
    sqlite3_wal_checkpoint_v2(handle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    setWriteBehind(false);
}

std::jthread Writer::begin() {
    script("BEGIN IMMEDIATE");
    return syncLogInBackground(m_project.path() + "-wal");
}

void Writer::eraseDeletedData() {
    script("PRAGMA secure_delete = ON");
}

} // namespace tributary
