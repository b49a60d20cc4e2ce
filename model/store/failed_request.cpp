#include "model/store/failed_request.h"

#include "model/store/request_table.h"

namespace tributary {

void listFailure(Writer& writer, ObjectId object, const Request& attempt, const Error& error) {
    writer.stopOn({});
    try {
        writer.transact([&] {
            const RequestTable requests(writer, object);
            requests.put(
                {{.tsn = requests.nextTsn(),
                  .kind = attempt.kind,
                  .status = error.code() == Error::Code::Cancelled ? RequestStatus::Cancelled : RequestStatus::Failed,
                  .milliseconds = attempt.milliseconds,
                  .source = attempt.source,
                  .dtp = attempt.dtp,
                  .log = {error.text()}}});
        });
    } catch (const Error&) {
        return;
    }
}

} // namespace tributary
