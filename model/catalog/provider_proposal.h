// What the window proposes for an object that reads a provider.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// False for an ADSO that has no table for reporting.
bool isReportable(const Object& provider);

/// The fields and keys that an Open ODS view or a HANA artifact can take from its source.
struct OfferedFields {
    std::vector<Field> fields{};
    std::vector<Name> keys{};
};
OfferedFields fieldsOfferedBy(const Object& source);
/// Adds those that the view or the artifact does not show yet. A view without keys takes the keys.
void takeOfferedFields(Object& provider, const OfferedFields& offered);
/// Removes the fields that read what is not on offer.
void keepOfferedFields(Object& provider, const OfferedFields& offered);

/// Sets the semantics, with the text and language fields that they call for.
void changeSemantics(OpenOdsView& view, Semantics semantics);

/// Fills the empty definition of a virtual provider, a query or a key figure from the provider that it reads, and that
/// of a workbook from a query.
void buildOn(Object& object, const Object& source, const Catalog& catalog);

} // namespace tributary
