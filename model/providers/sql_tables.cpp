#include "model/providers/sql_tables.h"

#include "model/providers/row_source.h"
#include "model/values/parse.h"

#include <sqlite3.h>

namespace tributary {
namespace {

constexpr QLatin1StringView decimalType("DECIMAL(");

struct VirtualTable : sqlite3_vtab {
    SqlTables* tables;
    const SqlTables::Source* source;
};

struct VirtualCursor : sqlite3_vtab_cursor {
    std::unique_ptr<RowSource> rows;
    bool hasRow;
};

VirtualTable& tableOf(sqlite3_vtab* table) {
    return *static_cast<VirtualTable*>(table);
}

VirtualCursor& cursorOf(sqlite3_vtab_cursor* cursor) {
    return *static_cast<VirtualCursor*>(cursor);
}

/// No exception may pass through SQLite.
template <typename Action>
int reportingErrors(sqlite3_vtab* table, const Action& action) {
    try {
        action();
        return SQLITE_OK;
    } catch (const std::exception& error) {
        sqlite3_free(table->zErrMsg);
        table->zErrMsg = sqlite3_mprintf("%s", error.what());
        return SQLITE_ERROR;
    }
}

QString declaredType(const FieldType& type) {
    if (type.isDecimal()) {
        return decimalType + QString("%1,%2)").arg(type.length).arg(type.decimals);
    }
    return type.isExact() ? "INTEGER" : type.isNumber() ? "REAL" : "TEXT";
}

std::optional<Comparison> comparisonOf(int operation) {
    switch (operation) {
    case SQLITE_INDEX_CONSTRAINT_EQ: return Comparison::Equal;
    case SQLITE_INDEX_CONSTRAINT_GT:
    case SQLITE_INDEX_CONSTRAINT_GE: return Comparison::GreaterOrEqual;
    case SQLITE_INDEX_CONSTRAINT_LT:
    case SQLITE_INDEX_CONSTRAINT_LE: return Comparison::LessOrEqual;
    default: return std::nullopt;
    }
}

int connectTable(sqlite3* connection, void* owner, int /*count*/, const char* const* arguments, sqlite3_vtab** out,
                 char** /*error*/) {
    auto* tables = static_cast<SqlTables*>(owner);
    const SqlTables::Source& source = tables->source(QByteArrayView(arguments[3]).toULongLong());
    QStringList columns;
    for (const Field& field : source.fields) {
        columns << sqlName(field.name.text()) + ' ' + declaredType(field.type);
    }
    const int result =
        sqlite3_declare_vtab(connection, ("CREATE TABLE x(" + columns.join(", ") + ')').toUtf8().constData());
    if (result == SQLITE_OK) {
        *out = new VirtualTable{{}, tables, &source};
    }
    return result;
}

int disconnectTable(sqlite3_vtab* table) {
    delete &tableOf(table);
    return SQLITE_OK;
}

/// Whether a condition on the field spares reading the whole table.
bool boundsReading(const SqlTables::Source& source, const Field& field) {
    const Adso& adso = source.store.adso();
    const bool readsActive = source.table ? source.table == Table::Active : adso.reportingTables().size() == 1;
    return readsActive &&
           (adso.keyNames().front() == field.name ||
            std::ranges::any_of(adso.indexes, [&](const Index& index) { return index.front() == field.name; }));
}

/// Takes the comparisons as hints; SQLite still checks each row. The plan lists them as "column comparison",
/// and ends with SQLite's mask of the columns in use.
int planScan(sqlite3_vtab* table, sqlite3_index_info* info) {
    const SqlTables::Source& source = *tableOf(table).source;
    QByteArrayList plan;
    double cost = 1e6;
    for (int index = 0; index < info->nConstraint; ++index) {
        const auto& constraint = info->aConstraint[index];
        const auto comparison = comparisonOf(constraint.op);
        if (constraint.usable == 0 || constraint.iColumn < 0 || !comparison ||
            qstricmp(sqlite3_vtab_collation(info, index), "BINARY") != 0) {
            continue;
        }
        // Each value of an IN list or a join starts a scan of its own, which pays only where the scan is bounded.
        const bool bounds = boundsReading(source, source.fields[static_cast<std::size_t>(constraint.iColumn)]);
        sqlite3_value* constant = nullptr;
        if (bounds || sqlite3_vtab_rhs_value(info, index, &constant) == SQLITE_OK) {
            plan << QByteArray::number(constraint.iColumn) + ' ' + QByteArray::number(static_cast<int>(*comparison));
            info->aConstraintUsage[index].argvIndex = static_cast<int>(plan.size());
            cost = std::min(cost, !bounds ? cost : comparison == Comparison::Equal ? 10 : 1e5);
        }
    }
    plan << QByteArray::number(info->colUsed);
    info->estimatedCost = cost;
    info->estimatedRows = static_cast<sqlite3_int64>(cost);
    info->idxStr = sqlite3_mprintf("%s", plan.join(' ').constData());
    info->needToFreeIdxStr = 1;
    return SQLITE_OK;
}

/// The value as a bound, if a filter reads it just as SQL does.
std::optional<QString> boundOf(const FieldType& type, sqlite3_value* value) {
    const int wanted = !type.isNumber() ? SQLITE_TEXT : type.isExact() && type.size() <= 15 ? SQLITE_INTEGER : 0;
    if (sqlite3_value_type(value) != (type.data == DataType::Int8 ? SQLITE_INTEGER : wanted)) {
        return std::nullopt;
    }
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    const std::string_view text(bytes, static_cast<std::size_t>(sqlite3_value_bytes(value)));
    std::string cell;
    const bool same = parseCell(cell, type, text) == Parsed::Exact && (type.isNumber() || cell == text);
    return same ? std::optional(QString::fromUtf8(QByteArrayView(text))) : std::nullopt;
}

Filter filterOf(const SqlTables::Source& source, const char* plan, std::span<sqlite3_value*> values) {
    const QByteArrayList words = QByteArray(plan).split(' ');
    std::map<std::size_t, Condition> conditions;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto word = 2 * static_cast<qsizetype>(index);
        const std::size_t column = words[word].toULongLong();
        const Field& field = source.fields[column];
        const auto comparison = static_cast<Comparison>(words[word + 1].toInt());
        const auto bound = boundOf(field.type, values[index]);
        if (!bound) {
            continue;
        }
        Condition& known = conditions.emplace(column, Condition{field.name, comparison, *bound}).first->second;
        if (comparison == Comparison::LessOrEqual && known.comparison == Comparison::GreaterOrEqual) {
            known = {field.name, Comparison::Between, known.low, *bound};
        } else if (comparison == Comparison::GreaterOrEqual && known.comparison == Comparison::LessOrEqual) {
            known = {field.name, Comparison::Between, *bound, known.low};
        }
    }
    Filter filter;
    for (const auto& [column, condition] : conditions) {
        filter.push_back(condition);
    }
    return filter;
}

std::set<std::size_t> wantedBy(const SqlTables::Source& source, const char* plan) {
    constexpr std::size_t lastBit = 63; // It stands for all further columns.
    const quint64 used = QByteArray(plan).split(' ').back().toULongLong();
    std::set<std::size_t> wanted;
    for (std::size_t column = 0; column < source.fields.size(); ++column) {
        if (((used >> std::min(column, lastBit)) & 1U) != 0) {
            wanted.insert(column);
        }
    }
    return wanted;
}

int nextRow(sqlite3_vtab_cursor* base) {
    return reportingErrors(base->pVtab, [&cursor = cursorOf(base)] { cursor.hasRow = cursor.rows->next(); });
}

int startScan(sqlite3_vtab_cursor* base, int /*number*/, const char* plan, int count, sqlite3_value** values) {
    const int result = reportingErrors(base->pVtab, [&] {
        const SqlTables::Source& source = *tableOf(base->pVtab).source;
        cursorOf(base).rows =
            tableRows(source.store, source.table, filterOf(source, plan, {values, static_cast<std::size_t>(count)}),
                      wantedBy(source, plan));
    });
    return result == SQLITE_OK ? nextRow(base) : result;
}

int giveColumn(sqlite3_vtab_cursor* base, sqlite3_context* context, int column) {
    return reportingErrors(base->pVtab, [&] {
        const VirtualTable& table = tableOf(base->pVtab);
        const FieldType& type = table.source->fields[static_cast<std::size_t>(column)].type;
        const Cell cell = cursorOf(base).rows->row()[static_cast<std::size_t>(column)];
        if (!type.isNumber()) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite defines SQLITE_TRANSIENT as such a cast.
            sqlite3_result_text(context, cell.empty() ? "" : cell.data(), static_cast<int>(cell.size()),
                                SQLITE_TRANSIENT);
        } else if (!type.isExact()) {
            sqlite3_result_double(context, floatOf(cell));
        } else if (type.isDecimal()) {
            sqlite3_result_double(context, table.tables->numbers().toReal({exactOf(cell), type.decimals}));
        } else {
            sqlite3_result_int64(context, static_cast<sqlite3_int64>(exactOf(cell)));
        }
    });
}

