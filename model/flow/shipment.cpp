#include "model/flow/shipment.h"

#include "model/base/tr.h"
#include "model/providers/row_source.h"

namespace tributary {

Shipment::Shipment(const AdsoStore& store, std::vector<StoredRequest> requests, bool full, const Job& job)
    : m_store(store), m_requests(std::move(requests)), m_full(full), m_job(job) {
    m_columns = full && !hasRecordModes() ? store.adso().fields : fieldsOf(store.adso(), Table::Inbound);
}

bool Shipment::hasRecordModes() const {
    for (const auto rows = requestRows(m_store, m_requests); rows->next();) {
        m_job.checkStop();
        if (const RecordMode mode = rows->address().mode; mode != RecordMode::After && mode != RecordMode::New) {
            return true;
        }
    }
    return false;
}

void Shipment::forEachRow(const std::function<void(std::span<const Cell>)>& take) const {
    constexpr std::int64_t rowsPerReport = 4096;
    const QString step = Tr::tr("Delivering %1").arg(hub().name.text());
    const std::int64_t total = storedRecordsOf(m_requests);
    AddressedRow addressed;
    std::int64_t done = 0;
    for (const auto rows = requestRows(m_store, m_requests); rows->next(); ++done) {
        if (done % rowsPerReport == 0) {
            m_job.report(step, done, total);
        }
        take(m_columns.size() == rows->row().size() ? rows->row() : addressed.join(rows->address(), rows->row()));
    }
}

} // namespace tributary
