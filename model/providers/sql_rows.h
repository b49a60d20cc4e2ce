// Rows in memory that a user's SQL reads, with a hash index for each set of columns that it joins on.
#pragma once

#include "model/routine/routine.h"
#include "model/values/batch.h"

#include <map>
#include <span>

struct sqlite3_context;
struct sqlite3_value;

namespace tributary {

class SqlNumbers;

/// A column's type; unset for that of a step, whose cells are made by appendSqlValue().
using SqlCellType = std::optional<FieldType>;
std::vector<SqlCellType> cellTypesOf(const SqlColumns& columns);

void appendSqlValue(Column& column, sqlite3_value* value);
/// `lasts` says that the cell outlives the statement's run, so that SQLite need not copy it.
void giveSqlValue(sqlite3_context* context, const SqlCellType& type, Cell cell, bool lasts, SqlNumbers& numbers);

class SqlRows {
    struct Index;

public:
    /// `column = value`.
    struct Equality {
        std::size_t column = 0;
        sqlite3_value* value = nullptr;
    };

    /// Walks rows in their order.
    class Walk {
    public:
        bool atEnd() const { return m_position >= m_rows->m_selection.size(); }
        void next();
        std::uint32_t position() const { return m_position; }
        Cell cell(std::size_t column) const { return (*m_rows->m_columns[column])[m_rows->m_selection[m_position]]; }

    private:
        friend SqlRows;
        void skipOthers();

        const SqlRows* m_rows = nullptr;
        const Index* m_index = nullptr;
        std::uint32_t m_hash = 0;
        std::uint32_t m_position = 0;
    };

    explicit SqlRows(std::vector<SqlCellType> types) : m_types(std::move(types)) {}

    /// Shows these rows of the columns, which must stay as they are meanwhile. No walk may be under way.
    void show(std::vector<const Column*> columns, std::vector<std::uint32_t> selection);
    /// All rows, which is `count` of them.
    void show(const std::vector<Column>& columns, std::size_t count);
    /// The rows that meet the equalities, and perhaps a few more.
    Walk find(std::span<const Equality> equalities, const SqlNumbers& numbers);

private:
    /// A column, and whether it is compared as a number.
    using IndexKey = std::vector<std::pair<std::size_t, bool>>;
    struct Index {
        std::vector<std::uint32_t> firsts; ///< By bucket.
        std::vector<std::uint32_t> nexts;  ///< By position.
        std::vector<std::uint32_t> hashes;
    };

    Index indexOn(const IndexKey& key, const SqlNumbers& numbers) const;
    bool holdsNumbers(std::size_t column);

    std::vector<SqlCellType> m_types;
    std::map<std::size_t, bool> m_holdsNumbers; ///< For the columns of a step that have been searched.
    std::vector<const Column*> m_columns;
    std::vector<std::uint32_t> m_selection;
    std::map<IndexKey, Index> m_indexes;
    IndexKey m_key; ///< Kept for its memory.
};

} // namespace tributary
