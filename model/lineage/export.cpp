#include "model/lineage/export.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/csv_writer.h"
#include "model/lineage/lineage_graph.h"
#include "model/lineage/xml_writer.h"

#include <QDir>
#include <QSaveFile>

#include <deque>

namespace tributary {
namespace {

/// An entry of Details.
struct Entity {
    QString id{};
    QString technicalName{};
    QString uid{};
    QString type{};
    QString infoArea{};
    QString logicalSystem{};
    Descriptions descriptions{};
};

struct Content {
    ObjectLineage lineage;
    std::vector<Language> languages;
};

Entity entityOf(const QString& id, const Reference& reference) {
    return {.id = id,
            .technicalName = reference.name.text(),
            .type = reference.type ? codeOf(*reference.type) : QString(),
            .logicalSystem = reference.logicalSystem.text()};
}

Entity entityOf(const Object& object, const Catalog& catalog) {
    Entity entity = entityOf(object.lineageId(), object.reference());
    entity.uid = object.uid;
    entity.descriptions = object.descriptions;
    const auto* area = object.as<InfoArea>();
    const Name& areaName = area != nullptr && !area->parent.isEmpty() ? area->parent : object.infoArea;
    if (const Object* found = catalog.infoAreaOf(object)) {
        entity.infoArea = found->lineageId();
    } else if (!areaName.isEmpty()) {
        entity.infoArea = Reference{.name = areaName, .type = ObjectType::InfoArea}.text();
    }
    return entity;
}

/// The InfoAreas, the InfoObjects and all nodes, missing ones too, so that every id in Relations can be looked up.
std::vector<Entity> entitiesOf(const ObjectLineage& lineage) {
    std::vector<Entity> entities;
    for (const Object* object : lineage.catalog().objects()) {
        if (object->type() == ObjectType::InfoArea ||
            (object->type() == ObjectType::InfoObject && !lineage.find(object->id))) {
            entities.push_back(entityOf(*object, lineage.catalog()));
        }
    }
    for (const ObjectNode& node : lineage.nodes()) {
        entities.push_back(node.object != nullptr ? entityOf(*node.object, lineage.catalog())
                                                  : entityOf(node.id, node.reference));
    }
    return entities;
}

QString relationId(ArcIndex edge) {
    return QString::number(edge + 1);
}

void writeRelationsCsv(QIODevice& device, const Content& content) {
    const ObjectLineage& lineage = content.lineage;
    CsvWriter csv(device, CsvWriter::Audience::Spreadsheets);
    csv.addRow({"relation_id", "source_id", "target_id", "kind"});
    for (ArcIndex edge = 0; edge < lineage.graph().arcs().size(); ++edge) {
        const Arc& arc = lineage.graph().arcs()[edge];
        csv.addRow({relationId(edge), lineage.nodes()[arc.source].id, lineage.nodes()[arc.target].id,
                    keyword(lineage.kindOf(edge))});
    }
    csv.finish();
}

void writeDetailsCsv(QIODevice& device, const Content& content) {
    CsvWriter csv(device, CsvWriter::Audience::Spreadsheets);
    QStringList header{"id", "technical_name", "uid", "type", "info_area", "logical_system"};
    for (const Language& language : content.languages) {
        header << "description_" + language.code();
    }
    csv.addRow(header);
    for (const Entity& entity : entitiesOf(content.lineage)) {
        QStringList row{entity.id,   entity.technicalName, entity.uid,
                        entity.type, entity.infoArea,      entity.logicalSystem};
        for (const Language& language : content.languages) {
            row << textIn(entity.descriptions, language);
        }
        csv.addRow(row);
    }
    csv.finish();
}

void openGraphMl(XmlWriter& xml, qsizetype nodeCount, std::size_t edgeCount) {
    xml.open("graphml");
    xml.attribute("xmlns", "http://graphml.graphdrawing.org/xmlns");
    xml.open("key");
    xml.attribute("id", "kind");
    xml.attribute("for", "edge");
    xml.attribute("attr.name", "kind");
    xml.attribute("attr.type", "string");
    xml.close();
    xml.open("graph");
    xml.attribute("id", "G");
    xml.attribute("edgedefault", "directed");
    xml.attribute("parse.nodes", QString::number(nodeCount));
    xml.attribute("parse.edges", QString::number(edgeCount));
    xml.attribute("parse.order", "nodesfirst");
    xml.attribute("parse.nodeids", "free");
    xml.attribute("parse.edgeids", "free");
}

void writeRelationsXml(QIODevice& device, const Content& content) {
    const ObjectLineage& lineage = content.lineage;
    const Digraph& graph = lineage.graph();
    QStringList connected;
    for (NodeIndex node = 0; node < graph.nodeCount(); ++node) {
        if (graph.isConnected(node)) {
            connected << lineage.nodes()[node].id;
        }
    }

    XmlWriter xml(device);
    openGraphMl(xml, connected.size(), graph.arcs().size());
    for (const QString& id : connected) {
        xml.open("node");
        xml.attribute("id", id);
        xml.close();
    }
    for (ArcIndex edge = 0; edge < graph.arcs().size(); ++edge) {
        xml.open("edge");
        xml.attribute("id", relationId(edge));
        xml.attribute("source", lineage.nodes()[graph.arcs()[edge].source].id);
        xml.attribute("target", lineage.nodes()[graph.arcs()[edge].target].id);
        xml.open("data");
        xml.attribute("key", "kind");
        xml.text(keyword(lineage.kindOf(edge)));
        xml.close();
        xml.close();
    }
    xml.finish();
}

void writeDetailsXml(QIODevice& device, const Content& content) {
    XmlWriter xml(device);
    xml.open("entities");
    for (const Entity& entity : entitiesOf(content.lineage)) {
        xml.open("entity");
        xml.element("id", entity.id);
        xml.element("technicalName", entity.technicalName);
        xml.element("uid", entity.uid);
        xml.element("type", entity.type);
        xml.element("infoArea", entity.infoArea);
        xml.element("logicalSystem", entity.logicalSystem);
        xml.open("descriptions");
        for (const Language& language : content.languages) {
            if (const QString text = textIn(entity.descriptions, language); !text.isEmpty()) {
                xml.open("description");
                xml.attribute("language", language.code());
                xml.attribute("text", text);
                xml.close();
            }
        }
        xml.close();
        xml.close();
    }
    xml.finish();
}

struct LineageFile {
    using Writer = void (*)(QIODevice&, const Content&);

