#include "model/store/rewrite.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/store/activation.h"
#include "model/store/deletion.h"
#include "model/store/row_conversion.h"

#include <ranges>

namespace tributary {
namespace {

class Rewrite {
public:
    Rewrite(const AdsoStore& from, AdsoStore& to, Remodelled& result, const Job& job)
        : m_from(from),
          m_to(to),
          m_result(result),
          m_job(job),
          m_database(to.database()),
          m_blocks(m_database),
          m_conversion(from.layout(), to.layout()),
          m_step(Tr::tr("Remodelling %1").arg(to.object().name.text())),
          m_total(from.activeRows() + storedRecordsOf(to.requests().all())) {}

    void run() {
        const bool outcomeMayChange = !m_conversion.keepsKeys() || !m_conversion.keepsKeyFigures() ||
                                      m_from.adso().kind != m_to.adso().kind ||
                                      m_from.adso().snapshot != m_to.adso().snapshot;
        const bool comparesOutcome = outcomeMayChange && m_from.adso().activates() && m_to.adso().has(Table::Active) &&
                                     !m_from.requestsIn(Table::Inbound).empty();
        const std::vector<std::size_t> expected = comparesOutcome ? expectedOutcome() : std::vector<std::size_t>();
        const bool merged = m_from.activeRows() > 0 && moveActiveRows();
        for (StoredRequest& request : m_to.requests().all()) {
            if (request.kind == RequestKind::Load && request.storedRecords > 0) {
                rewriteLoad(request);
            }
        }
        if (merged) {
            endHistory(m_to.requests().nextTsn());
        } else {
            rewriteHistory();
        }
        if (comparesOutcome && !merged) {
            compareOutcome(expected);
        }
        m_result.losses = m_conversion.losses() + m_result.losses;
    }

private:
    void count() {
        constexpr std::int64_t recordsPerReport = 8192;
        if (++m_done % recordsPerReport == 0) {
            m_job.report(m_step, std::min(m_done, m_total), m_total);
        }
    }

    static std::size_t hashOf(const Record& row) {
        return qHashMulti(0, QByteArrayView(row.key), QByteArrayView(row.data));
    }

    /// Visits the rows that the store holds once its inbound table is activated.
    template <typename Visit>
    void forOutcome(const AdsoStore& store, const Visit& visit) {
        const bool rebuilds =
            m_from.adso().kind == AdsoKind::StagingReporting && m_to.adso().kind == m_from.adso().kind;
        const auto loads =
            rebuilds ? store.requestsIn(Table::Inbound) : store.requests().withStatus(RequestStatus::Waiting);
        const MergeOptions options{.snapshot = store.adso().snapshot, .wholeTable = true, .fromNothing = rebuilds};
        for (KeyMerge merge(m_database, store, loads, options); merge.next();) {
            m_job.checkStop();
            if (const auto data = merge.after()) {
                visit(Record{.key = merge.key(), .data = *data});
            }
        }
    }

    std::vector<std::size_t> expectedOutcome() {
        RowConversion uncounted(m_from.layout(), m_to.layout());
        std::vector<std::size_t> hashes;
        try {
            forOutcome(m_from, [&](const Record& row) { hashes.push_back(hashOf(uncounted.convert(row))); });
        } catch (const Error& error) {
            // Requests that the old definition cannot activate, say for an overflow, set no expectation.
            if (error.code() != Error::Code::BadValue) {
                throw;
            }
            m_hasExpectation = false;
        }
        std::ranges::sort(hashes);
        return hashes;
    }

    /// Remodelling and then activating must give what activating and then remodelling would.
    void compareOutcome(const std::vector<std::size_t>& expected) {
        if (!m_hasExpectation) {
            return;
        }
        Examples differing;
        std::size_t rows = 0;
        forOutcome(m_to, [&](const Record& row) {
            ++rows;
            if (!std::ranges::binary_search(expected, hashOf(row))) {
                differing.add([&] { return m_to.layout().describeKey(row.key); });
            }
        });
        if (rows != expected.size()) {
            m_result.losses << Tr::tr("The inbound table would activate to %Ln row(s) instead of %L1.", nullptr,
                                      plural(rows))
                                   .arg(expected.size());
        }
        if (differing.count > 0) {
            m_result.losses << Tr::tr("The inbound table would give %Ln row(s) other values than before, such as %1.",
                                      nullptr, plural(differing.count))
                                   .arg(differing.first.join("; "));
        }
    }

    /// True if rows were merged.
    bool moveActiveRows() {
        StoredRequest sorted{{.tsn = m_to.requests().nextTsn()}};
        PackageWriter runs(m_database, sorted.tsn);
        for (ActiveScan scan(m_database, m_from.active()); scan.next(); count()) {
            runs.add(m_conversion.convert(scan.record()));
        }
        runs.finish();
        for (const Field& field : m_to.adso().fields) {
            const Update update = m_to.adso().updateOf(field);
            sorted.updates.emplace(field.id, update == Update::None ? Update::Overwrite : update);
        }
        Examples merged;
        ActiveWriter writer(m_database, m_to.active());
        std::string rows;
        for (KeyMerge merge(m_database, m_to, {&sorted, 1}, {.fromNothing = true}); merge.next();) {
            if (merge.keyRecords() > 1) {
                merged.add([&] { return m_to.layout().describeKey(merge.key()); });
            }
            appendRecord(rows, {.key = merge.key(), .data = merge.after().value_or(""), .mode = RecordMode::New});
            if (rows.size() >= Batch::usualBytes) {
                m_to.addActiveRows(writer.apply(rows));
                rows.clear();
                m_job.checkStop();
            }
        }
        m_to.addActiveRows(writer.apply(rows));
        m_blocks.remove(sorted.tsn);
        if (merged.count > 0) {
            m_result.losses << Tr::tr("%Ln active row(s) would be merged into %L1 under the new key, such as %2.",
                                      nullptr, plural(m_from.activeRows() - m_to.activeRows() + merged.count))
                                   .arg(merged.count)
                                   .arg(merged.first.join("; "));
        }
        return merged.count > 0;
    }

