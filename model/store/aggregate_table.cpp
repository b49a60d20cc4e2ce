#include "model/store/aggregate_table.h"

#include <QLockFile>

namespace tributary {
namespace {

constexpr std::int64_t maxAggregates = 200;
constexpr std::int64_t maxBytesOfAggregates = 4 * StoredAggregate::maxBytes;

Blob blobOfArray(const QByteArray& bytes) {
    return {{bytes.constData(), static_cast<std::size_t>(bytes.size())}};
}

void insertAggregate(Database& database, const StoredAggregate& aggregate) {
    database.execute("DELETE FROM trib$aggregates WHERE provider = ? AND stamp <> ?", aggregate.provider,
                     blobOfArray(aggregate.stamp));
    const QString isFull = "SELECT count(*) >= ? OR sum(length(data)) > ? FROM trib$aggregates";
    while (database.integer(isFull, maxAggregates, maxBytesOfAggregates - std::int64_t{aggregate.data.size()}) != 0) {
        database.script("DELETE FROM trib$aggregates WHERE id = (SELECT min(id) FROM trib$aggregates)");
    }
    database.execute("INSERT INTO trib$aggregates(provider, stamp, shape, data) VALUES (?, ?, ?, ?)",
                     aggregate.provider, blobOfArray(aggregate.stamp), blobOfArray(aggregate.shape),
                     blobOfArray(aggregate.data));
}

} // namespace

ProjectState stateOf(Database& database) {
    Statement row = database.query("SELECT data_revision, (SELECT max(id) FROM trib$versions), "
                                   "(SELECT count(*) FROM trib$deployed) FROM trib$project");
    return row.step() ? ProjectState{row.integer(0), row.integer(1), row.integer(2)} : ProjectState();
}

QByteArray findAggregate(Database& database, const QByteArray& stamp,
                         const std::function<bool(const QByteArray& shape)>& fits) {
    Statement shapes = database.query("SELECT id, shape FROM trib$aggregates WHERE stamp = ? ORDER BY length(data)",
                                      blobOfArray(stamp));
    while (shapes.step()) {
        if (fits(QByteArrayView(shapes.bytes(1)).toByteArray())) {
            Statement row = database.query("SELECT data FROM trib$aggregates WHERE id = ?", shapes.integer(0));
            return row.step() ? QByteArrayView(row.bytes(0)).toByteArray() : QByteArray();
        }
    }
    return {};
}

void offerAggregate(const ProjectFile& project, const ProjectState& origin, const StoredAggregate& aggregate) {
    // Not a Writer, which waits for the lock and for readers.
    QLockFile lock(project.path() + ".lock");
    lock.setStaleLockTime(0);
    if (aggregate.data.size() > StoredAggregate::maxBytes || !lock.tryLock(0)) {
        return;
    }
    try {
        Database database(project.path());
        database.script("PRAGMA busy_timeout = 0; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; "
                        "BEGIN IMMEDIATE");
        if (stateOf(database) == origin) {
            insertAggregate(database, aggregate);
            database.script("COMMIT");
        }
    } catch (const Error&) {
        return; // The query has its result; the next one adds it up again.
    }
}

void eraseAggregates(Database& database) {
    if (database.integer("SELECT EXISTS (SELECT 1 FROM trib$aggregates)") != 0) {
        database.script(QString("PRAGMA secure_delete = ON; DELETE FROM trib$aggregates; PRAGMA secure_delete = %1")
                            .arg(database.integer("PRAGMA secure_delete")));
    }
}

} // namespace tributary
