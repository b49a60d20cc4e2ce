// What a user has done to a result while looking at it. It never reaches the query's definition.
#pragma once

#include "model/query/pivot.h"
#include "model/query/query_run.h"

namespace tributary {

struct ResultNavigation {
    Query layout{}; ///< Only the provider and the axes are set.
    std::vector<Restriction> filter{};
    std::map<Name, Expansion> expansions{};

    /// Where the result of the query starts.
    static ResultNavigation of(const Query& query);
    QueryRun runOf(const Query& query) const;

    void swapAxes();
    void toggle(const Name& field, const Member& node);
    void keepOnly(const Member& member);
    /// For a member without compounding.
    void exclude(const Member& member);

    bool operator==(const ResultNavigation&) const = default;
};

} // namespace tributary
