#include "model/store/master_data.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/error_table.h"
#include "model/store/row_conversion.h"

#include <QElapsedTimer>

namespace tributary {
namespace {

/// The part of a key that its group shares: a hierarchy's name, or all but DATETO.
std::string_view groupOf(std::string_view key, bool isHierarchy) {
    return key.substr(0, isHierarchy ? key.find('\0') + 1 : key.size() - latestDate.size() - 1);
}

/// The records of the group at which the merge stands, in the order in which they were loaded.
std::vector<LoadedRecord> takeGroup(RunMerge& runs, std::span<const StoredRequest> loads, bool isHierarchy) {
    const std::string group(groupOf(runs.record().key, isHierarchy));
    std::map<std::pair<std::size_t, std::uint32_t>, LoadedRecord> ordered;
    for (; !runs.atEnd() && runs.record().key.starts_with(group); runs.advance()) {
        const Record& record = runs.record();
        ordered.emplace(std::pair(runs.run(), record.number),
                        LoadedRecord{std::string(record.key), std::string(record.data), record.mode, record.origin,
                                     &loads[runs.request()]});
    }
    std::vector<LoadedRecord> records;
    for (auto& [place, record] : ordered) {
        records.push_back(std::move(record));
    }
    return records;
}

/// The error stack, and an ADSO's delta after the first, bring only some nodes. A file is whole.
bool bringsSomeNodes(const AdsoStore& store, const StoredRequest& load) {
    if (load.dtp && ErrorTable(store.database(), *load.dtp).wasPostedBy(load.tsn)) {
        return true;
    }
    return load.delta && !load.file &&
           store.requests().holding(load.delta->source, load.delta->selection, Tsn{}).front().tsn != load.tsn;
}

void applyByGroup(AdsoStore& store, std::span<const StoredRequest> loads, StoredRequest& activation, const Job& job) {
    const bool isHierarchy = segmentOf(store.object().id) == Segment::Hierarchy;
    const bool keepsNodes = isHierarchy && bringsSomeNodes(store, loads.front());
    const QString step = Tr::tr("Activating %1").arg(store.object().name.text());
    const std::int64_t total = storedRecordsOf(loads);
    std::vector<Tsn> tsns;
    std::ranges::transform(loads, std::back_inserter(tsns), &Request::tsn);
    GroupReader stored(store, isHierarchy ? 1 : store.layout().keySlots().size() - 1);
    GroupWriter writer(store, activation);
    std::vector<Cell> key(store.layout().size());
    for (RunMerge runs(store.database(), tsns); !runs.atEnd(); job.checkStop()) {
        const std::vector<LoadedRecord> records = takeGroup(runs, loads, isHierarchy);
        activation.records += std::ssize(records);
        store.layout().unpackKey(records.front().key, key);
        RowGroup before;
        for (stored.start(key); stored.next();) {
            before.emplace(stored.record().key, stored.record().data);
        }
        writer.replace(before, isHierarchy ? withNodes(store, keepsNodes ? before : RowGroup(), records)
                                           : withIntervals(store, before, records));
        if (writer.isFull()) {
            writer.flush(false);
            job.report(step, activation.records, total);
        }
    }
    if (activation.records != total) {
        throwDamagedRecord();
    }
    writer.flush(true);
}

void refuseAddingUp(const AdsoStore& store, std::span<const StoredRequest> loads) {
    for (const StoredRequest& load : loads) {
        for (const auto& [field, update] : load.updates) {
            if (update != Update::Overwrite && update != Update::None) {
                throw Error(
                    Error::Code::BadValue,
                    Tr::tr("Time-dependent master data allows only overwrite, not \"%1\".").arg(keyword(update)),
                    store.place());
            }
        }
    }
}

StoredRequest newActivation(const AdsoStore& store) {
    return {{.tsn = store.requests().nextTsn(), .kind = RequestKind::Activation, .status = RequestStatus::Done}};
}

} // namespace

StoredRequest activateMasterData(AdsoStore& store, const Job& job) {
    QElapsedTimer timer;
    timer.start();
    std::vector<StoredRequest> loads = store.requests().withStatus(RequestStatus::Waiting);
    StoredRequest activation = newActivation(store);
    if (isTimeDependent(store.object())) {
        refuseAddingUp(store, loads);
        applyByGroup(store, loads, activation, job);
    } else if (segmentOf(store.object().id) == Segment::Hierarchy) {
        applyByGroup(store, loads, activation, job);
    } else {
        applyLoads(store, loads, {}, activation, {}, job);
    }
    for (StoredRequest& load : loads) {
        load.status = RequestStatus::Activated;
        load.activation = activation.tsn;
        store.requests().put(load);
    }
    activation.milliseconds = timer.elapsed();
    store.requests().put(activation);
    return activation;
}

void settleIntervals(AdsoStore& store, Remodelled& result, const Job& job) {
    StoredRequest activation = newActivation(store);
    GroupWriter writer(store, activation);
    Examples changed;
    RowGroup group;
    const auto settle = [&] {
        if (const RowGroup after = withIntervals(store, group, {}); after != group) {
            const auto differing = std::ranges::mismatch(group, after).in1;
            changed.add([&] {
                return store.layout().describeKey((differing != group.end() ? *differing : *group.begin()).first);
            });
            activation.records += std::ssize(group);
            writer.replace(group, after);
        }
        group.clear();
    };
    for (ActiveScan scan(store.database(), store.active()); scan.next(); job.checkStop()) {
        if (!group.empty() && groupOf(group.begin()->first, false) != groupOf(scan.record().key, false)) {
            settle();
        }
        group.emplace(scan.record().key, scan.record().data);
    }
    settle();
    if (changed.count > 0) {
        writer.flush(true);
        store.requests().put(activation);
        result.losses << Tr::tr("For %Ln key(s), values of earlier intervals would give way to later ones, such as %1.",
                                nullptr, plural(changed.count))
                             .arg(changed.first.join("; "));
    }
}

} // namespace tributary
