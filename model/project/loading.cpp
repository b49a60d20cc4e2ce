#include "model/project/loading.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/flow/fingerprint.h"
#include "model/flow/transformer.h"
#include "model/project/request_run.h"
#include "model/store/activation.h"
#include "model/store/catalog_tables.h"

#include <QFileInfo>

namespace tributary {
namespace {

/// The update of each delivered field. A write overwrites whatever it is given.
template <typename Delivers>
Updates deliveredUpdates(const AdsoStore& store, std::optional<Write> write, const QString& file,
                         const Delivers& delivers) {
    const Adso& adso = store.adso();
    Updates updates;
    for (std::size_t index = 0; index < adso.fields.size(); ++index) {
        const Field& field = adso.fields[index];
        if (delivers(index)) {
            updates.emplace(field.id, write ? Update::Overwrite : adso.updateOf(field));
        } else if (adso.isKey(field) && !fillsItself(store.object(), field)) {
            throw Error(Error::Code::BadFile,
                        file.isEmpty() ? Tr::tr("This key field needs a value.")
                                       : Tr::tr("The file has no column for this key field."),
                        {.object = store.object().name.text(), .field = field.name.text(), .file = file});
        }
    }
    return updates;
}

void writeByKey(AdsoStore& store, Feed feed, Write write, StoredRequest& request, const Job& job) {
    if (store.adso().kind != AdsoKind::DirectUpdate) {
        throw Error(Error::Code::Refused,
                    Tr::tr("Only a direct-update ADSO is written by key. Load a request instead."), store.place());
    }
    feed.next = [next = std::move(feed.next), write, source = feed.source](Batch& batch) {
        const bool more = next(batch);
        for (std::size_t row = 0; more && row < batch.size(); ++row) {
            if (batch.modes[row] != RecordMode::After) {
                throw Error(Error::Code::BadValue, Tr::tr("A write takes no record mode. Load the file instead."),
                            placeOf(batch.origins[row], source));
            }
            batch.modes[row] = write == Write::Delete ? RecordMode::Delete : RecordMode::After;
        }
        return more;
    };
    using Keys = MergeOptions::Keys;
    writeInbound(store, feed, request, job,
                 write == Write::Insert   ? Keys::MustBeNew
                 : write == Write::Delete ? Keys::MustExist
                                          : Keys::Any);
}

Request loadOrWrite(const ProjectFile& project, ObjectId adso, std::optional<Write> write, const LoadOptions& options,
                    const Job& job) {
    Writer writer(project, job);
    const StoredRequest start{
        {.kind = write ? RequestKind::Write : RequestKind::Load, .source = QFileInfo(options.file).absoluteFilePath()}};
    return runRequest(writer, readDeployed(writer, adso), start, [&](AdsoStore& store, StoredRequest& request) {
        if (store.object().type() == ObjectType::OpenHub) {
            throw Error(Error::Code::Refused, Tr::tr("Only a DTP writes to an Open Hub destination."), store.place());
        }
        RecordFile file(options.file, store.adso().fields, options.settings, job);
        request.updates =
            deliveredUpdates(store, write, options.file, [&](std::size_t field) { return file.delivers(field); });
        guardSums(store, request, options.confirmed,
                  [&] { return fingerprintOfFile(options.file, job) ^ fingerprintOfText(file.sheet()); });
        if (write) {
            writeByKey(store, feedOf(file, options.file), *write, request, job);
        } else {
            writeInbound(store, feedOf(file, options.file), request, job);
        }
        guardSnapshot(store, request, options.confirmed);
        if (write != Write::Delete) {
            logColumns(request, file, store.adso().fields);
        }
        logRounding(request, file.roundedValues());
    });
}

} // namespace

Request loadFile(const ProjectFile& project, ObjectId adso, const LoadOptions& options, const Job& job) {
    return loadOrWrite(project, adso, std::nullopt, options, job);
}

Request writeFile(const ProjectFile& project, ObjectId adso, Write write, const LoadOptions& options, const Job& job) {
    return loadOrWrite(project, adso, write, options, job);
}

Request writeRows(const ProjectFile& project, ObjectId adso, Write write, const Rows& rows, const Job& job) {
    Writer writer(project, job);
    const StoredRequest start{{.kind = RequestKind::Write}};
    return runRequest(writer, readDeployed(writer, adso), start, [&](AdsoStore& store, StoredRequest& request) {
        const std::vector<Field>& fields = store.adso().fields;
        std::vector<std::optional<qsizetype>> given(fields.size());
        for (std::size_t index = 0; index < rows.fields.size(); ++index) {
            const auto field = indexOf(fields, rows.fields[index]);
            if (!field || given[*field]) {
                throw Error(Error::Code::Refused,
                            (field ? Tr::tr("The field %1 is given twice.") : Tr::tr("There is no field %1."))
                                .arg(rows.fields[index].text()),
                            store.place());
            }
            given[*field] = static_cast<qsizetype>(index);
        }
        request.updates =
            deliveredUpdates(store, write, {}, [&](std::size_t field) { return given[field].has_value(); });
        std::size_t done = 0;
        std::int64_t rounded = 0;
        const auto next = [&](Batch& batch) {
            batch.reset(fields.size());
            for (; done < rows.values.size() && batch.size() * fields.size() < Batch::usualCells; ++done) {
                for (std::size_t field = 0; field < fields.size(); ++field) {
                    const std::string text = rows.values[done].value(given[field].value_or(-1)).toStdString();
                    const Parsed result = parseCell(batch.columns[field].bytes(), fields[field].type, text);
                    if (!succeeded(result)) {
                        throw Error(Error::Code::BadValue, describe(result, fields[field].type, text), store.place())
                            .within({.field = fields[field].name.text()});
                    }
                    rounded += result == Parsed::Rounded ? 1 : 0;
                    batch.columns[field].endCell();
                }
                batch.modes.push_back(RecordMode::After);
                batch.origins.push_back({.position = static_cast<std::int64_t>(done + 1)});
            }
            return batch.size() > 0;
        };
        const auto progress = [&] { return std::pair<std::int64_t, std::int64_t>(done, rows.values.size()); };
        writeByKey(store, {next, progress, store.place(), false}, write, request, job);
        logRounding(request, rounded);
    });
}

std::vector<Request> activate(const ProjectFile& project, ObjectId adso, const ActivationOptions& options,
                              const Job& job) {
    Writer writer(project, job);
    const Object object = readDeployed(writer, adso);
    std::vector<StoredRequest> waiting = RequestTable(writer, adso).withStatus(RequestStatus::Waiting);
    if (options.upTo && std::ranges::count(waiting, *options.upTo, &Request::tsn) == 0) {
        throw Error(Error::Code::NotFound, Tr::tr("Request %1 is not waiting.").arg(textOf(*options.upTo)),
                    {.object = object.name.text()});
    }
    std::erase_if(waiting, [&](const Request& load) { return load.tsn > options.upTo.value_or(load.tsn); });
    std::vector<Request> activations;
    for (std::span<StoredRequest> rest = waiting; !rest.empty();) {
        const std::span<StoredRequest> loads = rest.first(options.each ? 1 : rest.size());
        rest = rest.subspan(loads.size());
        const StoredRequest start{{.kind = RequestKind::Activation, .status = RequestStatus::Done}};
        const auto body = [&](AdsoStore& store, StoredRequest& activation) {
            Reader committed(project, job);
            activateLoads(store, loads, activation, {.committed = &committed, .parallel = options.parallel}, job);
        };
        try {
            activations.push_back(runRequest(writer, object, start, body));
        } catch (const Error& error) {
            if (activations.empty()) {
                throw;
            }
            const QString kept = Tr::tr("The requests before %1 are activated.").arg(textOf(loads.front().tsn));
            throw Error(error.code(), error.message() + ' ' + kept, error.place());
        }
    }
    return activations;
}

} // namespace tributary
