#include "model/store/row_groups.h"

namespace tributary {
namespace {

QString clausesOfGroup(const ActiveTable& table, std::size_t keyFields) {
    const QStringList& key = table.primaryKey();
    return " WHERE " + key.first(static_cast<qsizetype>(keyFields)).join(" = ? AND ") + " = ? ORDER BY " +
           key.join(", ");
}

} // namespace

GroupReader::GroupReader(const AdsoStore& store, std::size_t keyFields)
    : m_keys(std::span(store.layout().keySlots()).first(keyFields)),
      m_select(store.database(), store.active(), clausesOfGroup(store.active(), keyFields)) {}

void GroupReader::start(std::span<const Cell> row) {
    m_select.statement().reset();
    for (int parameter = 0; const Layout::Slot& key : m_keys) {
        ActiveTable::bindCell(m_select.statement(), ++parameter, key.type, row[key.field]);
    }
}

GroupWriter::GroupWriter(AdsoStore& store, StoredRequest& activation)
    : m_store(store), m_activation(activation), m_builder(store), m_writer(store.database(), store.active()) {}

void GroupWriter::replace(const RowGroup& before, const RowGroup& after) {
    auto old = before.begin();
    for (const auto& [key, data] : after) {
        for (; old != before.end() && old->first < key; ++old) {
            m_builder.add(m_changes, old->first, old->second, std::nullopt);
        }
        const bool existed = old != before.end() && old->first == key;
        m_builder.add(m_changes, key, existed ? std::optional<std::string_view>((old++)->second) : std::nullopt, data);
    }
    for (; old != before.end(); ++old) {
        m_builder.add(m_changes, old->first, old->second, std::nullopt);
    }
}

void GroupWriter::flush(bool atEnd) {
    m_builder.flush(m_changes, atEnd);
    m_store.addActiveRows(m_writer.apply(m_changes.rows));
    BlockTable(m_store.database()).write(m_activation.tsn, m_changes.log);
    m_changes.rows.clear();
    if (atEnd) {
        m_activation.keys = m_builder.counts();
        m_activation.storedRecords = m_builder.logRecords();
        m_activation.canRollBack = true;
    }
}

} // namespace tributary
