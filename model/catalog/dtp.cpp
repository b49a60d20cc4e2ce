#include "model/catalog/dtp.h"

#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

namespace tributary {

QString labelOf(DtpMode mode) {
    return mode == DtpMode::Full ? Tr::tr("Full") : Tr::tr("Delta");
}

void members(JsonMembers& json, Dtp& dtp) {
    json.required("source", dtp.source);
    json.required("target", dtp.target);
    json.optional("mode", dtp.mode);
    json.optional("via", dtp.via);
    json.optional("filter", dtp.filter);
    json.optional("semanticKey", dtp.semanticKey);
    json.optional("packageSize", dtp.packageSize, Dtp::usualPackageSize);
    json.optional("errorStack", dtp.errorStack);
}

void members(JsonMembers& json, Condition& condition) {
    json.required("field", condition.field);
    json.optional("comparison", condition.comparison);
    json.required("value", condition.low);
    if (condition.comparison == Comparison::Between) {
        json.required("to", condition.high);
    }
    json.optional("exclude", condition.exclude);
}

void mentions(Mentions& visitor, Dtp& dtp) {
    const FieldRenames sourceFields = visitor.visit(dtp.source, dtpSourceTypes);
    visitor.visit(dtp.target, dtpTargetTypes);
    for (Name& infoSource : dtp.via) {
        visitor.visitName(infoSource, ObjectType::InfoSource);
    }
    for (Condition& condition : dtp.filter) {
        sourceFields.follow(condition.field);
    }
    for (Name& field : dtp.semanticKey) {
        sourceFields.follow(field);
    }
}

void check(Checker& checker, const Dtp& dtp) {
    const Catalog& catalog = checker.catalog;
    const Ends ends = checker.resolveEnds(dtp.source, dtpSourceTypes, dtp.target, dtpTargetTypes);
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
