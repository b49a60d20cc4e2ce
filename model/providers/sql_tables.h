// Shows ADSOs' tables to a user's SQL as virtual tables, on a connection that holds nothing else.
#pragma once

#include "model/providers/sql_numbers.h"
#include "model/store/adso_store.h"

#include <deque>

namespace tributary {

/// Must outlive the connection that it serves.
class SqlTables {
public:
    struct Source {
        AdsoStore store;
        std::optional<Table> table;
        std::vector<Field> fields;
    };

    /// Attaches a schema for each kind of table.
    void install(Database& connection);
    /// Adds the ADSO's tables under its name.
    void add(Database& connection, const AdsoStore& store);

    const Source& source(std::size_t index) const { return m_sources.at(index); }
    SqlNumbers& numbers() { return m_numbers; }

private:
    std::deque<Source> m_sources;
    SqlNumbers m_numbers;
};

/// The decimals that a column's declared type names; unset for FLTP, and 0 for any other or none.
std::optional<int> declaredDecimals(const char* declaredType);

} // namespace tributary
