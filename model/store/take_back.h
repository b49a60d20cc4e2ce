// Deleting requests and rolling back activations, across the targets that hold their delta.
// Planning only reads; carrying the plan out runs in the caller's transaction.
#pragma once

#include "model/base/job.h"
#include "model/store/adso_store.h"

namespace tributary {

class TakeBack {
public:
    TakeBack(Database& database, bool withDependants) : m_database(&database), m_withDependants(withDependants) {}

    /// Both throw Error::Code::Refused, NotFound or HeldByTarget.
    void planDeletion(ObjectId adso, Tsn tsn);
    void planRollback(ObjectId adso, std::optional<Tsn> activation);

    QStringList describe() const;
    void carryOut(const Job& job);

private:
    struct Part {
        AdsoStore store;
        std::map<Tsn, StoredRequest> requests{};
        bool losesAllData = false;
    };

    Part& partOf(ObjectId adso);
    void deleteLoad(Part& part, const StoredRequest& load);
    void rollBack(Part& part, Tsn activation);
    void takeDeltaOut(Part& target, const AdsoStore& source, const QString& selection, Tsn from);
    void releaseDelta(const Part& part, Tsn from);

    Database* m_database;
    bool m_withDependants;
    std::map<ObjectId, Part> m_parts;
    std::vector<ObjectId> m_order;
};

} // namespace tributary
