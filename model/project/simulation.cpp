#include "model/project/simulation.h"

#include "model/base/tr.h"
#include "model/catalog/problem.h"
#include "model/files/file_pattern.h"
#include "model/project/dtp_plan.h"
#include "model/providers/provider_preview.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "model/store/deltas.h"

namespace tributary {
namespace {

constexpr std::size_t sampleSize = 50;

/// The stored records under the fields of a draft. A field that is new, or a value that no longer fits, is initial.
Batch underDraft(const Batch& stored, std::span<const Field> deployed, std::span<const Field> draft) {
    Batch out{.columns = std::vector<Column>(draft.size()), .modes = stored.modes, .origins = stored.origins};
    for (std::size_t field = 0; field < draft.size(); ++field) {
        const auto old = indexOf(deployed, draft[field].id);
        Column& column = out.columns[field];
        for (std::size_t row = 0; row < stored.size(); ++row) {
            if (!old || !succeeded(convertCell(column.bytes(), draft[field].type, deployed[*old].type,
                                               stored.columns[*old][row]))) {
                column.bytes() += initialCell(draft[field].type);
            }
            column.endCell();
        }
    }
    return out;
}

RecordReader readerUnderDraft(Extraction& extraction, const AdsoStore& store, std::span<const Field> draft) {
    return [&extraction, &store, draft, stored = Batch()](Batch& batch, Faults& /*faults*/) mutable {
        const bool more = extraction.next(stored);
        batch = underDraft(stored, store.adso().fields, draft);
        return more;
    };
}

class Simulator {
public:
    Simulator(const ProjectFile& project, const Catalog& catalog, ObjectId dtp, std::size_t records, const Job& job)
        : m_project(project),
          m_plan(catalog, dtp),
          m_reader(project, job),
          m_deployed(readDeployed(m_reader)),
          m_setting{catalog, m_deployed, m_reader, job},
          m_selection(selectionOf(m_plan.dtp.filter, m_plan.path.source.fields)),
          m_records(records) {}

    Simulation run(const LoadOptions& options) {
        const auto* source = m_plan.path.ends.source->as<DataSource>();
        if (virtualTypes.contains(m_plan.path.ends.source->type())) {
            follow(m_plan.sourceOf(m_setting, {}));
        } else {
            source != nullptr ? fromFile(*source, options) : fromAdso();
        }
        return std::move(m_result);
    }

private:
    void fromFile(const DataSource& source, const LoadOptions& options) {
        const QStringList files = m_plan.files(m_project, options);
        if (files.isEmpty()) {
            throw Error(Error::Code::BadFile, Tr::tr("No file matches this pattern."), {.file = source.file});
        }
        const QStringList fresh = filesToFetch(m_reader, m_project, m_plan, options, m_setting.job);
        if (fresh.isEmpty()) {
            noteNothingNew();
        }
        const QString& path = fresh.isEmpty() ? files.front() : fresh.front();
        m_result.notes << Tr::tr("The records come from %1.").arg(path);
        RecordFile file(path, source.fields, options.settings.over(source.settings), m_setting.job);
        follow(m_plan.sourceOf(file, path));
    }

    void fromAdso() {
        const AdsoStore store(m_reader, m_deployed.get(m_plan.path.ends.source->id));
        ExtractionPlan plan = planExtraction(store, m_plan.mode, *m_plan.path.ends.target, m_selection);
        if (plan.portions.empty()) {
            noteNothingNew();
            plan = planExtraction(store, DtpMode::Full, *m_plan.path.ends.target, {});
        }
        Extraction extraction(store, plan.portions.front(), {});
        const bool isDeployed = store.adso().fields == m_plan.path.source.fields;
        FlowSource source = m_plan.sourceOf(extraction, isDeployed ? plan.portions.front() : Portion());
        source.read = readerUnderDraft(extraction, store, m_plan.path.source.fields);
        follow(source);
    }

