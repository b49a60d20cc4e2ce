#include "model/store/deletion.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/store/activation.h"
#include "model/store/catalog_tables.h"
#include "model/store/deltas.h"

#include <QElapsedTimer>

#include <unordered_set>

namespace tributary {
namespace {

class RowDeletion {
public:
    RowDeletion(AdsoStore& store, const Selection& selection, Effect effect, const Job& job)
        : m_store(store),
          m_selection(selection),
          m_filter(selection.filter, store.layout().fields()),
          m_testsData(std::ranges::any_of(selection.filter,
                                          [&adso = store.adso()](const Condition& condition) {
                                              return !adso.isKey(*findField(adso.fields, condition.field));
                                          })),
          m_removes(effect == Effect::Remove),
          m_job(job) {}

    /// A data mart's key figure is the total of an active row and its inbound records, so all of them go or stay.
    void selectByReportedValues(Database& committed) {
        const std::vector<StoredRequest> loads = m_store.requestsIn(Table::Inbound);
        if (m_store.adso().kind != AdsoKind::DataMart || loads.empty() || !m_testsData) {
            return;
        }
        m_keysAreSelected = true;
        std::vector<Cell> row(m_store.layout().size());
        for (KeyMerge merge(committed, m_store, loads, {.wholeTable = true}); merge.next();) {
            m_job.checkStop();
            m_store.layout().unpack({.key = merge.key(), .data = merge.after().value_or("")}, row);
            if (m_filter.accepts(row)) {
                m_deletedKeys.emplace(merge.key());
            }
        }
        m_filter = {};
    }

    void fromActive(Database& committed, StoredRequest& request) {
        constexpr std::int64_t rowsPerWrite = 4096;
        ActiveWriter writer(m_store.database(), m_store.active());
        BlockTable blocks(m_store.database());
        ChangeBuilder builder(m_store);
        Changes changes;
        const bool keepsKeys = std::ranges::any_of(m_store.requestsIn(Table::Inbound),
                                                   [this](const StoredRequest& load) { return followsRows(load); });
        const auto write = [&](bool atEnd) {
            builder.flush(changes, atEnd);
            if (m_removes) {
                m_store.addActiveRows(writer.apply(changes.rows));
                blocks.write(request.tsn, changes.log);
            }
            changes.rows.clear();
            m_job.report(step(), builder.counts().deleted, 0);
        };
        for (ActiveScan scan(committed, m_store.active(), m_filter, m_selection.partition); scan.next();) {
            if (m_keysAreSelected && !isDeleted(scan.record())) {
                continue;
            }
            builder.add(changes, scan.record().key, scan.record().data, std::nullopt);
            if (keepsKeys) {
                m_deletedKeys.emplace(scan.record().key);
            }
            if (builder.counts().deleted % rowsPerWrite == 0) {
                write(false);
            }
        }
        write(true);
        request.keys = builder.counts();
        request.storedRecords = builder.logRecords();
    }

    std::int64_t fromLoad(StoredRequest& load) {
        BlockTable table(m_store.database());
        PackageRecords records;
        std::vector<Cell> row(m_store.layout().size());
        const bool byKey = m_keysAreSelected || followsRows(load);
        std::int64_t deleted = 0;
        for (const Package& package : table.packagesOf(load.tsn)) {
            m_job.report(step(), 0, 0);
            records.read(table, package);
            PackageSorter kept;
            for (std::size_t index = 0; index < records.size(); ++index) {
                const Record record = records[index];
                m_store.layout().unpack(record, row);
                if (byKey ? !isDeleted(record) : !m_filter.accepts(row)) {
                    kept.add(record);
                }
            }
            deleted += static_cast<std::int64_t>(records.size() - kept.size());
            if (m_removes && kept.size() < records.size()) {
                std::vector<Block> blocks;
                kept.finish(package.number, blocks);
                table.remove(package);
                table.write(load.tsn, blocks);
            }
        }
        if (m_removes && deleted > 0) {
            load.storedRecords -= deleted;
            m_store.requests().put(load);
        }
        return deleted;
    }

private:
    /// Whether the load's records go with their active rows instead of by their own values: an activated load's, or a
    /// rebuild would bring older values back, and those that lack a tested field. Conditions on keys alone need none of
    /// this, and also reach the records of rows that are no longer active.
    bool followsRows(const StoredRequest& load) const {
        const Adso& adso = m_store.adso();
        const auto isLacking = [&](const Condition& condition) {
            const Field& field = *findField(adso.fields, condition.field);
            return !adso.isKey(field) && !load.updates.contains(field.id);
        };
        return m_testsData && adso.activates() && adso.kind != AdsoKind::Standard &&
               (load.activation || std::ranges::any_of(m_selection.filter, isLacking));
    }

