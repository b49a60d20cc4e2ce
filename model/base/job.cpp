#include "model/base/job.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace tributary {

void Job::checkStop() const {
    if (stop.stop_requested()) {
        throw Error(Error::Code::Cancelled, Tr::tr("Cancelled."));
    }
}

void Job::report(const QString& step, std::int64_t done, std::int64_t total) const {
    if (sink) {
        sink({step, done, total});
    }
    checkStop();
}

} // namespace tributary
