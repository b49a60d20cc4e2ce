#include "model/project/dtp_plan.h"

#include "model/base/tr.h"
#include "model/catalog/problem.h"
#include "model/files/file_pattern.h"
#include "model/flow/file_delta.h"
#include "model/providers/provider_rows.h"
#include "model/store/deltas.h"

namespace tributary {
namespace {

std::vector<const Object*> runnablePath(const Catalog& catalog, const Object& dtp) {
    refuseProblems(catalog, catalog.withNeeds({dtp.id}), Severity::BlocksRun);
    return catalog.pathOf(std::get<Dtp>(dtp.definition));
}

} // namespace

DtpPlan::DtpPlan(const Catalog& catalog, ObjectId id)
    : object(catalog.get(id)),
      dtp(std::get<Dtp>(object.definition)),
      path(catalog, runnablePath(catalog, object)),
      mode(catalog.modeOf(dtp)) {}

QStringList DtpPlan::files(const ProjectFile& project, const LoadOptions& options) const {
    const QString& own = std::get<DataSource>(path.ends.source->definition).file;
    if (options.file.isEmpty() && own.isEmpty()) {
        throw Error(Error::Code::Refused,
                    Tr::tr("%1 names no file, so the run needs one.").arg(path.ends.source->name.text()),
                    {.object = object.name.text()});
    }
    const QString pattern = options.file.isEmpty() ? project.resolve(own) : options.file;
    QStringList found = filesMatching(pattern);
    if (found.isEmpty() && mode == DtpMode::Full) {
        throw Error(Error::Code::BadFile, Tr::tr("No file matches this pattern."), {.file = pattern});
    }
    return found;
}

FlowSource DtpPlan::sourceOf(RecordFile& file, const QString& name) const {
    FlowSource source{.read = [&file](Batch& batch, Faults& faults) { return file.next(batch, &faults); },
                      .options = {.source = {.file = name}},
                      .notation = [&file] { return file.notation(); }};
    for (std::size_t field = 0; field < path.source.fields.size(); ++field) {
        source.options.delivered.push_back(file.delivers(field));
    }
    return source;
}

FlowSource DtpPlan::sourceOf(Extraction& extraction, const Portion& portion) const {
    FlowSource source{.read = [&extraction](Batch& batch, Faults& /*faults*/) { return extraction.next(batch); },
                      .options = {.source = {.object = path.ends.source->name.text()}},
                      .isChangeLog = path.source.has(Table::ChangeLog)};
    // A field that fills the target's key or selects records counts as delivered, with its initial value.
    std::set<std::size_t> essential = path.keyInputs();
    essential.merge(selectingFields(path, dtp));
    for (std::size_t field = 0; field < path.source.fields.size(); ++field) {
        source.options.delivered.push_back(!portion.undelivered.contains(field) || essential.contains(field));
    }
    return source;
}

FlowSource DtpPlan::sourceOf(const RuleSetting& setting, const WantedFields& wanted) const {
    const std::size_t columns = path.source.fields.size();
    const std::shared_ptr rows =
        providerRows(scanContextOf(setting.reader, setting.catalog, setting.job), *path.ends.source, path.source.fields,
                     dtp.filter, wanted, RepeatedValue::InLastRow);
    FlowSource source{
        .read = [rows, columns](Batch& batch,
                                Faults& /*faults*/) { return readRows(*rows, columns, batch, rowsPerBatch(columns)); },
        .options = {.source = {.object = path.ends.source->name.text()}}};
    source.options.delivered.assign(columns, true);
    return source;
}

FlowSource DtpPlan::sourceOf(std::span<const ErrorRecord> records) const {
    const bool isFile = path.ends.source->type() == ObjectType::DataSource;
    FlowSource source{.read =
                          [records, &fields = path.source.fields](Batch& batch, Faults& faults) mutable {
                              SourcePackage package = packageOf(std::exchange(records, {}), fields);
                              batch = std::move(package.records);
                              faults = std::move(package.faults);
                              return batch.size() > 0;
                          },
                      .options = {.source = isFile ? Place{.file = records.front().source}
                                                   : Place{.object = records.front().source}}};
    for (const Field& field : path.source.fields) {
        source.options.delivered.push_back(records.front().values.contains(field.id));
    }
    return source;
}

QStringList filesToFetch(Database& database, const ProjectFile& project, const DtpPlan& plan,
                         const LoadOptions& options, const Job& job) {
    QStringList files = plan.files(project, options);
    if (plan.mode == DtpMode::Delta) {
        const FileDelta delta(project, RequestTable(database, plan.path.ends.target->id)
                                           .holding(plan.path.ends.source->id,
                                                    selectionOf(plan.dtp.filter, plan.path.source.fields), {}));
        files.removeIf([&](const QString& file) { return !delta.markIfNew(file, false, true, job); });
    }
    return files;
}

WantedFields DtpPlan::wantedFields() const {
    std::set<std::size_t> wanted = path.read;
    wanted.merge(selectingFields(path, dtp));
    wanted.merge(semanticKeyOf(path, dtp));
    // A record in the error stack is whole, so that a corrected rule may read any of its fields.
    return dtp.errorStack ? WantedFields() : wanted;
}

} // namespace tributary
