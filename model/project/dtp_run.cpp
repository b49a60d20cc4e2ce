// Running a DTP, from a file or from another ADSO.
#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/catalog/problem.h"
#include "model/flow/extraction.h"
#include "model/flow/fingerprint.h"
#include "model/flow/transformer.h"
#include "model/project/loading.h"
#include "model/project/request_run.h"
#include "model/store/catalog_tables.h"

#include <QFileInfo>

namespace tributary {
namespace {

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

class DtpRun {
public:
    DtpRun(const ProjectFile& project, ObjectId dtp, const LoadOptions& options, const Job& job)
        : m_options(options),
          m_job(job),
          m_writer(project, job),
          m_catalog(readDeployed(m_writer)),
          m_dtp(m_catalog.get(dtp)) {
        refuseProblems(m_catalog, m_catalog.withNeeds({dtp}), Severity::BlocksRun);
        const Dtp& definition = std::get<Dtp>(m_dtp.definition);
        const Object* rules = m_catalog.transformationOf(definition);
        m_ends = m_catalog.endsOf(definition);
        m_rules = rules->as<Transformation>();
        m_start.source = m_ends.source->name.text();
        m_start.dtp = dtp;
        for (const Object* part : {&m_dtp, rules, m_ends.source}) {
            m_start.versions.push_back(deployedVersion(m_writer, part->id));
        }
    }

    std::optional<Request> run() {
        const auto* source = m_ends.source->as<DataSource>();
        return source != nullptr ? fromFile(*source) : fromAdso();
    }

private:
    Request fromFile(const DataSource& source) {
        if (m_options.file.isEmpty() && source.file.isEmpty()) {
            throw Error(Error::Code::Refused, Tr::tr("%1 names no file, so the run needs one.").arg(m_start.source),
                        {.object = m_dtp.name.text()});
        }
        const QString path = m_options.file.isEmpty() ? m_writer.project().resolve(source.file) : m_options.file;
        m_start.source = QFileInfo(path).absoluteFilePath();
        return runRequest(m_writer, *m_ends.target, m_start, [&](AdsoStore& store, StoredRequest& request) {
            RecordFile file(path, source.fields, m_options.settings.over(source.settings), m_job);
            Transformer transformer(m_catalog, *m_rules, [&](std::size_t field) { return file.delivers(field); },
                                    {.file = path});
            request.updates = transformer.updates();
            guardSums(store, request, m_options.confirmed, [&] { return fingerprintOfFile(path, m_job); });
            const std::int64_t rounded = transformInto(store, feedOf(file, path), transformer, request, m_job);
            guardSnapshot(store, request, m_options.confirmed);
            logColumns(request, file, source.fields);
            logRounding(request, rounded + file.roundedValues());
        });
    }

    std::optional<Request> fromAdso() {
        if (!m_options.file.isEmpty()) {
            throw Error(Error::Code::Refused, Tr::tr("This DTP reads the ADSO %1, not a file.").arg(m_start.source),
                        {.object = m_dtp.name.text()});
        }
        Reader reader(m_writer.project(), m_job);
        const AdsoStore source(reader, *m_ends.source);
        const ExtractionPlan plan = planExtraction(source, m_catalog.modeOf(*m_dtp.as<Dtp>()), *m_ends.target);
        if (plan.portions.empty()) {
            return std::nullopt;
        }
        return runRequest(m_writer, *m_ends.target, m_start, [&](AdsoStore& store, StoredRequest& request) {
            if (!plan.readsEverything) {
                guardChangedFlow(store, source);
            }
            const StoredRequest blank = request;
            bool guardsSums = plan.readsEverything;
            for (const Portion& portion : plan.portions) {
                if (&portion != &plan.portions.front()) {
                    store.requests().put(std::exchange(request, blank));
                    request.tsn = store.requests().nextTsn();
                    request.log << Tr::tr(
                        "The run made more than one request, because the source's requests deliver different fields.");
                }
                fetch(store, source, portion, guardsSums, request);
                guardsSums = guardsSums && !request.fingerprint;
            }
        });
    }

    void fetch(AdsoStore& store, const AdsoStore& source, const Portion& portion, bool guardsSums,
               StoredRequest& request) {
        Transformer transformer(m_catalog, *m_rules, deliveredBy(portion, store.adso()), source.place());
        Extraction extraction(source, portion, transformer.sourceFields());
        request.updates = transformer.updates();
        request.delta = portion.pointer;
        if (guardsSums && extraction.total() > 0) {
            guardSums(store, request, m_options.confirmed, [&] { return fingerprintOf(source); });
        }
        const Feed feed{.next = [&](Batch& batch) { return extraction.next(batch); },
                        .progress = [&] { return std::pair(extraction.done(), extraction.total()); },
                        .source = source.place()};
        logRounding(request, transformInto(store, feed, transformer, request, m_job));
        guardSnapshot(store, request, m_options.confirmed);
    }

    /// A field that fills the target's key counts as delivered, with its initial value.
    std::function<bool(std::size_t)> deliveredBy(const Portion& portion, const Adso& target) const {
        std::set<std::size_t> undelivered = portion.undelivered;
        for (const Name& source : keySources(*m_rules, target)) {
            std::erase_if(undelivered,
                          [&](std::size_t field) { return m_ends.source->fields()[field].name == source; });
        }
        return [undelivered](std::size_t field) { return !undelivered.contains(field); };
    }

    /// A before image must take back exactly what the earlier rules made of that row.
    void guardChangedFlow(const AdsoStore& store, const AdsoStore& source) {
        const Tsn held = source.requests().holders().at(store.object().id);
        const StoredRequest last = store.requests().holding(source.object().id, held).back();
        if (m_options.confirmed || !source.adso().has(Table::ChangeLog)) {
            return;
        }
        Catalog earlier;
        for (const std::int64_t version : last.versions) {
            earlier.put(readVersion(m_writer, version));
        }
        const bool lostValues = std::ranges::any_of(
            source.requests().withStatus(RequestStatus::Done, last.tsn),
            [](const Request& request) { return request.kind == RequestKind::Remodelling && !request.log.isEmpty(); });
        if (const auto field = fieldThatChangedItsValues(earlier, *m_rules, m_ends, lostValues)) {
            throw Error(
                Error::Code::NeedsConfirmation,
                Tr::tr("This field gets other values than in the deltas loaded so far, so changes and deletions "
                       "would not cancel what is there. Delete all data of the ADSO and run the DTP again."),
                {.object = store.object().name.text(), .field = field->text()});
        }
    }

    const LoadOptions& m_options;
    const Job& m_job;
    Writer m_writer;
    Catalog m_catalog;
    const Object& m_dtp;
    Ends m_ends;
    const Transformation* m_rules = nullptr;
    StoredRequest m_start;
};

} // namespace

std::vector<Request> runDtp(const ProjectFile& project, ObjectId dtp, const LoadOptions& options, const Job& job) {
    const auto request = DtpRun(project, dtp, options, job).run();
    return request ? std::vector{*request} : std::vector<Request>();
}

} // namespace tributary
