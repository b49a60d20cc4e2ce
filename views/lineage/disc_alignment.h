// Graphviz aims at the middle of a card, but lines end at its heading or at a field's row.
// So each transformation slides within its column towards the height of its lines' ends; the cards stay put.
#pragma once

#include "model/lineage/layout.h"
#include "views/lineage/node_item.h"

namespace tributary {

/// The items are those of the excerpt's nodes, already placed. A column through which a long line passes is left alone.
void alignDiscs(const std::vector<NodeItem*>& items, const Excerpt& excerpt, const GraphLayout& layout);

} // namespace tributary
