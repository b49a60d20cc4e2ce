#include "model/store/write_behind.h"

#include <QFile>

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <condition_variable>
#include <mutex>

namespace tributary {
namespace {

thread_local bool writesBehind = false;

ssize_t writeAndHint(int file, const void* bytes, size_t count, off64_t offset) {
    constexpr unsigned writesPerHint = 128;
    thread_local unsigned writes = 0;
    if (writesBehind && ++writes % writesPerHint == 0) {
        // Without a WAIT flag this neither waits nor consumes a write error, so the later sync still reports it.
        sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    }
    return pwrite64(file, bytes, count, offset);
}

} // namespace

std::jthread syncLogInBackground(const QString& logPath) {
    return std::jthread([logPath](const std::stop_token& stop) {
        using namespace std::chrono_literals;
        // A descriptor of its own leaves any write error for SQLite's to report too. SQLite holds no lock on the log.
        QFile log(logPath);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any pause;
        for (qint64 synced = 0; !pause.wait_for(lock, stop, 5ms, [&] { return stop.stop_requested(); });) {
            if ((log.isOpen() || log.open(QIODevice::ReadOnly)) && std::exchange(synced, log.size()) != log.size()) {
                fdatasync(log.handle());
            }
        }
    });
}

void setWriteBehind(bool on) {
    writesBehind = on;
}

void prepareWriteBehind() {
    // SQLite may lack or ignore this hook; checkpoints are then merely slower.
    sqlite3_vfs* vfs = sqlite3_vfs_find("unix");
    if (vfs != nullptr && vfs->iVersion >= 3 && vfs->xSetSystemCall != nullptr) {
        vfs->xSetSystemCall(vfs, "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(writeAndHint));
    }
}

} // namespace tributary
