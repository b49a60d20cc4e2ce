// The requests of one ADSO in the project file. Delta pointers are part of the target's load requests, so they move
// in the transaction that writes the target, and move back when those requests go.
#pragma once

#include "model/store/request.h"
#include "model/store/sqlite.h"

namespace tributary {

/// The delta that a load fetched: everything that its source had up to that request.
struct DeltaPointer {
    ObjectId source{};
    Tsn upTo{};
    QString selection{}; ///< Each filter has a pointer of its own; see selectionOf().
};

/// How much of a source's delta a target holds under one filter.
struct DeltaHold {
    ObjectId target{};
    QString selection{};
    Tsn upTo{};
};

/// A file that a delta has fetched.
struct FileMark {
    QString name{};  ///< Its path from the project's folder.
    QString stamp{}; ///< Its size and time. While these stay, nobody reads it again.
    std::int64_t content = 0;
};

/// The delivered fields of a load, and how each is updated.
using Updates = std::map<FieldId, Update>;

bool addsUp(const Updates& updates);

struct StoredRequest : Request {
    Updates updates{};
    std::optional<DeltaPointer> delta{};
    std::optional<FileMark> file{};
    std::optional<std::int64_t> fingerprint{}; ///< Of the source's content, for loads into sums.
    std::vector<std::int64_t> versions{};      ///< Of the definitions that ran.

    /// Activations and selective deletions: what a change log holds and a rollback undoes.
    bool changesActiveRows() const { return kind == RequestKind::Activation || kind == RequestKind::Deletion; }
};

std::int64_t storedRecordsOf(std::span<const StoredRequest> requests);

class RequestTable {
public:
    RequestTable(Database& database, ObjectId adso) : m_database(&database), m_adso(adso) {}

    /// A TSN above all earlier ones, even if the clock went back.
    Tsn nextTsn() const;
    /// The same, but only taken once a request is put under it; draw no other until then. Long jobs start with this:
    /// a page that is written early and again late makes SQLite rewrite the checksums of its whole write-ahead log.
    Tsn upcomingTsn() const;
    /// The highest free TSN below this one.
    Tsn tsnBefore(Tsn tsn) const;

    /// All lists are oldest first.
    std::vector<StoredRequest> all() const;
    std::vector<StoredRequest> withStatus(RequestStatus status, Tsn after = {}) const;
    /// The first request that did not fail; 0 if there is none.
    Tsn oldest() const;
    std::optional<StoredRequest> find(Tsn tsn) const;
    std::optional<StoredRequest> withFingerprint(std::int64_t fingerprint) const;
    /// The loads that fetched the source's delta up to this request or beyond.
    std::vector<StoredRequest> holding(ObjectId source, const QString& selection, Tsn from) const;
    std::optional<StoredRequest> lastDelta(ObjectId source, const QString& selection) const;
    bool hasLoadsWithoutDtp() const;
    /// The requests that posted records which this one had set aside.
    std::vector<StoredRequest> postingFrom(Tsn tsn) const;

    /// Who holds delta of this object.
    std::vector<DeltaHold> holders() const;

    void put(const StoredRequest& request) const;
    /// Removes the request with its records, also those in an error stack. What it had posted from there waits again.
    void remove(Tsn tsn) const;

private:
    void take(Tsn tsn) const;
    template <typename... Values>
    std::vector<StoredRequest> select(const QString& where, const Values&... values) const;

    Database* m_database;
    ObjectId m_adso;
};

} // namespace tributary