    bool isDeleted(const Record& record) const { return m_deletedKeys.contains(std::string(record.key)); }
    QString step() const { return Tr::tr("Searching %1").arg(m_store.object().name.text()); }

    AdsoStore& m_store;
    const Selection& m_selection;
    RowFilter m_filter;
    bool m_testsData; ///< The filter has a condition outside the key.
    bool m_removes;
    const Job& m_job;
    std::unordered_set<std::string> m_deletedKeys;
    bool m_keysAreSelected = false; ///< m_deletedKeys is complete, and stands in for the filter.
};

QString holderNames(const AdsoStore& store) {
    QStringList names;
    for (const DeltaHold& hold : store.requests().holders()) {
        names << readDeployed(store.database(), hold.target).name.text();
    }
    names.sort();
    names.removeDuplicates();
    return names.join(", ");
}

} // namespace

Selection selectionOfPartition(const AdsoStore& store, std::size_t number) {
    const auto& partitions = store.adso().partitions;
    if (!partitions || number < 1 || number > store.active().partitionCount()) {
        throw Error(Error::Code::NotFound,
                    partitions
                        ? Tr::tr("The partitions are numbered from 1 to %1.").arg(store.active().partitionCount())
                        : Tr::tr("This ADSO has no partitions."),
                    store.place());
    }
    Selection selection{.partition = number - 1};
    const auto index = static_cast<qsizetype>(number - 1);
    if (index > 0) {
        selection.filter.push_back({partitions->field, Comparison::GreaterOrEqual, partitions->bounds[index - 1]});
    }
    if (index < partitions->bounds.size()) {
        selection.filter.push_back({.field = partitions->field,
                                    .comparison = Comparison::GreaterOrEqual,
                                    .low = partitions->bounds[index],
                                    .exclude = true});
    }
    return selection;
}

QStringList deleteRows(AdsoStore& store, Database& committed, const Selection& selection, Effect effect,
                       const Job& job) {
    if (selection.filter.empty()) {
        throw Error(Error::Code::Refused, Tr::tr("A selective deletion needs at least one condition."), store.place());
    }
    QElapsedTimer timer;
    timer.start();
    RowDeletion deletion(store, selection, effect, job);
    const bool hasLog = store.adso().has(Table::ChangeLog);
    StoredRequest request{{.tsn = store.requests().upcomingTsn(),
                           .kind = RequestKind::Deletion,
                           .status = RequestStatus::Done,
                           .canRollBack = hasLog}};
    deletion.selectByReportedValues(committed);
    if (store.activeRows() > 0) {
        deletion.fromActive(committed, request);
    }
    // Waiting records of a standard ADSO are changes yet to come, not data that it holds.
    std::int64_t inbound = 0;
    if (store.adso().kind != AdsoKind::Standard) {
        for (StoredRequest& load : store.requestsIn(Table::Inbound)) {
            inbound += deletion.fromLoad(load);
        }
    }
    request.records = request.keys.deleted + inbound;
    if (request.records == 0) {
        return {};
    }
    const QString name = store.object().name.text();
    QStringList sentences;
    if (request.keys.deleted > 0) {
        sentences << Tr::tr("%1: deletes %Ln active row(s).", nullptr, plural(request.keys.deleted)).arg(name);
    }
    if (inbound > 0) {
        sentences << Tr::tr("%1: deletes %Ln inbound record(s).", nullptr, plural(inbound)).arg(name);
    }
    sentences << (hasLog ? Tr::tr("Delta targets follow, and a rollback undoes it. The values stay in the change log "
                                  "until it is cleaned.")
                         : Tr::tr("This cannot be undone, and targets keep what they have fetched."));
    if (std::ranges::any_of(store.requests().all(), [](const StoredRequest& load) {
            return load.delta && !load.file && addsUp(load.updates);
        })) {
        sentences << Tr::tr("Deltas feed its sums: a later change of a deleted row brings only the difference. To "
                            "avoid that, delete the rows in the source instead.");
    }
    if (effect == Effect::Remove) {
        if (selection.partition) {
            request.log << Tr::tr("Partition %1").arg(*selection.partition + 1);
        } else {
            std::ranges::transform(selection.filter, std::back_inserter(request.log), &Condition::text);
        }
        request.milliseconds = timer.elapsed();
        store.requests().put(request);
        store.save();
    }
    return sentences;
}

void forgetHistory(AdsoStore& store, Tsn upTo, const Job& job) {
    for (StoredRequest& request : store.requests().all()) {
        const bool isHistory = request.changesActiveRows() || request.activation;
        if (isHistory && request.activation.value_or(request.tsn) <= upTo &&
            (request.storedRecords > 0 || request.canRollBack)) {
            job.checkStop();
            store.forgetRecords(request);
        }
    }
}

QStringList cleanLog(AdsoStore& store, int olderThanDays, Effect effect, const Job& job) {
    store.require(Table::ChangeLog);
    const QDateTime newest = QDateTime::currentDateTimeUtc().addDays(-olderThanDays);
    const auto reader = slowestReaderOf(store);
    std::optional<Tsn> upTo;
    int activations = 0;
    std::int64_t records = 0;
    QStringList sentences;
    for (const Request& activation : store.requestsIn(Table::ChangeLog)) {
        if (olderThanDays > 0 && timeOf(activation.tsn) > newest) {
            break;
        }
        if (reader && activation.tsn > reader->holdsUpTo && activation.storedRecords > 0) {
            sentences << Tr::tr("The log from %1 on stays, because %2 has yet to fetch it.")
                             .arg(textOf(activation.tsn), reader->target.text());
            break;
        }
        upTo = activation.tsn;
        activations += activation.canRollBack ? 1 : 0;
        records += activation.storedRecords;
    }
    if (!upTo || activations == 0) {
        if (!sentences.isEmpty()) {
            throw Error(Error::Code::Refused, sentences.front(), store.place());
        }
        return {};
    }
    sentences.prepend(
        Tr::tr("%1: removes the change log of %Ln activation(s) with %2. There is no rollback after that.", nullptr,
               activations)
            .arg(store.object().name.text(), Tr::tr("%Ln record(s)", nullptr, plural(records))));
    if (effect == Effect::Remove) {
        forgetHistory(store, *upTo, job);
        store.save();
    }
    return sentences;
}

QStringList deleteAllData(AdsoStore& store, Effect effect) {
    const std::vector<StoredRequest> requests = store.requests().all();
    if (requests.empty()) {
        return {};
    }
    refuseUnfetchedInbound(store, requests.back().tsn);
    QStringList sentences{
        Tr::tr("%1: deletes %Ln active row(s) and all %2, with their records and logs.", nullptr,
               plural(store.activeRows()))
            .arg(store.object().name.text(), Tr::tr("%Ln request(s)", nullptr, plural(requests.size())))};
    const QString holders = holderNames(store);
    // Rows that come back would be logged as new, and a target would count them twice.
    const bool endsDelta = store.adso().has(Table::ChangeLog) || store.adso().kind == AdsoKind::DataMart;
    if (!holders.isEmpty()) {
        sentences << (endsDelta
                          ? Tr::tr("These targets keep their data, and take no more delta until it is deleted too: %1.")
                          : Tr::tr("These targets keep their data: %1."))
                         .arg(holders);
    }
    if (effect == Effect::Remove) {
        store.create();
        for (const Request& request : requests) {
            store.requests().remove(request.tsn);
        }
        store.clearActive();
        if (endsDelta) {
            store.raiseDeltaFloor(store.requests().nextTsn());
        }
        store.save();
    }
    return sentences;
}

} // namespace tributary
