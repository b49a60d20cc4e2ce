#include "model/flow/extraction.h"

#include "model/base/tr.h"

namespace tributary {

Extraction::Extraction(const AdsoStore& source, DtpMode mode, const Object& target, const WantedFields& wanted)
    : m_source(source) {
    const auto addRequests = [&](const std::vector<StoredRequest>& requests) {
        m_parts.push_back(requestRows(source, requests));
        m_total += storedRecordsOf(requests);
    };
    const std::map<ObjectId, Tsn> holders = source.requests().holders();
    const auto held = mode == DtpMode::Delta ? holders.find(target.id) : holders.end();
    std::vector<StoredRequest> covered;
    if (held != holders.end()) {
        if (held->second < source.deltaFloor()) {
            throw Error(
                Error::Code::Refused,
                Tr::tr("The delta that comes next is no longer in %1. Delete all data of %2, and run the DTP again.")
                    .arg(source.object().name.text(), target.name.text()));
        }
        covered = source.deltaAfter(held->second);
        addRequests(covered);
    } else {
        for (const Table table : source.adso().fullTables()) {
            if (table == Table::Active) {
                m_parts.push_back(activeRows(source, {}, wanted));
                m_total += source.activeRows();
            } else {
                addRequests(source.requestsIn(table));
            }
        }
        covered = source.requestsIn(source.adso().deltaTable().value_or(Table::Active));
    }
    if (mode == DtpMode::Delta) {
        m_pointer = {source.object().id, std::max(source.deltaFloor(), covered.empty() ? Tsn{} : covered.back().tsn)};
    }
}

bool Extraction::next(Batch& batch) {
    batch.reset(m_source.layout().size());
    std::size_t bytes = 0;
    while (m_part < m_parts.size() && batch.size() * batch.columns.size() < Batch::usualCells &&
           bytes < Batch::usualBytes) {
        RowSource& rows = *m_parts[m_part];
        if (!rows.next()) {
            ++m_part;
            continue;
        }
        const std::span<const Cell> row = rows.row();
        for (std::size_t field = 0; field < row.size(); ++field) {
            batch.columns[field].append(row[field]);
            bytes += row[field].size();
        }
        const RowAddress address = rows.address();
        const std::int64_t request =
            address.request == Tsn{} ? m_source.version() : static_cast<std::int64_t>(address.request);
        m_origin = {request, request == m_origin.request ? m_origin.position + 1 : 1};
        batch.modes.push_back(address.mode);
        batch.origins.push_back(m_origin);
        ++m_done;
    }
    return batch.size() > 0;
}

} // namespace tributary
