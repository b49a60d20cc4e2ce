// A bound on the memory that SQLite takes for one connection. Its own heap limit is process-wide and needs a count
// behind a lock; this one counts only on the thread that asks for it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace tributary {

struct SqlMemory {
    std::int64_t limit = std::numeric_limits<std::int64_t>::max();
    std::int64_t used = 0;
    bool isExceeded = false; ///< An allocation has been refused.
};

/// While it lives, what SQLite allocates and frees on this thread counts, and fails past the limit.
class SqlMemoryScope {
public:
    explicit SqlMemoryScope(SqlMemory& memory);
    SqlMemoryScope(const SqlMemoryScope&) = delete;
    SqlMemoryScope& operator=(const SqlMemoryScope&) = delete;
    ~SqlMemoryScope();

private:
    SqlMemory* m_outer;
};

} // namespace tributary
