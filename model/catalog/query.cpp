#include "model/catalog/query.h"

#include "model/base/tr.h"
#include "model/catalog/json_members.h"

namespace tributary {
namespace {

void measureMembers(JsonMembers& json, Measure& measure) {
    if (measure.isFormula) {
        json.required("formula", measure.formula);
    } else {
        json.required("keyFigure", measure.keyFigure);
        json.optional("restrictions", measure.restrictions);
    }
    json.optional("exception", measure.exception);
    json.optional("decimals", measure.decimals);
}

} // namespace

QString labelOf(ExceptionKind kind) {
    switch (kind) {
    case ExceptionKind::Average: return Tr::tr("Average");
    case ExceptionKind::Count: return Tr::tr("Count");
    case ExceptionKind::First: return Tr::tr("First value");
    case ExceptionKind::Last: return Tr::tr("Last value");
    case ExceptionKind::Min: return Tr::tr("Minimum");
    case ExceptionKind::Max: return Tr::tr("Maximum");
    case ExceptionKind::Sum: return Tr::tr("Sum");
    }
    Q_UNREACHABLE();
}

void members(JsonMembers& json, Restriction& restriction) {
    json.optional("variable", restriction.variable);
    json.optional("hierarchy", restriction.hierarchy);
    json.optional("node", restriction.node);
    if (restriction.variable.isEmpty() && restriction.hierarchy.isEmpty()) {
        members(json, restriction.condition);
    } else {
        json.required("field", restriction.condition.field);
        json.optional("exclude", restriction.condition.exclude);
    }
}

void members(JsonMembers& json, ExceptionAggregation& exception) {
    json.required("kind", exception.kind);
    json.required("reference", exception.reference);
}

void members(JsonMembers& json, ReusableKeyFigure& keyFigure) {
    json.required("provider", keyFigure.provider);
    measureMembers(json, keyFigure.measure);
}

void members(JsonMembers& json, QueryKeyFigure& keyFigure) {
    json.required("name", keyFigure.name);
    json.optional("descriptions", keyFigure.descriptions);
    keyFigure.measure.isFormula = keyFigure.measure.isFormula || json.has("formula");
    measureMembers(json, keyFigure.measure);
    json.optional("hidden", keyFigure.hidden);
}

void members(JsonMembers& json, QueryCharacteristic& characteristic) {
    json.required("field", characteristic.field);
    json.optional("descriptions", characteristic.descriptions);
    json.optional("hierarchy", characteristic.hierarchy);
    json.optional("totals", characteristic.totals, true);
}

void members(JsonMembers& json, Variable& variable) {
    json.required("name", variable.name);
    json.optional("descriptions", variable.descriptions);
    json.optional("defaults", variable.defaults);
    json.optional("mandatory", variable.mandatory);
}

void members(JsonMembers& json, Query& query) {
    json.required("provider", query.provider);
    json.optional("rows", query.rows);
    json.optional("columns", query.columns);
    json.optional("free", query.free);
    json.required("keyFigures", query.keyFigures);
    json.optional("keyFiguresInRows", query.keyFiguresInRows);
    json.optional("filter", query.filter);
    json.optional("variables", query.variables);
    json.optional("keyDate", query.keyDate);
}

void members(JsonMembers& json, AnalysisWorkbook& workbook) {
    json.required("queries", workbook.queries);
}

} // namespace tributary
