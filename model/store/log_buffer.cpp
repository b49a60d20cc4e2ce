#include "model/store/log_buffer.h"

#include <sqlite3.h>

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace tributary {
namespace {

/// SQLite's own VFS takes less than 128 KiB in one write.
constexpr std::size_t logBufferBytes = std::size_t{124} << 10U;

struct BufferedFile : sqlite3_file {
    std::vector<std::max_align_t> innerBytes{};
    bool isLog = false;
    bool justSynced = false;
    std::string pending{};
    sqlite3_int64 pendingAt = 0;

    sqlite3_file* inner() { return reinterpret_cast<sqlite3_file*>(innerBytes.data()); }
    sqlite3_int64 pendingEnd() const { return pendingAt + std::ssize(pending); }

    /// After a failure the bytes are gone, and so is their transaction.
    int flush() {
        const int size = static_cast<int>(pending.size());
        const int result = size == 0 ? SQLITE_OK : inner()->pMethods->xWrite(inner(), pending.data(), size, pendingAt);
        pending.clear();
        return result;
    }
};

BufferedFile& buffered(sqlite3_file* file) {
    return *static_cast<BufferedFile*>(file);
}

template <auto Method>
constexpr auto passedOn = [](sqlite3_file* file, auto... arguments) {
    sqlite3_file* inner = buffered(file).inner();
    return (inner->pMethods->*Method)(inner, arguments...);
};

template <auto Method>
constexpr auto afterFlush = [](sqlite3_file* file, auto... arguments) {
    const int result = buffered(file).flush();
    return result != SQLITE_OK ? result : passedOn<Method>(file, arguments...);
};

int writeBuffered(sqlite3_file* base, const void* bytes, int count, sqlite3_int64 offset) {
    BufferedFile& file = buffered(base);
    // SQLite may write the rest of a commit's padding after its sync.
    if (!file.isLog || std::exchange(file.justSynced, false)) {
        return afterFlush<&sqlite3_io_methods::xWrite>(base, bytes, count, offset);
    }
    const auto size = static_cast<std::size_t>(count);
    if (offset != file.pendingEnd() || file.pending.size() + size > logBufferBytes) {
        if (const int result = file.flush(); result != SQLITE_OK) {
            return result;
        }
        file.pendingAt = offset;
    }
    file.pending.append(static_cast<const char*>(bytes), size);
    return SQLITE_OK;
}

constexpr sqlite3_io_methods bufferedMethods = [] {
    using Methods = sqlite3_io_methods;
    Methods methods{};
    methods.iVersion = 2;
    // What is still pending at the end belongs to no commit.
    methods.xClose = [](sqlite3_file* file) {
        const int result = passedOn<&Methods::xClose>(file);
        std::destroy_at(&buffered(file));
        return result;
    };
    methods.xRead = [](sqlite3_file* file, void* bytes, int count, sqlite3_int64 offset) {
        return offset + count > buffered(file).pendingAt ? afterFlush<&Methods::xRead>(file, bytes, count, offset)
                                                         : passedOn<&Methods::xRead>(file, bytes, count, offset);
    };
    methods.xWrite = writeBuffered;
    methods.xTruncate = [](sqlite3_file* file, sqlite3_int64 size) {
        if (size <= buffered(file).pendingAt) {
            buffered(file).pending.clear();
        }
        return afterFlush<&Methods::xTruncate>(file, size);
    };
    methods.xSync = [](sqlite3_file* file, int flags) {
        buffered(file).justSynced = true;
        return afterFlush<&Methods::xSync>(file, flags);
    };
    methods.xFileSize = afterFlush<&Methods::xFileSize>;
    methods.xLock = passedOn<&Methods::xLock>;
    methods.xUnlock = passedOn<&Methods::xUnlock>;
    methods.xCheckReservedLock = passedOn<&Methods::xCheckReservedLock>;
    methods.xFileControl = passedOn<&Methods::xFileControl>;
    methods.xSectorSize = passedOn<&Methods::xSectorSize>;
    methods.xDeviceCharacteristics = passedOn<&Methods::xDeviceCharacteristics>;
    methods.xShmMap = passedOn<&Methods::xShmMap>;
    methods.xShmLock = passedOn<&Methods::xShmLock>;
    methods.xShmBarrier = passedOn<&Methods::xShmBarrier>;
    methods.xShmUnmap = passedOn<&Methods::xShmUnmap>;
    return methods;
}();

int openBuffered(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* memory, int flags, int* outFlags) {
    sqlite3_vfs* below = sqlite3_vfs_find(nullptr);
    auto* file = new (memory) BufferedFile{{nullptr}};
    file->innerBytes.resize((static_cast<std::size_t>(below->szOsFile) / sizeof(std::max_align_t)) + 1);
    file->isLog = (flags & SQLITE_OPEN_WAL) != 0;
    const int result = below->xOpen(below, name, file->inner(), flags, outFlags);
    if (file->inner()->pMethods != nullptr) {
        file->pMethods = &bufferedMethods;
    } else {
        // SQLite does not close a file without methods.
        std::destroy_at(file);
        new (memory) sqlite3_file{nullptr};
    }
    return result;
}

} // namespace

const char* bufferedLogVfs() {
    static const sqlite3_vfs* const registered = [] {
        static sqlite3_vfs vfs = *sqlite3_vfs_find("unix");
        vfs.zName = "tributary";
        vfs.szOsFile = sizeof(BufferedFile);
        vfs.xOpen = openBuffered;
        sqlite3_vfs_register(&vfs, 0);
        return &vfs;
    }();
    return registered->zName;
}

} // namespace tributary
