#include "model/providers/active_batches.h"

#include "model/values/parse.h"

#include <sqlite3.h>

#include <deque>

namespace tributary {
namespace {

class ActiveBatches : public BatchSource {
public:
    ActiveBatches(const AdsoStore& store, std::span<const std::size_t> fields, const RowFilter& filter, Job job)
        : m_store(store), m_job(std::move(job)), m_limit(rowsPerBatch(fields.size())) {
        const ActiveTable& table = store.active();
        for (const std::size_t field : fields) {
            const Layout::Slot& slot = table.layout().slotOf(field);
            m_columns.push_back({slot.type, static_cast<std::size_t>(slot.type.size())});
            m_arguments += ", " + ActiveTable::columnOf(slot);
        }
        for (std::size_t field = 0; field < table.layout().size(); ++field) {
            addBounds(table.layout().slotOf(field), filter.rangeOf(field));
        }
        m_index = table.indexFor(filter);
        const Layout::Slot& key = table.layout().keySlots().front();
        const CellRange keys = filter.rangeOf(key.field);
        const auto [first, last] = table.partitionsFor(filter);
        m_seeks = m_index || (keys.low && keys.high && ActiveTable::comparesInSql(key.type)) ||
                  last + 1 - first < table.partitionCount();
        if (m_seeks && table.partitionCount() > 1) {
            QStringList partitions;
            for (std::size_t partition = first; partition <= last; ++partition) {
                partitions << QString::number(partition);
            }
            m_conditions << "part IN (" + partitions.join(", ") + ')';
        }
    }

    /// Two lanes start at the two ends of the table and take half of the rows each, so no key has to be found first.
    bool start(const Lane& lane) {
        const ActiveTable& table = m_store.active();
        const QString conditions = m_conditions.isEmpty() ? "1" : m_conditions.join(" AND ");
        QString sql = "SELECT 1 FROM " + table.name() + " INDEXED BY " +
                      m_index.value_or("sqlite_autoindex_" + table.name() + "_1") + " WHERE ";
        if (m_seeks) {
            m_due = lane.number == 0 ? m_store.activeRows() : 0;
            sql += conditions + " AND trib_take(1" + m_arguments + ')';
        } else {
            const std::int64_t back = lane.count > 1 ? m_store.activeRows() / 2 : 0;
            const QString direction = lane.number == 0 ? " ASC" : " DESC";
            m_due = lane.number == 0 ? m_store.activeRows() - back : back;
            sql += "trib_take(" + conditions + m_arguments + ") ORDER BY " + table.primaryKey().join(direction + ", ") +
                   direction;
        }
        if (m_due == 0) {
            return false;
        }
        Database& database = m_store.database();
        // SQLite is "busy" where the function is there already and a statement is under way.
        if (const int result = sqlite3_create_function(
                database.handle(), "trib_take", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, nullptr, take, nullptr, nullptr);
            result != SQLITE_BUSY) {
            database.check(result);
        }
        Statement& statement = m_statement.emplace(database, sql);
        for (int parameter = 0; const auto& [type, cell] : m_bounds) {
            ActiveTable::bindCell(statement, ++parameter, type, cell);
        }
        return true;
    }

    bool next(ScanBatch& batch) override {
        m_job.checkStop();
        batch.reset(m_columns.size());
        m_batch = &batch;
        stepping() = this;
        if (m_due > 0 && !m_statement->step() && std::exchange(m_due, 0) > 0 && !m_seeks) {
            throwDamagedRecord();
        }
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        return batch.size > 0;
    }

private:
    struct Reading {
        FieldType type;
        std::size_t digits;
        int storedAs = 0; ///< The table is STRICT, so the first value tells.
    };

    /// Quicker than a bound pointer, whose type SQLite would compare by name for each row.
    static ActiveBatches*& stepping() {
        thread_local ActiveBatches* current = nullptr;
        return current;
    }

    /// Says yes, and so ends the step, once the batch is full.
    static void take(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
        ActiveBatches& self = *stepping();
        bool pauses = --self.m_due == 0;
        try {
            pauses = (sqlite3_value_int(values[0]) != 0 && self.appendRow(values + 1)) || pauses;
        } catch (...) {
            self.m_failure = std::current_exception();
            pauses = true;
        }
        sqlite3_result_int(context, pauses ? 1 : 0);
    }

    bool appendRow(sqlite3_value** values) {
        std::size_t bytes = 0;
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            Column& out = m_batch->columns[column].cells;
            appendValue(out.bytes(), m_columns[column], values[column]);
            out.endCell();
            bytes += out.byteSize();
        }
        return ++m_batch->size == m_limit || bytes >= Batch::usualBytes;
    }

    static void appendValue(std::string& out, Reading& column, sqlite3_value* value) {
        const FieldType& type = column.type;
        if (column.storedAs == 0) {
            column.storedAs = sqlite3_value_type(value);
        }
        if (type.data == DataType::Fltp) {
            appendFloat(out, sqlite3_value_double(value));
        } else if (column.storedAs != SQLITE_INTEGER) {
            const void* bytes = sqlite3_value_text(value);
            const Cell text(static_cast<const char*>(bytes), static_cast<std::size_t>(sqlite3_value_bytes(value)));
            if (!type.isExact()) {
                out += text;
            } else if (!succeeded(parseCell(out, type, text))) {
                throwDamagedRecord();
            }
        } else if (type.isExact()) {
            appendExact(out, sqlite3_value_int64(value));
        } else {
            std::array<char, 20> digits{};
            const std::size_t size = std::min(column.digits, digits.size());
            auto rest = static_cast<std::uint64_t>(sqlite3_value_int64(value));
            for (std::size_t digit = size; digit-- > 0; rest /= 10) {
                digits[digit] = static_cast<char>('0' + (rest % 10));
            }
            out.append(digits.data(), size);
        }
    }

    void addBounds(const Layout::Slot& slot, const CellRange& range) {
        const auto require = [&](const char* comparison, const std::optional<std::string>& bound) {
            if (bound) {
                m_conditions << ActiveTable::columnOf(slot) + comparison;
                m_bounds.emplace_back(slot.type, *bound);
            }
        };
        if (range.low == range.high) {
            require(" = ?", range.low);
        } else if (ActiveTable::comparesInSql(slot.type)) {
            require(" >= ?", range.low);
            require(" <= ?", range.high);
        }
    }

    const AdsoStore& m_store;
    Job m_job;
    std::size_t m_limit;
    std::vector<Reading> m_columns;
    QString m_arguments;
    QStringList m_conditions;
    std::deque<std::pair<FieldType, std::string>> m_bounds;
    std::optional<QString> m_index;
    bool m_seeks = false; ///< The filter leads to a stretch of the table or of an index, which one lane reads.
    std::optional<Statement> m_statement;
    std::int64_t m_due = 0; ///< The rows that this lane has yet to visit, at most.
    ScanBatch* m_batch = nullptr;
    std::exception_ptr m_failure;
};

} // namespace

Batches activeBatches(const AdsoStore& store, std::span<const std::size_t> fields, const RowFilter& filter,
                      const Lane& lane, const Job& job) {
    auto batches = std::make_unique<ActiveBatches>(store, fields, filter, job);
    return batches->start(lane) ? std::move(batches) : nullptr;
}

} // namespace tributary
