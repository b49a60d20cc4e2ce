#include "model/providers/row_source.h"

#include "model/base/tr.h"
#include "model/store/key_merge.h"
#include "model/store/packages.h"

namespace tributary {
namespace {

class ActiveRows : public RowSource {
public:
    ActiveRows(const AdsoStore& store, RowFilter filter, const WantedFields& wanted)
        : m_scan(store.database(), store.active(), std::move(filter), std::nullopt, wanted) {}

    bool next() override { return m_scan.next(); }
    std::span<const Cell> row() const override { return m_scan.row(); }

private:
    ActiveScan m_scan;
};

class RequestRows : public RowSource {
public:
    RequestRows(const AdsoStore& store, std::span<const StoredRequest> requests)
        : m_layout(store.layout()), m_table(store.database()), m_row(m_layout.size()) {
        for (const Request& request : requests) {
            std::ranges::move(m_table.packagesOf(request.tsn), std::back_inserter(m_packages));
        }
        std::int64_t records = 0;
        for (const Package& package : m_packages) {
            records += package.records;
        }
        if (records != storedRecordsOf(requests)) {
            throwDamagedRecord();
        }
    }

    bool next() override {
        while (m_nextRecord == m_records.size()) {
            if (m_nextPackage == m_packages.size()) {
                return false;
            }
            const Package& package = m_packages[m_nextPackage++];
            m_records.read(m_table, package);
            m_nextRecord = 0;
            m_address = {.request = package.request, .package = package.number};
        }
        const Record record = m_records[m_nextRecord++];
        m_layout.unpack(record, m_row);
        m_address.record = record.number;
        m_address.mode = record.mode;
        return true;
    }

    std::span<const Cell> row() const override { return m_row; }
    RowAddress address() const override { return m_address; }

private:
    const Layout& m_layout;
    BlockTable m_table;
    std::vector<Package> m_packages;
    std::size_t m_nextPackage = 0;
    PackageRecords m_records;
    std::size_t m_nextRecord = 0;
    RowAddress m_address;
    std::vector<Cell> m_row;
};

class MergedRows : public RowSource {
public:
    MergedRows(const AdsoStore& store, std::span<const StoredRequest> loads, RowFilter filter)
        : m_layout(store.layout()),
          m_merge(store.database(), store, loads, {.wholeTable = true}),
          m_filter(std::move(filter)),
          m_row(m_layout.size()) {}

    bool next() override {
        while (m_merge.next()) {
            if (const auto data = m_merge.after()) {
                m_layout.unpack({.key = m_merge.key(), .data = *data}, m_row);
                if (m_filter.accepts(m_row)) {
                    return true;
                }
            }
        }
        return false;
    }

    std::span<const Cell> row() const override { return m_row; }

private:
    const Layout& m_layout;
    KeyMerge m_merge;
    RowFilter m_filter;
    std::vector<Cell> m_row;
};

class AddressedRows : public RowSource {
public:
    AddressedRows(std::unique_ptr<RowSource> rows, RowFilter filter)
        : m_rows(std::move(rows)), m_filter(std::move(filter)) {}

    bool next() override {
        while (m_rows->next()) {
            m_row = m_joined.join(m_rows->address(), m_rows->row());
            if (m_filter.accepts(m_row)) {
                return true;
            }
        }
        return false;
    }

    std::span<const Cell> row() const override { return m_row; }
    RowAddress address() const override { return m_rows->address(); }

private:
    std::unique_ptr<RowSource> m_rows;
    RowFilter m_filter;
    AddressedRow m_joined;
    std::span<const Cell> m_row;
};

} // namespace

std::unique_ptr<RowSource> activeRows(const AdsoStore& store, RowFilter filter, const WantedFields& wanted) {
    if (store.activeRows() == 0) {
        return requestRows(store, {});
    }
    return std::make_unique<ActiveRows>(store, std::move(filter), wanted);
}

std::unique_ptr<RowSource> requestRows(const AdsoStore& store, std::span<const StoredRequest> requests) {
    return std::make_unique<RequestRows>(store, requests);
}

std::unique_ptr<RowSource> tableRows(const AdsoStore& store, std::optional<Table> table, const Filter& filter,
                                     const WantedFields& wanted) {
    const std::vector<Table> tables = table ? std::vector{*table} : store.adso().reportingTables();
    if (tables.empty()) {
        throw Error(Error::Code::Refused,
                    Tr::tr("This kind of ADSO is not reportable. Read its inbound table instead."), store.place());
    }
    store.require(tables.front());
    RowFilter bound(filter, fieldsOf(store.adso(), table));
    const std::vector<StoredRequest> requests = store.requestsIn(tables.back());
    if (tables.front() != Table::Active) {
        return std::make_unique<AddressedRows>(requestRows(store, requests), std::move(bound));
    }
    if (!requests.empty()) {
        return std::make_unique<MergedRows>(store, requests, std::move(bound));
    }
    return activeRows(store, std::move(bound), wanted);
}

std::span<const Cell> AddressedRow::join(const RowAddress& address, std::span<const Cell> row) {
    if (m_request.empty() || address.request != m_address.request || address.package != m_address.package) {
        m_request = textOf(address.request).toStdString();
        m_package =
            QString::number(address.package).rightJustified(technicalFields()[1].type.length, '0').toStdString();
    }
    m_address = address;
    m_record.clear();
    appendExact(m_record, address.record);
    m_row.assign({m_request, m_package, m_record, cellOf(address.mode)});
    m_row.insert(m_row.end(), row.begin(), row.end());
    return m_row;
}

} // namespace tributary
