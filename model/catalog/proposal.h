// What the window proposes for a new object and for a transformation's rules. No proposal breaks the delta rule.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// An object with a free name, or without a name where the ends suggest none. A transformation or a DTP connects the
/// ends, a type with fields takes those of the source, a chain runs the source, which is then a DTP, and anything else
/// reads it; see buildOn().
Object proposedObject(ObjectType type, const Ends& ends, const Catalog& catalog);
/// The fields without what holds only in the source, which may be null.
std::vector<Field> fieldsLike(const Object* source);
InfoObject usualInfoObject(InfoObjectKind kind);

/// The DTPs whose way leads through the transformation.
std::vector<const Object*> dtpsRunning(const Object& transformation, const Catalog& catalog);
/// The InfoSources on each way between the ends, for a DTP's `via`; the first 50 ways, the shortest first.
std::vector<std::vector<Name>> waysBetween(const Ends& ends, const Catalog& catalog);
/// A DTP for the transformation, reaching past the InfoSources at its ends. Unset where one of them leads nowhere.
std::optional<Object> proposedDtpFor(const Transformation& transformation, const Catalog& catalog);

/// Adds direct rules for the target fields that have none and match a source field by name or InfoObject.
/// Returns the fields that match but get no rule, since it would break the delta rule with any update.
std::vector<Name> proposeRules(Object& transformation, const Catalog& catalog);
/// Gives the rules of these fields another update where theirs breaks the delta rule and that one does not.
/// Returns the fields for which there is no such update.
std::vector<Name> proposeUpdates(Object& transformation, std::vector<Name> fields, const Catalog& catalog);

} // namespace tributary
