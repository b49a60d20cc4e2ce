#include "model/store/error_table.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tributary {
std::vector<ErrorRecord> ErrorTable::waiting(std::optional<ErrorId> only) const {
    std::vector<ErrorRecord> records;
    for (Statement rows = m_database->query(
             "SELECT id, request, origin_request, origin_position, source, mode, field, message, cells "
             "FROM trib$errors WHERE dtp = ? AND posted_by IS NULL AND id BETWEEN ? AND ? ORDER BY id",
             m_dtp, only.value_or(ErrorId{}), only.value_or(ErrorId{std::numeric_limits<qint64>::max()}));
         rows.step();) {
        ErrorRecord& record = records.emplace_back(ErrorRecord{.id = ErrorId{rows.integer(0)},
                                                               .request = Tsn{rows.integer(1)},
                                                               .origin = {rows.integer(2), rows.integer(3)},
                                                               .source = rows.text(4),
                                                               .mode = rows.text(5),
                                                               .field = Name(rows.text(6)),
                                                               .message = rows.text(7)});
        const QJsonObject cells = QJsonDocument::fromJson(QByteArrayView(rows.bytes(8)).toByteArray()).object();
        for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
            record.values.emplace(FieldId{cell.key().toLongLong()}, cell.value().toString());
        }
    }
    return records;
}

std::int64_t ErrorTable::count() const {
    return m_database->integer("SELECT count(*) FROM trib$errors WHERE dtp = ? AND posted_by IS NULL", m_dtp);
}

void ErrorTable::put(const ErrorRecord& record) const {
    QJsonObject cells;
    for (const auto& [field, text] : record.values) {
        cells.insert(QString::number(static_cast<qint64>(field)), text);
    }
    m_database->execute("INSERT OR REPLACE INTO trib$errors VALUES (nullif(?, 0), ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?)",
                        record.id, m_dtp, record.request, record.origin.request, record.origin.position, record.source,
                        record.mode, record.field.text(), record.message,
                        QString::fromUtf8(QJsonDocument(cells).toJson(QJsonDocument::Compact)));
}

void ErrorTable::remove(ErrorId id) const {
    m_database->execute("DELETE FROM trib$errors WHERE id = ? AND dtp = ? AND posted_by IS NULL", id, m_dtp);
}

void ErrorTable::markPosted(ErrorId id, Tsn request) const {
    m_database->execute("UPDATE trib$errors SET posted_by = ? WHERE id = ?", request, id);
}

bool ErrorTable::wasPostedBy(Tsn request) const {
    return m_database->integer("SELECT 1 FROM trib$errors WHERE dtp = ? AND posted_by = ? LIMIT 1", m_dtp, request) !=
           0;
}

} // namespace tributary
