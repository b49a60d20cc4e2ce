#include "model/store/catalog_tables.h"

#include "model/catalog/model_json.h"
#include "model/store/aggregate_table.h"
#include "model/store/chain_history.h"

#include <QDateTime>

namespace tributary {
namespace {

constexpr auto selectDeployed = "SELECT definition FROM trib$deployed AS d JOIN trib$versions ON id = version";

Object storedObject(const Database& database, std::string_view json) {
    try {
        return objectFromJson(QByteArrayView(json).toByteArray());
    } catch (const Error& error) {
        throw database.damaged(error.text());
    }
}

} // namespace

std::vector<Language> readLanguages(Database& database) {
    Statement project = database.query("SELECT languages FROM trib$project");
    if (!project.step()) {
        return Catalog().languages();
    }
    std::vector<Language> languages;
    for (const QString& code : project.text(0).split(',')) {
        languages.emplace_back(code);
    }
    return languages;
}

Catalog readDeployed(Database& database) {
    Catalog catalog;
    catalog.setLanguages(readLanguages(database));
    for (Statement objects = database.query(selectDeployed); objects.step();) {
        catalog.put(storedObject(database, objects.bytes(0)));
    }
    return catalog;
}

Object readDeployed(Database& database, ObjectId id) {
    Catalog one;
    if (Statement object = database.query(QString(selectDeployed) + " WHERE d.object = ?", ownerOf(id));
        object.step()) {
        one.put(storedObject(database, object.bytes(0)));
    }
    return one.get(id);
}

Object readVersion(Database& database, std::int64_t version) {
    Statement row = database.query("SELECT definition FROM trib$versions WHERE id = ?", version);
    return storedObject(database, row.step() ? row.bytes(0) : std::string_view());
}

Catalog readDrafts(Database& database, Catalog deployed) {
    for (Statement drafts = database.query("SELECT object, definition FROM trib$drafts"); drafts.step();) {
        if (drafts.isNull(1)) {
            deployed.remove(ObjectId{drafts.integer(0)});
        } else {
            deployed.put(storedObject(database, drafts.bytes(1)));
        }
    }
    return deployed;
}

std::int64_t deployedVersion(Database& database, ObjectId id) {
    return database.integer("SELECT version FROM trib$deployed WHERE object = ?", ownerOf(id));
}

void writeLanguages(Database& database, const std::vector<Language>& languages) {
    QStringList codes;
    for (const Language& language : languages) {
        codes << language.code();
    }
    database.execute("UPDATE trib$project SET languages = ?, definitions_revision = definitions_revision + 1",
                     codes.join(','));
}

void writeDeployed(Database& database, const Catalog& catalog, std::span<const ObjectId> ids) {
    eraseAggregates(database);
    Statement append(database, "INSERT INTO trib$versions(object, deployed_at, definition) VALUES (?, ?, ?)");
    Statement deploy(database, "INSERT OR REPLACE INTO trib$deployed VALUES (?, last_insert_rowid())");
    Statement undeploy(database, "DELETE FROM trib$deployed WHERE object = ?");
    const std::int64_t now = QDateTime::currentSecsSinceEpoch();
    for (const ObjectId id : ids) {
        if (const Object* object = catalog.find(id)) {
            append.with(id, now, QString::fromUtf8(objectToJson(*object))).step();
            deploy.with(id).step();
        } else {
            undeploy.with(id).step();
            ChainHistory(database, id).clear();
        }
    }
}

void writeDrafts(Database& database, const Catalog& saved, const Catalog& deployed) {
    database.script("DELETE FROM trib$drafts");
    Statement insert(database, "INSERT INTO trib$drafts VALUES (?, ?)");
    for (const ObjectId id : saved.changedSince(deployed)) {
        const Object* draft = saved.find(id);
        insert.with(id, draft != nullptr ? std::optional(QString::fromUtf8(objectToJson(*draft))) : std::nullopt)
            .step();
    }
}

} // namespace tributary
