#include "model/flow/inbound.h"

#include "model/base/pipeline.h"
#include "model/base/tr.h"
#include "model/flow/master_records.h"
#include "model/flow/transformer.h"
#include "model/store/activation.h"

namespace tributary {
namespace {

constexpr std::size_t batchesAhead = 32;

/// Refuses the record modes that a request cannot take.
class ModeGuard {
public:
    ModeGuard(const AdsoStore& store, const Updates& updates, Place source)
        : m_isDataMart(store.adso().kind == AdsoKind::DataMart), m_source(std::move(source)) {
        for (const Field& field : store.adso().fields) {
            const auto update = updates.find(field.id);
            if (store.adso().has(Table::Active) && store.adso().isKeyFigure(field) && update != updates.end() &&
                update->second == Update::Overwrite && m_overwritten.isEmpty()) {
                m_overwritten = field.name;
            }
        }
    }

    void check(RecordMode mode, const Origin& origin) const {
        if (mode == RecordMode::Additive && !m_overwritten.isEmpty()) {
            throw Error(Error::Code::BadValue,
                        Tr::tr("The record mode A brings a difference, which would overwrite this key figure. Set its "
                               "update to sum."),
                        placeOf(origin, m_source))
                .within({.field = m_overwritten.text()});
        }
        if (mode == RecordMode::Delete && m_isDataMart) {
            throw Error(Error::Code::BadValue,
                        Tr::tr("A data mart cannot take the record mode D, which has no values to subtract."),
                        placeOf(origin, m_source));
        }
    }

private:
    bool m_isDataMart;
    Place m_source;
    Name m_overwritten;
};

} // namespace

void writeInbound(AdsoStore& store, const Feed& feed, StoredRequest& request, const Job& job, MergeOptions::Keys keys) {
    store.create();
    const ModeGuard guard(store, request.updates, feed.source);
    MasterRecords masterRecords(store.object(), store.database());
    const Layout& layout = store.layout();
    const QString step = Tr::tr("Loading %1").arg(store.object().name.text());
    PackageWriter packages(store.database(), request.tsn);
    std::vector<Cell> row(layout.size());
    PackedRow packed;
    const auto produce = [&](Batch& batch) {
        const auto [done, total] = feed.progress();
        job.report(step, done, total);
        return feed.next(batch);
    };
    runPipeline<Batch>(feed.parallel ? batchesAhead : 1, produce, [&](const Batch& batch) {
        job.checkStop();
        for (std::size_t index = 0; index < batch.size(); ++index) {
            guard.check(batch.modes[index], batch.origins[index]);
            for (std::size_t field = 0; field < row.size(); ++field) {
                row[field] = batch.columns[field][index];
            }
            if (const auto fault = masterRecords.complete(row, batch.modes[index])) {
                throw Error(Error::Code::BadValue, fault->message, placeOf(batch.origins[index], feed.source))
                    .within({.field = fault->field});
            }
            layout.pack(row, packed);
            packages.add({.key = packed.key(),
                          .data = packed.data(),
                          .mode = batch.modes[index],
                          .origin = batch.origins[index]});
        }
    });
    request.records = request.storedRecords = packages.finish();
    request.status = store.adso().activates() ? RequestStatus::Waiting : RequestStatus::Done;
    if (!store.adso().has(Table::Inbound)) {
        const StoredRequest load = request;
        applyLoads(store, {&load, 1}, {.keys = keys}, request, {}, job);
        BlockTable(store.database()).remove(request.tsn);
    }
}

} // namespace tributary
