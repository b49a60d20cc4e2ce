#include "model/providers/sql_provider.h"

#include "model/catalog/sql_names.h"
#include "model/routine/sql_numbers.h"
#include "model/store/catalog_tables.h"
#include "model/values/parse.h"

#include <sqlite3.h>

namespace tributary {
namespace {

/// The value as a bound, if a filter reads it just as SQL does.
std::optional<QString> boundOf(const FieldType& type, sqlite3_value* value) {
    const int wanted = !type.isNumber() ? SQLITE_TEXT : type.isExact() && type.size() <= 15 ? SQLITE_INTEGER : 0;
    if (sqlite3_value_type(value) != (type.data == DataType::Int8 ? SQLITE_INTEGER : wanted)) {
        return std::nullopt;
    }
    const std::string_view text = bytesOf(value);
    std::string cell;
    const bool same = parseCell(cell, type, text) == Parsed::Exact && (type.isNumber() || cell == text);
    return same ? std::optional(QString::fromUtf8(QByteArrayView(text))) : std::nullopt;
}

Filter filterOf(std::span<const Field> fields, std::span<const SqlHint> hints, std::span<sqlite3_value*> values) {
    std::map<std::size_t, Condition> conditions;
    for (std::size_t index = 0; index < hints.size(); ++index) {
        const auto [column, comparison] = hints[index];
        const Field& field = fields[column];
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

} // namespace

SqlProvider::SqlProvider(ScanContext context, const SqlSource& source, std::size_t& room)
    : m_context(std::move(context)), m_provider(source.stored), m_table(source.table), m_room(&room) {
    if (virtualTypes.contains(m_provider->type())) {
        const std::vector<ReadableField> readable = readableFields(*m_provider, *m_context.catalog);
        m_fields = plainFields(readable);
        m_columns = sqlColumnsOf(m_fields);
        m_ownColumns = plainFields(readable, ReadableField::Kind::Own).size();
        m_boundsReading.resize(m_fields.size());
        return;
    }
    // In a preview the catalog may hold a draft, but the rows lie as the deployed version says.
    Database& database = *m_context.database;
    const bool isDeployed = deployedVersion(database, m_provider->id) != 0;
    const Adso& adso =
        m_store.emplace(database, isDeployed ? readDeployed(database, m_provider->id) : *m_provider).adso();
    const std::optional<Table> table = m_table;
    m_fields = fieldsOf(adso, table);
    m_columns = sqlColumnsOf(m_fields);
    m_ownColumns = m_fields.size();
    const std::vector<Name> keys = adso.keyNames();
    const bool readsActive = table ? table == Table::Active : adso.reportingTables().size() == 1;
    const bool isAddressed = m_fields.size() > adso.fields.size();
    for (std::size_t column = 0; column < m_fields.size(); ++column) {
        const Name& name = m_fields[column].name;
        const auto leads = [&](const Index& index) { return !index.empty() && index.front() == name; };
        m_boundsReading.push_back(readsActive && (leads(keys) || std::ranges::any_of(adso.indexes, leads)));
        if (isAddressed ? column < technicalFields().size() : std::ranges::find(keys, name) != keys.end()) {
            m_identity.push_back(column);
        }
    }
}

bool SqlProvider::boundsReading(std::size_t column) const {
    return m_boundsReading[column];
}

bool SqlProvider::isLarge() const {
    constexpr std::int64_t rowsThatSurelyFit = 1'000'000;
    return !m_store || m_store->activeRows() > rowsThatSurelyFit;
}

std::set<std::size_t> SqlProvider::wantedBy(quint64 used) const {
    constexpr std::size_t lastBit = 63; // It stands for all further columns.
    std::set<std::size_t> wanted(m_identity.begin(), m_identity.end());
    for (std::size_t column = 0; column < m_fields.size(); ++column) {
        if (((used >> std::min(column, lastBit)) & 1U) != 0) {
            wanted.insert(column);
        }
    }
    return wanted;
}

SqlRows* SqlProvider::held(quint64 used, std::span<const SqlHint> hints) {
    const auto bounds = [this](const SqlHint& hint) { return boundsReading(hint.column); };
    const auto isEquality = [](const SqlHint& hint) { return hint.comparison == Comparison::Equal; };
    const bool isBounded = std::ranges::any_of(hints, bounds);
    if (isBounded && std::ranges::none_of(hints, isEquality)) {
        return nullptr; // A range of keys, which no hash index finds.
    }
    Holding& holding = m_holdings[used];
    if (!holding.rows && !holding.isTooLarge && holding.wasRead && (!isBounded || m_effort > m_store->activeRows())) {
        load(holding, used);
    }
    holding.wasRead = true;
    return holding.rows ? &*holding.rows : nullptr;
}

void SqlProvider::load(Holding& holding, quint64 used) {
    constexpr std::size_t indexBytesPerRow = 20;
    const std::set<std::size_t> wanted = wantedBy(used);
    std::vector<Column> columns(m_fields.size());
    std::size_t bytes = 0;
    std::size_t count = 0;
    for (const auto all = rows({}, wanted); all->next(); ++count) {
        const std::span<const Cell> row = all->row();
        bytes += indexBytesPerRow;
        for (const std::size_t column : wanted) {
            columns[column].append(row[column]);
            bytes += row[column].size() + sizeof(std::uint32_t);
        }
        if (bytes > *m_room) {
            holding.isTooLarge = true;
            return;
        }
    }
    *m_room -= bytes;
    holding.columns = std::move(columns);
    holding.rows.emplace(cellTypesOf(m_columns)).show(holding.columns, count);
}

std::unique_ptr<RowSource> SqlProvider::stream(quint64 used, std::span<const SqlHint> hints,
                                               std::span<sqlite3_value*> values) {
    constexpr std::int64_t rowsPerStart = 100;
    m_effort += rowsPerStart;
    return rows(filterOf(m_fields, hints, values), wantedBy(used));
}

std::unique_ptr<RowSource> SqlProvider::rows(const Filter& filter, const std::set<std::size_t>& wanted) const {
    // A filter would change which row holds a repeated key figure, and the numbers of the rows.
    return m_store ? tableRows(*m_store, m_table, filter, wanted)
                   : providerRows(m_context, *m_provider, m_fields, {}, wanted);
}

} // namespace tributary
