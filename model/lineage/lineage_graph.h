// Where data comes from and goes to, between objects and between fields, derived from the definitions that run.
// Nodes and edges are numbered in the catalog's stable order, so the same model always gives the same numbers.
#pragma once

#include "model/lineage/digraph.h"
#include "model/lineage/field_links.h"
#include "model/lineage/lineage_fields.h"

#include <QHash>

namespace tributary {

/// An InfoObject without master data is a node only where a transformation names it.
bool isLineageNode(const Object& object);

struct ObjectNode {
    const Object* object = nullptr; ///< Null for an object that is mentioned but missing.
    Reference reference{};
    QString id{};
};

/// A link whose origin has its node.
struct PlacedLink {
    NodeIndex origin = 0;
    FieldLink link{};
};

/// Sources, providers, transformations, key figures, queries and workbooks. InfoAreas and DTPs are not nodes. The
/// segments of master data share their InfoObject's node. What look-ups, conversions and routines read are further
/// sources of a transformation, and master data is a source of a provider whose navigation attributes are read.
class ObjectLineage {
public:
    explicit ObjectLineage(Catalog catalog);

    const Catalog& catalog() const { return m_catalog; }
    const std::vector<ObjectNode>& nodes() const { return m_nodes; }
    const Digraph& graph() const { return m_graph; }
    EdgeKind kindOf(ArcIndex edge) const { return m_kinds.at(edge); }

    std::optional<NodeIndex> find(ObjectId id) const;
    bool isTransformation(NodeIndex node) const { return m_ends.contains(node); }
    /// The source and the target of a transformation's node.
    Arc endsOf(NodeIndex transformation) const { return m_ends.at(transformation); }
    /// The node of a provider that a transformation reads besides its source.
    std::optional<NodeIndex> findRead(const Reference& provider) const;
    /// What leads into the fields of a node, apart from transformations.
    std::span<const PlacedLink> linksInto(NodeIndex node) const;
    /// Its object's fields, then the navigation attributes that are read.
    std::vector<LineageField> fieldsOf(NodeIndex node) const;

private:
    class Arcs;

    NodeIndex nodeFor(const Reference& reference, ObjectTypes types);
    void addTransformation(NodeIndex node, const Transformation& transformation, Arcs& arcs);
    void addReader(NodeIndex node, const Object& object, Arcs& arcs);
    void addLinks(NodeIndex node, std::vector<FieldLink> links, Arcs& arcs);
    void addNavigation(Arcs& arcs);

    Catalog m_catalog; ///< Keeps the nodes' objects alive.
    std::vector<ObjectNode> m_nodes;
    std::map<ObjectId, NodeIndex> m_byObject;
    QHash<QString, NodeIndex> m_missing;
    std::map<NodeIndex, Arc> m_ends;
    std::map<NodeIndex, std::vector<PlacedLink>> m_links;
    std::map<NodeIndex, std::vector<Field>> m_attributes;
    std::vector<EdgeKind> m_kinds;
    Digraph m_graph;
};

/// A field, or a rule that has no source field to start from.
struct FieldNode {
    NodeIndex parent = 0; ///< In the object lineage.
    Name name{};          ///< RULE<n> for a rule.
    bool isRule = false;
};

struct FieldEdge {
    /// In the object lineage: the transformation, or else the object whose field it leads to.
    NodeIndex owner = 0;
    Derivation how{};
};

/// The fields that rules and links connect, also those that their object lacks. It must not outlive the object lineage.
class FieldLineage {
public:
    explicit FieldLineage(const ObjectLineage& objects);

    const std::vector<FieldNode>& nodes() const { return m_nodes; }
    const Digraph& graph() const { return m_graph; }
    const FieldEdge& edge(ArcIndex index) const { return m_edges.at(index); }

    /// Unset for a field that nothing reads or fills.
    std::optional<NodeIndex> find(NodeIndex parent, const Name& name) const;
    /// FIELD|<the parent's id>.
    QString idOf(NodeIndex node) const;

private:
    NodeIndex nodeFor(NodeIndex parent, const Name& name);
    NodeIndex nodeFor(NodeIndex parent, const Rule& rule);
    void addRule(NodeIndex transformation, const Rule& rule, std::span<const Field> sourceFields,
                 std::vector<Arc>& arcs);

    const ObjectLineage* m_objects;
    std::vector<FieldNode> m_nodes;
    std::vector<std::map<Name, NodeIndex>> m_byParent;
    std::vector<FieldEdge> m_edges;
    Digraph m_graph;
};

} // namespace tributary
