// The checks of one rule, and of one routine.
#pragma once

#include "model/catalog/checker.h"
#include "model/routine/routine.h"

namespace tributary {

void checkRule(Checker& checker, const Rule& rule, const Field& target, const Object& source);
RoutineAnalysis checkRoutine(Checker& checker, const QString& code, RoutineKind kind, std::span<const Field> source,
                             std::span<const Field> target);

} // namespace tributary
