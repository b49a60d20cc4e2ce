#include "model/lineage/lineage_graph.h"

namespace tributary {

ObjectLineage::ObjectLineage(Catalog catalog) : m_catalog(std::move(catalog)) {
    const std::vector<const Object*> objects = m_catalog.objects();
    for (const Object* object : objects) {
        if (isLineageNode(object->type())) {
            m_byObject.emplace(object->id, static_cast<NodeIndex>(m_nodes.size()));
            m_nodes.push_back({.object = object, .reference = object->reference(), .id = object->lineageId()});
        }
    }

    std::vector<Arc> arcs;
    for (const Object* object : objects) {
        const auto* transformation = object->as<Transformation>();
        if (transformation == nullptr) {
            continue;
        }
        const NodeIndex node = m_byObject.at(object->id);
        const Ends ends = m_catalog.endsOf(*transformation);
        const Arc arc{.source = nodeFor(ends.source, transformation->source),
                      .target = nodeFor(ends.target, transformation->target)};
        m_ends.emplace(node, arc);
        arcs.push_back({.source = arc.source, .target = node});
        arcs.push_back({.source = node, .target = arc.target});
    }
    m_kinds.assign(arcs.size(), EdgeKind::Direct);
    m_graph = Digraph(m_nodes.size(), std::move(arcs));
}

NodeIndex ObjectLineage::nodeFor(const Object* object, const Reference& reference) {
    if (const auto node = object != nullptr ? find(object->id) : std::nullopt) {
        return *node;
    }
    const QString id = reference.text();
    const auto known = m_missing.constFind(id.toUpper());
    if (known != m_missing.constEnd()) {
        return *known;
    }
    const auto node = static_cast<NodeIndex>(m_nodes.size());
    m_nodes.push_back({.reference = reference, .id = id});
    // The open ends of two unfinished transformations have nothing in common.
    if (!reference.name.isEmpty()) {
        m_missing.insert(id.toUpper(), node);
    }
    return node;
}

std::optional<NodeIndex> ObjectLineage::find(ObjectId id) const {
    const auto found = m_byObject.find(id);
    return found == m_byObject.end() ? std::nullopt : std::optional(found->second);
}

FieldLineage::FieldLineage(const ObjectLineage& objects) : m_objects(&objects), m_byParent(objects.nodes().size()) {
    std::vector<Arc> arcs;
    for (NodeIndex node = 0; node < objects.nodes().size(); ++node) {
        const Object* object = objects.nodes()[node].object;
        const auto* transformation = object != nullptr ? object->as<Transformation>() : nullptr;
        if (transformation == nullptr) {
            continue;
        }
        const Arc ends = objects.endsOf(node);
        for (const Rule& rule : transformation->rules) {
            const NodeIndex target = nodeFor(ends.target, rule.target);
            const auto connect = [&](NodeIndex source) {
                arcs.push_back({.source = source, .target = target});
                m_edges.push_back({.kind = EdgeKind::Direct, .transformation = node, .rule = &rule});
            };
            const Object* from = objects.nodes()[ends.source].object;
            const std::vector<RuleInput> sources =
                rule.inputs(from != nullptr ? from->fields() : std::span<const Field>());
            for (const RuleInput& source : sources) {
                connect(nodeFor(ends.source, source.field));
            }
            if (sources.empty()) {
                connect(nodeFor(node, Name("RULE" + QString::number(rule.number))));
            }
        }
    }
    m_graph = Digraph(m_nodes.size(), std::move(arcs));
}

NodeIndex FieldLineage::nodeFor(NodeIndex parent, const Name& name) {
    const auto [entry, isNew] = m_byParent[parent].try_emplace(name, static_cast<NodeIndex>(m_nodes.size()));
    if (isNew) {
        // An irregular name keeps its letter case, which a rule may spell differently from the field.
        const Object* object = m_objects->nodes()[parent].object;
        const Field* field = object != nullptr && !name.isRegular() ? findField(object->fields(), name) : nullptr;
        m_nodes.push_back({.parent = parent, .name = field != nullptr ? field->name : name});
    }
    return entry->second;
}

std::optional<NodeIndex> FieldLineage::find(NodeIndex parent, const Name& name) const {
    const auto& fields = m_byParent.at(parent);
    const auto found = fields.find(name);
    return found == fields.end() ? std::nullopt : std::optional(found->second);
}

QString FieldLineage::idOf(NodeIndex node) const {
    const FieldNode& field = m_nodes.at(node);
    return field.name.text() + '|' + m_objects->nodes()[field.parent].id;
}

} // namespace tributary
