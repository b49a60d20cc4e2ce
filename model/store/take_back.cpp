#include "model/store/take_back.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/store/activation.h"
#include "model/store/catalog_tables.h"

#include <ranges>
#include <set>

namespace tributary {
namespace {

StoredRequest requestOf(const AdsoStore& store, Tsn tsn) {
    auto request = store.requests().find(tsn);
    if (!request) {
        throw Error(Error::Code::NotFound, Tr::tr("There is no request %1.").arg(textOf(tsn)), store.place());
    }
    return *request;
}

bool isUnsuccessful(const Request& request) {
    return request.status == RequestStatus::Failed || request.status == RequestStatus::Cancelled;
}

bool isUndone(const StoredRequest& request) {
    return request.changesActiveRows() && request.status == RequestStatus::Done;
}

void undoAll(AdsoStore& store, const std::map<Tsn, StoredRequest>& requests, const Job& job) {
    auto activations = requests | std::views::values | std::views::reverse | std::views::filter(isUndone);
    std::int64_t rowsBefore = store.activeRows();
    for (const Request& activation : activations) {
        rowsBefore -= activation.keys.added - activation.keys.deleted;
    }
    if (rowsBefore == 0) {
        store.clearActive();
        return;
    }
    for (const Request& activation : activations) {
        undoActivation(store, activation, job);
    }
}

/// Whether the store keeps part of a delta whose next part its source no longer has.
bool isStranded(const AdsoStore& store, const std::map<Tsn, StoredRequest>& removed) {
    std::set<std::pair<ObjectId, QString>> seen;
    return std::ranges::any_of(removed | std::views::values, [&](const StoredRequest& load) {
        if (!load.delta || !seen.emplace(load.delta->source, load.delta->selection).second ||
            deployedVersion(store.database(), load.delta->source) == 0 ||
            readDeployed(store.database(), ownerOf(load.delta->source)).type() == ObjectType::DataSource) {
            return false;
        }
        const std::vector<StoredRequest> loads =
            store.requests().holding(load.delta->source, load.delta->selection, Tsn{});
        const auto first = std::ranges::find(loads, load.tsn, &Request::tsn);
        return first != loads.begin() && std::prev(first)->delta.value_or(DeltaPointer()).upTo <
                                             AdsoStore(store.database(), load.delta->source).deltaFloor();
    });
}

void rebuildWithout(AdsoStore& store, const std::map<Tsn, StoredRequest>& deleted, const Job& job) {
    std::set<Tsn> emptied;
    for (const auto& [tsn, load] : deleted) {
        if (load.activation) {
            emptied.insert(*load.activation);
        }
    }
    if (emptied.empty()) {
        return;
    }
    for (const Request& load : store.requests().withStatus(RequestStatus::Activated)) {
        emptied.erase(load.activation.value_or(Tsn{}));
    }
    for (const Tsn activation : emptied) {
        store.requests().remove(activation);
    }
    rebuildActive(store, job);
}

} // namespace

TakeBack::Part& TakeBack::partOf(ObjectId adso) {
    if (!m_parts.contains(adso)) {
        m_parts.emplace(adso, Part{AdsoStore(*m_database, adso)});
        m_order.push_back(adso);
    }
    return m_parts.at(adso);
}

void TakeBack::planDeletion(ObjectId adso, Tsn tsn) {
    Part& part = partOf(adso);
    const StoredRequest request = requestOf(part.store, tsn);
    if (isUnsuccessful(request)) {
        part.requests.emplace(tsn, request);
    } else if (part.store.adso().has(Table::ChangeLog) && (request.activation || request.changesActiveRows())) {
        throw Error(Error::Code::Refused,
                    Tr::tr("Request %1 has changed the active table. Roll back activation %2 instead.")
                        .arg(textOf(tsn), textOf(request.activation.value_or(tsn))),
                    part.store.place());
    } else {
        deleteLoad(part, request);
    }
}

void TakeBack::planRollback(ObjectId adso, std::optional<Tsn> activation) {
    Part& part = partOf(adso);
    const AdsoStore& store = part.store;
    if (!store.adso().has(Table::ChangeLog)) {
        throw Error(Error::Code::Refused, Tr::tr("A rollback needs a change log, and this ADSO has none."),
                    store.place());
    }
    if (!activation) {
        const std::vector<StoredRequest> all = store.requestsIn(Table::ChangeLog);
        if (all.empty()) {
            throw Error(Error::Code::Refused, Tr::tr("There is no activation to roll back."), store.place());
        }
        activation = all.back().tsn;
    } else if (!isUndone(requestOf(store, *activation))) {
        throw Error(Error::Code::Refused, Tr::tr("Request %1 is no completed activation.").arg(textOf(*activation)),
                    store.place());
    }
    rollBack(part, *activation);
}

void TakeBack::deleteLoad(Part& part, const StoredRequest& load) {
    const AdsoStore& store = part.store;
    if (part.requests.contains(load.tsn)) {
        return;
    }
    if (load.activation && store.adso().has(Table::ChangeLog)) {
        rollBack(part, *load.activation);
        return;
    }
    if (std::ranges::count(store.requestsIn(Table::Inbound), load.tsn, &Request::tsn) == 0 ||
        (load.activation && load.tsn <= store.deltaFloor())) {
        throw Error(
            Error::Code::Refused,
            Tr::tr("Request %1 is merged into the active table and cannot be taken out. Delete rows selectively, "
                   "or delete all data.")
                .arg(textOf(load.tsn)),
            store.place());
    }
    part.requests.emplace(load.tsn, load);
    // A delta pointer can only move back, so the later deltas from that source go too.
    if (load.delta) {
        for (const StoredRequest& later :
             store.requests().holding(load.delta->source, load.delta->selection, load.delta->upTo)) {
            if (later.tsn > load.tsn) {
                part.requests.emplace(later.tsn, later);
            }
        }
    }
    for (const StoredRequest& posting : store.requests().postingFrom(load.tsn)) {
        deleteLoad(part, posting);
    }
    if (store.adso().deltaTable() == Table::Inbound) {
        releaseDelta(part, load.tsn);
    }
}

void TakeBack::rollBack(Part& part, Tsn activation) {
    const AdsoStore& store = part.store;
    if (part.requests.contains(activation)) {
        return;
    }
    Tsn earliest = activation;
    for (const StoredRequest& request : store.requests().all()) {
        if (isUndone(request) && request.tsn >= activation) {
            if (!request.canRollBack) {
                throw Error(
                    Error::Code::Refused,
                    Tr::tr("Activation %1 cannot be rolled back: its change log is gone.").arg(textOf(request.tsn)),
                    store.place());
            }
            part.requests.emplace(request.tsn, request);
        } else if (request.activation >= activation ||
                   (request.status == RequestStatus::Waiting && request.tsn > earliest)) {
            earliest = std::min(earliest, request.tsn);
            part.requests.emplace(request.tsn, request);
        }
    }
    releaseDelta(part, activation);
}

void TakeBack::takeDeltaOut(Part& target, const AdsoStore& source, const QString& selection, Tsn from) {
    const AdsoStore& store = target.store;
    const StoredRequest load = store.requests().holding(source.object().id, selection, from).front();
    if (store.object().type() == ObjectType::OpenHub && load.storedRecords == 0 && load.records > 0) {
        throw Error(Error::Code::Refused,
                    Tr::tr("It has delivered this delta, which nothing can take back. Delete its data first; its next "
                           "run then sends everything anew."),
                    store.place());
    }
    const bool isMerged =
        !store.adso().has(Table::ChangeLog) && load.storedRecords == 0 && load.status != RequestStatus::Waiting;
    const std::vector<StoredRequest> all = store.requests().all();
    const auto comesBack = [&](const StoredRequest& request) {
        return isUnsuccessful(request) || request.kind == RequestKind::Activation ||
               request.kind == RequestKind::Remodelling ||
               (request.delta && request.delta->source == source.object().id);
    };
    if (!isMerged || !source.adso().has(Table::ChangeLog) || !std::ranges::all_of(all, comesBack)) {
        deleteLoad(target, load);
    } else if (!std::exchange(target.losesAllData, true)) {
        // The delta cannot be told from the rest any more, but a first delta brings all of it back.
        for (const StoredRequest& request : all) {
            target.requests.emplace(request.tsn, request);
        }
        releaseDelta(target, all.front().tsn);
    }
}

void TakeBack::releaseDelta(const Part& part, Tsn from) {
    QStringList blocking;
    for (const auto& [holder, selection, upTo] : part.store.requests().holders()) {
        if (upTo < from) {
            continue;
        }
        Part& target = partOf(holder);
        if (m_withDependants) {
            takeDeltaOut(target, part.store, selection, from);
        } else {
            blocking << target.store.object().name.text();
        }
    }
    if (!blocking.isEmpty()) {
        blocking.sort();
        blocking.removeDuplicates();
        throw Error(Error::Code::HeldByTarget,
                    Tr::tr("The delta of request %1 is held by %2. Take it out there first, or go on with dependants.")
                        .arg(textOf(from), blocking.join(", ")),
                    part.store.place());
    }
}

QStringList TakeBack::describe() const {
    QStringList sentences;
    for (const ObjectId adso : m_order) {
        const Part& part = m_parts.at(adso);
        const QString name = part.store.object().name.text();
        if (part.losesAllData) {
            sentences << Tr::tr("%1: deletes all data, since it cannot roll back. Its DTP fetches it anew.").arg(name);
            continue;
        }
        KeyCounts keys;
        int activations = 0;
        int loads = 0;
        std::int64_t records = 0;
        bool rebuilds = false;
        for (const auto& [tsn, request] : part.requests) {
            if (isUnsuccessful(request)) {
                sentences << Tr::tr("%1: removes the entry of request %2, which holds no data.").arg(name, textOf(tsn));
            } else if (request.changesActiveRows()) {
                ++activations;
                keys.added += request.keys.added;
                keys.changed += request.keys.changed;
                keys.deleted += request.keys.deleted;
            } else {
                ++loads;
                records += request.storedRecords;
                rebuilds = rebuilds || (request.activation && !part.store.adso().has(Table::ChangeLog));
            }
        }
        if (activations > 0) {
            sentences << Tr::tr("%1: undoes %Ln activation(s) with these rows: %L2 new, %L3 changed, %L4 deleted.",
                                nullptr, activations)
                             .arg(name)
                             .arg(keys.added)
                             .arg(keys.changed)
                             .arg(keys.deleted);
        }
        if (loads > 0) {
            sentences << Tr::tr("%1: deletes %Ln load request(s) with %2.", nullptr, loads)
                             .arg(name, Tr::tr("%Ln record(s)", nullptr, plural(records)));
        }
        if (isStranded(part.store, part.requests)) {
            sentences << Tr::tr(
                             "%1: its source no longer has this delta. It takes no more until all its data is deleted.")
                             .arg(name);
        }
        if (rebuilds) {
            sentences << Tr::tr("%1: rebuilds the active table from the other requests.").arg(name);
        }
    }
    return sentences;
}

void TakeBack::carryOut(const Job& job) {
    for (auto& [adso, part] : m_parts) {
        AdsoStore& store = part.store;
        const bool hasLog = store.adso().has(Table::ChangeLog);
        if (hasLog) {
            undoAll(store, part.requests, job);
        }
        for (const auto& [tsn, request] : part.requests) {
            job.checkStop();
            store.requests().remove(tsn);
        }
        if (part.losesAllData) {
            store.clearActive();
        } else if (!hasLog) {
            rebuildWithout(store, part.requests, job);
        }
        store.create();
        store.save();
    }
}

} // namespace tributary
