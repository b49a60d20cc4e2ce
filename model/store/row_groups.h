// Active rows that share the first fields of their key: the intervals or texts of one value, or one hierarchy.
#pragma once

#include "model/store/activation.h"

namespace tributary {

/// For a store that exists, and has no partitions.
class GroupReader {
public:
    GroupReader(const AdsoStore& store, std::size_t keyFields);

    /// Starts on the group of this row, of which only those key fields count. They must outlive the walk.
    void start(std::span<const Cell> row);
    /// In key order.
    bool next() { return m_select.step(); }
    std::span<const Cell> row() const { return m_select.row(); }
    Record record() const { return m_select.record(); }

private:
    std::span<const Layout::Slot> m_keys;
    ActiveStatement m_select;
};

/// The data of packed rows by their keys.
using RowGroup = std::map<std::string, std::string>;

/// Replaces whole groups in the active table, and logs the differences as one activation.
class GroupWriter {
public:
    GroupWriter(AdsoStore& store, StoredRequest& activation);

    /// Groups come in key order. Nothing is written before flush().
    void replace(const RowGroup& before, const RowGroup& after);
    bool isFull() const { return m_changes.rows.size() >= Batch::usualBytes; }
    /// At the end it also sets the activation's counts.
    void flush(bool atEnd);

private:
    AdsoStore& m_store;
    StoredRequest& m_activation;
    ChangeBuilder m_builder;
    ActiveWriter m_writer;
    Changes m_changes;
};

} // namespace tributary
