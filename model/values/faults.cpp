#include "model/values/faults.h"

#include "model/base/tr.h"
#include "model/values/format.h"

namespace tributary {

QString describeBadRecordMode(std::string_view text) {
    return Tr::tr("%1 is not a record mode. Use N, A, X, D or R, or leave it empty.").arg(inQuotes(text));
}

} // namespace tributary
