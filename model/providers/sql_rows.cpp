#include "model/providers/sql_rows.h"

#include "model/routine/sql_numbers.h"
#include "model/values/spelling.h"

#include <QHashFunctions>

#include <sqlite3.h>

#include <bit>
#include <charconv>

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

/// What SQL takes the text for when it meets a number. For other text any result will do.
double numberIn(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

double numberIn(const FieldType& type, Cell cell) {
    if (type.isExact()) {
        return nearestReal({exactOf(cell), type.decimals});
    }
    return type.isNumber() ? floatOf(cell) : numberIn(cell);
}

double numberIn(sqlite3_value* value, const SqlNumbers& numbers) {
    switch (sqlite3_value_type(value)) {
    case SQLITE_FLOAT: return numbers.nearestTo(sqlite3_value_double(value));
    case SQLITE_INTEGER: return sqlite3_value_double(value);
    default: return numberIn(bytesOf(value));
    }
}

} // namespace

void SqlRows::Walk::next() {
    m_position = m_index != nullptr ? m_index->nexts[m_position] : m_position + 1;
    skipOthers();
}

void SqlRows::Walk::skipOthers() {
    while (m_index != nullptr && !atEnd() && m_index->hashes[m_position] != m_hash) {
        m_position = m_index->nexts[m_position];
    }
}

SqlRows::SqlRows(const SqlColumns& columns) {
    std::ranges::transform(columns, std::back_inserter(m_types), &SqlColumn::type);
}

void SqlRows::show(std::vector<const Column*> columns, std::vector<std::uint32_t> selection) {
    m_columns = std::move(columns);
    m_selection = std::move(selection);
    m_indexes.clear();
}

SqlRows::Index SqlRows::indexOn(const IndexKey& key) const {
    const std::size_t size = m_selection.size();
    Index index{std::vector(std::bit_ceil(size), noPosition), std::vector(size, noPosition), std::vector(size, 0U)};
    for (std::size_t position = size; position-- > 0;) {
        std::size_t hash = 0;
        for (const auto& [column, asNumber] : key) {
            const Cell cell = (*m_columns[column])[m_selection[position]];
            hash = asNumber ? hashOfNumber(numberIn(m_types[column], cell), hash) : hashOfText(cell, hash);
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
        const int type = sqlite3_value_type(value);
        const bool asNumber = m_types[column].isNumber() || type == SQLITE_INTEGER || type == SQLITE_FLOAT;
        hash = asNumber ? hashOfNumber(numberIn(value, numbers), hash) : hashOfText(bytesOf(value), hash);
        m_key.emplace_back(column, asNumber);
    }
    auto found = m_indexes.find(m_key);
    if (found == m_indexes.end()) {
        found = m_indexes.emplace(m_key, indexOn(m_key)).first;
    }
    walk.m_index = &found->second;
    walk.m_hash = static_cast<std::uint32_t>(hash);
    walk.m_position = walk.m_index->firsts[hash & (walk.m_index->firsts.size() - 1)];
    walk.skipOthers();
    return walk;
}

} // namespace tributary
