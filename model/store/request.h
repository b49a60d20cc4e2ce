// A request: one load, activation or other change of an ADSO's data.
#pragma once

#include "model/catalog/field.h"

#include <QDateTime>

namespace tributary {

/// A request's number: microseconds since 1970 in UTC. TSNs only rise within a project.
enum class Tsn : std::int64_t {};
/// 23 digits: YYYYMMDDhhmmss, six of microseconds, 000.
QString textOf(Tsn tsn);
std::optional<Tsn> tsnFrom(const QString& text);
QDateTime timeOf(Tsn tsn);

enum class RequestKind : std::uint8_t {
    Load,
    Activation,
    Deletion,    ///< A selective deletion. With a change log it is logged and rolled back like an activation.
    Write,       ///< Rows written straight into a direct-update ADSO.
    Remodelling, ///< The rows that a changed definition moved or merged.
};
constexpr auto keywordsOf(RequestKind /*tag*/) {
    return std::array{"load", "activation", "deletion", "write", "remodelling"};
}
QString labelOf(RequestKind kind);

enum class RequestStatus : std::uint8_t {
    Waiting,   ///< A load in the inbound table, not activated.
    Activated, ///< A load that an activation took.
    Done,
    Failed,
    Cancelled,
};
constexpr auto keywordsOf(RequestStatus /*tag*/) {
    return std::array{"waiting", "activated", "done", "failed", "cancelled"};
}
QString labelOf(RequestStatus status);

/// What a request did to the keys of the active table.
struct KeyCounts {
    std::int64_t added = 0;
    std::int64_t changed = 0;
    std::int64_t deleted = 0;
    std::int64_t unchanged = 0;

    bool operator==(const KeyCounts&) const = default;
};

struct Request {
    Tsn tsn{};
    RequestKind kind = RequestKind::Load;
    RequestStatus status = RequestStatus::Waiting;
    std::int64_t records = 0;        ///< Records loaded, activated or deleted.
    std::int64_t storedRecords = 0;  ///< Records that it still has in the inbound table, in history or in the log.
    std::optional<Tsn> activation{}; ///< For an activated load.
    KeyCounts keys{};
    std::int64_t milliseconds = 0;
    QString source{}; ///< The file or the object that a load read.
    std::optional<ObjectId> dtp{};
    bool canRollBack = false;
    QStringList log{};

    /// One translated sentence: "Loaded 1,930 records.", "Activated 1,930 records: 1,930 new, 0 changed, ...".
    QString summary() const;
};

} // namespace tributary
