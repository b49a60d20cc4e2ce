// Lists a failure among an object's requests, in a transaction of its own.
#pragma once

#include "model/store/connection.h"
#include "model/store/request.h"

namespace tributary {

/// Takes the kind, source, DTP and duration from `attempt`. It throws no Error: the disk may be what failed, and the
/// caller needs the first one.
void listFailure(Writer& writer, ObjectId object, const Request& attempt, const Error& error);

} // namespace tributary
