#include "model/providers/sql_rows.h"

#include "model/routine/sql_numbers.h"
#include "model/values/spelling.h"

#include <QHashFunctions>

#include <sqlite3.h>

#include <bit>
#include <charconv>
#include <cstring>
#include <numeric>

namespace tributary {
namespace {

constexpr std::uint32_t noPosition = std::numeric_limits<std::uint32_t>::max();

std::size_t hashOfText(std::string_view text, std::size_t seed) {
    return qHash(std::hash<std::string_view>()(text), seed);
}

/// Adding zero turns -0 into 0.
std::size_t hashOfNumber(double number, std::size_t seed) {
    return qHash(std::bit_cast<quint64>(number + 0.0), seed);
}

/// For a comparison with numbers, in which SQL takes the text for one if it can.
std::size_t hashAsNumber(std::string_view text, std::size_t seed) {
    std::string_view digits = trimmed(text);
    digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, failure] = std::from_chars(digits.begin(), digits.end(), number);
    return failure == std::errc() && end == digits.end() ? hashOfNumber(number, seed) : hashOfText(text, seed);
}

/// A step's cell is SQLite's type code, then a number's eight bytes or the text.
template <typename Number>
Number numberIn(Cell cell) {
    Number number{};
    std::memcpy(&number, &cell[1], sizeof(number));
    return number;
}

std::size_t hashAsNumber(const SqlCellType& type, Cell cell, std::size_t seed, const SqlNumbers& numbers) {
    if (type && type->isNumber()) {
        return hashOfNumber(type->isExact() ? nearestReal({exactOf(cell), type->decimals}) : floatOf(cell), seed);
    }
    switch (type ? SQLITE_TEXT : cell.front()) {
    case SQLITE_FLOAT: return hashOfNumber(numbers.nearestTo(numberIn<double>(cell)), seed);
    case SQLITE_INTEGER: return hashOfNumber(static_cast<double>(numberIn<sqlite3_int64>(cell)), seed);
    default: return hashAsNumber(cell.substr(type ? 0 : 1), seed);
    }
}

bool isNumberCode(int code) {
    return code == SQLITE_INTEGER || code == SQLITE_FLOAT;
}

} // namespace

std::vector<SqlCellType> cellTypesOf(const SqlColumns& columns) {
    std::vector<SqlCellType> types;
    std::ranges::transform(columns, std::back_inserter(types), &SqlColumn::type);
    return types;
}

void appendSqlValue(Column& column, sqlite3_value* value) {
    const int code = sqlite3_value_type(value);
    column.bytes() += static_cast<char>(code);
    if (isNumberCode(code)) {
        using Bytes = std::array<char, sizeof(double)>;
        const Bytes bytes = code == SQLITE_FLOAT ? std::bit_cast<Bytes>(sqlite3_value_double(value))
                                                 : std::bit_cast<Bytes>(sqlite3_value_int64(value));
        column.bytes().append(bytes.data(), bytes.size());
    } else {
        column.bytes() += bytesOf(value);
    }
    column.endCell();
}

void giveSqlValue(sqlite3_context* context, const SqlCellType& type, Cell cell, bool lasts, SqlNumbers& numbers) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite defines SQLITE_TRANSIENT as such a cast.
    const auto keeping = lasts ? SQLITE_STATIC : SQLITE_TRANSIENT;
    if (!type) {
        const int size = static_cast<int>(cell.size()) - 1;
        switch (cell.front()) {
        case SQLITE_INTEGER: sqlite3_result_int64(context, numberIn<sqlite3_int64>(cell)); break;
        case SQLITE_FLOAT: sqlite3_result_double(context, numberIn<double>(cell)); break;
        case SQLITE_TEXT: sqlite3_result_text(context, cell.data() + 1, size, keeping); break;
        case SQLITE_BLOB: sqlite3_result_blob(context, cell.data() + 1, size, keeping); break;
        default: sqlite3_result_null(context);
        }
    } else if (!type->isNumber()) {
        sqlite3_result_text(context, cell.empty() ? "" : cell.data(), static_cast<int>(cell.size()), keeping);
    } else if (!type->isExact()) {
        sqlite3_result_double(context, floatOf(cell));
    } else if (type->isDecimal()) {
        sqlite3_result_double(context, numbers.toReal({exactOf(cell), type->decimals}));
    } else {
        sqlite3_result_int64(context, static_cast<sqlite3_int64>(exactOf(cell)));
    }
}

