#include "model/catalog/dtp.h"

#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/catalog/json_members.h"

namespace tributary {

QString labelOf(DtpMode mode) {
    return mode == DtpMode::Full ? Tr::tr("Full") : Tr::tr("Delta");
}

void members(JsonMembers& json, Dtp& dtp) {
    json.required("source", dtp.source);
    json.required("target", dtp.target);
    json.optional("mode", dtp.mode);
}

void check(Checker& checker, const Dtp& dtp) {
    const Catalog& catalog = checker.catalog;
    const Ends ends = catalog.endsOf(dtp);
    checker.checkEnds(dtp.source, dtp.target, ends);
    if (!ends) {
        return;
    }
    const DtpMode mode = catalog.modeOf(dtp);
    if (const Object* transformation = catalog.transformationOf(dtp)) {
        checkDeltaRule(checker, *transformation->as<Transformation>(), ends, mode);
    } else {
        checker.add(Severity::BlocksRun, Tr::tr("There is no transformation from %1 to %2.")
                                             .arg(ends.source->name.text(), ends.target->name.text()));
    }
    if (mode == DtpMode::Full) {
        return;
    }
    if (!ends.source->offersDelta()) {
        checker.error(Tr::tr("%1 offers no delta. Use the mode full.").arg(ends.source->name.text()));
    } else if (ends.source == ends.target) {
        checker.error(Tr::tr("An ADSO cannot feed itself by delta. Use the mode full."));
    }
    for (const Object* other : catalog.dependants(ends.target->id)) {
        const Dtp* twin = other->as<Dtp>();
        if (other->id != checker.object.id && twin != nullptr && catalog.endsOf(*twin) == ends &&
            catalog.modeOf(*twin) == DtpMode::Delta) {
            checker.error(
                Tr::tr("%1 fetches the same delta, so each record would arrive twice.").arg(other->name.text()));
        }
    }
}

} // namespace tributary
