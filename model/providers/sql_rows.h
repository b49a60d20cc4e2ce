// Rows in memory that a user's SQL reads, with a hash index for each set of columns that it joins on.
#pragma once

#include "model/routine/routine.h"
#include "model/values/batch.h"

#include <map>
#include <span>

struct sqlite3_value;

namespace tributary {

class SqlNumbers;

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
        Cell cell(std::size_t column) const { return (*m_rows->m_columns[column])[m_rows->m_selection[m_position]]; }

    private:
        friend SqlRows;
        void skipOthers();

        const SqlRows* m_rows = nullptr;
        const Index* m_index = nullptr;
        std::uint32_t m_hash = 0;
        std::uint32_t m_position = 0;
    };

    explicit SqlRows(const SqlColumns& columns);

    /// Shows these rows of the columns, which must stay as they are meanwhile. No walk may be under way.
    void show(std::vector<const Column*> columns, std::vector<std::uint32_t> selection);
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

    Index indexOn(const IndexKey& key) const;

    std::vector<FieldType> m_types;
    std::vector<const Column*> m_columns;
    std::vector<std::uint32_t> m_selection;
    std::map<IndexKey, Index> m_indexes;
    IndexKey m_key; ///< Kept for its memory.
};

} // namespace tributary
