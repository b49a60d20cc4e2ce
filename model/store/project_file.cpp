#include "model/store/project_file.h"

#include "model/base/tr.h"
#include "model/store/connection.h"

#include <QDir>
#include <QFileInfo>

namespace tributary {
namespace {

constexpr std::int64_t applicationId = 0x54524942; // "TRIB"
constexpr std::int64_t projectFormat = 1;

// docs/project-file.md explains these tables. No ADSO's name can hold a $.
constexpr auto schema = R"(
CREATE TABLE trib$project(
    languages TEXT NOT NULL, last_tsn INTEGER NOT NULL,
    definitions_revision INTEGER NOT NULL, data_revision INTEGER NOT NULL) STRICT;
INSERT INTO trib$project VALUES ('en,de', 0, 0, 0);
CREATE TABLE trib$versions(
    id INTEGER PRIMARY KEY, object INTEGER NOT NULL, deployed_at INTEGER NOT NULL, definition TEXT NOT NULL) STRICT;
CREATE TABLE trib$deployed(object INTEGER PRIMARY KEY, version INTEGER NOT NULL) STRICT;
CREATE TABLE trib$drafts(object INTEGER PRIMARY KEY, definition TEXT) STRICT;
CREATE TABLE trib$stores(
    object INTEGER PRIMARY KEY, active_table INTEGER NOT NULL, slots TEXT NOT NULL,
    active_rows INTEGER NOT NULL, delta_floor INTEGER NOT NULL, version INTEGER NOT NULL) STRICT;
CREATE TABLE trib$requests(
    tsn INTEGER PRIMARY KEY, object INTEGER NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL,
    records INTEGER NOT NULL, stored_records INTEGER NOT NULL, activation INTEGER,
    added INTEGER NOT NULL, changed INTEGER NOT NULL, deleted INTEGER NOT NULL, unchanged INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL, source TEXT NOT NULL, dtp INTEGER, can_roll_back INTEGER NOT NULL,
    delta_source INTEGER, delta_up_to INTEGER, fingerprint INTEGER,
    updates TEXT NOT NULL, versions TEXT NOT NULL, log TEXT NOT NULL,
    delta_selection TEXT NOT NULL, file_name TEXT, file_stamp TEXT, file_content INTEGER) STRICT;
CREATE INDEX trib$requests_by_status ON trib$requests(object, status);
CREATE INDEX trib$requests_by_delta ON trib$requests(delta_source, object, delta_selection, delta_up_to)
    WHERE delta_source IS NOT NULL;
CREATE INDEX trib$requests_by_fingerprint ON trib$requests(fingerprint) WHERE fingerprint IS NOT NULL;
CREATE TABLE trib$chain_runs(
    chain INTEGER NOT NULL, run INTEGER NOT NULL, version INTEGER NOT NULL, status TEXT NOT NULL, started INTEGER,
    milliseconds INTEGER NOT NULL, restarts INTEGER NOT NULL, PRIMARY KEY (chain, run)) STRICT, WITHOUT ROWID;
CREATE TABLE trib$chain_steps(
    chain INTEGER NOT NULL, run INTEGER NOT NULL, position INTEGER NOT NULL, path TEXT NOT NULL, kind TEXT NOT NULL,
    object INTEGER NOT NULL, object_name TEXT NOT NULL, version INTEGER NOT NULL, status TEXT NOT NULL, started INTEGER,
    milliseconds INTEGER NOT NULL, last_tsn INTEGER, requests TEXT NOT NULL, log TEXT NOT NULL,
    earlier_log TEXT NOT NULL, asks INTEGER NOT NULL, removed INTEGER NOT NULL,
    PRIMARY KEY (chain, run, position)) STRICT, WITHOUT ROWID;
CREATE INDEX trib$requests_without_dtp ON trib$requests(object) WHERE kind = 'load' AND dtp IS NULL AND records > 0;
CREATE TABLE trib$errors(
    id INTEGER PRIMARY KEY, dtp INTEGER NOT NULL, request INTEGER NOT NULL, posted_by INTEGER,
    origin_request INTEGER NOT NULL, origin_position INTEGER NOT NULL, source TEXT NOT NULL, mode TEXT NOT NULL,
    field TEXT NOT NULL, message TEXT NOT NULL, cells TEXT NOT NULL) STRICT;
CREATE INDEX trib$errors_by_dtp ON trib$errors(dtp) WHERE posted_by IS NULL;
CREATE INDEX trib$errors_by_request ON trib$errors(request);
CREATE INDEX trib$errors_by_posting ON trib$errors(posted_by) WHERE posted_by IS NOT NULL;
CREATE TABLE trib$packages(
    request INTEGER NOT NULL, number INTEGER NOT NULL, records INTEGER NOT NULL,
    first_block INTEGER NOT NULL, last_block INTEGER NOT NULL, PRIMARY KEY (request, number)) STRICT, WITHOUT ROWID;
CREATE TABLE trib$blocks(
    id INTEGER PRIMARY KEY, first_key BLOB NOT NULL, last_key BLOB NOT NULL, data BLOB NOT NULL) STRICT;
CREATE TABLE trib$aggregates(
    id INTEGER PRIMARY KEY, provider INTEGER NOT NULL, stamp BLOB NOT NULL, shape BLOB NOT NULL,
    data BLOB NOT NULL) STRICT;
CREATE TABLE trib$deliveries(
    object INTEGER PRIMARY KEY, up_to INTEGER NOT NULL,
    hidden_path TEXT NOT NULL, path TEXT NOT NULL, header TEXT NOT NULL) STRICT;
)";

} // namespace

ProjectFile ProjectFile::create(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        throw Error(Error::Code::Refused,
                    file.exists() ? Tr::tr("This file exists already. Choose another name for the new project.")
                                  : Tr::tr("The project cannot be created: %1.").arg(file.errorString()),
                    {.file = path});
    }
    file.close();
    auto discard = qScopeGuard([&] { file.remove(); });
    ProjectFile project(QFileInfo(path).canonicalFilePath());
    Writer writer(project, {});
    writer.script("PRAGMA page_size = 8192; PRAGMA journal_mode = WAL");
    writer.transact([&] {
        writer.script(
            QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(projectFormat));
        writer.script(schema);
    });
    discard.dismiss();
    return project;
}

ProjectFile ProjectFile::open(const QString& path) {
    const QFileInfo info(path);
    const auto refuse = [&](const QString& message) {
        return Error(Error::Code::NotAProject, message, {.file = path});
    };
    if (!info.isFile()) {
        throw refuse(info.exists() ? Tr::tr("This file is not a Tributary project.")
                                   : Tr::tr("There is no such project."));
    }
    ProjectFile project(info.canonicalFilePath());
    Reader reader(project);
    const std::int64_t format = reader.integer("PRAGMA user_version");
    if (reader.integer("PRAGMA application_id") != applicationId || format < 1) {
        throw refuse(Tr::tr("This file is not a Tributary project."));
    }
    if (format > projectFormat) {
        throw refuse(
            Tr::tr("This project is from a newer version of Tributary: it has format %1, and this version reads "
                   "up to format %2.")
                .arg(format)
                .arg(projectFormat));
    }
    return project;
}

QString ProjectFile::resolve(const QString& relative) const {
    return QDir::cleanPath(QFileInfo(m_path).dir().absoluteFilePath(relative));
}

} // namespace tributary
