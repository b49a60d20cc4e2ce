// What a user asks of a query: its definition, and the choices made while looking at its result.
#pragma once

#include "model/catalog/object.h"

#include <QDate>

#include <set>

namespace tributary {

/// Which nodes of a hierarchy show their children.
struct Expansion {
    int levels = 1;              ///< Nodes above this level are open, so 0 shows only the roots,
    std::set<QString> toggled{}; ///< and for these, by Member::node, the opposite holds.

    bool operator==(const Expansion&) const = default;
};

/// Each as Condition::parse() reads it. A variable that is not listed has its defaults; an empty list is no value.
using VariableValues = std::map<Name, QStringList>;

struct QueryRun {
    /// A draft or a deployed version, with its characteristics wherever the user has moved them. Any characteristic of
    /// the provider may be on an axis.
    Query query{};
    Name name{}; ///< For messages.
    /// Records must pass this as well as the query's filter. Here and there, # stands for the initial value.
    std::vector<Restriction> filter{};
    VariableValues variables{};
    std::optional<Language> language{};     ///< Unset: the project's first.
    std::map<Name, Expansion> expansions{}; ///< By characteristic.
    /// Drafts of restricted and calculated key figures. All other objects count as they are deployed.
    std::vector<Object> drafts{};
    QDate today = QDate::currentDate();

    /// Opens every node of the hierarchies on the axes.
    void expandAll() {
        for (const auto* axis : {&query.rows, &query.columns}) {
            for (const QueryCharacteristic& characteristic : *axis) {
                expansions[characteristic.field] = {.levels = std::numeric_limits<int>::max()};
            }
        }
    }
    bool operator==(const QueryRun&) const = default;
};

} // namespace tributary
