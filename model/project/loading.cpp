#include "model/project/loading.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/problem.h"
#include "model/files/record_file.h"
#include "model/flow/extraction.h"
#include "model/flow/fingerprint.h"
#include "model/flow/inbound.h"
#include "model/flow/transformer.h"
#include "model/store/activation.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace tributary {
namespace {

/// Runs `body` as one request in one transaction. A failure is listed in a transaction of its own.
template <typename Body>
Request runRequest(Writer& writer, const Object& adso, StoredRequest request, const Body& body) {
    QElapsedTimer timer;
    timer.start();
    try {
        writer.transact([&] {
            AdsoStore store(writer, adso);
            request.tsn = store.requests().nextTsn();
            request.versions.push_back(deployedVersion(writer, adso.id));
            body(store, request);
            request.milliseconds = timer.elapsed();
            store.requests().put(request);
            store.save();
        });
    } catch (const Error& error) {
        using enum Error::Code;
        if (error.code() == Cancelled || error.code() == BadFile || error.code() == BadValue ||
            error.code() == Storage) {
            writer.stopOn({});
            try {
                writer.transact([&] {
                    const RequestTable requests(writer, adso.id);
                    requests.put(
                        {{.tsn = requests.nextTsn(),
                          .kind = request.kind,
                          .status = error.code() == Cancelled ? RequestStatus::Cancelled : RequestStatus::Failed,
                          .milliseconds = timer.elapsed(),
                          .source = request.source,
                          .dtp = request.dtp,
                          .log = {error.text()}}});
                });
            } catch (const Error&) {
                // The disk may be what failed. The caller needs the first error, not this one.
                throw error; // NOLINT(misc-throw-by-value-catch-by-reference)
            }
        }
        throw;
    }
    return request;
}

template <typename Fingerprint>
void guardSums(const AdsoStore& store, StoredRequest& request, bool confirmed, const Fingerprint& fingerprint) {
    if (std::ranges::none_of(request.updates, [](const auto& entry) { return entry.second == Update::Sum; })) {
        return;
    }
    request.fingerprint = fingerprint();
    if (const auto earlier = store.requests().withFingerprint(*request.fingerprint); earlier && !confirmed) {
        throw Error(
            Error::Code::NeedsConfirmation,
            Tr::tr("Request %1 has loaded the same data from %2. Loading it again adds it to the sums a second time.")
                .arg(textOf(earlier->tsn), earlier->source),
            store.place());
    }
}

void guardSnapshot(const AdsoStore& store, const StoredRequest& request, bool confirmed) {
    if (store.adso().snapshot && !confirmed && (request.records == 0 || request.delta)) {
        throw Error(Error::Code::NeedsConfirmation,
                    request.delta
                        ? Tr::tr("Each request is the whole data set here, but a delta brings only changes. "
                                 "Activating it deletes every other row.")
                        : Tr::tr("Each request is the whole data set here, and this one is empty. Activating it "
                                 "deletes every row."),
                    store.place());
    }
}

void logRounding(Request& request, std::int64_t values) {
    if (values > 0) {
        request.log << Tr::tr("%Ln value(s) had extra decimals and were rounded.", nullptr, plural(values));
    }
}

void logColumns(Request& request, const RecordFile& file, std::span<const Field> fields) {
    QStringList missing;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        if (!file.delivers(field)) {
            missing << fields[field].name.text();
        }
    }
    if (!missing.isEmpty()) {
        request.log << Tr::tr("Fields that the file lacks, and that are not updated: %1.").arg(missing.join(", "));
    }
    if (const QStringList unknown = file.unknownColumns(); !unknown.isEmpty()) {
        request.log << Tr::tr("Columns that match no field, and that are left out: %1.").arg(unknown.join(", "));
    }
}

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
        } else if (adso.isKey(field)) {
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

Feed feedOf(RecordFile& file, const QString& path) {
    return {.next = [&file](Batch& batch) { return file.next(batch); },
            .progress = [&file] { return std::pair(file.bytesRead(), file.byteCount()); },
            .source = {.file = path}};
}

Request loadOrWrite(const ProjectFile& project, ObjectId adso, std::optional<Write> write, const LoadOptions& options,
                    const Job& job) {
    Writer writer(project, job);
    const StoredRequest start{
        {.kind = write ? RequestKind::Write : RequestKind::Load, .source = QFileInfo(options.file).absoluteFilePath()}};
    return runRequest(writer, readDeployed(writer, adso), start, [&](AdsoStore& store, StoredRequest& request) {
        RecordFile file(options.file, store.adso().fields, options.settings, job);
        request.updates =
            deliveredUpdates(store, write, options.file, [&](std::size_t field) { return file.delivers(field); });
        guardSums(store, request, options.confirmed, [&] { return fingerprintOfFile(options.file, job); });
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

/// Runs a source's batches through the transformation into the store; returns how many values the rules rounded.
std::int64_t transformInto(AdsoStore& store, Feed feed, Transformer& transformer, StoredRequest& request,
                           const Job& job) {
    Batch in;
    feed.next = [&, next = std::move(feed.next)](Batch& out) {
        const bool more = next(in);
        if (more) {
            transformer.run(in, out);
        }
        return more;
    };
    writeInbound(store, feed, request, job);
    return transformer.roundedValues();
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

std::optional<Request> runDtp(const ProjectFile& project, ObjectId dtpId, const LoadOptions& options, const Job& job) {
    Writer writer(project, job);
    const Catalog catalog = readDeployed(writer);
    const Object& object = catalog.get(dtpId);
    const Dtp& dtp = std::get<Dtp>(object.definition);
    refuseProblems(catalog, catalog.withNeeds({dtpId}), Severity::BlocksRun);
    const Ends ends = catalog.endsOf(dtp);
    const Object& rules = *catalog.transformationOf(dtp);
    StoredRequest start{{.source = ends.source->name.text(), .dtp = dtpId}};
    for (const Object* part : {&object, &rules, ends.source}) {
        start.versions.push_back(deployedVersion(writer, part->id));
    }

    if (const auto* source = ends.source->as<DataSource>()) {
        if (options.file.isEmpty() && source->file.isEmpty()) {
            throw Error(Error::Code::Refused, Tr::tr("%1 names no file, so the run needs one.").arg(start.source),
                        {.object = object.name.text()});
        }
        const QString path = options.file.isEmpty() ? project.resolve(source->file) : options.file;
        start.source = QFileInfo(path).absoluteFilePath();
        return runRequest(writer, *ends.target, start, [&](AdsoStore& store, StoredRequest& request) {
            RecordFile file(path, source->fields, options.settings.over(source->settings), job);
            Transformer transformer(catalog, *rules.as<Transformation>(),
                                    [&](std::size_t field) { return file.delivers(field); }, {.file = path});
            request.updates = transformer.updates();
            guardSums(store, request, options.confirmed, [&] { return fingerprintOfFile(path, job); });
            const std::int64_t rounded = transformInto(store, feedOf(file, path), transformer, request, job);
            guardSnapshot(store, request, options.confirmed);
            logColumns(request, file, source->fields);
            logRounding(request, rounded + file.roundedValues());
        });
    }

    if (!options.file.isEmpty()) {
        throw Error(Error::Code::Refused, Tr::tr("This DTP reads the ADSO %1, not a file.").arg(start.source),
                    {.object = object.name.text()});
    }
    Reader reader(project, job);
    const AdsoStore source(reader, *ends.source);
    Transformer transformer(catalog, *rules.as<Transformation>(), [](std::size_t) { return true; }, source.place());
    Extraction extraction(source, catalog.modeOf(dtp), *ends.target, transformer.sourceFields());
    start.delta = extraction.pointer();
    if (start.delta && extraction.total() == 0) {
        return std::nullopt;
    }
    return runRequest(writer, *ends.target, start, [&](AdsoStore& store, StoredRequest& request) {
        request.updates = transformer.updates();
        if (!request.delta && extraction.total() > 0) {
            guardSums(store, request, options.confirmed, [&] { return fingerprintOf(source); });
        }
        const Feed feed{.next = [&](Batch& batch) { return extraction.next(batch); },
                        .progress = [&] { return std::pair(extraction.done(), extraction.total()); },
                        .source = source.place()};
        logRounding(request, transformInto(store, feed, transformer, request, job));
        guardSnapshot(store, request, options.confirmed);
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
        activations.push_back(runRequest(writer, object, start, [&](AdsoStore& store, StoredRequest& activation) {
            Reader committed(project, job);
            activateLoads(store, loads, activation, {.committed = &committed, .parallel = options.parallel}, job);
        }));
    }
    return activations;
}

} // namespace tributary