constexpr sqlite3_module tableModule = [] {
    sqlite3_module module{};
    // A create function of its own keeps the module's name from being a table too.
    module.xCreate = [](auto... arguments) { return connectTable(arguments...); };
    module.xConnect = connectTable;
    module.xBestIndex = planScan;
    module.xDisconnect = disconnectTable;
    module.xDestroy = disconnectTable;
    module.xOpen = [](sqlite3_vtab* /*table*/, sqlite3_vtab_cursor** out) {
        *out = new VirtualCursor{{}, nullptr, false};
        return SQLITE_OK;
    };
    module.xClose = [](sqlite3_vtab_cursor* cursor) {
        delete &cursorOf(cursor);
        return SQLITE_OK;
    };
    module.xFilter = startScan;
    module.xNext = nextRow;
    module.xEof = [](sqlite3_vtab_cursor* cursor) { return cursorOf(cursor).hasRow ? 0 : 1; };
    module.xColumn = giveColumn;
    // SQLite needs the same id for a row in every scan, to join the branches of an OR.
    module.xRowid = [](sqlite3_vtab_cursor* cursor, sqlite3_int64* id) {
        std::string cells;
        for (const Cell cell : cursorOf(cursor).rows->row()) {
            appendDataCell(cells, cell);
        }
        *id = static_cast<sqlite3_int64>(std::hash<std::string>()(cells));
        return SQLITE_OK;
    };
    return module;
}();

} // namespace

void SqlTables::install(Database& connection) {
    connection.check(sqlite3_create_module(connection.handle(), "adso", &tableModule, this));
    m_numbers.installSums(connection.handle());
    for (const QString& schema : allKeywords<Table>()) {
        connection.script("ATTACH ':memory:' AS " + schema);
    }
}

void SqlTables::add(Database& connection, const AdsoStore& store) {
    const auto addTable = [&](std::optional<Table> table) {
        m_sources.push_back({store, table, fieldsOf(store.adso(), table)});
        connection.script(QString("CREATE VIRTUAL TABLE %1.%2 USING adso(%3)")
                              .arg(table ? keyword(*table) : "main", sqlName(store.object().name.text()),
                                   QString::number(m_sources.size() - 1)));
    };
    addTable(std::nullopt);
    for (const Table table : allValues<Table>()) {
        if (store.adso().has(table)) {
            addTable(table);
        }
    }
}

std::optional<int> declaredDecimals(const char* declaredType) {
    const QString type = QString::fromLatin1(declaredType);
    if (type == "REAL") {
        return std::nullopt;
    }
    return type.startsWith(decimalType) ? type.section(',', 1).chopped(1).toInt() : 0;
}

} // namespace tributary
