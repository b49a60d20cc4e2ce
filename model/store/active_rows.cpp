#include "model/store/active_rows.h"

namespace tributary {
namespace {

QString whereKey(const ActiveTable& table) {
    return " WHERE " + table.primaryKey().join(" = ? AND ") + " = ?";
}

bool comesLater(const ActiveStatement* one, const ActiveStatement* other) {
    return one->record().key > other->record().key;
}

std::vector<const Layout::Slot*> columnsFor(const Layout& layout, const WantedFields& wanted) {
    std::vector<const Layout::Slot*> columns;
    for (const Layout::Slot& slot : layout.keySlots()) {
        columns.push_back(&slot);
    }
    for (const Layout::Slot& slot : layout.dataSlots()) {
        if (!wanted || wanted->contains(slot.field)) {
            columns.push_back(&slot);
        }
    }
    return columns;
}

QString selectOf(const ActiveTable& table, const std::vector<const Layout::Slot*>& columns) {
    QStringList names;
    for (const Layout::Slot* slot : columns) {
        names << ActiveTable::columnOf(*slot);
    }
    return "SELECT " + names.join(", ") + " FROM " + table.name();
}

} // namespace

ActiveStatement::ActiveStatement(Database& database, const ActiveTable& table, const QString& clauses,
                                 const WantedFields& wanted)
    : m_table(&table),
      m_columns(columnsFor(table.layout(), wanted)),
      m_statement(database, selectOf(table, m_columns) + clauses),
      m_row(table.layout().size()),
      m_scratch(m_columns.size()) {
    table.layout().unpackData({}, m_row);
}

int ActiveStatement::restartAt(std::string_view key) {
    m_statement.reset();
    m_table->layout().unpackKey(key, m_row);
    return m_table->bindPrimaryKey(m_statement, 1, m_row);
}

bool ActiveStatement::step() {
    if (!m_statement.step()) {
        return false;
    }
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        const Layout::Slot& slot = *m_columns[column];
        m_row[slot.field] = ActiveTable::readCell(m_statement, static_cast<int>(column), slot.type, m_scratch[column]);
    }
    m_isPacked = false;
    return true;
}

Record ActiveStatement::record() const {
    if (!std::exchange(m_isPacked, true)) {
        m_table->layout().pack(m_row, m_packed);
    }
    return {.key = m_packed.key(), .data = m_packed.data()};
}

ActiveLookup::ActiveLookup(Database& database, const ActiveTable& table) : m_select(database, table, whereKey(table)) {}

std::optional<std::string_view> ActiveLookup::find(std::string_view key) {
    m_select.restartAt(key);
    const auto data = m_select.step() ? std::optional(m_select.record().data) : std::nullopt;
    m_select.statement().reset();
    return data;
}

ActiveScan::ActiveScan(Database& database, const ActiveTable& table, RowFilter filter,
                       std::optional<std::size_t> onlyPartition, WantedFields wanted)
    : m_filter(std::move(filter)) {
    QStringList conditions;
    std::vector<FieldType> types;
    for (std::size_t field = 0; field < table.layout().size(); ++field) {
        const FieldType& type = table.layout().fields()[field].type;
        if (wanted && m_filter.tests(field)) {
            wanted->insert(field);
        }
        const auto require = [&](const char* comparison, const std::optional<std::string>& bound) {
            if (bound) {
                conditions << ActiveTable::columnOf(table.layout().slotOf(field)) + comparison;
                m_bounds.push_back(*bound);
                types.push_back(type);
            }
        };
        if (const CellRange range = m_filter.rangeOf(field); range.low == range.high) {
            require(" = ?", range.low);
        } else if (ActiveTable::comparesInSql(type)) {
            require(" >= ?", range.low);
            require(" <= ?", range.high);
        }
    }
    const auto [first, last] =
        onlyPartition ? std::pair(*onlyPartition, *onlyPartition) : table.partitionsFor(m_filter);
    const auto index = table.indexFor(m_filter);
    for (std::size_t partition = first; partition <= last; ++partition) {
        const QString inPartition = table.partitionCount() > 1 ? QString("part = %1").arg(partition) : "TRUE";
        const QString clauses = (index ? " INDEXED BY " + *index : QString()) + " WHERE " +
                                (QStringList(inPartition) + conditions).join(" AND ") + " ORDER BY " +
                                table.primaryKey().join(", ");
        Statement& statement = m_partitions.emplace_back(database, table, clauses, wanted).statement();
        for (std::size_t bound = 0; bound < m_bounds.size(); ++bound) {
            ActiveTable::bindCell(statement, static_cast<int>(bound) + 1, types[bound], m_bounds[bound]);
        }
    }
}

bool ActiveScan::stepToMatch(ActiveStatement& partition) {
    while (partition.step()) {
        ++m_rowsRead;
        if (m_filter.accepts(partition.row())) {
            return true;
        }
    }
    return false;
}

bool ActiveScan::next() {
    if (!std::exchange(m_started, true)) {
        for (ActiveStatement& partition : m_partitions) {
            if (stepToMatch(partition)) {
                m_heap.push_back(&partition);
            }
        }
        std::ranges::make_heap(m_heap, comesLater);
    } else if (!m_heap.empty() && stepToMatch(*m_heap.back())) {
        std::ranges::push_heap(m_heap, comesLater);
    } else if (!m_heap.empty()) {
        m_heap.pop_back();
    }
    if (m_heap.empty()) {
        return false;
    }
    std::ranges::pop_heap(m_heap, comesLater);
    return true;
}

ActiveWriter::ActiveWriter(Database& database, const ActiveTable& table)
    : m_database(&database),
      m_table(&table),
      m_rowsPerInsert(std::clamp<std::size_t>(999 / table.columnCount(), 1, 64)),
      m_replace(prepareInsert(1)),
      m_delete(database, "DELETE FROM " + table.name() + whereKey(table)),
      m_row(table.layout().size()) {}

Statement ActiveWriter::prepareInsert(std::size_t rows) const {
    const QString row = '(' + QStringList(static_cast<qsizetype>(m_table->columnCount()), "?").join(',') + ')';
    return {*m_database, QString("INSERT INTO %1 VALUES %2")
                             .arg(m_table->name(), QStringList(static_cast<qsizetype>(rows), row).join(','))};
}

void ActiveWriter::insert(Statement& statement, std::span<const Record> records) {
    statement.reset();
    int parameter = 1;
    for (const Record& record : records) {
        m_table->layout().unpack(record, m_row);
        parameter = m_table->bindRow(statement, parameter, m_row);
    }
    statement.step();
}

std::int64_t ActiveWriter::apply(std::string_view records) {
    std::int64_t growth = 0;
    m_pending.clear();
    while (!records.empty()) {
        const Record record = takeRecord(records);
        if (record.mode == RecordMode::Delete) {
            m_delete.reset();
            m_table->layout().unpackKey(record.key, m_row);
            m_table->bindPrimaryKey(m_delete, 1, m_row);
            m_delete.step();
            --growth;
        } else {
            m_pending.push_back(record);
            growth += record.mode == RecordMode::New ? 1 : 0;
        }
        if (m_pending.size() == m_rowsPerInsert) {
            insert(m_insertMany ? *m_insertMany : m_insertMany.emplace(prepareInsert(m_rowsPerInsert)), m_pending);
            m_pending.clear();
        }
    }
    for (const Record& record : m_pending) {
        insert(m_replace, {&record, 1});
    }
    return growth;
}

} // namespace tributary
