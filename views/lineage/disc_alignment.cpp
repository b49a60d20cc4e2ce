#include "views/lineage/disc_alignment.h"

#include "views/lineage/link_item.h"

#include <numeric>

namespace tributary {
namespace {

/// For each transformation, the mean height at which its lines meet the cards: the traced lines, if it has any.
std::map<NodeIndex, double> wantedHeights(const std::vector<NodeItem*>& items, const Excerpt& excerpt) {
    std::map<NodeIndex, std::vector<double>> heights;
    const auto note = [&](const Arc& arc, const Name& field, bool traced) {
        const Direction side =
            items[arc.target]->objectType() == ObjectType::Transformation ? Direction::Downstream : Direction::Upstream;
        const NodeIndex disc = arc.end(side);
        if (items[disc]->objectType() == ObjectType::Transformation && traced == excerpt.nodes[disc].isTraced()) {
            heights[disc].push_back(items[disc == arc.source ? arc.target : arc.source]->port(side, field).y());
        }
    };
    for (const Arc& arc : excerpt.arcs) {
        note(arc, {}, false);
    }
    for (const Excerpt::Step& step : excerpt.steps) {
        note(step.ends, step.from.isEmpty() ? step.to : step.from, true);
    }
    std::map<NodeIndex, double> means;
    for (const auto& [disc, all] : heights) {
        means[disc] = std::reduce(all.begin(), all.end()) / static_cast<double>(all.size());
    }
    return means;
}

/// Items that would overlap form a stack around the mean of their wishes.
void stackAround(const std::multimap<double, NodeItem*>& byHeight) {
    struct Stack {
        double top = 0;
        double count = 1;
    };
    const double pitch = byHeight.begin()->second->size().height() + 20;
    std::vector<Stack> stacks;
    for (const auto& [height, item] : byHeight) {
        Stack next{.top = height};
        while (!stacks.empty() && stacks.back().top + (stacks.back().count * pitch) > next.top) {
            const Stack above = stacks.back();
            const double count = above.count + next.count;
            next = {.top = ((above.top * above.count) + ((next.top - (above.count * pitch)) * next.count)) / count,
                    .count = count};
            stacks.pop_back();
        }
        stacks.push_back(next);
    }
    auto entry = byHeight.begin();
    for (const Stack& stack : stacks) {
        for (int index = 0; index < stack.count; ++index, ++entry) {
            entry->second->setY(stack.top + (index * pitch) - (entry->second->size().height() / 2));
        }
    }
}

} // namespace

void alignDiscs(const std::vector<NodeItem*>& items, const Excerpt& excerpt, const GraphLayout& layout) {
    const std::map<NodeIndex, double> wanted = wantedHeights(items, excerpt);
    std::map<int, std::multimap<double, NodeItem*>> columns;
    for (const auto& [disc, height] : wanted) {
        columns[qRound(layout.boxes[disc].center().x())].emplace(height, items[disc]);
    }
    for (const auto& [middle, discs] : columns) {
        const auto isInColumn = [x = middle](const QRectF& box) { return box.left() < x && x < box.right(); };
        const auto isInTheWay = [x = middle](const Route& route) {
            const auto [left, right] = std::ranges::minmax(route, {}, &QPointF::x);
            return !joinsNeighbours(route) && left.x() - neighbourDistance < x && x < right.x() + neighbourDistance;
        };
        if (std::ranges::count_if(layout.boxes, isInColumn) == std::ssize(discs) &&
            std::ranges::none_of(layout.routes, isInTheWay)) {
            stackAround(discs);
        }
    }
}

} // namespace tributary
