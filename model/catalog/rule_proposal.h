// What a rule of each kind starts with: what the rule before it had, and what the fields and the project suggest.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// `before` may be null. Both ends must exist. A routine comes without code.
RuleLogic proposedLogic(RuleKind kind, const Rule* before, const Field& target, const Transformation& transformation,
                        const Catalog& catalog);

/// What a line drawn from that source field means: a conversion keeps its settings and takes the field, fields of
/// different time units get a time conversion, and all else a direct rule. `before` and `target` may be null.
RuleLogic connectedLogic(const Name& field, const Rule* before, const Field* target, const Object& source,
                         const Catalog& catalog);

/// Points the rule at this provider. It keeps the field and the keys that still apply, and proposes the others.
void chooseProvider(LookupRule& rule, const Object& provider, const Field& target, const Object& source,
                    const Catalog& catalog);

/// From the field's InfoObject, its type, or a name such as CALMONTH.
std::optional<TimeUnit> proposedTimeUnit(const Field& field, const Catalog& catalog);

/// ADSOs with the fields of TCURR and of TCURF, under free names.
Object proposedRates(const Catalog& catalog);
Object proposedFactors(const Catalog& catalog);
bool holdsRates(const Object& object);
bool holdsFactors(const Object& object);

} // namespace tributary
