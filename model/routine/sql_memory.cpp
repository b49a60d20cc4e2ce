#include "model/routine/sql_memory.h"

#include <QtGlobal>

#include <sqlite3.h>

#include <utility>

namespace tributary {
namespace {

sqlite3_mem_methods systemAllocator{};
thread_local SqlMemory* countedMemory = nullptr;

/// Books the growth, unless it passes the limit.
bool mayGrow(SqlMemory& memory, std::int64_t growth) {
    if (growth > 0 && memory.used + growth > memory.limit) {
        memory.isExceeded = true;
        return false;
    }
    memory.used += growth;
    return true;
}

// SQLite rounds sizes up before it asks, and xSize() may report a little more still. Booking the difference afterwards
// keeps the count from drifting.
void* countedMalloc(int size) {
    SqlMemory* memory = countedMemory;
    if (memory != nullptr && !mayGrow(*memory, size)) {
        return nullptr;
    }
    void* block = systemAllocator.xMalloc(size);
    if (memory != nullptr) {
        memory->used += (block != nullptr ? systemAllocator.xSize(block) : 0) - size;
    }
    return block;
}

void* countedRealloc(void* old, int size) {
    SqlMemory* memory = countedMemory;
    if (memory == nullptr) {
        return systemAllocator.xRealloc(old, size);
    }
    const int oldSize = systemAllocator.xSize(old);
    if (!mayGrow(*memory, size - oldSize)) {
        return nullptr;
    }
    void* block = systemAllocator.xRealloc(old, size);
    memory->used += (block != nullptr ? systemAllocator.xSize(block) : oldSize) - size;
    return block;
}

void countedFree(void* block) {
    if (SqlMemory* memory = countedMemory) {
        memory->used -= systemAllocator.xSize(block);
    }
    systemAllocator.xFree(block);
}

bool installCounting() {
    if (sqlite3_config(SQLITE_CONFIG_GETMALLOC, &systemAllocator) != SQLITE_OK) {
        return false;
    }
    sqlite3_mem_methods counting = systemAllocator;
    counting.xMalloc = countedMalloc;
    counting.xRealloc = countedRealloc;
    counting.xFree = countedFree;
    // SQLite's own count takes a process-wide lock at each allocation, for which a job's two threads would queue.
    return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0) == SQLITE_OK &&
           sqlite3_config(SQLITE_CONFIG_MALLOC, &counting) == SQLITE_OK;
}

/// SQLite takes an allocator only before its first use, whoever makes that.
const bool countsMemory = installCounting();

} // namespace

SqlMemoryScope::SqlMemoryScope(SqlMemory& memory) : m_outer(std::exchange(countedMemory, &memory)) {
    if (!countsMemory) {
        qFatal("SQLite was in use before its allocator could be set");
    }
}

SqlMemoryScope::~SqlMemoryScope() {
    countedMemory = m_outer;
}

} // namespace tributary
