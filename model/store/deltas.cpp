#include "model/store/deltas.h"

#include "model/base/tr.h"
#include "model/store/catalog_tables.h"

namespace tributary {

std::vector<DeltaReader> deltaReadersOf(const AdsoStore& store) {
    const Catalog catalog = readDeployed(store.database());
    const std::map<ObjectId, Tsn> holders = store.requests().holders();
    std::vector<DeltaReader> readers;
    for (const Object* object : catalog.dependants(store.object().id)) {
        const auto* dtp = object->as<Dtp>();
        const Ends ends = dtp != nullptr ? catalog.endsOf(*dtp) : Ends();
        if (ends && ends.source->id == store.object().id && catalog.modeOf(*dtp) == DtpMode::Delta) {
            const auto held = holders.find(ends.target->id);
            readers.push_back({object->id, object->name, ends.target->name,
                               held == holders.end() ? std::nullopt : std::optional(held->second)});
        }
    }
    return readers;
}

std::optional<DeltaReader> slowestReaderOf(const AdsoStore& store) {
    if (store.requests().holders().empty()) {
        return std::nullopt;
    }
    std::vector<DeltaReader> readers = deltaReadersOf(store);
    std::erase_if(readers, [&](const DeltaReader& reader) { return reader.holdsUpTo < store.deltaFloor(); });
    return readers.empty() ? std::nullopt : std::optional(std::ranges::min(readers, {}, &DeltaReader::holdsUpTo));
}

void refuseUnfetchedInbound(const AdsoStore& store, Tsn upTo) {
    const auto reader = store.adso().deltaTable() == Table::Inbound ? slowestReaderOf(store) : std::nullopt;
    if (!reader) {
        return;
    }
    if (const auto pending = store.deltaAfter(reader->holdsUpTo.value_or(Tsn{}));
        !pending.empty() && pending.front().tsn <= upTo) {
        throw Error(Error::Code::Refused,
                    Tr::tr("%1 has yet to fetch request %2 from the inbound table. Run %3 first.")
                        .arg(reader->target.text(), textOf(pending.front().tsn), reader->dtpName.text()),
                    store.place());
    }
}

} // namespace tributary
