// A characteristic's hierarchies as trees.
#pragma once

#include "model/base/job.h"
#include "model/catalog/identity.h"

#include <string>

namespace tributary {

class Database;

struct HierarchyNode {
    QString id{};
    QString name{};
    std::vector<std::string> key{}; ///< The cells of the compounding and the value; none for a text node.
    std::optional<std::size_t> parent{};
    std::vector<std::size_t> children{};

    bool operator==(const HierarchyNode&) const = default;
};

/// Nodes, and so siblings, are in the order of their ids, numbers by their value.
struct Hierarchy {
    std::vector<HierarchyNode> nodes{};
    std::vector<std::size_t> roots{}; ///< Also the nodes whose parent was deleted selectively.

    bool operator==(const Hierarchy&) const = default;
};

/// The InfoObject is deployed and has hierarchies, here and below.
QStringList hierarchyNames(Database& database, ObjectId infoObject);
/// Throws Error::Code::NotFound if no hierarchy has that name.
Hierarchy readHierarchy(Database& database, ObjectId infoObject, const QString& name, const Job& job);

} // namespace tributary
