// What a project holds for one deployed ADSO. Its tables come into being at the first load.
#pragma once

#include "model/catalog/object.h"
#include "model/store/active_table.h"
#include "model/store/request_table.h"

namespace tributary {

class AdsoStore {
public:
    /// Throws Error::Code::Refused if the object is no ADSO, segment of master data or Open Hub destination.
    AdsoStore(Database& database, Object object);
    /// For the deployed version.
    AdsoStore(Database& database, ObjectId id);

    Database& database() const { return *m_database; }
    const Object& object() const { return m_object; }
    const Adso& adso() const { return m_adso; }
    Place place() const { return {.object = m_object.name.text()}; }
    const ActiveTable& active() const { return m_active; }
    const Layout& layout() const { return m_active.layout(); }
    RequestTable requests() const { return {*m_database, m_object.id}; }

    bool exists() const { return m_active.number() != 0; }
    std::int64_t activeRows() const { return m_activeRows; }
    /// Rises with every change of the rows or the definition.
    std::int64_t version() const { return m_version; }
    /// Delta up to this request is gone; a target that holds less cannot catch up.
    Tsn deltaFloor() const { return m_deltaFloor; }

    /// The requests whose records make up the inbound table or the change log.
    std::vector<StoredRequest> requestsIn(Table table, Tsn after = {}) const;
    /// The requests with records that a target which holds the delta up to `held` has yet to fetch.
    std::vector<StoredRequest> deltaAfter(Tsn held) const;
    /// Throws Error::Code::Refused, with a sentence that says why, if the ADSO has no such table.
    void require(Table table) const;

    /// Creates the tables unless they exist; save() must follow.
    void create();
    /// Creates a new, empty active table with the fields in declared order. The caller drops the old one.
    void startOver();
    void addActiveRows(std::int64_t growth) { m_activeRows += growth; }
    void clearActive();
    /// Removes a request's records, and keeps the request.
    void forgetRecords(StoredRequest& request);
    void raiseDeltaFloor(Tsn tsn) { m_deltaFloor = std::max(m_deltaFloor, tsn); }
    /// Stores the counters with a new version. Every change ends with this.
    void save();
    /// Removes all data, requests and tables.
    void destroy();

private:
    Database* m_database;
    Object m_object;
    Adso m_adso;
    ActiveTable m_active;
    std::int64_t m_activeRows = 0;
    std::int64_t m_version = 0;
    Tsn m_deltaFloor{};
};

} // namespace tributary
