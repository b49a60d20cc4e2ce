// The texts of any readable field's values: from its InfoObject, or from the Open ODS view it is associated with.
#pragma once

#include "model/catalog/readable.h"
#include "model/providers/texts.h"

namespace tributary {

/// The readable fields whose cells find a text or a hierarchy node for this one: those that hold its compounding, and
/// last the field itself.
std::vector<Name> keyFieldsOf(const Object& provider, const Name& field, const Catalog& catalog);
bool hasTexts(const Object& provider, const Name& field, const Catalog& catalog);

/// Takes a cell for each of keyFieldsOf(). The text is valid until the next call, and empty if there is none.
using FieldTexts = std::function<std::string_view(std::span<const Cell> key)>;
/// Null for a field without texts. The database, such as ProviderScan::database(), must outlive it.
FieldTexts fieldTexts(const ProjectFile& project, Database& database, const Catalog& deployed, const Object& provider,
                      const Name& field, const TextChoice& choice, const Job& job);

} // namespace tributary