    void rewriteLoad(StoredRequest& load) {
        PackageRecords records;
        PackageSorter sorter;
        std::vector<Block> blocks;
        for (const Package& package : m_blocks.packagesOf(load.tsn)) {
            records.read(m_blocks, package);
            for (std::size_t index = 0; index < records.size(); ++index, count()) {
                sorter.add(m_conversion.convert(records[index]));
            }
            sorter.finish(package.number, blocks);
            m_blocks.remove(package);
            m_blocks.write(load.tsn, blocks);
        }
        for (const Field& field : m_to.adso().fields) {
            const auto update = load.updates.find(field.id);
            const std::vector<Update> allowed = m_to.adso().allowedUpdates(field);
            if (update != load.updates.end() && update->second != Update::None && !load.activation &&
                std::ranges::count(allowed, update->second) == 0) {
                update->second = allowed.front();
            } else if (update != load.updates.end() && update->second != Update::None && !field.isKeyFigure()) {
                update->second = Update::Overwrite;
            }
        }
        m_to.requests().put(load);
    }

    void endHistory(Tsn upTo) {
        const auto lost = std::ranges::count_if(m_to.requestsIn(Table::ChangeLog), [&](const Request& activation) {
            return activation.canRollBack && activation.tsn <= upTo;
        });
        if (lost > 0) {
            m_result.losses << Tr::tr("%Ln activation(s) could no longer be rolled back, because rows of theirs merge "
                                      "under the new key.",
                                      nullptr, plural(lost));
        }
        if (m_to.adso().has(Table::ChangeLog)) {
            forgetHistory(m_to, upTo, m_job);
            m_to.raiseDeltaFloor(upTo);
        }
    }

    void rewriteHistory() {
        std::vector<StoredRequest> activations = m_to.requestsIn(Table::ChangeLog);
        std::erase_if(activations, [](const Request& activation) { return !activation.canRollBack; });
        std::optional<Tsn> broken;
        for (StoredRequest& activation : activations) {
            if (!rewriteLog(activation)) {
                broken = activation.tsn;
            }
        }
        if (!m_conversion.keepsKeys()) {
            std::erase_if(activations, [&](const Request& activation) { return activation.tsn <= broken; });
            broken = std::max(broken, newestCollision(activations));
        }
        if (broken) {
            endHistory(*broken);
        }
    }

    /// False if two rows of the log share a new key.
    bool rewriteLog(StoredRequest& activation) {
        const Tsn sorted = m_to.requests().nextTsn();
        PackageWriter runs(m_database, sorted);
        for (RunMerge log(m_database, {&activation.tsn, 1}); !log.atEnd(); log.advance(), count()) {
            runs.add(m_conversion.convert(log.record()));
        }
        runs.finish();
        m_blocks.remove(activation.tsn);

        ChangeBuilder builder(m_to);
        Changes changes;
        bool unique = true;
        for (RunMerge images(m_database, {&sorted, 1}); !images.atEnd();) {
            const std::string key(images.record().key);
            std::optional<std::string> before;
            std::optional<std::string> after;
            for (; !images.atEnd() && images.record().key == key; images.advance()) {
                const Record& image = images.record();
                unique = unique && !(isNegated(image.mode) ? before : after);
                if (isNegated(image.mode)) {
                    m_to.layout().negate(image.data, before.emplace());
                } else {
                    after = image.data;
                }
            }
            builder.add(changes, key, before, after);
            builder.flush(changes, images.atEnd());
            m_blocks.write(activation.tsn, changes.log);
            changes.rows.clear();
        }
        m_blocks.remove(sorted);
        const std::int64_t unchanged = activation.keys.unchanged;
        activation.keys = builder.counts();
        activation.keys.unchanged += unchanged;
        activation.storedRecords = builder.logRecords();
        m_to.requests().put(activation);
        return unique;
    }

    /// Rolls back on trial: a row that an activation removed may share its new key with one that it left alone.
    std::optional<Tsn> newestCollision(const std::vector<StoredRequest>& activations) {
        std::optional<Tsn> collision;
        AdsoStore trial = m_to;
        m_database.script("SAVEPOINT trial");
        for (const Request& activation : activations | std::views::reverse) {
            if (collides(activation)) {
                collision = activation.tsn;
                break;
            }
            if (activation.tsn != activations.front().tsn) {
                undoActivation(trial, activation, m_job);
            }
        }
        m_database.script("ROLLBACK TO trial; RELEASE trial");
        return collision;
    }

    bool collides(const Request& activation) {
        ActiveLookup lookup(m_database, m_to.active());
        for (RunMerge log(m_database, {&activation.tsn, 1}); activation.keys.deleted > 0 && !log.atEnd();
             log.advance()) {
            if (log.record().mode == RecordMode::Reverse && lookup.find(log.record().key)) {
                return true;
            }
        }
        return false;
    }

    const AdsoStore& m_from;
    AdsoStore& m_to;
    Remodelled& m_result;
    const Job& m_job;
    Database& m_database;
    BlockTable m_blocks;
    RowConversion m_conversion;
    QString m_step;
    std::int64_t m_total;
    std::int64_t m_done = 0;
    bool m_hasExpectation = true;
};

} // namespace

void rewriteRecords(const AdsoStore& from, AdsoStore& to, Remodelled& result, const Job& job) {
    Rewrite(from, to, result, job).run();
}

} // namespace tributary
