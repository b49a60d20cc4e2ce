#include "model/project/request_run.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/catalog_tables.h"
#include "model/store/failed_request.h"
#include "model/store/master_data.h"

#include <QElapsedTimer>

namespace tributary {

Request runRequest(Writer& writer, const Object& adso, StoredRequest request,
                   const std::function<void(AdsoStore&, StoredRequest&)>& body) {
    QElapsedTimer timer;
    timer.start();
    try {
        writer.transact([&] {
            AdsoStore store(writer, adso);
            request.tsn = store.requests().upcomingTsn();
            request.versions.push_back(deployedVersion(writer, adso.id));
            body(store, request);
            request.milliseconds = timer.elapsed();
            store.requests().put(request);
            if (segmentOf(adso.id) && request.status == RequestStatus::Waiting) {
                // A stop reaches it through the statements of the writer.
                const Request activation = activateMasterData(store, {});
                request.status = RequestStatus::Activated;
                request.activation = activation.tsn;
                request.log << activation.summary();
            }
            store.save();
        });
    } catch (const Error& error) {
        using enum Error::Code;
        if (error.code() == Cancelled || error.code() == BadFile || error.code() == BadValue ||
            error.code() == Storage) {
            request.milliseconds = timer.elapsed();
            listFailure(writer, adso.id, request, error);
        }
        throw;
    }
    return request;
}

void guardSums(const AdsoStore& store, StoredRequest& request, bool confirmed,
               const std::function<std::int64_t()>& fingerprint) {
    if (!addsUp(request.updates)) {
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
        if (!file.delivers(field) && !fillsItself(fields[field])) {
            missing << fields[field].name.text();
        } else if (!file.delivers(field) && fields[field].id == segment_field::language) {
            request.log << Tr::tr("The file has no column LANGU, so its texts count as the project's first language.");
        }
    }
    if (!missing.isEmpty()) {
        request.log << Tr::tr("Fields that the file lacks, and that are not updated: %1.").arg(missing.join(", "));
    }
    if (const QStringList unknown = file.unknownColumns(); !unknown.isEmpty()) {
        request.log << Tr::tr("Columns that match no field, and that are left out: %1.").arg(unknown.join(", "));
    }
}

Feed feedOf(RecordFile& file, const QString& path) {
    return {.next = [&file](Batch& batch) { return file.next(batch); },
            .progress = [&file] { return std::pair(file.bytesRead(), file.byteCount()); },
            .source = {.file = path}};
}

} // namespace tributary
