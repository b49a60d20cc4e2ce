#include "model/providers/sql_tables.h"

#include "model/providers/sql_provider.h"
#include "model/routine/sql_sandbox.h"

#include <sqlite3.h>

namespace tributary {

/// Either a provider, or rows that the caller sets.
struct SqlTables::Source {
    struct Plan {
        std::vector<SqlHint> hints{};
        quint64 used = 0;
    };

    SqlNumbers* numbers;
    QString definitions{};
    std::vector<SqlCellType> types{};
    std::optional<SqlProvider> provider{};
    std::optional<SqlRows> rows{};
    std::deque<Plan> plans{};
};

namespace {

using Sources = std::vector<std::unique_ptr<SqlTables::Source>>;

struct VirtualTable : sqlite3_vtab {
    SqlTables::Source* source;
};

/// Walks rows in memory, or else streams them.
struct VirtualCursor : sqlite3_vtab_cursor {
    std::optional<SqlRows::Walk> walk{};
    std::unique_ptr<RowSource> stream{};
    std::vector<SqlRows::Equality> equalities{};

    bool atEnd() const { return walk ? walk->atEnd() : !stream; }
    Cell cell(std::size_t column) const { return walk ? walk->cell(column) : stream->row()[column]; }
};

SqlTables::Source& sourceOf(sqlite3_vtab* table) {
    return *static_cast<VirtualTable*>(table)->source;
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

std::optional<Comparison> comparisonOf(int operation) {
    switch (operation) {
    case SQLITE_INDEX_CONSTRAINT_IS:
    case SQLITE_INDEX_CONSTRAINT_EQ: return Comparison::Equal;
    case SQLITE_INDEX_CONSTRAINT_GT:
    case SQLITE_INDEX_CONSTRAINT_GE: return Comparison::GreaterOrEqual;
    case SQLITE_INDEX_CONSTRAINT_LT:
    case SQLITE_INDEX_CONSTRAINT_LE: return Comparison::LessOrEqual;
    default: return std::nullopt;
    }
}

int connectTable(sqlite3* connection, void* sources, int /*count*/, const char* const* arguments, sqlite3_vtab** out,
                 char** /*error*/) {
    SqlTables::Source& source = *(*static_cast<Sources*>(sources))[QByteArrayView(arguments[3]).toULongLong()];
    const int result = sqlite3_declare_vtab(connection, ("CREATE TABLE x" + source.definitions).toUtf8().constData());
    if (result == SQLITE_OK) {
        *out = new VirtualTable{{}, &source};
    }
    return result;
}

int disconnectTable(sqlite3_vtab* table) {
    delete static_cast<VirtualTable*>(table);
    return SQLITE_OK;
}

/// The costs make SQLite walk the package and look rows up in the providers, not the other way round.
int planScan(sqlite3_vtab* table, sqlite3_index_info* info) {
    SqlTables::Source& source = sourceOf(table);
    SqlTables::Source::Plan& plan = source.plans.emplace_back();
    const double whole = source.provider ? 1e8 : 1e4;
    double cost = whole;
    for (int index = 0; index < info->nConstraint; ++index) {
        const auto& constraint = info->aConstraint[index];
        const auto comparison = comparisonOf(constraint.op);
        if (constraint.usable == 0 || constraint.iColumn < 0 || !comparison ||
            qstricmp(sqlite3_vtab_collation(info, index), "BINARY") != 0) {
            continue;
        }
        const auto column = static_cast<std::size_t>(constraint.iColumn);
        sqlite3_value* value = nullptr;
        const bool isConstant = sqlite3_vtab_rhs_value(info, index, &value) == SQLITE_OK;
        const bool bounds = source.provider && source.provider->boundsReading(column);
        // Each value of an IN list starts a scan of its own. That pays only where it is bounded, or against rows held.
        const bool isCostlyList =
            sqlite3_vtab_in(info, index, -1) != 0 && !bounds && (!source.provider || source.provider->isLarge());
        const bool isLookUp = comparison == Comparison::Equal && !isCostlyList && (bounds || !isConstant);
        if (isLookUp || bounds || (isConstant && source.provider)) {
            plan.hints.push_back({column, *comparison});
            info->aConstraintUsage[index].argvIndex = static_cast<int>(plan.hints.size());
            cost = std::min(cost, isLookUp ? (bounds ? 4 : 8) : bounds ? whole / 10 : whole);
        }
    }
    plan.used = info->colUsed;
    // Among look-ups, one that compares more columns finds fewer rows.
    info->estimatedCost = cost * (1 + 8.0 / static_cast<double>(1 + plan.hints.size()));
    info->estimatedRows = static_cast<sqlite3_int64>(info->estimatedCost / 10) + 1;
    info->idxNum = static_cast<int>(source.plans.size() - 1);
    return SQLITE_OK;
}

int nextRow(sqlite3_vtab_cursor* base) {
    return reportingErrors(base->pVtab, [base, &cursor = cursorOf(base)] {
        if (cursor.walk) {
            cursor.walk->next();
        } else if (cursor.stream->next()) {
            sourceOf(base->pVtab).provider->countStreamedRow();
        } else {
            cursor.stream.reset();
        }
    });
}

int startScan(sqlite3_vtab_cursor* base, int number, const char* /*text*/, int count, sqlite3_value** arguments) {
    VirtualCursor& cursor = cursorOf(base);
    SqlTables::Source& source = sourceOf(base->pVtab);
    const SqlTables::Source::Plan& plan = source.plans[static_cast<std::size_t>(number)];
    const std::span values(arguments, static_cast<std::size_t>(count));
    cursor.walk.reset();
    cursor.stream.reset();
    // No provider's cell is NULL, so none matches one.
    if (source.provider &&
        std::ranges::any_of(values, [](sqlite3_value* value) { return sqlite3_value_type(value) == SQLITE_NULL; })) {
        return SQLITE_OK;
    }
    const int result = reportingErrors(base->pVtab, [&] {
        SqlRows* rows = source.provider ? source.provider->held(plan.used, plan.hints) : &*source.rows;
        if (rows == nullptr) {
            cursor.stream = source.provider->stream(plan.used, plan.hints, values);
            return;
        }
        cursor.equalities.clear();
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (plan.hints[index].comparison == Comparison::Equal) {
                cursor.equalities.push_back({plan.hints[index].column, values[index]});
            }
        }
        cursor.walk = rows->find(cursor.equalities, *source.numbers);
    });
    return result == SQLITE_OK && cursor.stream ? nextRow(base) : result;
}

int giveColumn(sqlite3_vtab_cursor* base, sqlite3_context* context, int column) {
    return reportingErrors(base->pVtab, [&] {
        const SqlTables::Source& source = sourceOf(base->pVtab);
        const VirtualCursor& cursor = cursorOf(base);
        const auto index = static_cast<std::size_t>(column);
        giveSqlValue(context, source.types[index], cursor.cell(index), cursor.walk.has_value(), *source.numbers);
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
        *out = new VirtualCursor();
        return SQLITE_OK;
    };
    module.xClose = [](sqlite3_vtab_cursor* cursor) {
        delete &cursorOf(cursor);
        return SQLITE_OK;
    };
    module.xFilter = startScan;
    module.xNext = nextRow;
    module.xEof = [](sqlite3_vtab_cursor* cursor) { return cursorOf(cursor).atEnd() ? 1 : 0; };
    module.xColumn = giveColumn;
    // SQLite needs the same id for a row in every scan, to join the branches of an OR.
    module.xRowid = [](sqlite3_vtab_cursor* cursor, sqlite3_int64* id) {
        const auto& provider = sourceOf(cursor->pVtab).provider;
        if (!provider || !provider->isStored()) {
            const VirtualCursor& own = cursorOf(cursor);
            *id = own.walk ? own.walk->position() : own.stream->address().record;
            return SQLITE_OK;
        }
        std::string cells;
        for (const std::size_t column : provider->identity()) {
            appendDataCell(cells, cursorOf(cursor).cell(column));
        }
        *id = static_cast<sqlite3_int64>(std::hash<std::string>()(cells));
        return SQLITE_OK;
    };
    return module;
}();

} // namespace

SqlTables::SqlTables(SqlSandbox& sandbox) : m_sandbox(sandbox) {
    if (sqlite3_create_module(sandbox.handle(), "tributary", &tableModule, &m_sources) != SQLITE_OK) {
        sandbox.fail();
    }
}

SqlTables::~SqlTables() = default;

void SqlTables::addProvider(const SqlTableName& name, const ScanContext& context, const SqlSource& stored) {
    auto source = std::make_unique<Source>(Source{&m_sandbox.numbers()});
    const SqlProvider& provider = source->provider.emplace(context, stored, m_room);
    QStringList definitions;
    for (const SqlColumn& column : provider.columns()) {
        const bool isOwn = std::cmp_less(definitions.size(), provider.ownColumns());
        definitions << columnDefinitions({column}).sliced(1).chopped(1) + (isOwn ? "" : " HIDDEN");
    }
    source->definitions = '(' + definitions.join(", ") + ')';
    source->types = cellTypesOf(provider.columns());
    add(name, std::move(source));
}

SqlRows& SqlTables::addRows(const SqlTableName& name, const QString& definitions,
                            const std::vector<SqlCellType>& types) {
    auto source = std::make_unique<Source>(Source{&m_sandbox.numbers(), definitions, types});
    SqlRows& rows = source->rows.emplace(types);
    add(name, std::move(source));
    return rows;
}

void SqlTables::add(const SqlTableName& name, std::unique_ptr<Source> source) {
    m_sources.push_back(std::move(source));
    m_sandbox.define(QString("CREATE VIRTUAL TABLE %1 USING tributary(%2)")
                         .arg(m_sandbox.placeFor(name), QString::number(m_sources.size() - 1)));
}

} // namespace tributary
