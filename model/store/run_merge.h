// The records of many packages in key order; for one key in the order of the packages, then of the records.
#pragma once

#include "model/store/blocks.h"

namespace tributary {

class RunMerge {
public:
    RunMerge(Database& database, std::span<const Tsn> requests);

    bool atEnd() const { return m_heap.empty(); }
    /// Valid until advance().
    const Record& record() const { return m_runs[m_heap.front().run].record; }
    /// The index of the record's request.
    std::size_t request() const { return m_runs[m_heap.front().run].request; }
    /// Rises with the record's request and package.
    std::size_t run() const { return m_heap.front().run; }
    void advance();

private:
    struct Run {
        std::size_t request = 0;
        std::vector<BlockId> blocks{};
        std::size_t nextBlock = 0;
        std::string bytes{};
        std::string_view rest{};
        Record record{};
    };
    struct Head {
        UInt128 prefix;
        std::size_t run;
    };

    bool step(Head& head);
    bool comesBefore(const Head& one, const Head& other) const;

    BlockTable m_table;
    std::vector<Run> m_runs;
    std::vector<Head> m_heap;
};

} // namespace tributary
