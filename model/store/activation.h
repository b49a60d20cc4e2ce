// Writing what a merge finds: the active table and the change log. All of it runs in the caller's transaction.
#pragma once

#include "model/base/job.h"
#include "model/store/key_merge.h"
#include "model/store/packages.h"

namespace tributary {

/// Changes of some keys, ready to be written.
struct Changes {
    std::string rows; ///< For ActiveWriter.
    std::vector<Block> log;
};

/// Turns rows before and after into Changes, and counts them. It needs no connection.
class ChangeBuilder {
public:
    explicit ChangeBuilder(const AdsoStore& store);

    void add(Changes& out, std::string_view key, std::optional<std::string_view> before,
             std::optional<std::string_view> after);
    /// Hands over the log blocks that are finished; at the end, all.
    void flush(Changes& out, bool atEnd);

    const KeyCounts& counts() const { return m_counts; }
    std::int64_t logRecords() const { return m_log ? m_log->records() : 0; }

private:
    const Layout& m_layout;
    std::optional<LogBuilder> m_log;
    KeyCounts m_counts;
    std::string m_negated;
};

/// How a merge reads. By default it uses the writer's connection, and so sees uncommitted loads.
struct MergeReading {
    /// A second connection that sees the loads and the active table. A snapshot needs it: it walks the table that it
    /// changes.
    Database* committed = nullptr;
    /// Merges on a second core, through `committed`.
    bool parallel = false;
};

/// Applies the loads to the active table and logs under `request`, whose counts it sets.
void applyLoads(AdsoStore& store, std::span<const StoredRequest> loads, MergeOptions options, StoredRequest& request,
                MergeReading reading, const Job& job);

/// Activates waiting loads as one activation. Refused where that would empty an inbound table too early.
void activateLoads(AdsoStore& store, std::span<StoredRequest> loads, StoredRequest& activation, MergeReading reading,
                   const Job& job);

/// Fills the active table anew from the activated loads of a reporting-enabled staging ADSO.
void rebuildActive(AdsoStore& store, const Job& job);

/// Takes one activation back out of the active table, by its log.
void undoActivation(AdsoStore& store, const Request& activation, const Job& job);

} // namespace tributary
