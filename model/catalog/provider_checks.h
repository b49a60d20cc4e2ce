// The checks that the providers which store nothing share.
#pragma once

#include "model/catalog/checker.h"

namespace tributary {

/// Reports a way on which the object being checked reads itself.
void checkCircle(Checker& checker);
/// As Checker::resolveProvider(); it also reports a provider that reporting cannot read.
const Object* resolveReportable(Checker& checker, const Reference& reference);
/// Whether values of the two types can stand for one another, in an assignment or a join.
bool areAlike(const FieldType& one, const FieldType& other);
/// The assignments from `source` into the fields of the object being checked: their types, currencies and units.
void checkAssignments(Checker& checker, const CompositePart& part, const Object& source);
/// The currency or unit that the field's InfoObject prescribes; else empty.
QString fixedUnitOf(const Field& field, const Catalog& catalog);

} // namespace tributary
