#include "model/providers/external_tables.h"

#include "model/files/column_profile.h"
#include "model/files/field_proposal.h"
#include "model/files/headings.h"
#include "model/providers/external_database.h"
#include "model/store/sqlite.h"

#include <sqlite3.h>

namespace tributary {

QStringList externalTablesIn(const QString& path, const Job& job) {
    return ExternalDatabase(path, job).tables();
}

std::vector<Field> proposeExternalFields(const QString& path, const QString& table, const Job& job) {
    const ExternalDatabase database(path, job);
    const QStringList names = database.columnsOf(table);
    std::vector<ColumnProfile> profiles(static_cast<std::size_t>(names.size()));
    std::set<std::size_t> blobs;
    for (const SqlStatement rows = database.prepare("SELECT * FROM " + sqlName(table)); database.step(rows);) {
        for (std::size_t column = 0; column < profiles.size(); ++column) {
            if (sqlite3_column_type(rows.get(), static_cast<int>(column)) == SQLITE_BLOB) {
                blobs.insert(column);
            } else {
                profiles[column].add({columnText(rows, static_cast<int>(column)), CellKind::Text});
            }
        }
    }
    std::vector<Field> fields;
    for (std::size_t column = 0; column < profiles.size(); ++column) {
        if (!blobs.contains(column)) {
            fields.push_back(proposeField(names[static_cast<qsizetype>(column)], column, profiles[column],
                                          DecimalMark::Point, fields));
        }
    }
    attachUnits(fields);
    return fields;
}

std::vector<Name> proposeExternalKeys(const QString& path, const QString& table, std::span<const Field> fields) {
    const ExternalDatabase database(path, {});
    const SqlStatement columns = database.prepare("SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk");
    const QByteArray name = table.toUtf8();
    sqlite3_bind_text(columns.get(), 1, name.constData(), -1, nullptr);
    std::vector<Name> keys;
    while (database.step(columns)) {
        const Name column(QString::fromUtf8(QByteArrayView(columnText(columns, 0))));
        const auto field = std::ranges::find(fields, column, [](const Field& each) { return Name(headingOf(each)); });
        if (field == fields.end() || !field->type.canBeKey()) {
            return {};
        }
        keys.push_back(field->name);
    }
    return keys;
}

} // namespace tributary
