#include "model/store/remodel.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/activation.h"
#include "model/store/catalog_tables.h"
#include "model/store/deletion.h"
#include "model/store/master_data.h"
#include "model/store/rewrite.h"
#include "model/store/row_conversion.h"

#include <QElapsedTimer>

namespace tributary {
namespace {

/// Whether the stored bytes and the active table fit the new definition as they are, apart from added columns.
bool storageServes(const AdsoStore& from, const AdsoStore& to) {
    const auto idsOf = [](const Layout& layout) {
        std::vector<FieldId> ids;
        for (const Layout::Slot& key : layout.keySlots()) {
            ids.push_back(layout.fields()[key.field].id);
        }
        return ids;
    };
    const auto partitioning = [](const Adso& adso) {
        return adso.partitions ? std::pair(findField(adso.fields, adso.partitions->field)->id, adso.partitions->bounds)
                               : std::pair(FieldId{}, QStringList());
    };
    const Adso& before = from.adso();
    const Adso& after = to.adso();
    const bool waitingLoadsChange =
        (before.kind != after.kind || before.snapshot != after.snapshot) && !from.requestsIn(Table::Inbound).empty();
    return !waitingLoadsChange && before.has(Table::Active) == after.has(Table::Active) &&
           idsOf(from.layout()) == idsOf(to.layout()) && partitioning(before) == partitioning(after) &&
           std::ranges::all_of(before.fields, [&](const Field& old) {
               const auto kept = indexOf(after.fields, old.id);
               return kept && servesAs(old.type, after.fields[*kept].type) &&
                      before.isKeyFigure(old) == after.isKeyFigure(after.fields[*kept]);
           });
}

bool dropsTimeDependence(const Adso& before, const Adso& after) {
    return std::ranges::any_of(before.fields, [&](const Field& old) {
        const auto kept = indexOf(after.fields, old.id);
        return kept && old.timeDependent && !after.fields[*kept].timeDependent;
    });
}

/// The part of remodelling that moves data between the tables of two kinds.
class KindChange {
public:
    KindChange(AdsoStore& from, const Adso& after, Remodelled& result, const Job& job)
        : m_from(from),
          m_before(from.adso()),
          m_after(after),
          m_result(result),
          m_job(job),
          m_keptInbound(keepsInbound(m_before)),
          m_keepsInbound(keepsInbound(after)) {}

    /// Still in the old layout: drops what the new kind cannot keep, and moves the rest.
    void prepare() {
        if (m_before.deltaTable() != m_after.deltaTable() || (m_keepsInbound && !m_keptInbound)) {
            noteTargetsThatAreUpToDate();
        }
        if (m_before.has(Table::ChangeLog) && !m_after.has(Table::ChangeLog)) {
            const auto history = std::ranges::count_if(m_from.requestsIn(Table::ChangeLog), &Request::canRollBack);
            if (history > 0) {
                m_result.losses << Tr::tr(
                    "The change log would be dropped, and with it the rollback of %Ln activation(s).", nullptr,
                    plural(history));
            }
            forgetHistory(m_from, m_from.requests().nextTsn(), m_job);
        }
        if (m_keepsInbound && !m_keptInbound && m_from.activeRows() > 0) {
            copyActiveRowsToInbound();
        }
        if (m_before.kind == AdsoKind::StagingReporting && !m_keepsInbound) {
            dropActivatedLoads();
        }
        if (m_before.has(Table::Active) != m_after.has(Table::Active)) {
            relabelInboundLoads();
            m_from.clearActive();
        }
    }

    /// In the new layout.
    void finish(AdsoStore& to) {
        std::vector<StoredRequest> waiting = to.requests().withStatus(RequestStatus::Waiting);
        if (m_after.kind == AdsoKind::DirectUpdate && !waiting.empty()) {
            StoredRequest activation{
                {.tsn = to.requests().nextTsn(), .kind = RequestKind::Activation, .status = RequestStatus::Done}};
            activateLoads(to, waiting, activation, {}, m_job);
            to.requests().put(activation);
            m_result.notes << activation.summary();
        }
        if (!m_upToDate) {
            return;
        }
        const Tsn now = to.requests().nextTsn();
        to.raiseDeltaFloor(now);
        for (const auto& [holder, selection, upTo] : *m_upToDate) {
            const RequestTable requests(to.database(), holder);
            StoredRequest last = requests.holding(to.object().id, selection, upTo).back();
            last.delta = DeltaPointer{to.object().id, now, selection};
            requests.put(last);
        }
    }

private:
    /// Whether the inbound table holds all the data for good.
    static bool keepsInbound(const Adso& adso) {
        return adso.kind == AdsoKind::StagingInbound || adso.kind == AdsoKind::StagingReporting;
    }

    /// The old delta ends here. A target that has all of it goes on with the new one.
    void noteTargetsThatAreUpToDate() {
        const bool inboundWaits =
            !m_from.requests().withStatus(RequestStatus::Waiting).empty() ||
            (m_before.kind == AdsoKind::StagingInbound && !m_from.requestsIn(Table::Inbound).empty());
        m_upToDate = m_from.requests().holders();
        std::erase_if(*m_upToDate, [&](const auto& holder) {
            return !m_before.deltaTable() || (inboundWaits && m_before.deltaTable() != m_after.deltaTable()) ||
                   holder.upTo < m_from.deltaFloor() || !m_from.deltaAfter(holder.upTo).empty();
        });
    }