    void noteNothingNew() {
        m_result.notes << Tr::tr("The delta has nothing new, so this shows what a full load would bring.");
    }

    /// Adds the steps for the source and the filter, and returns the records that go on.
    SourcePackage sample(const FlowSource& source, const TypedColumns& negated) {
        const std::vector<Field>& fields = m_plan.path.source.fields;
        const std::size_t mostShown = m_plan.dtp.filter.empty() ? m_records : 5 * m_records;
        SourcePackage shown;
        SourcePackage passed;
        shown.reset(fields.size());
        passed.reset(fields.size());
        const Packages all = ranked(source.read, false);
        SourcePackage read;
        const Packages selected = filtered(
            [&](SourcePackage& package) {
                const bool more = all(read);
                package = read;
                return more;
            },
            m_plan.dtp.filter, fields, m_plan.path.keyInputs(), negated);
        Faults leftOut;
        for (SourcePackage package; passed.ranks.size() < m_records && selected(package);) {
            m_setting.job.checkStop();
            RowNumbers rows;
            for (std::size_t row = 0, next = 0; row < read.ranks.size() && passed.ranks.size() < m_records; ++row) {
                if (next < package.ranks.size() && package.ranks[next] == read.ranks[row]) {
                    passed.append(package, std::array{next++});
                    rows.push_back(row);
                } else if (leftOut.size() + m_records < mostShown) {
                    leftOut.push_back({.row = shown.ranks.size() + rows.size(),
                                       .kind = Fault::Kind::Skip,
                                       .message = Tr::tr("The filter leaves this record out.")});
                    rows.push_back(row);
                }
            }
            shown.append(read, rows);
        }
        m_result.steps.push_back({Tr::tr("Source"), fields, shown.records, shown.faults});
        RowNumbers sound = firstRows(passed.ranks.size());
        std::erase_if(sound, [&](std::size_t row) { return std::ranges::count(passed.faults, row, &Fault::row) > 0; });
        passed.keep(sound);
        if (!m_plan.dtp.filter.empty() || !shown.faults.empty()) {
            std::ranges::copy(shown.faults, std::back_inserter(leftOut));
            m_result.steps.push_back({m_plan.dtp.filter.empty() ? Tr::tr("Readable records") : Tr::tr("Filter"), fields,
                                      passed.records, leftOut});
        }
        return passed;
    }

    void follow(const FlowSource& source) {
        Transformer transformer(m_plan.path, source.options, m_setting);
        const SourcePackage package = sample(source, transformer.negatedColumns());
        Batch out;
        Faults faults;
        bool knowsOrigins = true;
        transformer.run(
            package.records, out, faults, [&](const Stage& stage, const Batch& records, const Faults& found) {
                m_result.steps.push_back({stage.title, {stage.fields.begin(), stage.fields.end()}, records, found});
                if (knowsOrigins = knowsOrigins && stage.tellsOrigins; !knowsOrigins) {
                    std::ranges::fill(m_result.steps.back().records.origins, Origin());
                }
            });
        if (m_plan.path.merges) {
            m_result.notes << Tr::tr("A routine combines records, and here it sees only this sample.");
        }
    }