void SqlRows::Walk::next() {
    m_position = m_index != nullptr ? m_index->nexts[m_position] : m_position + 1;
    skipOthers();
}

void SqlRows::Walk::skipOthers() {
    while (m_index != nullptr && !atEnd() && m_index->hashes[m_position] != m_hash) {
        m_position = m_index->nexts[m_position];
    }
}

void SqlRows::show(std::vector<const Column*> columns, std::vector<std::uint32_t> selection) {
    m_columns = std::move(columns);
    m_selection = std::move(selection);
    m_indexes.clear();
    m_holdsNumbers.clear();
}

void SqlRows::show(const std::vector<Column>& columns, std::size_t count) {
    std::vector<const Column*> shown;
    std::ranges::transform(columns, std::back_inserter(shown), [](const Column& column) { return &column; });
    std::vector<std::uint32_t> all(count);
    std::iota(all.begin(), all.end(), 0U);
    show(std::move(shown), std::move(all));
}

bool SqlRows::holdsNumbers(std::size_t column) {
    if (m_types[column]) {
        return m_types[column]->isNumber();
    }
    const auto [entry, isNew] = m_holdsNumbers.try_emplace(column);
    if (isNew) {
        entry->second = std::ranges::any_of(
            m_selection, [&](std::uint32_t row) { return isNumberCode((*m_columns[column])[row].front()); });
    }
    return entry->second;
}

SqlRows::Index SqlRows::indexOn(const IndexKey& key, const SqlNumbers& numbers) const {
    const std::size_t size = m_selection.size();
    Index index{std::vector(std::bit_ceil(size), noPosition), std::vector(size, noPosition), std::vector(size, 0U)};
    for (std::size_t position = size; position-- > 0;) {
        std::size_t hash = 0;
        for (const auto& [column, asNumber] : key) {
            const Cell cell = (*m_columns[column])[m_selection[position]];
            const SqlCellType& type = m_types[column];
            hash = asNumber ? hashAsNumber(type, cell, hash, numbers) : hashOfText(cell.substr(type ? 0 : 1), hash);
        }
        index.hashes[position] = static_cast<std::uint32_t>(hash);
        index.nexts[position] =
            std::exchange(index.firsts[hash & (index.firsts.size() - 1)], static_cast<std::uint32_t>(position));
    }
    return index;
}

SqlRows::Walk SqlRows::find(std::span<const Equality> equalities, const SqlNumbers& numbers) {
    Walk walk;
    walk.m_rows = this;
    if (equalities.empty()) {
        return walk;
    }
    m_key.clear();
    std::size_t hash = 0;
    for (const auto& [column, value] : equalities) {
        const int code = sqlite3_value_type(value);
        const bool asNumber = isNumberCode(code) || holdsNumbers(column);
        hash = code == SQLITE_FLOAT     ? hashOfNumber(numbers.nearestTo(sqlite3_value_double(value)), hash)
               : code == SQLITE_INTEGER ? hashOfNumber(sqlite3_value_double(value), hash)
               : asNumber               ? hashAsNumber(bytesOf(value), hash)
                                        : hashOfText(bytesOf(value), hash);
        m_key.emplace_back(column, asNumber);
    }
    auto found = m_indexes.find(m_key);
    if (found == m_indexes.end()) {
        found = m_indexes.emplace(m_key, indexOn(m_key, numbers)).first;
    }
    walk.m_index = &found->second;
    walk.m_hash = static_cast<std::uint32_t>(hash);
    walk.m_position = walk.m_index->firsts[hash & (walk.m_index->firsts.size() - 1)];
    walk.skipOthers();
    return walk;
}

} // namespace tributary
