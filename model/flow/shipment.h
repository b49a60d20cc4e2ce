// Requests of an Open Hub that go to its destination together, as rows.
#pragma once

#include "model/base/job.h"
#include "model/store/adso_store.h"

namespace tributary {

class Shipment {
public:
    /// A full shipment replaces what the destination holds. The store and the job must outlive it.
    Shipment(const AdsoStore& store, std::vector<StoredRequest> requests, bool full, const Job& job);

    const Object& hub() const { return m_store.object(); }
    const OpenHub& definition() const { return std::get<OpenHub>(hub().definition); }
    const Job& job() const { return m_job; }
    bool isFull() const { return m_full; }
    const std::vector<StoredRequest>& requests() const { return m_requests; }
    /// Of the last request.
    Tsn tsn() const { return m_requests.back().tsn; }

    /// The technical fields come first in a delta, and wherever a record is no plain row without its record mode.
    const std::vector<Field>& columns() const { return m_columns; }
    void forEachRow(const std::function<void(std::span<const Cell>)>& take) const;

private:
    bool hasRecordModes() const;

    const AdsoStore& m_store;
    std::vector<StoredRequest> m_requests;
    bool m_full;
    const Job& m_job;
    std::vector<Field> m_columns;
};

} // namespace tributary
