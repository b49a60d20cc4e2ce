#include "model/providers/sql_query.h"

#include "model/base/tr.h"
#include "model/providers/sql_tables.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "model/values/format.h"

#include <sqlite3.h>

#include <charconv>

namespace tributary {
namespace {

int allowReading(void* /*context*/, int action, const char* /*first*/, const char* /*second*/, const char* /*schema*/,
                 const char* /*trigger*/) {
    const bool reads =
        action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE;
    return reads ? SQLITE_OK : SQLITE_DENY;
}

} // namespace

struct SqlQuery::State {
    State(const ProjectFile& project, const Job& caller) : job(caller), reader(project, caller) {}

    void prepare(const QString& sql);
    void formatReal(SqlValue& out, double value, std::optional<int> declared);
    [[noreturn]] void fail() const;

    Job job;
    Reader reader;
    SqlTables tables;
    Database connection{":memory:"};
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement{nullptr, sqlite3_finalize};
    std::vector<std::optional<int>> decimals;
    std::vector<SqlValue> row;
};

void SqlQuery::State::fail() const {
    job.checkStop();
    if (sqlite3_errcode(connection.handle()) == SQLITE_AUTH) {
        throw Error(Error::Code::Refused, Tr::tr("Only SELECT is allowed here; data changes through requests."));
    }
    const QString reason = QString::fromUtf8(sqlite3_errmsg(connection.handle()));
    throw Error(Error::Code::Refused,
                Tr::tr("The statement failed: %1.").arg(reason.endsWith('.') ? reason.chopped(1) : reason));
}

void SqlQuery::State::prepare(const QString& sql) {
    const QByteArray text = sql.toUtf8();
    // Comments and semicolons give no statement.
    for (const char* rest = text.constData(); *rest != '\0';) {
        sqlite3_stmt* next = nullptr;
        if (sqlite3_prepare_v2(connection.handle(), rest, -1, &next, &rest) != SQLITE_OK) {
            fail();
        }
        if (next != nullptr && statement) {
            sqlite3_finalize(next);
            throw Error(Error::Code::Refused, Tr::tr("Run one statement at a time."));
        }
        if (next != nullptr) {
            statement.reset(next);
        }
    }
    if (!statement || sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_column_count(statement.get()) == 0) {
        throw Error(Error::Code::Refused, Tr::tr("Only SELECT is allowed here; data changes through requests."));
    }
}

void SqlQuery::State::formatReal(SqlValue& out, double value, std::optional<int> declared) {
    const int places = declared.value_or(0);
    if (const auto exact = declared ? tables.numbers().toDecimal(value) : std::nullopt) {
        appendDecimalText(out.text, exact->scaled, exact->decimals);
        if (places > exact->decimals) {
            out.text.append(exact->decimals == 0 ? "." : "")
                .append(static_cast<std::size_t>(places - exact->decimals), '0');
        }
    } else {
        std::array<char, 32> buffer{};
        out.text.append(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr);
    }
}

SqlQuery::SqlQuery(const ProjectFile& project, const QString& sql, const Job& job)
    : m_state(std::make_unique<State>(project, job)) {
    State& state = *m_state;
    state.tables.install(state.connection);
    const Catalog catalog = readDeployed(state.reader);
    for (const Object* object : catalog.objects()) {
        if (object->type() == ObjectType::Adso && sql.contains(object->name.text(), Qt::CaseInsensitive)) {
            state.tables.add(state.connection, AdsoStore(state.reader, *object));
        }
    }
    state.connection.stopOn(job.stop);
    sqlite3_set_authorizer(state.connection.handle(), allowReading, nullptr);
    state.prepare(sql);
    for (int column = 0; column < sqlite3_column_count(state.statement.get()); ++column) {
        state.decimals.push_back(declaredDecimals(sqlite3_column_decltype(state.statement.get(), column)));
    }
    state.row.resize(state.decimals.size());
}

SqlQuery::~SqlQuery() = default;

QStringList SqlQuery::columns() const {
    QStringList names;
    for (int column = 0; column < sqlite3_column_count(m_state->statement.get()); ++column) {
        names << QString::fromUtf8(sqlite3_column_name(m_state->statement.get(), column));
    }
    return names;
}

bool SqlQuery::next() {
    sqlite3_stmt* statement = m_state->statement.get();
    const int result = sqlite3_step(statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        m_state->fail();
    }
    for (std::size_t index = 0; result == SQLITE_ROW && index < m_state->row.size(); ++index) {
        const int column = static_cast<int>(index);
        const int type = sqlite3_column_type(statement, column);
        SqlValue& value = m_state->row[index];
        value.text.clear();
        value.isNumber = type == SQLITE_INTEGER || type == SQLITE_FLOAT;
        if (type == SQLITE_FLOAT) {
            m_state->formatReal(value, sqlite3_column_double(statement, column), m_state->decimals[index]);
        } else if (const void* bytes = sqlite3_column_blob(statement, column)) {
            const QByteArrayView view(static_cast<const char*>(bytes), sqlite3_column_bytes(statement, column));
            value.text =
                (type == SQLITE_BLOB ? view.toByteArray().toHex().toUpper() : view.toByteArray()).toStdString();
        }
    }
    return result == SQLITE_ROW;
}

std::span<const SqlValue> SqlQuery::row() const {
    return m_state->row;
}

} // namespace tributary
