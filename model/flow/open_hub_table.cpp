#include "model/flow/open_hub_table.h"

#include "model/base/tr.h"
#include "model/catalog/open_hub_rules.h"
#include "model/values/format.h"

#include <QFile>

#include <sqlite3.h>

namespace tributary {
namespace {

constexpr auto ledgerSchema = R"(
CREATE TABLE IF NOT EXISTS tributary_deliveries(
    table_name TEXT NOT NULL COLLATE NOCASE, open_hub INTEGER NOT NULL, last_tsn TEXT NOT NULL,
    is_delta INTEGER NOT NULL, columns TEXT NOT NULL, PRIMARY KEY (table_name, open_hub)))";

/// Decimals are text: any numeric affinity would round them.
QString sqlTypeOf(const FieldType& type) {
    return type.data == DataType::Fltp ? "REAL" : type.isExact() && !type.isDecimal() ? "INTEGER" : "TEXT";
}

class DestinationTable {
public:
    DestinationTable(Database& database, const Shipment& shipment, QString path)
        : m_database(database),
          m_shipment(shipment),
          m_path(std::move(path)),
          m_name(destinationTableOf(shipment.hub())) {
        QStringList columns;
        for (const Field& column : shipment.columns()) {
            columns << sqlName(column.name.text()) + ' ' + sqlTypeOf(column.type);
        }
        m_columns = columns.join(", ");
    }

    void write() {
        if (m_database.integer("SELECT count(*) FROM sqlite_schema WHERE name = 'trib$project'") > 0) {
            refuse(Tr::tr("This file is a Tributary project. Choose another file."));
        }
        m_database.script("PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE");
        m_database.script(ledgerSchema);
        const QString tsn = textOf(m_shipment.tsn());
        if (m_database.integer("SELECT last_tsn >= ? FROM tributary_deliveries WHERE table_name = ? AND open_hub = ?",
                               tsn, m_name, m_shipment.hub().id) != 0) {
            return;
        }
        makeRoom();
        insertRows();
        m_database.execute("INSERT OR REPLACE INTO tributary_deliveries VALUES (?, ?, ?, 0, '')", m_name,
                           m_shipment.hub().id, tsn);
        m_database.execute("UPDATE tributary_deliveries SET is_delta = ?, columns = ? WHERE table_name = ?",
                           std::int64_t{m_shipment.isFull() ? 0 : 1}, m_columns, m_name);
        m_database.script("COMMIT");
    }

private:
    /// In the form of m_columns; empty where there is no such table.
    QString presentColumns() const {
        if (m_database.integer(
                "SELECT count(*) FROM sqlite_schema WHERE name = ? COLLATE NOCASE AND type IN ('view', 'index')",
                m_name) > 0) {
            refuseForeign();
        }
        QStringList columns;
        for (Statement row = m_database.query("SELECT upper(name), upper(type) FROM pragma_table_xinfo(?)", m_name);
             row.step();) {
            columns << sqlName(row.text(0)) + ' ' + row.text(1);
        }
        return columns.join(", ");
    }

    void makeRoom() {
        const QString table = sqlName(m_name);
        const QString present = presentColumns();
        if (!present.isEmpty()) {
            const bool same = present.compare(m_columns, Qt::CaseInsensitive) == 0;
            const bool hasRows = m_database.integer("SELECT EXISTS (SELECT 1 FROM " + table + ')') != 0;
            const std::optional<bool> holdsDelta = lastWasDelta(present);
            if (!holdsDelta && (hasRows || !same)) {
                refuseForeign();
            }
            if (holdsDelta == true && hasRows && (m_shipment.isFull() || !same)) {
                refuse(Tr::tr("The table %1 holds deltas that this delivery would replace. Take them and delete their "
                              "rows, or choose another table.")
                           .arg(inQuotes(m_name.toStdString())));
            }
            if (same) {
                if (holdsDelta == false) {
                    m_database.script("DELETE FROM " + table);
                }
                return;
            }
            m_database.script("DROP TABLE " + table);
        }
        m_database.script("CREATE TABLE " + table + '(' + m_columns + ')');
    }

    /// Unset unless a delivery has left the table with these columns.
    std::optional<bool> lastWasDelta(const QString& columns) const {
        Statement row = m_database.query(
            "SELECT is_delta FROM tributary_deliveries WHERE table_name = ? AND columns = ? COLLATE NOCASE", m_name,
            columns);
        return row.step() ? std::optional(row.integer(0) != 0) : std::nullopt;
    }

    void insertRows() {
        const std::vector<Field>& columns = m_shipment.columns();
        // OR ABORT, so that a constraint of the consumer's cannot swallow a row.
        Statement insert(m_database, "INSERT OR ABORT INTO " + sqlName(m_name) + " VALUES (?" +
                                         QString(", ?").repeated(std::ssize(columns) - 1) + ')');
        std::vector<std::string> decimals(columns.size());
        m_shipment.forEachRow([&](std::span<const Cell> row) {
            insert.reset();
            for (std::size_t column = 0; column < row.size(); ++column) {
                const FieldType& type = columns[column].type;
                const int index = static_cast<int>(column) + 1;
                if (type.isDecimal()) {
                    decimals[column].clear();
                    appendText(decimals[column], type, row[column]);
                    insert.bind(index, std::string_view(decimals[column]));
                } else if (type.isExact()) {
                    insert.bind(index, static_cast<std::int64_t>(exactOf(row[column])));
                } else if (type.isNumber()) {
                    insert.bindReal(index, floatOf(row[column]));
                } else {
                    insert.bind(index, row[column]);
                }
            }
            insert.step();
        });
    }

    [[noreturn]] void refuseForeign() const {
        refuse(Tr::tr("The file has a table %1 that no Open Hub destination has written. Choose another table.")
                   .arg(inQuotes(m_name.toStdString())));
    }
    [[noreturn]] void refuse(const QString& message) const {
        throw Error(Error::Code::Refused, message, {.file = m_path});
    }

    Database& m_database;
    const Shipment& m_shipment;
    QString m_path;
    QString m_name;
    QString m_columns;
};

} // namespace

void writeTable(const Shipment& shipment, const QString& path) {
    const auto failure = [&](const QString& reason) {
        return Error(Error::Code::Storage, Tr::tr("The output could not be written: %1").arg(reason), {.file = path});
    };
    if (QFile file(path); !file.exists() && !file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        throw failure(file.errorString());
    }
    // Closing it takes back whatever is not committed.
    std::optional<Database> database;
    try {
        database.emplace(path);
        database->stopOn(shipment.job().stop);
        DestinationTable(*database, shipment, path).write();
    } catch (const Error& error) {
        if (error.place().file != path || error.code() == Error::Code::Refused) {
            throw;
        }
        // Database words its errors for projects.
        throw failure(
            QString::fromUtf8(database ? sqlite3_errmsg(database->handle()) : sqlite3_errstr(SQLITE_CANTOPEN)));
    }
}

} // namespace tributary
