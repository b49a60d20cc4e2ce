#include "views/document/request_labels.h"

#include "views/common/cell_locale.h"
#include "views/common/icons.h"

namespace tributary {

QString timeText(Tsn tsn) {
    const QDateTime time = timeOf(tsn).toLocalTime();
    return CellLocale().date(time.date()) + ' ' + time.toString("HH:mm:ss");
}

QIcon iconOf(RequestStatus status) {
    switch (status) {
    case RequestStatus::Waiting: return iconOf(Icon::Waiting);
    case RequestStatus::Failed: return iconOf(Icon::Error);
    case RequestStatus::Cancelled: return iconOf(Icon::Cancel);
    default: return iconOf(Icon::Done);
    }
}

} // namespace tributary
