#include "model/store/request_table.h"

#include "model/store/blocks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tributary {
namespace {

constexpr auto requestColumns =
    "tsn, kind, status, records, stored_records, activation, added, changed, deleted, unchanged, milliseconds, source, "
    "dtp, can_roll_back, delta_source, delta_up_to, fingerprint, updates, versions, log";

template <typename Json>
QString compactJson(const Json& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

template <typename Enum>
Enum storedKeyword(const Database& database, const QString& word) {
    const auto value = fromKeyword<Enum>(word);
    if (!value) {
        throw database.damaged(word);
    }
    return *value;
}

StoredRequest requestFrom(const Database& database, const Statement& row) {
    const auto json = [&](int column) {
        return QJsonDocument::fromJson(QByteArrayView(row.bytes(column)).toByteArray());
    };
    StoredRequest request{{.tsn = Tsn{row.integer(0)},
                           .kind = storedKeyword<RequestKind>(database, row.text(1)),
                           .status = storedKeyword<RequestStatus>(database, row.text(2)),
                           .records = row.integer(3),
                           .storedRecords = row.integer(4),
                           .activation = row.optional<Tsn>(5),
                           .keys = {row.integer(6), row.integer(7), row.integer(8), row.integer(9)},
                           .milliseconds = row.integer(10),
                           .source = row.text(11),
                           .dtp = row.optional<ObjectId>(12),
                           .canRollBack = row.integer(13) != 0}};
    if (!row.isNull(14)) {
        request.delta = {ObjectId{row.integer(14)}, Tsn{row.integer(15)}};
    }
    request.fingerprint = row.optional<std::int64_t>(16);
    const QJsonObject updates = json(17).object();
    for (auto entry = updates.begin(); entry != updates.end(); ++entry) {
        const auto update = storedKeyword<Update>(database, entry.key());
        for (const QJsonValue field : entry.value().toArray()) {
            request.updates.emplace(FieldId{field.toInteger()}, update);
        }
    }
    for (const QJsonValue version : json(18).array()) {
        request.versions.push_back(version.toInteger());
    }
    for (const QJsonValue line : json(19).array()) {
        request.log << line.toString();
    }
    return request;
}

} // namespace

bool addsUp(const Updates& updates) {
    return std::ranges::any_of(updates, [](const auto& entry) { return entry.second == Update::Sum; });
}

std::int64_t storedRecordsOf(std::span<const StoredRequest> requests) {
    std::int64_t records = 0;
    for (const Request& request : requests) {
        records += request.storedRecords;
    }
    return records;
}

template <typename... Values>
std::vector<StoredRequest> RequestTable::select(const QString& where, const Values&... values) const {
    const QString sql = QString("SELECT %1 FROM trib$requests WHERE %2").arg(requestColumns, where);
    std::vector<StoredRequest> requests;
    for (Statement rows = m_database->query(sql, m_adso, values...); rows.step();) {
        requests.push_back(requestFrom(*m_database, rows));
    }
    std::ranges::sort(requests, {}, &Request::tsn);
    return requests;
}

Tsn RequestTable::upcomingTsn() const {
    const std::int64_t now =
        std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now()).time_since_epoch().count();
    return Tsn{std::max(now, m_database->integer("SELECT last_tsn FROM trib$project") + 1)};
}

Tsn RequestTable::nextTsn() const {
    const Tsn tsn = upcomingTsn();
    take(tsn);
    return tsn;
}

void RequestTable::take(Tsn tsn) const {
    m_database->execute("UPDATE trib$project SET last_tsn = max(last_tsn, ?), data_revision = data_revision + 1", tsn);
}

Tsn RequestTable::tsnBefore(Tsn tsn) const {
    std::int64_t free = static_cast<std::int64_t>(tsn) - 1;
    while (m_database->integer("SELECT count(*) FROM trib$requests WHERE tsn = ?", free) > 0) {
        --free;
    }
    return Tsn{free};
}

std::vector<StoredRequest> RequestTable::all() const {
    return select("object = ?");
}

std::vector<StoredRequest> RequestTable::withStatus(RequestStatus status, Tsn after) const {
    return select("object = ? AND status = ? AND tsn > ?", keyword(status), after);
}

Tsn RequestTable::oldest() const {
    return Tsn{m_database->integer("SELECT min(tsn) FROM trib$requests WHERE object = ? AND status NOT IN (?, ?)",
                                   m_adso, keyword(RequestStatus::Failed), keyword(RequestStatus::Cancelled))};
}

std::optional<StoredRequest> RequestTable::find(Tsn tsn) const {
    const auto found = select("object = ? AND tsn = ?", tsn);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<StoredRequest> RequestTable::withFingerprint(std::int64_t fingerprint) const {
    // The plus keeps SQLite from walking all of the object's requests.
    const auto found = select("+object = ? AND fingerprint = ? LIMIT 1", fingerprint);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<StoredRequest> RequestTable::holding(ObjectId source, Tsn from) const {
    return select("object = ? AND delta_source = ? AND delta_up_to >= ?", source, from);
}

std::map<ObjectId, Tsn> RequestTable::holders() const {
    // Two index look-ups per holder, however many requests each has.
    Statement nextHolder(*m_database, "SELECT min(object) FROM trib$requests WHERE delta_source = ? AND object > ?");
    Statement pointer(*m_database, "SELECT max(delta_up_to) FROM trib$requests WHERE delta_source = ? AND object = ?");
    std::map<ObjectId, Tsn> holders;
    for (ObjectId holder{}; nextHolder.with(m_adso, holder).step() && !nextHolder.isNull(0);) {
        holder = ObjectId{nextHolder.integer(0)};
        pointer.with(m_adso, holder).step();
        holders.emplace(holder, Tsn{pointer.integer(0)});
    }
    return holders;
}

void RequestTable::put(const StoredRequest& request) const {
    std::map<Update, QJsonArray> fieldsByUpdate;
    for (const auto& [field, update] : request.updates) {
        fieldsByUpdate[update].append(static_cast<qint64>(field));
    }
    QJsonObject updates;
    for (const auto& [update, fields] : fieldsByUpdate) {
        updates.insert(keyword(update), fields);
    }
    QJsonArray versions;
    for (const std::int64_t version : request.versions) {
        versions.append(static_cast<qint64>(version));
    }
    take(request.tsn);
    const auto& delta = request.delta;
    m_database->execute(QString("INSERT OR REPLACE INTO trib$requests(object, %1) "
                                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                            .arg(requestColumns),
                        m_adso, request.tsn, keyword(request.kind), keyword(request.status), request.records,
                        request.storedRecords, request.activation, request.keys.added, request.keys.changed,
                        request.keys.deleted, request.keys.unchanged, request.milliseconds, request.source, request.dtp,
                        std::int64_t{request.canRollBack ? 1 : 0}, delta ? std::optional(delta->source) : std::nullopt,
                        delta ? std::optional(delta->upTo) : std::nullopt, request.fingerprint, compactJson(updates),
                        compactJson(versions), compactJson(QJsonArray::fromStringList(request.log)));
}

void RequestTable::remove(Tsn tsn) const {
    BlockTable(*m_database).remove(tsn);
    m_database->execute("DELETE FROM trib$requests WHERE tsn = ?", tsn);
}

} // namespace tributary
