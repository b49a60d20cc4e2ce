#include "model/catalog/info_area.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

#include <set>

namespace tributary {

void members(JsonMembers& json, InfoArea& area) {
    json.optional("parent", area.parent);
}

void mentions(Mentions& visitor, InfoArea& area) {
    visitor.visitName(area.parent, ObjectType::InfoArea);
}

void check(Checker& checker, const InfoArea& area) {
    std::set<Name> visited;
    for (Name parent = area.parent; !parent.isEmpty() && visited.insert(parent).second;) {
        const auto found = checker.catalog.matches({.name = parent, .type = ObjectType::InfoArea});
        if (parent == checker.object.name) {
            checker.error(Tr::tr("An InfoArea cannot lie inside itself."));
            return;
        }
        if (found.empty()) {
            if (parent == area.parent) {
                checker.error(Tr::tr("The InfoArea %1 does not exist.").arg(parent.text()));
            }
            return;
        }
        parent = std::get<InfoArea>(found.front()->definition).parent;
    }
}

} // namespace tributary
