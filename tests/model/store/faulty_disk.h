// While it lives, it is SQLite's default file system, and lets a test step in before each write, sync and truncation.
#pragma once

#include <sqlite3.h>

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

namespace tributary::testing {

class FaultyDisk {
public:
    enum class Call : std::uint8_t { Write, Sync, Truncate };
    /// Gets the call's number, from 0. Any result but SQLITE_OK fails the call; half of a failed write gets through.
    using Fault = std::function<int(int, Call)>;

    /// No connection may outlive the disk.
    explicit FaultyDisk(Fault fault) : m_fault(std::move(fault)), m_real(sqlite3_vfs_find(nullptr)), m_vfs(*m_real) {
        current = this;
        m_vfs.zName = "faulty";
        m_vfs.xOpen = open;
        sqlite3_vfs_register(&m_vfs, 1);
    }
    ~FaultyDisk() {
        sqlite3_vfs_unregister(&m_vfs);
        sqlite3_vfs_register(m_real, 1);
        current = nullptr;
    }

    int calls() const { return m_calls; }

private:
    struct Methods : sqlite3_io_methods {
        const sqlite3_io_methods* real;
    };

    static const sqlite3_io_methods& real(sqlite3_file* file) {
        return *static_cast<const Methods*>(file->pMethods)->real;
    }
    static int ask(Call call) { return current->m_fault(current->m_calls++, call); }

    static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
        const int half = real(file).xWrite(file, bytes, size / 2, offset);
        const int result = half == SQLITE_OK ? ask(Call::Write) : half;
        return result == SQLITE_OK ? real(file).xWrite(file, bytes, size, offset) : result;
    }

    static int sync(sqlite3_file* file, int flags) {
        const int result = ask(Call::Sync);
        return result == SQLITE_OK ? real(file).xSync(file, flags) : result;
    }

    static int truncate(sqlite3_file* file, sqlite3_int64 size) {
        const int result = ask(Call::Truncate);
        return result == SQLITE_OK ? real(file).xTruncate(file, size) : result;
    }

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* granted) {
        const int result = current->m_real->xOpen(current->m_real, name, file, flags, granted);
        if (result == SQLITE_OK) {
            Methods methods{*file->pMethods, file->pMethods};
            methods.xWrite = write;
            methods.xSync = sync;
            methods.xTruncate = truncate;
            const std::scoped_lock lock(current->m_mutex);
            file->pMethods = &current->m_methods.try_emplace(file->pMethods, methods).first->second;
        }
        return result;
    }

    static inline FaultyDisk* current = nullptr;
    Fault m_fault;
    sqlite3_vfs* m_real;
    sqlite3_vfs m_vfs;
    std::atomic<int> m_calls = 0;
    std::mutex m_mutex;
    std::map<const sqlite3_io_methods*, Methods> m_methods;
};

} // namespace tributary::testing