    void copyActiveRowsToInbound() {
        const RequestTable requests = m_from.requests();
        const std::vector<StoredRequest> waiting = requests.withStatus(RequestStatus::Waiting);
        StoredRequest load{{.tsn = waiting.empty() ? requests.nextTsn() : requests.tsnBefore(waiting.front().tsn),
                            .status = RequestStatus::Activated,
                            .source = m_from.object().name.text(),
                            .log = {Tr::tr("The active rows at the change of kind.")}}};
        load.activation = load.tsn;
        for (const Field& field : m_before.fields) {
            load.updates.emplace(field.id, Update::Overwrite);
        }
        PackageWriter packages(m_from.database(), load.tsn);
        Origin origin{.request = m_from.version()};
        for (ActiveScan scan(m_from.database(), m_from.active()); scan.next();) {
            ++origin.position;
            packages.add({.key = scan.record().key, .data = scan.record().data, .origin = origin});
        }
        load.records = load.storedRecords = packages.finish();
        requests.put(load);
    }

    void dropActivatedLoads() {
        std::vector<StoredRequest> loads = m_from.requests().withStatus(RequestStatus::Activated);
        if (const std::int64_t records = storedRecordsOf(loads); records > 0) {
            m_result.losses << Tr::tr("%Ln activated record(s) would leave the inbound table; the active rows stay.",
                                      nullptr, plural(records));
        }
        for (StoredRequest& load : loads) {
            m_from.forgetRecords(load);
        }
    }

    void relabelInboundLoads() {
        for (StoredRequest& load : m_from.requests().all()) {
            const bool waits = load.status == RequestStatus::Waiting;
            if (load.kind == RequestKind::Load && (load.storedRecords > 0 || waits)) {
                load.status = m_after.has(Table::Active) ? RequestStatus::Waiting : RequestStatus::Done;
                load.activation.reset();
                m_from.requests().put(load);
            }
        }
    }

    AdsoStore& m_from;
    const Adso& m_before;
    const Adso& m_after;
    Remodelled& m_result;
    const Job& m_job;
    bool m_keptInbound;
    bool m_keepsInbound;
    std::optional<std::vector<DeltaHold>> m_upToDate; ///< Set where the delta ends.
};

void noteStrandedTargets(const AdsoStore& store, Tsn oldFloor, Remodelled& result) {
    for (const auto& [holder, selection, upTo] : store.requests().holders()) {
        if (upTo >= oldFloor && upTo < store.deltaFloor() && store.adso().deltaTable()) {
            result.losses << Tr::tr("%1 would take no more delta until its data is deleted and fetched anew.")
                                 .arg(readDeployed(store.database(), holder).name.text());
        }
    }
}

} // namespace

Remodelled remodel(Database& database, const Object& before, const Object* after, const Job& job) {
    QElapsedTimer timer;
    timer.start();
    AdsoStore from(database, before);
    Remodelled result;
    if (after == nullptr) {
        const std::int64_t records = storedRecordsOf(from.requests().all());
        if (from.activeRows() + records > 0) {
            result.losses << Tr::tr("Removing it would delete %Ln active row(s), and %1 of requests.", nullptr,
                                    plural(from.activeRows()))
                                 .arg(Tr::tr("%Ln record(s)", nullptr, plural(records)));
        }
        from.destroy();
        return result;
    }
    if (!from.exists()) {
        return result;
    }
    AdsoStore to(database, *after);
    const Tsn oldFloor = from.deltaFloor();
    const bool keepsStorage = storageServes(from, to);
    KindChange kindChange(from, to.adso(), result, job);
    kindChange.prepare();
    to.raiseDeltaFloor(from.deltaFloor());
    if (!keepsStorage) {
        to.startOver();
        rewriteRecords(from, to, result, job);
        from.active().drop(database);
    } else if (to.adso().has(Table::Active)) {
        to.active().addColumns(database, from.layout().size());
    }
    kindChange.finish(to);
    if (isTimeDependent(*after) && (!keepsStorage || dropsTimeDependence(from.adso(), to.adso()))) {
        settleIntervals(to, result, job);
    }
    noteStrandedTargets(to, oldFloor, result);
    if (to.adso().has(Table::Active)) {
        to.active().syncIndexes(database);
        to.active().createView(database, after->name);
    }
    if (const std::int64_t records = storedRecordsOf(to.requestsIn(Table::Inbound)) + to.activeRows();
        !keepsStorage && records > 0) {
        const StoredRequest entry{{.tsn = to.requests().nextTsn(),
                                   .kind = RequestKind::Remodelling,
                                   .status = RequestStatus::Done,
                                   .records = records,
                                   .milliseconds = timer.elapsed(),
                                   .log = result.losses}};
        to.requests().put(entry);
        result.notes << entry.summary();
    }
    to.save();
    return result;
}

} // namespace tributary
