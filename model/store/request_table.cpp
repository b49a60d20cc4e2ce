#include "model/store/request_table.h"

#include "model/store/blocks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tributary {
namespace {

constexpr auto requestColumns =
    "tsn, kind, status, records, stored_records, activation, added, changed, deleted, unchanged, milliseconds, source, "
    "dtp, can_roll_back, delta_source, delta_up_to, fingerprint, updates, versions, log, delta_selection, file_name, "
    "file_stamp, file_content";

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
        request.delta = {ObjectId{row.integer(14)}, Tsn{row.integer(15)}, row.text(20)};
    }
    if (!row.isNull(21)) {
        request.file = {row.text(21), row.text(22), row.integer(23)};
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

std::vector<StoredRequest> RequestTable::holding(ObjectId source, const QString& selection, Tsn from) const {
    return select("object = ? AND delta_source = ? AND delta_selection = ? AND delta_up_to >= ?", source, selection,
                  from);
}

std::optional<StoredRequest> RequestTable::lastDelta(ObjectId source, const QString& selection) const {
    const auto found =
        select("object = ? AND delta_source = ? AND delta_selection = ? ORDER BY delta_up_to DESC, tsn DESC LIMIT 1",
               source, selection);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

bool RequestTable::hasLoadsWithoutDtp() const {
    return m_database->integer(
               "SELECT 1 FROM trib$requests WHERE object = ? AND kind = 'load' AND dtp IS NULL AND records > 0 LIMIT 1",
               m_adso) != 0;
}

std::vector<StoredRequest> RequestTable::postingFrom(Tsn tsn) const {
    return select("+object = ? AND tsn IN (SELECT posted_by FROM trib$errors WHERE request = ?)", tsn);
}

std::vector<DeltaHold> RequestTable::holders() const {
    // A few index look-ups per holder, however many requests each has.
    Statement nextTarget(*m_database, "SELECT min(object) FROM trib$requests WHERE delta_source = ? AND object > ?");
    Statement nextSelection(*m_database, "SELECT min(delta_selection) FROM trib$requests WHERE delta_source = ? AND "
                                         "object = ? AND delta_selection >= ?");
    Statement pointer(
        *m_database,
        "SELECT max(delta_up_to) FROM trib$requests WHERE delta_source = ? AND object = ? AND delta_selection = ?");
    std::vector<DeltaHold> holders;
    for (ObjectId target{}; nextTarget.with(m_adso, target).step() && !nextTarget.isNull(0);) {
        target = ObjectId{nextTarget.integer(0)};
        for (QString selection; nextSelection.with(m_adso, target, selection).step() && !nextSelection.isNull(0);
             selection += u'\1') {
            selection = nextSelection.text(0);
            pointer.with(m_adso, target, selection).step();
            holders.push_back({target, selection, Tsn{pointer.integer(0)}});
        }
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
    const auto& file = request.file;
    m_database->execute(QString("INSERT OR REPLACE INTO trib$requests(object, %1) "
                                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                            .arg(requestColumns),
                        m_adso, request.tsn, keyword(request.kind), keyword(request.status), request.records,
                        request.storedRecords, request.activation, request.keys.added, request.keys.changed,
                        request.keys.deleted, request.keys.unchanged, request.milliseconds, request.source, request.dtp,
                        std::int64_t{request.canRollBack ? 1 : 0}, delta ? std::optional(delta->source) : std::nullopt,
                        delta ? std::optional(delta->upTo) : std::nullopt, request.fingerprint, compactJson(updates),
                        compactJson(versions), compactJson(QJsonArray::fromStringList(request.log)),
                        delta ? delta->selection : QString(), file ? std::optional(file->name) : std::nullopt,
                        file ? std::optional(file->stamp) : std::nullopt,
                        file ? std::optional(file->content) : std::nullopt);
}

void RequestTable::remove(Tsn tsn) const {
    BlockTable(*m_database).remove(tsn);
    m_database->execute("DELETE FROM trib$errors WHERE request = ?", tsn);
    m_database->execute("UPDATE trib$errors SET posted_by = NULL WHERE posted_by = ?", tsn);
    m_database->execute("DELETE FROM trib$requests WHERE tsn = ?", tsn);
}

} // namespace tributary
