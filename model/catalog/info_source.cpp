#include "model/catalog/info_source.h"

#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"

namespace tributary {

void members(JsonMembers& json, InfoSource& source) {
    json.required("fields", source.fields);
}

void check(Checker& checker, const InfoSource& /*source*/) {
    check(checker, checker.object.shape());
}

} // namespace tributary
