#include "model/routine/sql_sandbox.h"

#include "model/base/job.h"
#include "model/base/tr.h"
#include "model/routine/sql_functions.h"
#include "model/routine/sql_tokens.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <sqlite3.h>

namespace tributary {
namespace {

/// "REAL" gives the affinity. With that of DECIMAL, SQLite would turn 7.00 into an integer, which divides as one.
constexpr QLatin1StringView decimalType("REAL_DECIMAL(");

QString declaredType(const FieldType& type) {
    if (type.isDecimal()) {
        return decimalType + QString("%1,%2)").arg(type.length).arg(type.decimals);
    }
    return type.isExact() ? "INTEGER" : type.isNumber() ? "REAL" : "TEXT";
}

/// These reach outside the statement, or take time that no limit can interrupt.
bool isBarredFunction(const char* name) {
    return std::ranges::any_of(std::array{"load_extension", "fts3_tokenizer", "rtreecheck", "sqlite_log", "json_patch"},
                               [&](const char* barred) { return qstricmp(name, barred) == 0; });
}

QString inOwnWords(const QString& reason) {
    const std::array<std::pair<const char*, QString>, 8> wordings{{
        {"^no such column: (.*)$", Tr::tr("There is no column %1.")},
        {"^no such table: (.*)$", Tr::tr("There is no table %1.")},
        {"^no such function: (.*)$", Tr::tr("There is no function %1.")},
        {"^not authorized to use function: (.*)$", Tr::tr("The function %1 is not available here.")},
        {"^ambiguous column name: (.*)$", Tr::tr("Several tables have a column %1. Put the table's name before it.")},
        {"^wrong number of arguments to function (.*)$", Tr::tr("%1 takes another number of arguments.")},
        {"^near (\".*\"): syntax error$", Tr::tr("%1 is not expected here.")},
        {"^unrecognized token: (\".*\")$", Tr::tr("%1 is not expected here.")},
    }};
    for (const auto& [pattern, wording] : wordings) {
        if (const auto match = QRegularExpression(pattern).match(reason); match.hasMatch()) {
            return wording.arg(match.captured(1));
        }
    }
    return reason == "incomplete input"
               ? Tr::tr("The statement is incomplete.")
               : Tr::tr("The statement failed: %1.").arg(reason.endsWith('.') ? reason.chopped(1) : reason);
}

} // namespace

SqlSandbox::SqlSandbox(std::stop_token stop) : m_stop(std::move(stop)), m_handle(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(":memory:", &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(opened);
    if (result != SQLITE_OK) {
        fail();
    }
    for (const int option : {SQLITE_DBCONFIG_DQS_DDL, SQLITE_DBCONFIG_DQS_DML, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION}) {
        sqlite3_db_config(handle(), option, 0, nullptr);
    }
    std::array<const char*, 3> keptModules{"json_each", "json_tree", nullptr};
    sqlite3_drop_modules(handle(), keptModules.data());
    installArithmetic(handle(), m_numbers);
    installTextGuards(handle(), m_numbers);
    // The first use of a table-valued function declares its table, which the authorizer would take for writing.
    define("SELECT 1 FROM json_each('[]'), json_tree('[]')");
    sqlite3_set_authorizer(
        handle(),
        [](void* self, int action, const char* first, const char* second, const char* schema, const char* /*view*/) {
            return static_cast<SqlSandbox*>(self)->authorize(action, first, second, schema);
        },
        this);
    // Often, since a single instruction on a long text can take milliseconds.
    constexpr int instructionsBetweenChecks = 200;
    sqlite3_progress_handler(
        handle(), instructionsBetweenChecks,
        [](void* pointer) {
            const auto& self = *static_cast<SqlSandbox*>(pointer);
            const bool ends = self.m_stop.stop_requested() || self.isOutOfMemory(0) ||
                              std::chrono::steady_clock::now() > self.m_deadline;
            return ends && !self.m_isTrusted ? 1 : 0;
        },
        this);
}

SqlSandbox::~SqlSandbox() = default;

int SqlSandbox::authorize(int action, const char* first, const char* second, const char* schema) {
    if (action == SQLITE_READ && onRead && schema != nullptr) {
        onRead({qstrcmp(schema, "main") == 0 ? QString() : QString::fromUtf8(schema), QString::fromUtf8(first)},
               QString::fromUtf8(second));
    }
    const bool reads = action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_RECURSIVE ||
                       (action == SQLITE_FUNCTION && !isBarredFunction(second));
    return reads || m_isTrusted ? SQLITE_OK : SQLITE_DENY;
}

void SqlSandbox::confine() {
    define("PRAGMA temp_store = MEMORY");
    sqlite3_limit(handle(), SQLITE_LIMIT_LENGTH, maxValueBytes);
    sqlite3_limit(handle(), SQLITE_LIMIT_LIKE_PATTERN_LENGTH, maxPatternBytes);
}

void SqlSandbox::allow(std::chrono::milliseconds time, std::size_t bytes) {
    m_time = time;
    m_deadline = std::chrono::steady_clock::now() + time;
    m_memory.limit = static_cast<std::int64_t>(bytes);
    m_memory.isExceeded = false;
}

bool SqlSandbox::isOutOfMemory(std::size_t otherBytes) const {
    return m_memory.isExceeded ||
           m_memory.used + static_cast<std::int64_t>(m_numbers.byteSize() + otherBytes) > m_memory.limit;
}

void SqlSandbox::checkLimits(std::size_t otherBytes) {
    Job{.stop = m_stop}.checkStop();
    if (isOutOfMemory(otherBytes)) {
        throw Error(Error::Code::Refused,
                    Tr::tr("The routine needs more than %1 MB of memory for one package. Look for an endless recursion "
                           "or a join without a condition, or make the packages smaller.")
                        .arg(m_memory.limit >> 20U));
    }
    if (std::chrono::steady_clock::now() > m_deadline) {
        throw Error(Error::Code::Refused,
                    Tr::tr("The routine takes more than %1 s for one package. Look for an endless recursion or a join "
                           "without a condition, or make the packages smaller.")
                        .arg(std::chrono::duration<double>(m_time).count()));
    }
}

void SqlSandbox::define(const QString& sql) {
    const QScopedValueRollback trust(m_isTrusted, true);
    if (sqlite3_exec(handle(), sql.toUtf8().constData(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail();
    }
}

QString SqlSandbox::placeFor(const SqlTableName& table) {
    if (!table.schema.isEmpty() && !m_schemas.contains(table.schema)) {
        define("ATTACH ':memory:' AS " + quotedSqlName(table.schema));
        m_schemas << table.schema;
    }
    return quotedSqlName(table.schema.isEmpty() ? "main" : table.schema) + '.' + quotedSqlName(table.name);
}

SqlStatement SqlSandbox::prepareOrThrow(const QString& sql) {
    SqlStatement statement = prepare(sql.toUtf8().constData());
    if (!statement) {
        fail();
    }
    return statement;
}

SqlStatement SqlSandbox::prepare(const char* sql, const char** rest) {
    sqlite3_stmt* statement = nullptr;
    sqlite3_prepare_v2(handle(), sql, -1, &statement, rest);
    return {statement, sqlite3_finalize};
}

QString SqlSandbox::failure() const {
    switch (sqlite3_errcode(handle())) {
    case SQLITE_AUTH: return Tr::tr("Only SELECT is allowed here; data changes through requests.");
    case SQLITE_TOOBIG:
        return Tr::tr("A text or a row is longer than %1 MB.")
            .arg(sqlite3_limit(handle(), SQLITE_LIMIT_LENGTH, -1) >> 20U);
    default: return inOwnWords(QString::fromUtf8(sqlite3_errmsg(handle())));
    }
}

void SqlSandbox::fail() {
    // A failed statement has freed its memory by now.
    if (sqlite3_errcode(handle()) == SQLITE_INTERRUPT && std::chrono::steady_clock::now() <= m_deadline) {
        m_memory.isExceeded = true;
    }
    checkLimits();
    throw Error(Error::Code::Refused, failure());
}

QString columnDefinitions(const SqlColumns& columns) {
    QStringList definitions;
    for (const SqlColumn& column : columns) {
        definitions << quotedSqlName(column.name) + ' ' + declaredType(column.type);
    }
    return '(' + definitions.join(", ") + ')';
}

std::optional<int> declaredDecimals(const char* declaredType) {
    const QString type = QString::fromLatin1(declaredType);
    if (type == "REAL") {
        return std::nullopt;
    }
    return type.startsWith(decimalType) ? type.section(',', 1).chopped(1).toInt() : 0;
}

} // namespace tributary
