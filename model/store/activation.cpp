#include "model/store/activation.h"

#include "model/base/pipeline.h"
#include "model/base/tr.h"
#include "model/store/deltas.h"

namespace tributary {
namespace {

constexpr std::size_t changeBytes = std::size_t{256} << 10U;

constexpr std::size_t changesAhead = 32;
constexpr std::int64_t fewRecords = 20'000;

} // namespace

ChangeBuilder::ChangeBuilder(const AdsoStore& store) : m_layout(store.layout()) {
    if (store.adso().has(Table::ChangeLog)) {
        m_log.emplace();
    }
}

void ChangeBuilder::add(Changes& out, std::string_view key, std::optional<std::string_view> before,
                        std::optional<std::string_view> after) {
    if (before == after) {
        ++m_counts.unchanged;
        return;
    }
    ++(!before ? m_counts.added : after ? m_counts.changed : m_counts.deleted);
    const RecordMode mode = !before ? RecordMode::New : after ? RecordMode::After : RecordMode::Delete;
    appendRecord(out.rows, {.key = key, .data = after.value_or(std::string_view()), .mode = mode});
    if (m_log) {
        if (before) {
            m_layout.negate(*before, m_negated);
            before = m_negated;
        }
        m_log->add(key, before, after);
    }
}

void ChangeBuilder::flush(Changes& out, bool atEnd) {
    if (m_log) {
        if (atEnd) {
            m_log->finish();
        }
        out.log = std::exchange(m_log->blocks(), {});
    }
}

void applyLoads(AdsoStore& store, std::span<const StoredRequest> loads, MergeOptions options, StoredRequest& request,
                MergeReading reading, const Job& job) {
    Database& database = store.database();
    const std::int64_t total = storedRecordsOf(loads);
    // Each of a few scattered changes dirties a page of its own. Small batches and a small cache get those to the disk
    // while the merge is still running. A large job needs the cache, or it would write inner pages twice.
    const std::int64_t changeKeys = std::clamp<std::int64_t>(total / 256, 64, 8192);
    database.script(total < fewRecords ? "PRAGMA cache_size = -1024" : "PRAGMA cache_size = -16384");
    // Sorting an index once is much faster than filling it in random order.
    const bool indexAfterwards = store.activeRows() == 0 && !store.adso().indexes.empty();
    if (indexAfterwards) {
        store.active().dropIndexes(database);
    }
    {
        KeyMerge merge(reading.committed != nullptr ? *reading.committed : database, store, loads, options);
        ChangeBuilder builder(store);
        ActiveWriter writer(database, store.active());
        BlockTable blocks(database);
        const QString step = Tr::tr("Activating %1").arg(store.object().name.text());
        bool ended = false;
        const auto produce = [&](Changes& changes) {
            if (ended) {
                return false;
            }
            changes.rows.clear();
            for (int keys = 0; keys < changeKeys && changes.rows.size() < changeBytes && !ended; ++keys) {
                ended = !merge.next();
                if (!ended) {
                    builder.add(changes, merge.key(), merge.before(), merge.after());
                }
            }
            builder.flush(changes, ended);
            job.report(step, merge.records(), total);
            return true;
        };
        runPipeline<Changes>(reading.parallel ? changesAhead : 1, produce, [&](Changes& changes) {
            job.checkStop();
            const std::int64_t growth = writer.apply(changes.rows);
            blocks.write(request.tsn, changes.log);
            store.addActiveRows(growth);
        });
        if (merge.records() != total) {
            throwDamagedRecord();
        }
        request.records = total;
        request.keys = builder.counts();
        request.storedRecords = builder.logRecords();
        request.canRollBack = store.adso().has(Table::ChangeLog);
    }
    if (indexAfterwards) {
        store.active().syncIndexes(database);
    }
}

void activateLoads(AdsoStore& store, std::span<StoredRequest> loads, StoredRequest& activation, MergeReading reading,
                   const Job& job) {
    const bool keepsRecords = store.adso().has(Table::ChangeLog) || store.adso().kind == AdsoKind::StagingReporting;
    if (!keepsRecords) {
        refuseUnfetchedInbound(store, loads.back().tsn);
    }
    applyLoads(store, loads, MergeOptions::of(store.adso()), activation, reading, job);
    for (StoredRequest& load : loads) {
        load.status = RequestStatus::Activated;
        load.activation = activation.tsn;
        keepsRecords ? store.requests().put(load) : store.forgetRecords(load);
    }
}

void rebuildActive(AdsoStore& store, const Job& job) {
    store.clearActive();
    StoredRequest unlisted;
    applyLoads(store, store.requests().withStatus(RequestStatus::Activated), {}, unlisted, {}, job);
}

void undoActivation(AdsoStore& store, const Request& activation, const Job& job) {
    ActiveWriter writer(store.database(), store.active());
    const QString step = Tr::tr("Rolling back %1").arg(store.object().name.text());
    std::string rows;
    std::string old;
    std::int64_t done = 0;
    for (RunMerge log(store.database(), {&activation.tsn, 1}); !log.atEnd(); log.advance()) {
        const Record& image = log.record();
        if (image.mode == RecordMode::New) {
            appendRecord(rows, {.key = image.key, .mode = RecordMode::Delete});
        } else if (isNegated(image.mode)) {
            store.layout().negate(image.data, old);
            const RecordMode mode = image.mode == RecordMode::Reverse ? RecordMode::New : RecordMode::After;
            appendRecord(rows, {.key = image.key, .data = old, .mode = mode});
        }
        ++done;
        if (rows.size() >= changeBytes) {
            store.addActiveRows(writer.apply(rows));
            rows.clear();
            job.report(step, done, activation.storedRecords);
        }
    }
    if (done != activation.storedRecords) {
        throwDamagedRecord();
    }
    store.addActiveRows(writer.apply(rows));
}

} // namespace tributary
