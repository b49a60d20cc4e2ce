#include "model/providers/external_database.h"

#include "model/base/tr.h"
#include "model/store/sqlite.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace tributary {

ExternalDatabase::ExternalDatabase(QString path, Job job)
    : m_path(std::move(path)), m_job(std::move(job)), m_handle(nullptr, sqlite3_close_v2) {
    if (!QFileInfo(m_path).isFile()) {
        throw Error(Error::Code::BadFile, Tr::tr("There is no such SQLite file."), {.file = m_path});
    }
    sqlite3* handle = nullptr;
    const int opened = sqlite3_open_v2(QFileInfo(m_path).absoluteFilePath().toUtf8().constData(), &handle,
                                       SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    check(opened);
    for (const int option : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                             SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION}) {
        check(sqlite3_db_config(handle, option, 0, nullptr));
    }
    check(sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    constexpr int busyMilliseconds = 3000;
    constexpr int instructionsBetweenChecks = 20000;
    sqlite3_busy_timeout(handle, busyMilliseconds);
    sqlite3_progress_handler(
        handle, instructionsBetweenChecks,
        [](void* stop) { return static_cast<std::stop_token*>(stop)->stop_requested() ? 1 : 0; }, &m_job.stop);
    check(sqlite3_exec(handle, "PRAGMA cell_size_check = ON; BEGIN", nullptr, nullptr, nullptr));
}

SqlStatement ExternalDatabase::prepare(const QString& sql) const {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(m_handle.get(), sql.toUtf8().constData(), -1, &statement, nullptr));
    return {statement, sqlite3_finalize};
}

bool ExternalDatabase::step(const SqlStatement& statement) const {
    const int result = sqlite3_step(statement.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        check(result);
    }
    return result == SQLITE_ROW;
}

QStringList ExternalDatabase::tables() const {
    QStringList names;
    for (const SqlStatement list = prepare("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND "
                                           "substr(name, 1, 7) <> 'sqlite_' ORDER BY name COLLATE NOCASE");
         step(list);) {
        names << QString::fromUtf8(QByteArrayView(columnText(list, 0)));
    }
    return names;
}

QStringList ExternalDatabase::columnsOf(const QString& table) const {
    if (!tables().contains(table, Qt::CaseInsensitive)) {
        throw Error(Error::Code::BadFile, Tr::tr("The file has no table or view \"%1\".").arg(table), {.file = m_path});
    }
    const SqlStatement all = prepare("SELECT * FROM " + sqlName(table));
    QStringList names;
    for (int column = 0; column < sqlite3_column_count(all.get()); ++column) {
        names << QString::fromUtf8(sqlite3_column_name(all.get(), column));
    }
    return names;
}

void ExternalDatabase::check(int result) const {
    if (result == SQLITE_OK) {
        return;
    }
    m_job.checkStop();
    throw Error(
        Error::Code::BadFile,
        result == SQLITE_NOTADB
            ? Tr::tr("This is no SQLite file.")
            : Tr::tr("The SQLite file cannot be read: %1.").arg(QString::fromUtf8(sqlite3_errmsg(m_handle.get()))),
        {.file = m_path});
}

std::string_view columnText(const SqlStatement& statement, int column) {
    // Not sqlite3_column_blob(), which would give a UTF-16 file's own bytes.
    const void* text = sqlite3_column_text(statement.get(), column);
    return {static_cast<const char*>(text), static_cast<std::size_t>(sqlite3_column_bytes(statement.get(), column))};
}

} // namespace tributary
