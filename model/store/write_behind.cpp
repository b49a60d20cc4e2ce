#include "model/store/write_behind.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <mutex>

namespace tributary {
namespace {

ssize_t writeAndHint(int file, const void* bytes, size_t count, off64_t offset) {
    constexpr unsigned writesPerHint = 256;
    thread_local unsigned writes = 0;
    if (++writes % writesPerHint == 0) {
        // Without a WAIT flag this neither waits nor consumes a write error, so the later sync still reports it.
        sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    }
    return pwrite64(file, bytes, count, offset);
}

} // namespace

void startWriteBehind() {
    static std::once_flag once;
    std::call_once(once, [] {
        // SQLite may lack or ignore this hook; jobs are then merely slower.
        sqlite3_vfs* vfs = sqlite3_vfs_find("unix");
        if (vfs != nullptr && vfs->iVersion >= 3 && vfs->xSetSystemCall != nullptr) {
            vfs->xSetSystemCall(vfs, "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(writeAndHint));
        }
    });
}

} // namespace tributary
