#include "model/store/request.h"

#include "model/base/counts.h"
#include "model/base/tr.h"

namespace tributary {
namespace {

constexpr std::int64_t microsecondsPerSecond = 1'000'000;

} // namespace

QString textOf(Tsn tsn) {
    const std::int64_t fraction = static_cast<std::int64_t>(tsn) % microsecondsPerSecond;
    return timeOf(tsn).toString(u"yyyyMMddHHmmss") + QString::number(fraction).rightJustified(6, '0') + "000";
}

std::optional<Tsn> tsnFrom(const QString& text) {
    const QDateTime time(QDate::fromString(text.left(8), u"yyyyMMdd"), QTime::fromString(text.mid(8, 6), u"HHmmss"),
                         Qt::UTC);
    if (!time.isValid()) {
        return std::nullopt;
    }
    const Tsn tsn{(time.toSecsSinceEpoch() * microsecondsPerSecond) + text.mid(14, 6).toInt()};
    return textOf(tsn) == text ? std::optional(tsn) : std::nullopt;
}

QDateTime timeOf(Tsn tsn) {
    return QDateTime::fromMSecsSinceEpoch(static_cast<std::int64_t>(tsn) / 1000, Qt::UTC);
}

QString labelOf(RequestKind kind) {
    switch (kind) {
    case RequestKind::Load: return Tr::tr("Load");
    case RequestKind::Activation: return Tr::tr("Activation");
    case RequestKind::Deletion: return Tr::tr("Selective deletion");
    case RequestKind::Write: return Tr::tr("Direct write");
    case RequestKind::Remodelling: return Tr::tr("Remodelling");
    }
    Q_UNREACHABLE();
}

QString labelOf(RequestStatus status) {
    switch (status) {
    case RequestStatus::Waiting: return Tr::tr("Waiting");
    case RequestStatus::Activated: return Tr::tr("Activated");
    case RequestStatus::Done: return Tr::tr("Done");
    case RequestStatus::Failed: return Tr::tr("Failed");
    case RequestStatus::Cancelled: return Tr::tr("Cancelled");
    }
    Q_UNREACHABLE();
}

QString Request::summary() const {
    if (status == RequestStatus::Failed || status == RequestStatus::Cancelled) {
        return log.value(log.size() - 1);
    }
    const int count = plural(records);
    const QString counts = Tr::tr("%L1 new, %L2 changed, %L3 deleted, %L4 unchanged")
                               .arg(keys.added)
                               .arg(keys.changed)
                               .arg(keys.deleted)
                               .arg(keys.unchanged);
    switch (kind) {
    case RequestKind::Load: return Tr::tr("Loaded %Ln record(s).", nullptr, count);
    case RequestKind::Activation: return Tr::tr("Activated %Ln record(s): %1.", nullptr, count).arg(counts);
    case RequestKind::Deletion: return Tr::tr("Deleted %Ln row(s).", nullptr, count);
    case RequestKind::Write: return Tr::tr("Wrote %Ln record(s): %1.", nullptr, count).arg(counts);
    case RequestKind::Remodelling: return Tr::tr("Converted %Ln row(s).", nullptr, count);
    }
    Q_UNREACHABLE();
}

} // namespace tributary
