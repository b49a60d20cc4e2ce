#include "model/providers/stored_plan.h"

#include "model/base/tr.h"
#include "model/providers/active_batches.h"
#include "model/providers/row_source.h"
#include "model/store/catalog_tables.h"
#include "model/store/deltas.h"

namespace tributary {
namespace {

using Columns = std::vector<std::size_t>;

class RowBatches : public BatchSource {
public:
    RowBatches(std::unique_ptr<RowSource> rows, Columns columns, Job job)
        : m_rows(std::move(rows)), m_columns(std::move(columns)), m_job(std::move(job)) {}

    bool next(ScanBatch& batch) override {
        m_job.checkStop();
        batch.reset(m_columns.size());
        const std::size_t limit = rowsPerBatch(m_columns.size());
        for (std::size_t bytes = 0; m_rows && batch.size < limit && bytes < Batch::usualBytes; ++batch.size) {
            if (!m_rows->next()) {
                m_rows.reset();
                break;
            }
            const std::span<const Cell> row = m_rows->row();
            for (std::size_t column = 0; column < m_columns.size(); ++column) {
                batch.columns[column].cells.append(row[m_columns[column]]);
                bytes += row[m_columns[column]].size();
            }
        }
        return batch.size > 0;
    }

private:
    std::unique_ptr<RowSource> m_rows;
    Columns m_columns;
    Job m_job;
};

using StoreReader = std::function<Batches(const AdsoStore&, const Lane&)>;

/// Keeps a lane's store alive while it is read.
class StoreBatches : public BatchSource {
public:
    StoreBatches(const Object& stored, const Lane& lane, const StoreReader& read)
        : m_store(*lane.database, stored), m_source(read(m_store, lane)) {}

    bool next(ScanBatch& batch) override { return m_source && m_source->next(batch); }

private:
    AdsoStore m_store;
    Batches m_source;
};

ScanPlan readingStore(const AdsoStore& store, std::int64_t rows, StoreReader read) {
    return {.rows = rows, .open = [stored = store.object(), read = std::move(read)](const Lane& lane) -> Batches {
                return std::make_unique<StoreBatches>(stored, lane, read);
            }};
}

ScanPlan readingRequests(const AdsoStore& store, const std::vector<StoredRequest>& requests, const Columns& columns,
                         const Job& job) {
    return readingStore(store, storedRecordsOf(requests), [=](const AdsoStore& own, const Lane& lane) -> Batches {
        std::vector<StoredRequest> share;
        for (std::size_t request = lane.number; request < requests.size(); request += lane.count) {
            share.push_back(requests[request]);
        }
        return std::make_unique<RowBatches>(requestRows(own, share), columns, job);
    });
}

/// Whether the request's records add up to what activating them would give.
bool needsNoMerge(const StoredRequest& request, std::span<const Field> fields) {
    return addsUp(request.updates) && std::ranges::all_of(fields, [&](const Field& field) {
               const auto update = request.updates.find(field.id);
               return !field.isKeyFigure() || (field.aggregation == Aggregation::Sum &&
                                               update != request.updates.end() && update->second == Update::Sum);
           });
}

std::optional<std::vector<StoredRequest>> deltaDueTo(const AdsoStore& store, std::span<const ObjectId> followers) {
    for (const ObjectId follower : followers) {
        const auto last =
            RequestTable(store.database(), follower).lastDelta(store.object().id, selectionOf({}, store.adso().fields));
        if (!last || !last->delta) {
            continue;
        }
        if (last->delta->upTo < store.deltaFloor()) {
            throw Error(Error::Code::Refused,
                        Tr::tr("The delta that comes next is no longer in %1. Delete all data of %2, and run the DTP "
                               "again.")
                            .arg(store.object().name.text(), readDeployed(store.database(), follower).name.text()));
        }
        return store.deltaAfter(last->delta->upTo);
    }
    return std::nullopt;
}

AdsoStore deployedStore(Database& database, const Object& provider) {
    try {
        return {database, provider.id};
    } catch (const Error& error) {
        throw error.within({.object = provider.name.text()});
    }
}

} // namespace

ScanPlan storedPlan(const ScanContext& context, const Object& provider, std::vector<Field> fields, const Filter& filter,
                    Grain grain, std::span<const ObjectId> followers) {
    const AdsoStore store = deployedStore(*context.database, provider);
    const std::vector<Field>& stored = store.adso().fields;
    Columns columns;
    for (const Field& field : fields) {
        const auto column = indexOf(stored, field.id);
        if (!column || stored[*column].type != field.type) {
            throw Error(Error::Code::Stale,
                        Tr::tr("The deployed version lacks this field, or has it with another type."),
                        {.object = provider.name.text(), .field = field.name.text()});
        }
        columns.push_back(*column);
    }
    Filter bounds = filter;
    for (Condition& condition : bounds) {
        condition.field = stored[columns[indexOf(fields, condition.field).value_or(0)]].name;
    }
    const std::vector<Table> tables = store.adso().reportingTables();
    const std::vector<StoredRequest> waiting = store.requestsIn(tables.empty() ? Table::Inbound : tables.back());
    const bool mayFollow = grain == Grain::Any && std::ranges::all_of(waiting, [&](const StoredRequest& request) {
                               return needsNoMerge(request, fields);
                           });
    const Job& job = context.job;
    std::vector<ScanPlan> parts;
    if (const auto due = deltaDueTo(store, followers); due || tables.empty()) {
        parts.push_back(readingRequests(store, due.value_or(waiting), columns, job));
    } else if (context.isOrdered || columns.size() > maxActiveBatchFields || (!waiting.empty() && !mayFollow)) {
        parts.push_back(readingStore(
            store, store.activeRows() + storedRecordsOf(waiting), [=](const AdsoStore& own, const Lane& lane) {
                const std::set wanted(columns.begin(), columns.end());
                return lane.number > 0 ? Batches()
                                       : std::make_unique<RowBatches>(tableRows(own, {}, bounds, wanted), columns, job);
            }));
    } else {
        parts.push_back(readingStore(store, store.activeRows(),
                                     [=, bound = RowFilter(bounds, stored)](const AdsoStore& own, const Lane& lane) {
                                         return activeBatches(own, columns, bound, lane, job);
                                     }));
        if (!waiting.empty()) {
            parts.push_back(readingRequests(store, waiting, columns, job));
        }
    }
    return filtered(united(std::move(parts), std::move(fields)), filter);
}

} // namespace tributary
