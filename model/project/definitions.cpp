#include "model/project/definitions.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/model_json.h"
#include "model/catalog/problem.h"
#include "model/files/input_file.h"
#include "model/store/active_table.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "model/store/error_table.h"
#include "model/store/remodel.h"

#include <QFile>

#include <set>

namespace tributary {
namespace {

/// The objects whose checks a change of these can turn: themselves, their dependants, and links that share an end.
std::vector<ObjectId> affectedBy(std::span<const ObjectId> changed, const Catalog& before, const Catalog& after) {
    std::vector<ObjectId> ids(changed.begin(), changed.end());
    std::set<ObjectId> seen(changed.begin(), changed.end());
    for (const ObjectId id : changed) {
        std::vector<const Object*> namesakes;
        for (const Catalog* catalog : {&before, &after}) {
            if (const Object* object = catalog->find(id)) {
                std::ranges::copy(before.matches({.name = object->name}), std::back_inserter(namesakes));
            }
        }
        for (const Object* namesake : namesakes) {
            for (const Object* dependant : before.dependants(namesake->id)) {
                if (seen.insert(dependant->id).second) {
                    ids.push_back(dependant->id);
                }
            }
        }
    }
    return ids;
}

QStringList remodelAll(Writer& writer, const Catalog& before, const Catalog& after, std::span<const ObjectId> changed,
                       DataLoss dataLoss, const Job& job) {
    std::vector<Object> adsos;
    for (const ObjectId id : changed) {
        for (Object& old : before.find(id) != nullptr ? before.get(id).stores() : std::vector<Object>()) {
            // All views go first, since two ADSOs may swap names.
            ActiveTable::dropView(writer, old.name);
            adsos.push_back(std::move(old));
        }
    }
    std::ranges::sort(adsos, {}, &Object::name);
    QStringList notes;
    QStringList losses;
    for (const ObjectId id : changed) {
        const ErrorTable errors(writer, id);
        if (const std::int64_t waiting = after.find(id) == nullptr ? errors.count() : 0; waiting > 0) {
            losses << before.get(id).name.text() + ": " +
                          Tr::tr("Removing it would delete %Ln record(s) in its error stack.", nullptr,
                                 plural(waiting));
            for (const ErrorRecord& record : errors.waiting()) {
                errors.remove(record.id);
            }
        }
    }
    for (const Object& old : adsos) {
        const Remodelled result = remodel(writer, old, after.find(old.id), job);
        for (const QString& note : result.notes) {
            notes << old.name.text() + ": " + note;
        }
        for (const QString& loss : result.losses) {
            losses << old.name.text() + ": " + loss;
        }
    }
    if (!losses.isEmpty() && dataLoss == DataLoss::Refuse) {
        throw Error(Error::Code::NeedsConfirmation, losses.join('\n'));
    }
    return losses + notes;
}

/// Makes `after` the deployed catalog. The drafts of `replacedDrafts` go; other drafts stay, and follow renames.
QStringList commitDeployed(Writer& writer, const Catalog& before, const Catalog& after,
                           std::span<const ObjectId> replacedDrafts, DataLoss dataLoss, const Job& job) {
    const std::vector<ObjectId> changed = after.changedSince(before);
    refuseProblems(after, affectedBy(changed, before, after), Severity::BlocksDeploy);
    const QStringList notes = remodelAll(writer, before, after, changed, dataLoss, job);

    Catalog saved = readDrafts(writer, before);
    std::vector<ObjectId> taken(replacedDrafts.begin(), replacedDrafts.end());
    std::ranges::copy_if(changed, std::back_inserter(taken),
                         [&](ObjectId id) { return saved.find(id) == before.find(id); });
    saved.takeAndFollowRenames(after, taken);
    writeDeployed(writer, after, changed);
    writeDrafts(writer, saved, after);
    writeLanguages(writer, after.languages());
    return notes;
}

QByteArray readModelFile(const QString& path) {
    constexpr qint64 largest = qint64{1} << 30U;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        refuseUnreadable(file);
    }
    if (file.size() > largest) {
        throw Error(Error::Code::BadFile, Tr::tr("A model file has at most 1 GiB."), {.file = path});
    }
    return file.readAll();
}

} // namespace

Definitions readDefinitions(const ProjectFile& project) {
    Reader reader(project);
    const Catalog deployed = readDeployed(reader);
    return {deployed, readDrafts(reader, deployed)};
}

Catalog readDeployed(const ProjectFile& project) {
    Reader reader(project);
    return readDeployed(reader);
}

Revision revisionOf(const ProjectFile& project) {
    Reader reader(project);
    Statement row = reader.query("SELECT definitions_revision, data_revision FROM trib$project");
    return row.step() ? Revision{row.integer(0), row.integer(1)} : Revision{};
}

void saveDrafts(const ProjectFile& project, const Catalog& working, std::span<const ObjectId> ids, const Job& job) {
    Writer writer(project, job);
    writer.transact([&] {
        const Catalog deployed = readDeployed(writer);
        Catalog saved = readDrafts(writer, deployed);
        for (const ObjectId id : ids) {
            saved.takeFrom(working, id);
        }
        writeDrafts(writer, saved, deployed);
        writeLanguages(writer, working.languages());
    });
}

QStringList deploy(const ProjectFile& project, const Catalog& working, std::span<const ObjectId> ids, DataLoss dataLoss,
                   const Job& job) {
    Writer writer(project, job);
    QStringList notes;
    writer.transact([&] {
        const Catalog before = readDeployed(writer);
        Catalog after = before;
        after.setLanguages(working.languages());
        after.takeAndFollowRenames(working, ids);
        notes = commitDeployed(writer, before, after, ids, dataLoss, job);
    });
    return notes;
}

Applied applyModel(const ProjectFile& project, const QString& modelFile, DataLoss dataLoss, const Job& job) {
    const QByteArray json = readModelFile(modelFile);
    Writer writer(project, job);
    Applied applied;
    writer.transact([&] {
        const Catalog before = readDeployed(writer);
        const AppliedModel model = [&] {
            try {
                return applyModelJson(before, json);
            } catch (const Error& error) {
                throw error.within({.file = modelFile});
            }
        }();
        applied = {model.objects.size(), commitDeployed(writer, before, model.catalog, {}, dataLoss, job)};
        for (const ObjectId id : affectedBy(model.objects, before, model.catalog)) {
            for (const Problem& problem : problemsOf(model.catalog.get(id), model.catalog)) {
                if (problem.severity > Severity::Hint) {
                    applied.notes << labelOf(problem.severity) + ": " + describe(problem, model.catalog);
                }
            }
        }
    });
    return applied;
}

} // namespace tributary
