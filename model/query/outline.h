// A hierarchy as a list in which each node comes before its children.
#pragma once

#include "model/base/job.h"
#include "model/query/pivot.h"
#include "model/query/source.h"

#include <QHash>

#include <unordered_map>
#include <unordered_set>

namespace tributary::query {

class Outline {
public:
    struct Node {
        QString id{};
        QString label{};                ///< Its name, or its value.
        std::vector<std::string> key{}; ///< None for a text node.
        std::optional<std::uint32_t> parent{};
        std::uint32_t end = 0; ///< The position after its last descendant.
        int level = 0;
    };

    /// Throws Error::Code::NotFound.
    Outline(Database& database, KeyedField field, QString name, const Job& job);

    const std::vector<Node>& nodes() const { return m_nodes; }
    bool hasChildren(std::uint32_t node) const { return m_nodes[node].end > node + 1; }
    /// Where the value hangs.
    std::span<const std::uint32_t> nodesWith(std::span<const Cell> key) const;
    /// Adds the joined keys at and below the nodes of this label, or the node LABEL@ID. Throws Error::Code::NotFound.
    void collectKeys(const QString& reference, std::unordered_set<std::string>& keys) const;
    /// Without its text and its state of expansion.
    Member memberOf(std::uint32_t node) const;

private:
    KeyedField m_field;
    QString m_name;
    std::vector<Node> m_nodes;
    std::unordered_map<std::string, std::vector<std::uint32_t>> m_byKey;
    QHash<QString, int> m_labelCounts;
};

} // namespace tributary::query
