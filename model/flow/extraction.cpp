#include "model/flow/extraction.h"

#include "model/base/tr.h"

namespace tributary {

namespace {

std::set<std::size_t> undeliveredBy(const StoredRequest& request, const Adso& adso) {
    std::set<std::size_t> fields;
    for (std::size_t field = 0; request.kind == RequestKind::Load && field < adso.fields.size(); ++field) {
        const auto update = request.updates.find(adso.fields[field].id);
        if ((update == request.updates.end() || update->second == Update::None) && !adso.isKey(adso.fields[field])) {
            fields.insert(field);
        }
    }
    return fields;
}

/// Whether each full request replaces all that the target has.
bool takesWholeSets(const Object& target) {
    return target.type() == ObjectType::OpenHub || target.shape().snapshot;
}

} // namespace

ExtractionPlan planExtraction(const AdsoStore& source, DtpMode mode, const Object& target, const QString& selection) {
    const auto last = mode == DtpMode::Delta
                          ? RequestTable(source.database(), target.id).lastDelta(source.object().id, selection)
                          : std::nullopt;
    const Tsn held = last && last->delta ? last->delta->upTo : Tsn{};
    ExtractionPlan plan{.readsEverything = !last};
    if (!plan.readsEverything && held < source.deltaFloor()) {
        throw Error(
            Error::Code::Refused,
            Tr::tr("The delta that comes next is no longer in %1. Delete all data of %2, and run the DTP again.")
                .arg(source.object().name.text(), target.name.text()));
    }
    const auto pointerAt = [&](Tsn tsn) {
        const DeltaPointer pointer{source.object().id, std::max(source.deltaFloor(), tsn), selection};
        return mode == DtpMode::Delta ? std::optional(pointer) : std::nullopt;
    };
    const std::vector<Table> tables = source.adso().fullTables();
    if (plan.readsEverything && tables.front() == Table::Active && source.activeRows() > 0) {
        const std::vector<StoredRequest> logged = source.requestsIn(Table::ChangeLog);
        plan.portions.push_back({.activeRows = true, .pointer = pointerAt(logged.empty() ? Tsn{} : logged.back().tsn)});
    }
    for (StoredRequest& request : plan.readsEverything ? source.requestsIn(tables.back()) : source.deltaAfter(held)) {
        if (request.storedRecords == 0) {
            continue;
        }
        // A whole data set cannot come in several requests.
        std::set<std::size_t> undelivered =
            takesWholeSets(target) ? std::set<std::size_t>() : undeliveredBy(request, source.adso());
        if (plan.portions.empty() || plan.portions.back().undelivered != undelivered) {
            plan.portions.push_back({.undelivered = std::move(undelivered)});
        }
        plan.portions.back().pointer = pointerAt(request.tsn);
        plan.portions.back().requests.push_back(std::move(request));
    }
    if (plan.portions.empty() && mode == DtpMode::Full) {
        plan.portions.emplace_back();
    }
    return plan;
}

Extraction::Extraction(const AdsoStore& source, const Portion& portion, const WantedFields& wanted,
                       const Filter& filter)
    : m_source(source), m_total(storedRecordsOf(portion.requests)) {
    if (portion.activeRows) {
        m_parts.push_back(activeRows(source, RowFilter(filter, source.adso().fields), wanted));
        m_total += source.activeRows();
    }
    m_parts.push_back(requestRows(source, portion.requests));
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
