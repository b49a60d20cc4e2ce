#include "model/store/deltas.h"

#include "model/base/tr.h"
#include "model/store/catalog_tables.h"

#include <QUrl>

namespace tributary {

QString selectionOf(const Filter& filter, std::span<const Field> fields) {
    QStringList lines;
    for (const Condition& condition : filter) {
        const Field* field = findField(fields, condition.field);
        lines << QStringList{QString::number(field != nullptr ? static_cast<qint64>(field->id) : 0),
                             condition.exclude ? "exclude" : "include", keyword(condition.comparison),
                             QUrl::toPercentEncoding(condition.low),
                             QUrl::toPercentEncoding(condition.comparison == Comparison::Between ? condition.high
                                                                                                 : QString())}
                     .join(' ');
    }
    lines.sort();
    lines.removeDuplicates();
    return lines.join('\n');
}

Filter filterOf(const QString& selection, std::span<const Field> fields) {
    Filter filter;
    for (const QString& line : selection.split('\n')) {
        const QStringList words = line.split(' ');
        if (const auto field = indexOf(fields, FieldId{words.front().toLongLong()})) {
            filter.push_back({fields[*field].name, fromKeyword<Comparison>(words.value(2)).value_or(Comparison::Equal),
                              QUrl::fromPercentEncoding(words.value(3).toLatin1()),
                              QUrl::fromPercentEncoding(words.value(4).toLatin1()), words.value(1) == "exclude"});
        }
    }
    return filter;
}

std::vector<DeltaReader> deltaReadersOf(const AdsoStore& store) {
    const Catalog catalog = readDeployed(store.database());
    std::vector<DeltaReader> readers;
    for (const Object* object : catalog.dependants(store.object().id)) {
        const auto* dtp = object->as<Dtp>();
        const Ends ends = dtp != nullptr ? catalog.endsOf(*dtp) : Ends();
        if (ends && ends.source->id == store.object().id && catalog.modeOf(*dtp) == DtpMode::Delta) {
            const auto last = RequestTable(store.database(), ends.target->id)
                                  .lastDelta(store.object().id, selectionOf(dtp->filter, ends.source->fields()));
            readers.push_back({object->id, object->name, ends.target->name,
                               last && last->delta ? std::optional(last->delta->upTo) : std::nullopt});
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
