#include "model/catalog/open_hub.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"

namespace tributary {

void members(JsonMembers& json, OpenHub& hub) {
    json.required("fields", hub.fields);
    json.optional("destination", hub.destination);
    json.required("file", hub.file);
    json.optional("table", hub.table);
    json.optional("separator", hub.separator, ',');
    json.optional("exact", hub.exact);
}

void check(Checker& checker, const OpenHub& hub) {
    check(checker, checker.object.shape());
    if (hub.file.isEmpty()) {
        checker.add(Severity::BlocksRun, Tr::tr("Choose the file to write to."));
    }
}

} // namespace tributary
