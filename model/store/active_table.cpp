#include "model/store/active_table.h"

#include "model/values/format.h"
#include "model/values/parse.h"

#include <charconv>

namespace tributary {
namespace {

constexpr int integerDigits = 18;

/// Dates, times and NUMC take half the room as integers, and sort the same.
bool isDigitsAsInteger(const FieldType& type) {
    return type.data == DataType::Dats || type.data == DataType::Tims ||
           (type.data == DataType::Numc && type.length <= integerDigits);
}

QString definitionOf(const Layout::Slot& slot) {
    const FieldType& type = slot.type;
    const QString column = ActiveTable::columnOf(slot);
    if (isDigitsAsInteger(type) || (type.isNumber() && ActiveTable::comparesInSql(type))) {
        return column + (type.data == DataType::Fltp ? " REAL DEFAULT 0.0" : " INTEGER DEFAULT 0");
    }
    return column + " TEXT DEFAULT '" + textOf(type, slot.initial) + '\'';
}

QString shownValueOf(const Layout::Slot& slot) {
    QString column = ActiveTable::columnOf(slot);
    if (isDigitsAsInteger(slot.type)) {
        return QString("substr(%1 + %2, 2)")
            .arg(column, QString::number(static_cast<qint64>(powerOfTen(slot.type.size()))));
    }
    if (slot.type.decimals == 0 || !ActiveTable::comparesInSql(slot.type)) {
        return column;
    }
    return QString("iif(%1 < 0, '-', '') || (abs(%1) / %2) || '.' || substr(abs(%1) % %2 + %2, 2)")
        .arg(column, QString::number(static_cast<qint64>(powerOfTen(slot.type.decimals))));
}

} // namespace

ActiveTable::ActiveTable(const Adso& adso, const std::vector<FieldId>& slots, std::int64_t number)
    : m_layout(adso, slots), m_number(number) {
    const auto fieldNamed = [&](const Name& name) {
        const auto field = indexOf(adso.fields, name);
        if (!field) {
            throwDamagedRecord();
        }
        return *field;
    };
    if (adso.partitions) {
        m_partitionField = fieldNamed(adso.partitions->field);
        for (const QString& bound : adso.partitions->bounds) {
            m_bounds.push_back(cellFrom(adso.fields[m_partitionField].type, bound));
        }
        m_primaryKey << "part";
    }
    // Each partition has its own stretch of every index too.
    const QStringList indexStart = m_primaryKey;
    for (const Layout::Slot& slot : m_layout.keySlots()) {
        if (comparesInSql(slot.type)) {
            m_primaryKey << columnOf(slot);
        } else {
            m_primaryKey << QString("order%1").arg(slot.number);
            m_otherSlots.push_back(slot);
        }
    }
    std::ranges::copy(m_layout.dataSlots(), std::back_inserter(m_otherSlots));
    for (const Index& index : adso.indexes) {
        QStringList columns = indexStart;
        for (const Name& name : index) {
            columns << columnOf(m_layout.slotOf(fieldNamed(name)));
        }
        m_indexes.push_back({name() + '$' + columns.join('$'), columns.join(", "), fieldNamed(index.at(0))});
    }
}

QString ActiveTable::name() const {
    return QString("trib$active%1").arg(m_number);
}

bool ActiveTable::comparesInSql(const FieldType& type) {
    return !type.isDecimal() || type.length <= integerDigits;
}

QString ActiveTable::columnOf(const Layout::Slot& slot) {
    return QString("f%1").arg(slot.number);
}

void ActiveTable::create(Database& database) const {
    QStringList columns;
    if (!m_bounds.empty()) {
        columns << "part INTEGER";
    }
    for (const Layout::Slot& slot : m_layout.keySlots()) {
        columns << (comparesInSql(slot.type) ? definitionOf(slot) : m_primaryKey[columns.size()] + " BLOB");
    }
    // Where no constraint can abort, SQLite keeps no journal for undoing a statement of many rows.
    for (QString& column : columns) {
        column += " NOT NULL ON CONFLICT FAIL";
    }
    for (const Layout::Slot& slot : m_otherSlots) {
        columns << definitionOf(slot);
    }
    database.script(QString("CREATE TABLE %1(%2, PRIMARY KEY (%3) ON CONFLICT REPLACE) STRICT, WITHOUT ROWID")
                        .arg(name(), columns.join(", "), m_primaryKey.join(", ")));
}

void ActiveTable::drop(Database& database) const {
    database.script("DROP TABLE IF EXISTS " + name());
}

void ActiveTable::addColumns(Database& database, std::size_t firstSlot) const {
    for (const Layout::Slot& slot : m_layout.dataSlots()) {
        if (slot.number >= firstSlot) {
            database.script(QString("ALTER TABLE %1 ADD COLUMN %2").arg(name(), definitionOf(slot)));
        }
    }
}

void ActiveTable::syncIndexes(Database& database) const {
    std::map<QString, QString> wanted;
    for (const SecondaryIndex& index : m_indexes) {
        wanted.emplace(index.name, index.columns);
    }
    setIndexes(database, std::move(wanted));
}

void ActiveTable::dropIndexes(Database& database) const {
    setIndexes(database, {});
}

void ActiveTable::setIndexes(Database& database, std::map<QString, QString> wanted) const {
    QStringList unwanted;
    for (Statement indexes = database.query("SELECT name FROM pragma_index_list(?) WHERE origin = 'c'", name());
         indexes.step();) {
        if (wanted.erase(indexes.text(0)) == 0) {
            unwanted << indexes.text(0);
        }
    }
    for (const QString& index : unwanted) {
        database.script("DROP INDEX " + sqlName(index));
    }
    for (const auto& [index, columns] : wanted) {
        database.script(QString("CREATE INDEX %1 ON %2(%3)").arg(index, name(), columns));
    }
}

void ActiveTable::createView(Database& database, const Name& viewName) const {
    QStringList columns;
    for (std::size_t field = 0; field < m_layout.size(); ++field) {
        columns << shownValueOf(m_layout.slotOf(field)) + " AS " + sqlName(m_layout.fields()[field].name.text());
    }
    database.script(
        QString("CREATE VIEW %1 AS SELECT %2 FROM %3").arg(sqlName(viewName.text()), columns.join(", "), name()));
}

void ActiveTable::dropView(Database& database, const Name& name) {
    database.script("DROP VIEW IF EXISTS " + sqlName(name.text()));
}

void ActiveTable::bindCell(Statement& statement, int parameter, const FieldType& type, Cell cell) {
    if (isDigitsAsInteger(type)) {
        std::int64_t digits = 0;
        std::from_chars(cell.begin(), cell.end(), digits);
        statement.bind(parameter, digits);
    } else if (!type.isNumber()) {
        statement.bind(parameter, cell);
    } else if (!type.isExact()) {
        statement.bindReal(parameter, floatOf(cell));
    } else if (comparesInSql(type)) {
        statement.bind(parameter, static_cast<std::int64_t>(exactOf(cell)));
    } else {
        std::string text;
        appendText(text, type, cell);
        statement.bindCopy(parameter, text);
    }
}

int ActiveTable::bindPrimaryKey(Statement& statement, int parameter, std::span<const Cell> row) const {
    if (!m_bounds.empty()) {
        statement.bind(parameter++, static_cast<std::int64_t>(partitionOf(row[m_partitionField])));
    }
    for (const Layout::Slot& slot : m_layout.keySlots()) {
        if (comparesInSql(slot.type)) {
            bindCell(statement, parameter++, slot.type, row[slot.field]);
        } else {
            statement.bind(parameter++, Blob{row[slot.field]});
        }
    }
    return parameter;
}

int ActiveTable::bindRow(Statement& statement, int parameter, std::span<const Cell> row) const {
    parameter = bindPrimaryKey(statement, parameter, row);
    for (const Layout::Slot& slot : m_otherSlots) {
        bindCell(statement, parameter++, slot.type, row[slot.field]);
    }
    return parameter;
}

Cell ActiveTable::readCell(const Statement& statement, int column, const FieldType& type, std::string& scratch) {
    if (isDigitsAsInteger(type)) {
        scratch.resize(static_cast<std::size_t>(type.size()));
        auto rest = static_cast<std::uint64_t>(statement.integer(column));
        for (auto digit = scratch.rbegin(); digit != scratch.rend(); ++digit, rest /= 10) {
            *digit = static_cast<char>('0' + (rest % 10));
        }
        return scratch;
    }
    if (!type.isNumber()) {
        return statement.bytes(column);
    }
    scratch.clear();
    if (!type.isExact()) {
        appendFloat(scratch, statement.real(column));
    } else if (comparesInSql(type)) {
        appendExact(scratch, statement.integer(column));
    } else if (!succeeded(parseCell(scratch, type, statement.bytes(column)))) {
        throwDamagedRecord();
    }
    return scratch;
}

std::optional<QString> ActiveTable::indexFor(const RowFilter& filter) const {
    const auto isFixed = [&](std::size_t field) {
        const CellRange range = filter.rangeOf(field);
        return range.low && range.low == range.high;
    };
    const auto found = std::ranges::find_if(m_indexes, isFixed, &SecondaryIndex::firstField);
    return found == m_indexes.end() || isFixed(m_layout.keySlots().front().field) ? std::nullopt
                                                                                  : std::optional(found->name);
}

std::size_t ActiveTable::partitionOf(Cell cell) const {
    return static_cast<std::size_t>(std::upper_bound(m_bounds.begin(), m_bounds.end(), cell) - m_bounds.begin());
}

std::pair<std::size_t, std::size_t> ActiveTable::partitionsFor(const RowFilter& filter) const {
    const CellRange range = filter.rangeOf(m_partitionField);
    return {range.low ? partitionOf(*range.low) : 0, range.high ? partitionOf(*range.high) : m_bounds.size()};
}

} // namespace tributary
