#include "model/catalog/rule_context.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/catalog/sql_names.h"
#include "model/formula/time_conversion.h"

namespace tributary {
namespace {

template <typename Value>
auto resolverOf(const Catalog& catalog, ObjectType type) {
    return [&catalog, type](const QString& name) {
        const Object* object = catalog.resolve({.name = Name(name)}, {type});
        return object != nullptr ? std::optional(*object->as<Value>()) : std::nullopt;
    };
}

} // namespace

FormulaContext formulaContext(const Catalog& catalog, std::span<const Field> fields, const FieldType& target) {
    FormulaContext context{.target = target,
                           .fiscalVariant = resolverOf<FiscalVariant>(catalog, ObjectType::FiscalVariant),
                           .calendar = resolverOf<FactoryCalendar>(catalog, ObjectType::Calendar)};
    context.fields.reserve(fields.size());
    for (const Field& field : fields) {
        context.fields.push_back({field.name.text(), field.type});
    }
    return context;
}

const Field* targetOf(const Rule& rule, std::span<const Field> targetFields) {
    static const Field mode{.name = technicalFields().back().name, .type = {.data = DataType::String}};
    return isRecordMode(rule.target) ? &mode : findField(targetFields, rule.target);
}

RoutineSignature signatureBetween(RoutineKind kind, std::span<const Field> source, std::span<const Field> target) {
    return signatureOf(kind, kind == RoutineKind::End ? target : source, kind == RoutineKind::Start ? source : target);
}

RoutineAnalysis analyseRoutine(const Catalog& catalog, const QString& code, RoutineKind kind,
                               std::span<const Field> source, std::span<const Field> target) {
    return analyseRoutine(code, signatureBetween(kind, source, target), providerResolver(catalog));
}

QString labelOf(RoutineKind kind) {
    switch (kind) {
    case RoutineKind::Start: return Tr::tr("Start routine");
    case RoutineKind::End: return Tr::tr("End routine");
    case RoutineKind::Expert: return Tr::tr("Expert routine");
    case RoutineKind::Field: return Tr::tr("Field routine");
    }
    Q_UNREACHABLE();
}

QString routineOf(const Transformation& transformation, RoutineKind kind) {
    const bool isExpert = !transformation.expertRoutine.trimmed().isEmpty();
    const QString& code = kind == RoutineKind::Start ? transformation.startRoutine
                          : kind == RoutineKind::End ? transformation.endRoutine
                                                     : transformation.expertRoutine;
    return isExpert == (kind == RoutineKind::Expert) && !code.trimmed().isEmpty() ? code : QString();
}

std::span<const Rule> rulesOf(const Transformation& transformation) {
    return routineOf(transformation, RoutineKind::Expert).isEmpty() ? transformation.rules : std::span<const Rule>();
}

std::optional<QString> formulaOf(const Rule& rule, std::span<const Field> sourceFields) {
    if (const auto* time = std::get_if<TimeRule>(&rule.logic)) {
        return timeConversionFormula(time->source.text(), time->from, time->to, time->fiscalVariant.text());
    }
    if (const auto* unit = std::get_if<UnitRule>(&rule.logic)) {
        return QString("UNIT_CONVERSION(%1, %2, %3)")
            .arg(unitFormulaOf(unit->source, unit->from, sourceFields), unit->to, fieldInFormula(unit->source.text()));
    }
    const auto* formula = std::get_if<FormulaRule>(&rule.logic);
    return formula != nullptr ? std::optional(formula->formula) : std::nullopt;
}

QString unitFormulaOf(const Name& source, const QString& from, std::span<const Field> sourceFields) {
    const Field* field = findField(sourceFields, source);
    return from.isEmpty() && field != nullptr && !field->unitField.isEmpty() ? fieldInFormula(field->unitField.text())
                                                                             : from;
}

QString dateFormulaOf(const QString& date) {
    return date.trimmed().isEmpty() ? "SYST-DATUM" : date;
}

std::vector<Field> lookupKeysOf(const Object& provider) {
    std::vector<Field> keys;
    for (const Name& name : provider.shape().keyNames()) {
        if (const Field* field = findField(provider.fields(), name);
            field != nullptr && field->id != segment_field::dateTo) {
            keys.push_back(*field);
        }
    }
    return keys;
}

} // namespace tributary
