#include "model/files/file_flow.h"

#include <QFileInfo>

namespace tributary {
namespace {

const Name& logicalSystemOfFiles() {
    static const Name name("FILES");
    return name;
}

Name freeNameWith(const QString& prefix, const Name& name, const Catalog& catalog) {
    return catalog.freeName(Name::proposedFor(prefix + name.text()));
}

DataSource sourceLike(const Adso& adso, const QString& file, const FileSettings& settings) {
    DataSource source{
        .logicalSystem = logicalSystemOfFiles(), .fields = adso.fields, .file = file, .settings = settings};
    for (Field& field : source.fields) {
        field.id = {};
        field.update.reset();
        if (Name(field.column) == field.name) {
            field.column.clear();
        }
        if (field.type.isNumber() && adso.isKey(field)) {
            field.role = Role::Characteristic;
        }
    }
    return source;
}

} // namespace

Name nameAfterFile(const QString& path, const Catalog& catalog, const QString& prefix) {
    const Name name = Name::proposedFor(QFileInfo(path).completeBaseName());
    return freeNameWith(prefix, name.isEmpty() ? Name("DATA") : name, catalog);
}

Object dataSourceFor(const QString& path, const Catalog& catalog, const Language& language) {
    Object object{.name = nameAfterFile(path, catalog, "DS_"),
                  .definition = DataSource{.logicalSystem = logicalSystemOfFiles(), .file = path}};
    setText(object.descriptions, language, QFileInfo(path).completeBaseName());
    return object;
}

FileFlow addFileFlow(Catalog& catalog, Object target, const QString& file, const FileSettings& settings) {
    Adso& adso = std::get<Adso>(target.definition);
    const DataSource source = sourceLike(adso, file, settings);
    Transformation transformation;
    for (Field& field : adso.fields) {
        field.column.clear();
        transformation.setRule(field.name, DirectRule{field.name});
    }
    if (adso.keys.empty()) {
        adso.changeKind(AdsoKind::StagingInbound);
    }
    const auto add = [&](const QString& prefix, Definition definition) {
        const Object& added = catalog.put({.name = freeNameWith(prefix, target.name, catalog),
                                           .infoArea = target.infoArea,
                                           .descriptions = target.descriptions,
                                           .definition = std::move(definition)});
        return added.id;
    };
    FileFlow flow{.adso = catalog.put(target).id};
    flow.source = add("DS_", source);
    transformation.source = catalog.referenceTo(catalog.get(flow.source));
    transformation.target = catalog.referenceTo(catalog.get(flow.adso));
    flow.transformation = add("TO_", transformation);
    flow.dtp =
        add("LOAD_", Dtp{.source = transformation.source, .target = transformation.target, .mode = DtpMode::Full});
    return flow;
}

} // namespace tributary
