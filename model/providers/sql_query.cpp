#include "model/providers/sql_query.h"

#include "model/base/tr.h"
#include "model/providers/scan_plan.h"
#include "model/providers/sql_tables.h"
#include "model/routine/sql_rewrite.h"
#include "model/routine/sql_sandbox.h"
#include "model/routine/sql_tokens.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"

#include <sqlite3.h>

namespace tributary {
namespace {

QByteArray withBwNamesQuoted(const QString& sql) {
    const SqlTokens tokens(sql);
    QString result;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        result += tokens.gapBefore(index);
        result += tokens[index].sql();
    }
    return result.toUtf8();
}

} // namespace

struct SqlQuery::State {
    explicit State(const Job& job) : sandbox(job.stop) {}

    void start(const ScanContext& context, const QString& sql);
    void addProviders(const ScanContext& context, const QString& sql);
    SqlStatement prepareOnly(const QByteArray& sql);
    bool step();

    std::optional<Reader> reader;
    Catalog deployed;
    SqlSandbox sandbox;
    SqlTables tables{sandbox};
    std::set<QString> integerColumns;
    SqlStatement statement{nullptr, sqlite3_finalize};
    QStringList columns;
    std::vector<std::optional<int>> decimals;
    std::vector<SqlValue> row;
    std::int64_t rowsGiven = 0;
};

void SqlQuery::State::addProviders(const ScanContext& context, const QString& sql) {
    const Catalog& catalog = *context.catalog;
    for (const Object* object : catalog.objects()) {
        if (!sql.contains(object->name.text(), Qt::CaseInsensitive)) {
            continue;
        }
        for (const SqlTableName& name : sqlNamesOf(catalog, *object)) {
            const SqlSource source = *findSqlSource(catalog, name);
            tables.addProvider(name, context, source);
            for (const Field& field : plainFields(readableFields(*source.stored, catalog))) {
                if (comparesWithIntegers(field.type)) {
                    integerColumns.insert(field.name.text().toUpper());
                }
            }
        }
    }
}

SqlStatement SqlQuery::State::prepareOnly(const QByteArray& sql) {
    SqlStatement only{nullptr, sqlite3_finalize};
    // Comments and semicolons give no statement.
    for (const char* rest = sql.constData(); *rest != '\0';) {
        SqlStatement next = sandbox.prepare(rest, &rest);
        if (sqlite3_errcode(sandbox.handle()) != SQLITE_OK) {
            sandbox.fail();
        }
        if (next && only) {
            throw Error(Error::Code::Refused, Tr::tr("Run one statement at a time."));
        }
        if (next) {
            only = std::move(next);
        }
    }
    if (!only || sqlite3_stmt_readonly(only.get()) == 0 || sqlite3_column_count(only.get()) == 0) {
        throw Error(Error::Code::Refused, Tr::tr("Only SELECT is allowed here; data changes through requests."));
    }
    return only;
}

bool SqlQuery::State::step() {
    SqlNumbers& numbers = sandbox.numbers();
    int result = sqlite3_step(statement.get());
    // The rows given so far were right. Meet the remaining numbers, put all in order, and come back to this row.
    while (numbers.isDisordered()) {
        while (result == SQLITE_ROW) {
            result = sqlite3_step(statement.get());
        }
        sandbox.checkLimits();
        sqlite3_reset(statement.get());
        numbers.reorder();
        result = SQLITE_ROW;
        for (std::int64_t passed = 0; passed <= rowsGiven && result == SQLITE_ROW; ++passed) {
            result = sqlite3_step(statement.get());
        }
    }
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        sandbox.fail();
    }
    ++rowsGiven;
    return result == SQLITE_ROW;
}

void SqlQuery::State::start(const ScanContext& context, const QString& sql) {
    sandbox.numbers().floatSmallQuotients();
    addProviders(context, sql);
    // Errors and headings come from the statement as it was written.
    const SqlStatement written = prepareOnly(withBwNamesQuoted(sql));
    for (int column = 0; column < sqlite3_column_count(written.get()); ++column) {
        columns << QString::fromUtf8(sqlite3_column_name(written.get(), column));
        decimals.push_back(declaredDecimals(sqlite3_column_decltype(written.get(), column)));
    }
    statement = prepareOnly(withExactArithmetic(sql, integerColumns).toUtf8());
    row.resize(decimals.size());
}

SqlQuery::SqlQuery(const ProjectFile& project, const QString& sql, const Job& job)
    : m_state(std::make_unique<State>(job)) {
    Reader& reader = m_state->reader.emplace(project, job);
    m_state->deployed = readDeployed(reader);
    m_state->start({project, &reader, &m_state->deployed, job}, sql);
}

SqlQuery::SqlQuery(const ScanContext& context, const QString& sql) : m_state(std::make_unique<State>(context.job)) {
    m_state->start(context, sql);
}

SqlQuery::~SqlQuery() = default;

QStringList SqlQuery::columns() const {
    return m_state->columns;
}

bool SqlQuery::next() {
    sqlite3_stmt* statement = m_state->statement.get();
    const bool hasRow = m_state->step();
    for (std::size_t index = 0; hasRow && index < m_state->row.size(); ++index) {
        const int column = static_cast<int>(index);
        const int type = sqlite3_column_type(statement, column);
        SqlValue& value = m_state->row[index];
        value.text.clear();
        value.isNumber = type == SQLITE_INTEGER || type == SQLITE_FLOAT;
        if (type == SQLITE_FLOAT) {
            m_state->sandbox.numbers().appendText(value.text, sqlite3_column_double(statement, column),
                                                  m_state->decimals[index]);
        } else if (const void* bytes = sqlite3_column_blob(statement, column)) {
            const QByteArrayView view(static_cast<const char*>(bytes), sqlite3_column_bytes(statement, column));
            value.text =
                (type == SQLITE_BLOB ? view.toByteArray().toHex().toUpper() : view.toByteArray()).toStdString();
        }
    }
    return hasRow;
}

std::span<const SqlValue> SqlQuery::row() const {
    return m_state->row;
}

} // namespace tributary
