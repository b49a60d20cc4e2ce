// Completion for a line that takes the name of an InfoObject.
#pragma once

#include "model/catalog/catalog.h"

class QLineEdit;

namespace tributary {

/// Offers the catalog's InfoObjects and the standard ones that it lacks, found by any part of name or description.
void completeInfoObjects(QLineEdit& line, const Catalog& catalog, std::optional<InfoObjectKind> only = {});

} // namespace tributary