    const ProjectFile& m_project;
    DtpPlan m_plan;
    Reader m_reader;
    Catalog m_deployed;
    RuleSetting m_setting;
    QString m_selection;
    std::size_t m_records;
    Simulation m_result;
};

Batch storedSample(const ProjectFile& project, const Catalog& catalog, const Object& source,
                   std::set<ObjectId>& visited, const Job& job);

/// An InfoSource holds nothing, so its sample is what its first transformation makes of that one's source.
Batch transformedSample(const ProjectFile& project, const Catalog& catalog, const Object& infoSource,
                        std::set<ObjectId>& visited, const Job& job) {
    for (const Object* feeder : catalog.feeders(infoSource.id)) {
        const Ends ends = catalog.endsOf(*feeder->as<Transformation>());
        if (!ends || !visited.insert(feeder->id).second) {
            continue;
        }
        refuseProblems(catalog, catalog.withNeeds({feeder->id}), Severity::BlocksRun);
        const FlowPath path(catalog, std::array{feeder});
        Reader reader(project, job);
        const Catalog deployed = readDeployed(reader);
        Batch out;
        Faults faults;
        Transformer(path, {.delivered = std::vector(path.source.fields.size(), true)}, {catalog, deployed, reader, job})
            .run(storedSample(project, catalog, *ends.source, visited, job), out, faults);
        return out;
    }
    return {};
}

Batch storedSample(const ProjectFile& project, const Catalog& catalog, const Object& source,
                   std::set<ObjectId>& visited, const Job& job) {
    Batch records;
    if (const auto* file = source.as<DataSource>()) {
        Faults faults;
        RecordFile(filesMatching(project.resolve(file->file)).value(0), file->fields, file->settings, job)
            .next(records, &faults);
    } else if (source.type() == ObjectType::InfoSource) {
        records = transformedSample(project, catalog, source, visited, job);
    } else if (virtualTypes.contains(source.type())) {
        records = previewOf(project, catalog, source, sampleSize, job).rows;
    } else {
        Reader reader(project, job);
        const AdsoStore store(reader, source.id);
        Portion portion{.activeRows = true,
                        .requests =
                            store.activeRows() > 0 ? std::vector<StoredRequest>() : store.requestsIn(Table::Inbound)};
        Extraction(store, portion, {}).next(records);
        records = underDraft(records, store.adso().fields, source.fields());
    }
    records.columns.resize(source.fields().size());
    return records;
}

} // namespace

Simulation simulate(const ProjectFile& project, const Catalog& catalog, ObjectId dtp, const LoadOptions& options,
                    std::size_t records, const Job& job) {
    return Simulator(project, catalog, dtp, records, job).run(options);
}

void showSimulation(const Simulation& simulation, CsvWriter& out) {
    for (const SimulatedStep& step : simulation.steps) {
        const bool isFirst = &step == &simulation.steps.front();
        out.addRow({step.title});
        QStringList header{"ORIGIN", "RECORDMODE"};
        std::ranges::transform(step.fields, std::back_inserter(header),
                               [](const Field& field) { return field.name.text(); });
        out.addRow(header);
        for (std::size_t row = 0; row < step.records.size(); ++row) {
            out.add(std::to_string(step.records.origins[row].position));
            out.add(cellOf(step.records.modes[row]));
            for (std::size_t field = 0; field < step.fields.size(); ++field) {
                out.add(step.fields[field].type, step.records.columns[field][row]);
            }
            out.endRow();
        }
        for (const Fault& fault : isFirst ? Faults() : step.faults) {
            out.addRow({QString::number(std::prev(&step)->records.origins[fault.row].position),
                        fault.kind == Fault::Kind::Skip ? Tr::tr("left out") : Tr::tr("error"), fault.field,
                        fault.message});
        }
        if (&step != &simulation.steps.back()) {
            out.endRow();
        }
    }
    out.finish();
}

QStringList filesToFetch(const ProjectFile& project, const Catalog& catalog, ObjectId dtp, const Job& job) {
    Reader reader(project, job);
    return filesToFetch(reader, project, {catalog, dtp}, {}, job);
}

Batch sampleRecords(const ProjectFile& project, const Catalog& catalog, ObjectId source, const Job& job) {
    try {
        std::set<ObjectId> visited;
        refuseProblems(catalog, std::array{ownerOf(source)}, Severity::BlocksDeploy);
        const Batch records = storedSample(project, catalog, catalog.get(source), visited, job);
        return rowsOf(records, firstRows(std::min(records.size(), sampleSize)));
    } catch (const Error&) {
        // A source that is not ready has no sample; its own editor says why.
        job.checkStop();
        return {};
    }
}

} // namespace tributary
