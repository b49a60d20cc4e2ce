// The bundled example: a model that is compiled into the program, on files that it generates.
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/model_json.h"
#include "model/files/input_file.h"
#include "model/project/chains.h"
#include "model/project/definitions.h"
#include "model/project/example_files.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

namespace tributary {
namespace {

/// The name of a folder beside the project that does not exist yet.
QString freeExampleFolder(const ProjectFile& project) {
    QString wanted = QFileInfo(project.path()).completeBaseName() + "-files";
    QString folder = wanted;
    for (int number = 2; QFileInfo::exists(project.resolve(folder)); ++number) {
        folder = wanted + '-' + QString::number(number);
    }
    return folder;
}

/// The bundled model, with its files in that folder.
AppliedModel exampleModelIn(const QString& folder) {
    QFile json(":/example/model.json");
    if (!json.open(QIODevice::ReadOnly)) {
        refuseUnreadable(json);
    }
    AppliedModel model = applyModelJson({}, json.readAll());
    for (const ObjectId id : model.objects) {
        Object object = model.catalog.get(id);
        auto* source = object.as<DataSource>();
        auto* destination = object.as<OpenHub>();
        if (source != nullptr || destination != nullptr) {
            (source != nullptr ? source->file : destination->file).prepend(folder + '/');
            model.catalog.put(std::move(object));
        }
    }
    return model;
}

void loadExample(const ProjectFile& project, ObjectId chain, const Job& job) {
    const ChainRun run = runChain(project, chain, {}, job);
    job.checkStop();
    if (run.status != ChainStatus::Succeeded) {
        QStringList lines{run.summary()};
        for (const StepRun& step : run.steps) {
            lines << (step.status == ChainStatus::Failed ? step.log : QStringList());
        }
        throw Error(Error::Code::Storage, lines.join('\n'));
    }
}

} // namespace

ProjectFile createExample(const QString& path, const Job& job) {
    ProjectFile project = ProjectFile::create(path);
    const QString folder = freeExampleFolder(project);
    auto discard = qScopeGuard([&] {
        QFile::remove(project.path());
        QDir(project.resolve(folder)).removeRecursively();
    });
    example::writeFiles(project.resolve(folder));
    const AppliedModel model = exampleModelIn(folder);
    deploy(project, model.catalog, model.objects, DataLoss::Refuse, job);
    loadExample(project, model.catalog.named("NIGHTLY").id, job);
    discard.dismiss();
    return project;
}

} // namespace tributary
