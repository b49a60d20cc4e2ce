// The bundled example: a model and its files, compiled into the program.
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/project/definitions.h"
#include "model/project/loading.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>

#include <set>

namespace tributary {
namespace {

constexpr QLatin1StringView exampleFolder(":/example");
constexpr QLatin1StringView exampleModel("model.json");

/// Copies the files into a new folder beside the project, and returns its name.
QString copyExampleFiles(const ProjectFile& project) {
    const QString wanted = QFileInfo(project.path()).completeBaseName() + "-files";
    QString folder = wanted;
    for (int number = 2; QFileInfo::exists(project.resolve(folder)); ++number) {
        folder = wanted + '-' + QString::number(number);
    }
    const QDir target(project.resolve(folder));
    QDir().mkdir(target.path());
    for (const QFileInfo& file : QDir(exampleFolder).entryInfoList({"*.csv"})) {
        const QString copy = target.filePath(file.fileName());
        if (!QFile::copy(file.filePath(), copy) ||
            !QFile::setPermissions(copy, QFile::permissions(copy) | QFile::WriteOwner)) {
            throw Error(Error::Code::Storage, Tr::tr("The example's file cannot be written."), {.file = copy});
        }
    }
    return folder;
}

/// Loads the sources of an ADSO, then the ADSO.
void fill(const ProjectFile& project, const Catalog& catalog, const Object& adso, std::set<ObjectId>& filled,
          const Job& job) {
    if (adso.type() != ObjectType::Adso || !filled.insert(adso.id).second) {
        return;
    }
    for (const Object* object : catalog.dependants(adso.id)) {
        if (const auto* dtp = object->as<Dtp>(); dtp != nullptr && catalog.endsOf(*dtp).target == &adso) {
            fill(project, catalog, *catalog.endsOf(*dtp).source, filled, job);
            runDtp(project, object->id, {}, job);
        }
    }
    activate(project, adso.id, {}, job);
}

} // namespace

ProjectFile createExample(const QString& path, const Job& job) {
    ProjectFile project = ProjectFile::create(path);
    QString folder;
    auto discard = qScopeGuard([&] {
        QFile::remove(project.path());
        if (!folder.isEmpty()) {
            QDir(project.resolve(folder)).removeRecursively();
        }
    });
    folder = copyExampleFiles(project);
    applyModel(project, QDir(exampleFolder).filePath(exampleModel), DataLoss::Refuse, job);

    const Catalog bundled = readDeployed(project);
    Catalog catalog = bundled;
    for (const Object* object : bundled.objects()) {
        if (Object moved = *object; auto* source = moved.as<DataSource>()) {
            source->file = folder + '/' + source->file;
            catalog.put(std::move(moved));
        }
    }
    deploy(project, catalog, catalog.changedSince(bundled), DataLoss::Refuse, job);
    std::set<ObjectId> filled;
    for (const Object* object : catalog.objects()) {
        fill(project, catalog, *object, filled, job);
    }
    discard.dismiss();
    return project;
}

} // namespace tributary
