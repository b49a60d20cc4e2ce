#include "model/store/run_merge.h"

#include <algorithm>

namespace tributary {

RunMerge::RunMerge(Database& database, std::span<const Tsn> requests) : m_table(database) {
    for (std::size_t request = 0; request < requests.size(); ++request) {
        for (Package& package : m_table.packagesOf(requests[request])) {
            m_runs.push_back({.request = request, .blocks = std::move(package.blocks)});
        }
    }
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        if (Head head{0, run}; step(head)) {
            m_heap.push_back(head);
        }
    }
    // A sorted list is a heap.
    std::ranges::sort(m_heap, [this](const Head& one, const Head& other) { return comesBefore(one, other); });
}

bool RunMerge::step(Head& head) {
    Run& run = m_runs[head.run];
    if (run.rest.empty()) {
        if (run.nextBlock == run.blocks.size()) {
            std::string().swap(run.bytes);
            return false;
        }
        run.bytes.clear();
        m_table.read(run.blocks[run.nextBlock++], run.bytes);
        run.rest = run.bytes;
    }
    run.record = takeRecord(run.rest);
    head.prefix = prefixOf(run.record.key);
    return true;
}

bool RunMerge::comesBefore(const Head& one, const Head& other) const {
    if (one.prefix != other.prefix) {
        return one.prefix < other.prefix;
    }
    const int order = m_runs[one.run].record.key.compare(m_runs[other.run].record.key);
    return order != 0 ? order < 0 : one.run < other.run;
}

void RunMerge::advance() {
    Head head = m_heap.front();
    if (!step(head)) {
        head = m_heap.back();
        m_heap.pop_back();
        if (m_heap.empty()) {
            return;
        }
    }
    // One sift down; the standard heap would take a pop and a push.
    std::size_t at = 0;
    for (std::size_t child = 1; child < m_heap.size(); child = (2 * at) + 1) {
        child += child + 1 < m_heap.size() && comesBefore(m_heap[child + 1], m_heap[child]) ? 1U : 0U;
        if (!comesBefore(m_heap[child], head)) {
            break;
        }
        m_heap[at] = m_heap[child];
        at = child;
    }
    m_heap[at] = head;
}

} // namespace tributary
