#include "views/query/result_navigation.h"

namespace tributary {
namespace {

void copyLayout(const Query& from, Query& to) {
    to.provider = from.provider;
    to.rows = from.rows;
    to.columns = from.columns;
    to.free = from.free;
    to.keyFiguresInRows = from.keyFiguresInRows;
}

} // namespace

ResultNavigation ResultNavigation::of(const Query& query) {
    ResultNavigation start;
    copyLayout(query, start.layout);
    return start;
}

QueryRun ResultNavigation::runOf(const Query& query) const {
    QueryRun run{.query = query, .filter = filter, .expansions = expansions};
    copyLayout(layout, run.query);
    return run;
}

void ResultNavigation::swapAxes() {
    std::swap(layout.rows, layout.columns);
    layout.keyFiguresInRows = !layout.keyFiguresInRows;
}

void ResultNavigation::toggle(const Name& field, const Member& node) {
    std::set<QString>& toggled = expansions[field].toggled;
    if (!toggled.insert(node.node).second) {
        toggled.erase(node.node);
    }
}

void ResultNavigation::keepOnly(const Member& member) {
    for (const Restriction& kept : member.selection) {
        std::erase_if(filter, [&](const Restriction& each) {
            return each.condition.field == kept.condition.field && !each.condition.exclude;
        });
        filter.push_back(kept);
    }
}

void ResultNavigation::exclude(const Member& member) {
    filter.emplace_back(member.selection.back()).condition.exclude = true;
}

} // namespace tributary
