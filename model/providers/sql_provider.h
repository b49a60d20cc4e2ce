// A provider or one table of an ADSO as a user's SQL reads it: straight from the project at first, and from memory once
// a join or a series of packages has asked often enough to pay for that.
#pragma once

#include "model/providers/provider_rows.h"
#include "model/providers/sql_rows.h"

namespace tributary {

/// A comparison that SQLite hands down as a hint. It still checks each row.
struct SqlHint {
    std::size_t column = 0;
    Comparison comparison = Comparison::Equal;
};

class SqlProvider {
public:
    /// `room` is how many more bytes may be held; providers share it.
    SqlProvider(ScanContext context, const SqlSource& source, std::size_t& room);

    const SqlColumns& columns() const { return m_columns; }
    /// The columns after these, 0INFOPROV and navigation attributes, are read only where they are named.
    std::size_t ownColumns() const { return m_ownColumns; }
    /// A provider that stores nothing has no key: it is always read whole, and its rows' numbers tell them apart.
    bool isStored() const { return m_store.has_value(); }
    /// The columns that tell stored rows apart.
    const std::vector<std::size_t>& identity() const { return m_identity; }
    /// Whether a condition on the column spares reading the whole table.
    bool boundsReading(std::size_t column) const;
    bool isLarge() const;

    /// Null where the rows are better read with stream(). `used` is SQLite's mask of the columns in use.
    SqlRows* held(quint64 used, std::span<const SqlHint> hints);
    std::unique_ptr<RowSource> stream(quint64 used, std::span<const SqlHint> hints, std::span<sqlite3_value*> values);
    void countStreamedRow() { ++m_effort; }

private:
    struct Holding {
        bool wasRead = false;
        bool isTooLarge = false;
        std::vector<Column> columns{};
        std::optional<SqlRows> rows{};
    };

    std::set<std::size_t> wantedBy(quint64 used) const;
    std::unique_ptr<RowSource> rows(const Filter& filter, const std::set<std::size_t>& wanted) const;
    void load(Holding& holding, quint64 used);

    ScanContext m_context;
    const Object* m_provider;
    std::optional<AdsoStore> m_store;
    std::optional<Table> m_table;
    std::vector<Field> m_fields;
    SqlColumns m_columns;
    std::size_t m_ownColumns = 0;
    std::vector<std::size_t> m_identity;
    std::vector<bool> m_boundsReading;
    std::size_t* m_room;
    std::int64_t m_effort = 0; ///< What streaming has cost so far, in rows.
    std::map<quint64, Holding> m_holdings;
};

} // namespace tributary
