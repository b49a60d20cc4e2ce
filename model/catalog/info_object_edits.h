// Edits around InfoObjects that change more than one field or object.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// Catalog::putAndFollowRenames() for an edited object. Where a field names another InfoObject than before, it is
/// joined by the fields for that InfoObject's compounding and unit. A standard InfoObject that is missing is added,
/// and a field that is still called FIELD<n> takes the InfoObject's name.
void putWithCompanions(Catalog& catalog, Object object);

/// Gives each of the owner's plain fields an InfoObject like it: one of its name and type if there is one, else a new
/// one. A key figure takes its unit field along.
void makeInfoObjects(Catalog& catalog, ObjectId owner, std::span<const FieldId> fields);

/// The fields of an object that has any, or the attributes of an InfoObject.
std::vector<Field>& fieldsOf(Object& object);
std::span<const Field> fieldsOf(const Object& object);

/// Sets the kind, with a type that suits it, and resets what the kind cannot have.
void changeKind(InfoObject& infoObject, InfoObjectKind kind);

} // namespace tributary
