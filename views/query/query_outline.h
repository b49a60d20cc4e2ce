// A query as the designer lists it: its areas, each with its elements and their problems.
#pragma once

#include "views/query/design_scope.h"
#include "views/query/element_tree.h"

namespace tributary {

std::vector<ElementLine> outlineLinesOf(const Query& query, const DesignScope& scope,
                                        const std::vector<Problem>& problems);

} // namespace tributary
