// The error stacks in the project file. A record belongs to the request that set it aside, and goes with it.
#pragma once

#include "model/store/request.h"
#include "model/store/sqlite.h"
#include "model/values/batch.h"

namespace tributary {

enum class ErrorId : qint64 {};

struct ErrorRecord {
    ErrorId id{};
    Tsn request{};
    Origin origin{};
    QString source{}; ///< The file or the object that the request read.
    QString mode{};   ///< The record mode's letter.
    /// The source fields that were delivered, as text in the notation of `show`; a bad value as it was written.
    std::map<FieldId, QString> values{};
    Name field{};      ///< The source or target field at fault; may be empty.
    QString message{}; ///< Empty for a sound record that waits behind another.
};

class ErrorTable {
public:
    /// A DTP that meets more bad records than this fails instead.
    static constexpr std::int64_t maxRecords = 100'000;

    ErrorTable(Database& database, ObjectId dtp) : m_database(&database), m_dtp(dtp) {}

    /// The records that wait, oldest first; or the one with this id.
    std::vector<ErrorRecord> waiting(std::optional<ErrorId> only = {}) const;
    std::int64_t count() const;
    /// Adds the record, or replaces the one of its id.
    void put(const ErrorRecord& record) const;
    void remove(ErrorId id) const;
    /// The record waits again if that request is deleted.
    void markPosted(ErrorId id, Tsn request) const;
    bool wasPostedBy(Tsn request) const;

private:
    Database* m_database;
    ObjectId m_dtp;
};

} // namespace tributary
