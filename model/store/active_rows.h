// Reading and writing the rows of an active table.
#pragma once

#include "model/store/active_table.h"

#include <deque>
#include <set>

namespace tributary {

/// The fields that a reader needs, where it does not need all. It gets the key too; other cells are initial.
using WantedFields = std::optional<std::set<std::size_t>>;

/// A SELECT on the active table, whose rows arrive as cells.
class ActiveStatement {
public:
    ActiveStatement(Database& database, const ActiveTable& table, const QString& clauses,
                    const WantedFields& wanted = {});

    Statement& statement() { return m_statement; }
    /// Starts anew, with the key's values as the first parameters; returns the next parameter. The key must outlive the
    /// run.
    int restartAt(std::string_view key);
    bool step();
    /// Valid until the next step.
    Record record() const;
    std::span<const Cell> row() const { return m_row; }

private:
    const ActiveTable* m_table;
    std::vector<const Layout::Slot*> m_columns;
    Statement m_statement;
    std::vector<Cell> m_row;
    std::vector<std::string> m_scratch;
    mutable PackedRow m_packed;
    mutable bool m_isPacked = false;
};

class ActiveLookup {
public:
    ActiveLookup(Database& database, const ActiveTable& table);

    /// The row's data, valid until the next call.
    std::optional<std::string_view> find(std::string_view key);

private:
    ActiveStatement m_select;
};

/// The rows that a filter accepts, in key order. The key, the secondary indexes and the partitions bound the work.
class ActiveScan {
public:
    ActiveScan(Database& database, const ActiveTable& table, RowFilter filter = {},
               std::optional<std::size_t> onlyPartition = {}, WantedFields wanted = {});

    bool next();
    Record record() const { return m_heap.back()->record(); }
    std::span<const Cell> row() const { return m_heap.back()->row(); }
    /// How many rows SQLite has delivered so far, accepted or not.
    std::int64_t rowsRead() const { return m_rowsRead; }

private:
    bool stepToMatch(ActiveStatement& partition);

    RowFilter m_filter;
    std::deque<std::string> m_bounds;
    std::deque<ActiveStatement> m_partitions;
    std::vector<ActiveStatement*> m_heap; ///< Once started: a heap, followed by the current partition.
    bool m_started = false;
    std::int64_t m_rowsRead = 0;
};

class ActiveWriter {
public:
    ActiveWriter(Database& database, const ActiveTable& table);

    /// Takes packed records, one per key: N inserts a row, blank replaces one, D deletes one.
    /// Returns by how many rows the table has grown.
    std::int64_t apply(std::string_view records);

private:
    void insert(Statement& statement, std::span<const Record> records);
    Statement prepareInsert(std::size_t rows) const;

    Database* m_database;
    const ActiveTable* m_table;
    std::size_t m_rowsPerInsert;
    Statement m_replace;
    Statement m_delete;
    std::optional<Statement> m_insertMany;
    std::vector<Record> m_pending;
    std::vector<Cell> m_row;
};

} // namespace tributary
