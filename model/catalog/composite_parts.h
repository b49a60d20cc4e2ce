// Walking and editing the parts of a composite, and what providers read.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// The part and all parts inside it, each before its own, from left to right.
std::vector<const CompositePart*> partsOf(const CompositePart& root);
std::vector<CompositePart*> partsOf(CompositePart& root);
/// The composite's fields that the part, or one inside it, assigns.
std::set<Name> assignedBy(const CompositePart& part);
/// Null if this provider part does not assign the field.
const Rule* assignmentOf(const CompositePart& part, const Name& field);

/// The field of its source that a field of an Open ODS view shows.
Name sourceNameOf(const Field& field);
/// An Open ODS view over an object of the project, as the one part of a composite.
CompositePart partOf(const OpenOdsView& view);

/// Renames a field of a composite, an Open ODS view or a HANA artifact, with the mentions in its own definition.
void renameProviderField(Object& provider, std::size_t index, const Name& name);
/// Removes the field and those mentions.
void removeProviderField(Object& provider, std::size_t index);

} // namespace tributary