    const char* name;
    std::array<Writer, keywordsOf(ExportFormat{}).size()> writers; ///< By format.
};

constexpr std::array lineageFiles{LineageFile{.name = "Relations", .writers = {writeRelationsXml, writeRelationsCsv}},
                                  LineageFile{.name = "Details", .writers = {writeDetailsXml, writeDetailsCsv}}};

void requireWritten(bool succeeded, const QSaveFile& file) {
    if (!succeeded) {
        throw Error(Error::Code::Storage, Tr::tr("The file cannot be written: %1").arg(file.errorString()),
                    {.file = file.fileName()});
    }
}

} // namespace

QStringList lineagePaths(const QString& folder, ExportFormat format) {
    QStringList paths;
    for (const LineageFile& file : lineageFiles) {
        paths << QDir(folder).filePath(QString::fromLatin1(file.name) + '.' + keyword(format));
    }
    return paths;
}

QStringList exportLineage(const Catalog& catalog, const QString& folder, const ExportOptions& options, const Job& job) {
    const Content content{.lineage = ObjectLineage(catalog),
                          .languages = options.languages.empty() ? catalog.languages() : options.languages};
    if (folder.isEmpty() || !QDir().mkpath(folder)) {
        throw Error(Error::Code::Storage, Tr::tr("The folder cannot be created."), {.file = folder});
    }

    QStringList paths = lineagePaths(folder, options.format);
    std::deque<QSaveFile> files;
    for (const QString& path : paths) {
        const std::size_t index = files.size();
        job.report(Tr::tr("Writing the lineage files"), static_cast<std::int64_t>(index), paths.size());
        QSaveFile& file = files.emplace_back(path);
        requireWritten(file.open(QIODevice::WriteOnly), file);
        try {
            lineageFiles.at(index).writers.at(static_cast<std::size_t>(options.format))(file, content);
        } catch (const Error& error) {
            throw error.within({.file = path});
        }
        requireWritten(file.flush(), file);
    }
    job.checkStop();
    for (QSaveFile& file : files) {
        requireWritten(file.commit(), file);
    }
    return paths;
}

} // namespace tributary
