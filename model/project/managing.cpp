#include "model/project/managing.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/store/activation.h"
#include "model/store/connection.h"
#include "model/store/deletion.h"
#include "model/store/deltas.h"
#include "model/store/take_back.h"

namespace tributary {
namespace {

/// One call for each kind of removal.
struct Remover {
    AdsoStore store;
    Database& committed;
    Effect effect;
    const Job& job;

    QStringList operator()(const DeleteRequest& removal) const {
        return takeBack(removal.withDependants,
                        [&](TakeBack& plan) { plan.planDeletion(store.object().id, removal.request); });
    }

    QStringList operator()(const RollBack& removal) const {
        return takeBack(removal.withDependants,
                        [&](TakeBack& plan) { plan.planRollback(store.object().id, removal.activation); });
    }

    QStringList operator()(const DeleteRows& removal) {
        return deleteRows(store, committed, {removal.filter}, effect, job);
    }

    QStringList operator()(const DropPartition& removal) {
        return deleteRows(store, committed, selectionOfPartition(store, removal.number), effect, job);
    }

    QStringList operator()(const CleanLog& removal) { return cleanLog(store, removal.olderThanDays, effect, job); }

    QStringList operator()(const DeleteAllData& /*removal*/) { return deleteAllData(store, effect); }

    QStringList operator()(const Rebuild& /*removal*/) {
        if (store.adso().kind != AdsoKind::StagingReporting) {
            throw Error(Error::Code::Refused,
                        Tr::tr("Only a reporting-enabled staging ADSO keeps the records for a rebuild."),
                        store.place());
        }
        if (store.requests().withStatus(RequestStatus::Activated).empty()) {
            return {};
        }
        QStringList sentences{Tr::tr("%1: deletes %Ln active row(s), and activates the inbound table's activated "
                                     "requests anew.",
                                     nullptr, plural(store.activeRows()))
                                  .arg(store.object().name.text())};
        if (effect == Effect::Remove) {
            rebuildActive(store, job);
            store.save();
        }
        return sentences;
    }

    QStringList takeBack(bool withDependants, const std::function<void(TakeBack&)>& makePlan) const {
        TakeBack plan(store.database(), withDependants);
        try {
            makePlan(plan);
        } catch (const Error& held) {
            if (held.code() == Error::Code::HeldByTarget) {
                // Where a dependant would refuse in turn, that is the answer which helps.
                TakeBack trial(store.database(), true);
                makePlan(trial);
            }
            throw;
        }
        QStringList sentences = plan.describe();
        if (effect == Effect::Remove) {
            plan.carryOut(job);
        }
        return sentences;
    }
};

QStringList carryOut(Remover remover, const Removal& removal) {
    QStringList sentences = std::visit(remover, removal);
    if (!sentences.isEmpty() && remover.store.object().type() == ObjectType::OpenHub) {
        sentences << Tr::tr("What has been delivered stays in the destination, and a delta DTP sends it again.");
    }
    return sentences;
}

FileSpace spaceOf(Database& database) {
    const std::int64_t pageSize = database.integer("PRAGMA page_size");
    return {database.integer("PRAGMA page_count") * pageSize, database.integer("PRAGMA freelist_count") * pageSize};
}

} // namespace

AdsoStatus statusOf(const ProjectFile& project, ObjectId adso) {
    Reader reader(project);
    const AdsoStore store(reader, adso);
    AdsoStatus status{.dataVersion = store.version()};
    std::ranges::move(store.requests().all(), std::back_inserter(status.requests));
    for (const Table table : allValues<Table>()) {
        if (store.adso().has(table)) {
            status.rows[table] = table == Table::Active ? store.activeRows() : storedRecordsOf(store.requestsIn(table));
        }
    }
    for (const DeltaReader& target : deltaReadersOf(store)) {
        status.deltas.push_back({target.dtp, target.dtpName, target.target, target.holdsUpTo,
                                 std::ssize(store.deltaAfter(target.holdsUpTo.value_or(Tsn{})))});
    }
    return status;
}

QStringList describe(const ProjectFile& project, ObjectId adso, const Removal& removal, const Job& job) {
    Reader reader(project, job);
    return carryOut({AdsoStore(reader, adso), reader, Effect::Describe, job}, removal);
}

QStringList remove(const ProjectFile& project, ObjectId adso, const Removal& removal, const Job& job) {
    Writer writer(project, job);
    // A rollback corrects a mistake, and overwriting would double its time; the others exist to get rid of data.
    if (!std::holds_alternative<RollBack>(removal) && !std::holds_alternative<Rebuild>(removal)) {
        writer.eraseDeletedData();
    }
    QStringList sentences;
    writer.transact([&] {
        Reader committed(project, job);
        sentences = carryOut({AdsoStore(writer, adso), committed, Effect::Remove, job}, removal);
    });
    return sentences;
}

FileSpace spaceOf(const ProjectFile& project) {
    Reader reader(project);
    return spaceOf(reader);
}

FileSpace compact(const ProjectFile& project, const Job& job) {
    Writer writer(project, job);
    job.report(Tr::tr("Compacting the project"), 0, 0);
    writer.script("VACUUM");
    return spaceOf(writer);
}

} // namespace tributary
