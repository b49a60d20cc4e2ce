#include "model/catalog/dtp.h"

#include "model/base/tr.h"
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

} // namespace tributary
