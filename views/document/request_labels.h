// How a request's time and status look, wherever requests are listed.
#pragma once

#include "model/store/request.h"

#include <QIcon>

namespace tributary {

/// The local date and time, to the second.
QString timeText(Tsn tsn);
QIcon iconOf(RequestStatus status);

} // namespace tributary
