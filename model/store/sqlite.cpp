#include "model/store/sqlite.h"

#include "model/base/tr.h"
#include "model/store/log_buffer.h"
#include "model/store/write_behind.h"

#include <QScopeGuard>

#include <sqlite3.h>

#include <mutex>

namespace tributary {
namespace {

void configureSqlite() {
    static std::once_flag once;
    std::call_once(once, [] {
        // Counting memory takes a process-wide lock at each allocation, for which a job's two threads would queue.
        // Without the count, sqlite3_hard_heap_limit64() has no effect.
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
        prepareWriteBehind();
    });
}

/// SQLite binds a null pointer as NULL, and an empty view may have one.
const char* nonNull(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

} // namespace

Statement::Statement(Database& database, const QString& sql)
    : m_database(&database), m_handle(nullptr, sqlite3_finalize) {
    sqlite3_stmt* handle = nullptr;
    database.check(sqlite3_prepare_v2(database.handle(), sql.toUtf8().constData(), -1, &handle, nullptr));
    m_handle.reset(handle);
}

void Statement::reset() {
    sqlite3_reset(handle());
}

bool Statement::step() {
    const int result = sqlite3_step(handle());
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        m_database->check(result);
    }
    return result == SQLITE_ROW;
}

void Statement::bind(int index, std::int64_t value) {
    m_database->check(sqlite3_bind_int64(handle(), index, value));
}

void Statement::bind(int index, const QString& text) {
    bindCopy(index, text.toStdString());
}

void Statement::bind(int index, std::string_view text) {
    m_database->check(sqlite3_bind_text(handle(), index, nonNull(text), static_cast<int>(text.size()), SQLITE_STATIC));
}

void Statement::bind(int index, Blob blob) {
    m_database->check(sqlite3_bind_blob64(handle(), index, nonNull(blob.bytes), blob.bytes.size(), SQLITE_STATIC));
}

void Statement::bindCopy(int index, std::string_view text) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite defines SQLITE_TRANSIENT as such a cast.
    m_database->check(sqlite3_bind_text64(handle(), index, nonNull(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindReal(int index, double value) {
    m_database->check(sqlite3_bind_double(handle(), index, value));
}

void Statement::bindNull(int index) {
    m_database->check(sqlite3_bind_null(handle(), index));
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(handle(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(handle(), column);
}

std::string_view Statement::bytes(int column) const {
    const void* data = sqlite3_column_blob(handle(), column);
    return {static_cast<const char*>(data), static_cast<std::size_t>(sqlite3_column_bytes(handle(), column))};
}

Database::Database(const QString& path, Log log) : m_path(path) {
    configureSqlite();
    auto close = qScopeGuard([this] { sqlite3_close_v2(m_handle); });
    check(sqlite3_open_v2(path.toUtf8().constData(), &m_handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                          log == Log::Buffered ? bufferedLogVfs() : nullptr));
    for (const int option : {SQLITE_DBCONFIG_DQS_DDL, SQLITE_DBCONFIG_DQS_DML, SQLITE_DBCONFIG_TRUSTED_SCHEMA,
                             SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                             SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION}) {
        check(sqlite3_db_config(m_handle, option, 0, nullptr));
    }
    check(sqlite3_db_config(m_handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    constexpr int busyMilliseconds = 3000;
    constexpr int instructionsBetweenChecks = 20000;
    sqlite3_busy_timeout(m_handle, busyMilliseconds);
    sqlite3_progress_handler(
        m_handle, instructionsBetweenChecks,
        [](void* self) { return static_cast<Database*>(self)->m_stop.stop_requested() ? 1 : 0; }, this);
    close.dismiss();
}

Database::~Database() {
    sqlite3_close_v2(m_handle);
}

void Database::script(const QString& sql) {
    check(sqlite3_exec(m_handle, sql.toUtf8().constData(), nullptr, nullptr, nullptr));
}

void Database::rollBack() noexcept {
    if (sqlite3_get_autocommit(m_handle) == 0) {
        // If even this fails, closing the connection ends the transaction.
        sqlite3_exec(m_handle, "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Database::check(int result) const {
    if (result == SQLITE_OK) {
        return;
    }
    const QString detail = QString::fromUtf8(sqlite3_errmsg(m_handle));
    const Place place{.file = m_path};
    switch (result) {
    case SQLITE_INTERRUPT: throw Error(Error::Code::Cancelled, Tr::tr("Cancelled."));
    case SQLITE_BUSY:
        throw Error(Error::Code::Busy, Tr::tr("Another program is writing this project. Try again when it is done."),
                    place);
    case SQLITE_NOTADB: throw Error(Error::Code::NotAProject, Tr::tr("This file is not a Tributary project."), place);
    case SQLITE_CORRUPT: throw damaged(detail);
    case SQLITE_FULL: throw Error(Error::Code::Storage, Tr::tr("The disk is full."), place);
    case SQLITE_READONLY:
        throw Error(Error::Code::Storage, Tr::tr("The project or its folder is write-protected."), place);
    default:
        throw Error(Error::Code::Storage, Tr::tr("The project could not be read or written: %1.").arg(detail), place);
    }
}

Error Database::damaged(const QString& detail) const {
    return {Error::Code::Storage, Tr::tr("The project is damaged: %1.").arg(detail), {.file = m_path}};
}

QString sqlName(QString name) {
    return '"' + name.replace('"', "\"\"") + '"';
}

} // namespace tributary
