#include "model/store/adso_store.h"

#include "model/base/tr.h"
#include "model/store/aggregate_table.h"
#include "model/store/blocks.h"
#include "model/store/catalog_tables.h"

namespace tributary {
namespace {

ActiveTable storedTable(Database& database, const Object& object, const Adso& adso) {
    if (!adsoTypes.contains(object.type()) && object.type() != ObjectType::OpenHub) {
        throw Error(Error::Code::Refused, Tr::tr("This object holds no data."), {.object = object.name.text()});
    }
    Statement row = database.query("SELECT active_table, slots FROM trib$stores WHERE object = ?", object.id);
    if (!row.step()) {
        return {adso, {}, 0};
    }
    std::vector<FieldId> slots;
    for (const QString& id : row.text(1).split(',')) {
        // While an ADSO is remodelled, the stored slots may hold a field that it drops.
        if (const FieldId field{id.toLongLong()}; indexOf(adso.fields, field)) {
            slots.push_back(field);
        }
    }
    return {adso, slots, row.integer(0)};
}

} // namespace

AdsoStore::AdsoStore(Database& database, Object object)
    : m_database(&database),
      m_object(std::move(object)),
      m_adso(m_object.shape()),
      m_active(storedTable(database, m_object, m_adso)) {
    Statement row =
        database.query("SELECT active_rows, version, delta_floor FROM trib$stores WHERE object = ?", m_object.id);
    if (row.step()) {
        m_activeRows = row.integer(0);
        m_version = row.integer(1);
        m_deltaFloor = Tsn{row.integer(2)};
    }
}

AdsoStore::AdsoStore(Database& database, ObjectId id) : AdsoStore(database, readDeployed(database, id)) {}

std::vector<StoredRequest> AdsoStore::requestsIn(Table table, Tsn after) const {
    if (!adso().has(table) || table == Table::Active) {
        return {};
    }
    if (table == Table::ChangeLog || !adso().activates()) {
        std::vector<StoredRequest> done = requests().withStatus(RequestStatus::Done, after);
        std::erase_if(done, [&](const StoredRequest& request) {
            return table == Table::ChangeLog ? !request.changesActiveRows() : request.kind != RequestKind::Load;
        });
        return done;
    }
    std::vector<StoredRequest> loads;
    if (adso().kind == AdsoKind::StagingReporting) {
        loads = requests().withStatus(RequestStatus::Activated, after);
    }
    std::ranges::move(requests().withStatus(RequestStatus::Waiting, after), std::back_inserter(loads));
    return loads;
}

std::vector<StoredRequest> AdsoStore::deltaAfter(Tsn held) const {
    std::vector<StoredRequest> pending = requestsIn(adso().deltaTable().value_or(Table::Active), held);
    std::erase_if(pending, [](const Request& request) { return request.storedRecords == 0; });
    return pending;
}

void AdsoStore::require(Table table) const {
    if (adso().has(table)) {
        return;
    }
    const QString kind = labelOf(adso().kind);
    throw Error(Error::Code::Refused,
                table == Table::ChangeLog ? Tr::tr("This ADSO has no change log.")
                : table == Table::Active  ? Tr::tr("An ADSO of the kind \"%1\" has no active table.").arg(kind)
                                          : Tr::tr("An ADSO of the kind \"%1\" has no inbound table.").arg(kind),
                place());
}

void AdsoStore::create() {
    if (exists()) {
        return;
    }
    startOver();
    if (adso().has(Table::Active)) {
        m_active.syncIndexes(*m_database);
        m_active.createView(*m_database, m_object.name);
    }
}

void AdsoStore::startOver() {
    m_active = {adso(), {}, m_database->integer("SELECT max(active_table) FROM trib$stores") + 1};
    m_activeRows = 0;
    if (adso().has(Table::Active)) {
        m_active.create(*m_database);
    }
}

void AdsoStore::clearActive() {
    if (std::exchange(m_activeRows, 0) > 0) {
        m_database->script("DELETE FROM " + m_active.name());
    }
}

void AdsoStore::forgetRecords(StoredRequest& request) {
    const bool isDelta = request.changesActiveRows() || adso().deltaTable() == Table::Inbound;
    if (isDelta && request.storedRecords > 0) {
        raiseDeltaFloor(request.tsn);
    }
    BlockTable(*m_database).remove(request.tsn);
    m_database->execute("DELETE FROM trib$errors WHERE posted_by = ?", request.tsn);
    request.storedRecords = 0;
    request.canRollBack = false;
    requests().put(request);
}

void AdsoStore::save() {
    eraseAggregates(*m_database);
    QStringList slots;
    for (const FieldId field : layout().slotOrder()) {
        slots << QString::number(static_cast<qint64>(field));
    }
    m_version = static_cast<std::int64_t>(requests().nextTsn());
    m_database->execute("INSERT OR REPLACE INTO trib$stores VALUES (?, ?, ?, ?, ?, ?)", m_object.id, m_active.number(),
                        slots.join(','), m_activeRows, m_deltaFloor, m_version);
}

void AdsoStore::destroy() {
    eraseAggregates(*m_database);
    for (const Request& request : requests().all()) {
        requests().remove(request.tsn);
    }
    if (exists()) {
        m_active.drop(*m_database);
        m_database->execute("DELETE FROM trib$stores WHERE object = ?", m_object.id);
    }
    m_active = {adso(), {}, 0};
    m_version = 0;
    m_activeRows = 0;
}

} // namespace tributary
