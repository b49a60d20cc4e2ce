// An ADSO's active table as SQLite holds it: its columns, indexes and view, and how cells become its values.
#pragma once

#include "model/catalog/filter.h"
#include "model/store/layout.h"
#include "model/store/sqlite.h"

namespace tributary {

class ActiveTable {
public:
    ActiveTable(const Adso& adso, const std::vector<FieldId>& slots, std::int64_t number);

    const Layout& layout() const { return m_layout; }
    std::int64_t number() const { return m_number; }
    QString name() const;

    void create(Database& database) const;
    void drop(Database& database) const;
    /// Adds the columns of the slots from this number on.
    void addColumns(Database& database, std::size_t firstSlot) const;
    /// Makes the secondary indexes those of the definition.
    void syncIndexes(Database& database) const;
    void dropIndexes(Database& database) const;
    /// For other SQLite tools: field names, and decimals with their point.
    void createView(Database& database, const Name& name) const;
    static void dropView(Database& database, const Name& name);

    /// The primary key's columns: the partition, if there are any, then the key fields.
    const QStringList& primaryKey() const { return m_primaryKey; }
    /// Binds a value for each column of the primary key, and returns the next parameter.
    int bindPrimaryKey(Statement& statement, int parameter, std::span<const Cell> row) const;
    /// How many values an INSERT takes for a row.
    std::size_t columnCount() const { return m_primaryKey.size() + m_otherSlots.size(); }
    int bindRow(Statement& statement, int parameter, std::span<const Cell> row) const;

    /// The cell of a result column, which lives in the statement or in `scratch`.
    static Cell readCell(const Statement& statement, int column, const FieldType& type, std::string& scratch);
    /// The index that serves the filter better than the primary key does. SQLite alone would keep to the key's order.
    std::optional<QString> indexFor(const RowFilter& filter) const;

    std::size_t partitionCount() const { return m_bounds.size() + 1; }
    /// The first and the last partition that can hold a row which the filter accepts.
    std::pair<std::size_t, std::size_t> partitionsFor(const RowFilter& filter) const;
    /// Whether SQLite orders the column's values as their cells are ordered.
    static bool comparesInSql(const FieldType& type);
    static QString columnOf(const Layout::Slot& slot);
    static void bindCell(Statement& statement, int parameter, const FieldType& type, Cell cell);

private:
    struct SecondaryIndex {
        QString name;
        QString columns;
        std::size_t firstField;
    };

    std::size_t partitionOf(Cell cell) const;
    void setIndexes(Database& database, std::map<QString, QString> wanted) const;

    Layout m_layout;
    std::int64_t m_number;
    std::size_t m_partitionField = 0;
    std::vector<std::string> m_bounds;
    QStringList m_primaryKey;
    std::vector<Layout::Slot> m_otherSlots; ///< The columns after the primary key, in table order.
    std::vector<SecondaryIndex> m_indexes;
};

} // namespace tributary
