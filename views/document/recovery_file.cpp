#include "views/document/recovery_file.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/model_json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>

namespace tributary {
namespace {

QByteArray recoveryJson(const CatalogPatch& edits) {
    QJsonArray objects;
    QJsonArray removed;
    for (const ObjectId id : edits.ids) {
        if (const Object* object = edits.objects.find(id)) {
            objects.append(QString::fromUtf8(objectToJson(*object)));
        } else {
            removed.append(QString::number(static_cast<qint64>(id)));
        }
    }
    QJsonObject root{{"objects", objects}, {"removed", removed}};
    if (edits.languages) {
        QJsonArray codes;
        for (const Language& language : *edits.languages) {
            codes.append(language.code());
        }
        root["languages"] = codes;
    }
    return QJsonDocument(root).toJson();
}

CatalogPatch editsFrom(const QByteArray& json) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    if (!root.contains("objects")) {
        throw Error(Error::Code::BadFile, Tr::tr("The file is incomplete."));
    }
    CatalogPatch edits;
    for (const auto& object : root["objects"].toArray()) {
        edits.ids.push_back(edits.objects.put(objectFromJson(object.toString().toUtf8())).id);
    }
    for (const auto& id : root["removed"].toArray()) {
        edits.ids.push_back(ObjectId{id.toString().toLongLong()});
    }
    if (root.contains("languages")) {
        auto& languages = edits.languages.emplace();
        for (const auto& code : root["languages"].toArray()) {
            languages.emplace_back(code.toString());
        }
    }
    return edits;
}

} // namespace

RecoveryFile::RecoveryFile(const QString& projectPath) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    folder.mkpath(".");
    const QString project = QCryptographicHash::hash(projectPath.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
    // A crash without unsaved edits leaves only a lock, which is reused so that locks do not pile up.
    const QStringList left = folder.entryList({project + "-*.json"}, QDir::Files, QDir::Time) +
                             folder.entryList({project + "-*.json.lock"}, QDir::Files).replaceInStrings(".lock", "");
    for (const QString& name : left) {
        if (claim(folder.filePath(name))) {
            return;
        }
    }
    claim(folder.filePath(project + '-' + QUuid::createUuid().toString(QUuid::Id128) + ".json"));
}

bool RecoveryFile::claim(const QString& path) {
    m_path = path;
    m_lock = std::make_unique<QLockFile>(path + ".lock");
    m_lock->setStaleLockTime(0); // Only the death of its process makes a lock stale.
    return m_lock->tryLock(0);
}

CatalogPatch RecoveryFile::read() const {
    QFile file(m_path);
    if (!file.exists()) {
        return {};
    }
    try {
        if (!file.open(QIODevice::ReadOnly)) {
            throw Error(Error::Code::BadFile, file.errorString());
        }
        return editsFrom(file.readAll());
    } catch (const Error& error) {
        file.rename(m_path + ".damaged");
        throw Error(Error::Code::BadFile, error.message(), {.file = file.fileName()});
    }
}

void RecoveryFile::write(const CatalogPatch& edits) const {
    if (edits.isEmpty()) {
        QFile::remove(m_path);
        return;
    }
    QSaveFile file(m_path);
    if (!file.open(QIODevice::WriteOnly) || file.write(recoveryJson(edits)) < 0 || !file.commit()) {
        throw Error(Error::Code::Storage, file.errorString(), {.file = m_path});
    }
}

} // namespace tributary
