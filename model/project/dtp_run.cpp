#include "model/project/dtp_run.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/flow/file_delta.h"
#include "model/flow/fingerprint.h"
#include "model/flow/open_hub_delivery.h"
#include "model/project/dtp_guards.h"
#include "model/store/catalog_tables.h"
#include "model/store/deltas.h"

#include <QFileInfo>

namespace tributary {
DtpRun::DtpRun(const ProjectFile& project, ObjectId dtp, const LoadOptions& options, const Job& job)
    : m_options(options),
      m_job(job),
      m_writer(project, job),
      m_catalog(readDeployed(m_writer)),
      m_plan(m_catalog, dtp),
      m_reader(project, job),
      m_setting{m_catalog, m_catalog, m_reader, job},
      m_errors(m_writer, dtp),
      m_target(*m_plan.path.ends.target),
      m_selection(selectionOf(m_plan.dtp.filter, m_plan.path.source.fields)) {
    m_start.source = m_plan.path.ends.source->name.text();
    m_start.dtp = dtp;
    m_start.versions.push_back(deployedVersion(m_writer, dtp));
    for (const PathStep& step : m_plan.path.steps) {
        m_start.versions.push_back(deployedVersion(m_writer, step.object->id));
        // Its source, and the providers and calendars that it reads.
        for (const Object* mentioned : m_catalog.mentionedBy(step.object->id)) {
            if (mentioned->id != ownerOf(step.ends.target->id)) {
                m_start.versions.push_back(deployedVersion(m_writer, mentioned->id));
            }
        }
    }
    if (m_target.type() == ObjectType::OpenHub) {
        dropUndeliveredFullRequests(m_writer, m_target, job);
    }
}

std::vector<Request> DtpRun::fetch() {
    if (m_plan.mode == DtpMode::Delta && !m_options.confirmed) {
        guardOverlap(m_plan, AdsoStore(m_writer, m_target), m_selection);
    }
    const ObjectType type = m_plan.path.ends.source->type();
    type == ObjectType::DataSource ? fromFiles() : virtualTypes.contains(type) ? fromProvider() : fromAdso();
    return finish();
}

std::vector<Request> DtpRun::finish() {
    m_reader.rollBack();
    if (m_target.type() == ObjectType::OpenHub) {
        deliver(m_writer.project(), m_writer, m_target, m_job);
        for (Request& request : m_made) {
            if (const auto delivered = RequestTable(m_writer, m_target.id).find(request.tsn)) {
                request = *delivered;
            }
        }
    }
    return std::move(m_made);
}

void DtpRun::fromFiles() {
    const QStringList files = m_plan.files(m_writer.project(), m_options);
    const bool isDelta = m_plan.mode == DtpMode::Delta;
    if (!isDelta && files.size() > 1 && m_plan.path.target.snapshot) {
        throw Error(
            Error::Code::Refused,
            Tr::tr(
                "Each request replaces all data of %1, but several files match. Name one file, or use the mode delta.")
                .arg(m_target.name.text()),
            {.object = m_plan.object.name.text()});
    }
    const ObjectId source = m_plan.path.ends.source->id;
    const FileDelta delta(m_writer.project(), isDelta
                                                  ? RequestTable(m_writer, m_target.id).holding(source, m_selection, {})
                                                  : std::vector<StoredRequest>());
    for (const QString& path : files) {
        try {
            if (!isDelta) {
                fromFile(path, std::nullopt);
            } else if (const auto mark =
                           delta.markIfNew(path, !m_plan.path.target.has(Table::Active), m_options.confirmed, m_job)) {
                fromFile(path, mark);
            }
        } catch (const Error& error) {
            if (m_made.empty()) {
                throw;
            }
            throw Error(error.code(),
                        error.message() + ' ' +
                            Tr::tr("%Ln earlier file(s) of this run did load.", nullptr, plural(m_made.size())),
                        error.place());
        }
    }
}

void DtpRun::fromFile(const QString& path, const std::optional<FileMark>& mark) {
    const auto& source = std::get<DataSource>(m_plan.path.ends.source->definition);
    StoredRequest start = m_start;
    start.source = QFileInfo(path).absoluteFilePath();
    m_made.push_back(runRequest(m_writer, m_target, start, [&](AdsoStore& store, StoredRequest& request) {
        RecordFile file(path, source.fields, m_options.settings.over(source.settings), m_job);
        const std::int64_t rounded =
            transfer(store, request, m_plan.sourceOf(file, path), feedOf(file, path).progress, [&] {
                return (mark ? mark->content : fingerprintOfFile(path, m_job)) ^ fingerprintOfText(file.sheet());
            });
        logColumns(request, file, source.fields);
        logRounding(request, rounded + file.roundedValues());
        if (mark) {
            request.delta = {m_plan.path.ends.source->id, request.tsn, m_selection};
            request.file = mark;
        }
    }));
}

void DtpRun::fromProvider() {
    if (!m_options.file.isEmpty()) {
        throw Error(Error::Code::Refused, Tr::tr("This DTP reads the provider %1, not a file.").arg(m_start.source),
                    {.object = m_plan.object.name.text()});
    }
    m_made.push_back(runRequest(m_writer, m_target, m_start, [&](AdsoStore& store, StoredRequest& request) {
        // Each run may bring the rows of the one before again.
        const auto fingerprint = [&] { return static_cast<std::int64_t>(m_plan.path.ends.source->id); };
        const auto progress = [] { return std::pair<std::int64_t, std::int64_t>(0, 0); };
        logRounding(request,
                    transfer(store, request, m_plan.sourceOf(m_setting, m_plan.wantedFields()), progress, fingerprint));
    }));
}

void DtpRun::fromAdso() {
    if (!m_options.file.isEmpty()) {
        throw Error(Error::Code::Refused, Tr::tr("This DTP reads the ADSO %1, not a file.").arg(m_start.source),
                    {.object = m_plan.object.name.text()});
    }
    const AdsoStore source(m_reader, *m_plan.path.ends.source);
    const ExtractionPlan plan = planExtraction(source, m_plan.mode, m_target, m_selection);
    if (plan.portions.empty()) {
        return;
    }
    std::vector<Request> earlier;
    const Request last = runRequest(m_writer, m_target, m_start, [&](AdsoStore& store, StoredRequest& request) {
        if (const auto held = store.requests().lastDelta(source.object().id, m_selection);
            held && !plan.readsEverything && !m_options.confirmed) {
            guardChangedFlow(m_catalog, m_plan, store, source, *held);
        }
        const StoredRequest blank = request;
        bool guardsSums = plan.readsEverything;
        for (const Portion& portion : plan.portions) {
            if (&portion != &plan.portions.front()) {
                store.requests().put(request);
                earlier.push_back(std::exchange(request, blank));
                request.tsn = store.requests().nextTsn();
                request.log << Tr::tr(
                    "The run made more than one request, because the source's requests deliver different fields.");
            }
            fromPortion(store, source, portion, guardsSums, request);
            guardsSums = guardsSums && !request.fingerprint;
        }
    });
    m_made = std::move(earlier);
    m_made.push_back(last);
}

void DtpRun::fromPortion(AdsoStore& store, const AdsoStore& source, const Portion& portion, bool guardsSums,
                         StoredRequest& request) {
    Extraction extraction(source, portion, m_plan.wantedFields(), m_plan.dtp.filter);
    request.delta = portion.pointer;
    const std::function<std::int64_t()> fingerprint = [&] { return fingerprintOf(source); };
    logRounding(request, transfer(
                             store, request, m_plan.sourceOf(extraction, portion),
                             [&] { return std::pair(extraction.done(), extraction.total()); },
                             guardsSums && extraction.total() > 0 ? fingerprint : nullptr));
}

bool DtpRun::sharesSums() {
    const FlowPath& path = m_plan.path;
    return adsoTypes.contains(path.ends.source->type()) && hasSums(path) &&
           RequestTable(m_writer, m_target.id).hasLoadsWithoutDtp();
}

std::int64_t DtpRun::transfer(AdsoStore& store, StoredRequest& request, FlowSource source,
                              const decltype(Feed::progress)& progress,
                              const std::function<std::int64_t()>& fingerprint) {
    source.options.sharesSums = sharesSums();
    DtpFlow flow(m_plan.path, m_plan.dtp, source, m_errors.waiting(), m_setting);
    request.updates = flow.updates();
    if (fingerprint) {
        // Another filter takes other records from the same source.
        guardSums(store, request, m_options.confirmed, [&] { return fingerprint() ^ fingerprintOfText(m_selection); });
    }
    writeInbound(store, {[&](Batch& batch) { return flow.next(batch); }, progress, source.options.source}, request,
                 m_job);
    request.log << flow.log();
    auto setAside = flow.takeSetAside();
    for (auto& [rank, record] : setAside) {
        record.request = request.tsn;
        record.source = request.source;
        m_errors.put(record);
    }
    if (!setAside.empty()) {
        request.log << Tr::tr("%Ln record(s) went to the error stack of %1.", nullptr, plural(setAside.size()))
                           .arg(m_plan.object.name.text());
    }
    if (store.adso().snapshot && !m_options.confirmed && (!setAside.empty() || !m_plan.dtp.filter.empty())) {
        throw Error(Error::Code::NeedsConfirmation,
                    setAside.empty() ? Tr::tr("Each request is the whole data set here, but this DTP has a filter. "
                                              "Activating it deletes every other row.")
                                     : Tr::tr("Each request is the whole data set here, but this one leaves records in "
                                              "the error stack. Activating it deletes their rows."),
                    store.place());
    }
    guardSnapshot(store, request, m_options.confirmed);
    return flow.roundedValues();
}

std::vector<Request> DtpRun::post() {
    const std::vector<ErrorRecord> stack = m_errors.waiting();
    const bool replacesDestination =
        m_target.type() == ObjectType::OpenHub &&
        (m_plan.mode == DtpMode::Full ||
         !RequestTable(m_writer, m_target.id).lastDelta(m_plan.path.ends.source->id, m_selection));
    if ((m_plan.path.target.snapshot || replacesDestination) && !stack.empty()) {
        throw Error(Error::Code::Refused,
                    Tr::tr("Each request is the whole data set of %1, so these records cannot come alone. Delete them, "
                           "correct the source, and load it again.")
                        .arg(m_target.name.text()),
                    {.object = m_plan.object.name.text()});
    }
    std::vector<ErrorRecord> staying;
    for (auto first = stack.begin(); first != stack.end();) {
        const auto end = std::find_if(first, stack.end(), [&](const ErrorRecord& record) {
            return record.source != first->source ||
                   !std::ranges::equal(record.values | std::views::keys, first->values | std::views::keys);
        });
        postStretch({first, end}, staying);
        first = end;
    }
    return finish();
}

void DtpRun::postStretch(std::span<const ErrorRecord> records, std::vector<ErrorRecord>& staying) {
    Dtp dtp = m_plan.dtp;
    dtp.errorStack = true;
    const auto source = [&] {
        FlowSource stack = m_plan.sourceOf(records);
        stack.options.sharesSums = sharesSums();
        return stack;
    };
    std::map<std::uint64_t, ErrorRecord> failed;
    const auto settle = [&](std::optional<Tsn> request) {
        for (std::size_t number = 0; number < records.size(); ++number) {
            if (const auto fault = failed.find(number); fault != failed.end()) {
                ErrorRecord& record = staying.emplace_back(records[number]);
                record.field = fault->second.field;
                record.message = fault->second.message;
                m_errors.put(record);
            } else {
                m_errors.markPosted(records[number].id, request.value_or(Tsn{}));
            }
        }
    };
    // A trial, so that no request is made where nothing passes.
    DtpFlow trial(m_plan.path, dtp, source(), staying, m_setting);
    for (Batch batch; trial.next(batch);) {
        m_job.checkStop();
    }
    if (failed = trial.takeSetAside(); failed.size() == records.size()) {
        m_writer.transact([&] {
            settle(std::nullopt);
            RequestTable(m_writer, m_target.id).nextTsn();
        });
        return;
    }
    StoredRequest start = m_start;
    start.source = records.front().source;
    m_made.push_back(runRequest(m_writer, m_target, start, [&](AdsoStore& store, StoredRequest& request) {
        const FlowSource stack = source();
        DtpFlow flow(m_plan.path, dtp, stack, staying, m_setting);
        request.updates = flow.updates();
        // It belongs to the delta, without moving the pointer.
        if (const auto held = store.requests().lastDelta(m_plan.path.ends.source->id, m_selection);
            held && m_plan.mode == DtpMode::Delta) {
            request.delta = held->delta;
        }
        const auto progress = [&] { return std::pair<std::int64_t, std::int64_t>(0, 0); };
        writeInbound(store, {[&](Batch& batch) { return flow.next(batch); }, progress, stack.options.source}, request,
                     m_job);
        failed = flow.takeSetAside();
        settle(request.tsn);
        request.log << Tr::tr("Posted from the error stack.") << flow.log();
        logRounding(request, flow.roundedValues());
    }));
}

std::vector<Request> runDtp(const ProjectFile& project, ObjectId dtp, const LoadOptions& options, const Job& job) {
    return DtpRun(project, dtp, options, job).fetch();
}

} // namespace tributary
