// What the formulas and routines of a transformation see, for checking, editing and running them alike.
#pragma once

#include "model/catalog/catalog.h"
#include "model/formula/formula.h"
#include "model/routine/routine.h"

namespace tributary {

/// `catalog` must outlive the context.
FormulaContext formulaContext(const Catalog& catalog, std::span<const Field> fields, const FieldType& target);
/// The field that a rule fills. For RECORDMODE it is a text of any length; null if the target has no such field.
const Field* targetOf(const Rule& rule, std::span<const Field> targetFields);

/// For a field routine, `target` is the rule's field alone.
RoutineSignature signatureBetween(RoutineKind kind, std::span<const Field> source, std::span<const Field> target);
RoutineAnalysis analyseRoutine(const Catalog& catalog, const QString& code, RoutineKind kind,
                               std::span<const Field> source, std::span<const Field> target);
QString labelOf(RoutineKind kind);

/// The start, end or expert routine, if it runs; else empty.
QString routineOf(const Transformation& transformation, RoutineKind kind);
/// The rules that run: none beside an expert routine.
std::span<const Rule> rulesOf(const Transformation& transformation);

/// A formula rule's text, or the formula that a time or unit conversion stands for.
/// Unset for other rules, and for a conversion that is impossible.
std::optional<QString> formulaOf(const Rule& rule, std::span<const Field> sourceFields);
/// The formula that gives the currency or unit of a conversion's source field: `from`, or else its unit field.
QString unitFormulaOf(const Name& source, const QString& from, std::span<const Field> sourceFields);
/// The formula, or today where it is empty.
QString dateFormulaOf(const QString& date);

/// The fields that a look-up gives values for: the provider's key, without the end of a validity.
std::vector<Field> lookupKeysOf(const Object& provider);

} // namespace tributary
