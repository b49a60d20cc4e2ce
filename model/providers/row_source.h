// Any of an ADSO's tables, or what reporting sees, as rows to walk through.
#pragma once

#include "model/catalog/sql_names.h"
#include "model/store/active_rows.h"
#include "model/store/adso_store.h"
#include "model/store/blocks.h"

namespace tributary {

/// The technical key and the mode of an inbound or change-log row.
struct RowAddress {
    Tsn request{};
    std::int64_t package = 0;
    std::int64_t record = 0;
    RecordMode mode = RecordMode::After;
};

/// The store must outlive its sources.
class RowSource {
public:
    virtual ~RowSource() = default;

    virtual bool next() = 0;
    /// A cell for each of the ADSO's fields, valid until next().
    virtual std::span<const Cell> row() const = 0;
    /// Empty for an active row.
    virtual RowAddress address() const { return {}; }
};

/// In key order.
std::unique_ptr<RowSource> activeRows(const AdsoStore& store, RowFilter filter = {}, const WantedFields& wanted = {});
/// In technical-key order.
std::unique_ptr<RowSource> requestRows(const AdsoStore& store, std::span<const StoredRequest> requests);

/// A table with the fields of fieldsOf(). With no table: what reporting sees, which for a data mart is the active
/// rows with the inbound table merged in. Throws Error::Code::Refused if the ADSO has no such table.
std::unique_ptr<RowSource> tableRows(const AdsoStore& store, std::optional<Table> table, const Filter& filter = {},
                                     const WantedFields& wanted = {});

/// Puts the cells of an address in front of a row.
class AddressedRow {
public:
    std::span<const Cell> join(const RowAddress& address, std::span<const Cell> row);

private:
    RowAddress m_address;
    std::string m_request;
    std::string m_package;
    std::string m_record;
    std::vector<Cell> m_row;
};

} // namespace tributary
