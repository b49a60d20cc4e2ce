#include "model/lineage/lineage_graph.h"

#include "model/catalog/mentions.h"

namespace tributary {
namespace {

/// The providers that a transformation reads besides its source.
class ProvidersRead : public Mentions {
public:
    explicit ProvidersRead(const Transformation& transformation) {
        Transformation code{.expertRoutine = transformation.expertRoutine};
        if (transformation.expertRoutine.isEmpty()) {
            code.startRoutine = transformation.startRoutine;
            code.endRoutine = transformation.endRoutine;
            for (const Rule& rule : transformation.rules) {
                if (const auto* lookup = std::get_if<LookupRule>(&rule.logic)) {
                    add(lookup->provider, EdgeKind::Direct);
                } else if (const auto* conversion = std::get_if<CurrencyRule>(&rule.logic)) {
                    add(conversion->rates, EdgeKind::Direct);
                    add(conversion->factors, EdgeKind::Direct);
                } else if (rule.kind() == RuleKind::Routine) {
                    code.rules.push_back(rule);
                }
            }
        }
        mentions(*this, code);
    }

    FieldRenames visit(Reference& reference, ObjectTypes /*types*/) final {
        add(reference, EdgeKind::Inferred);
        return {};
    }

    std::vector<std::pair<Reference, EdgeKind>> found;

private:
    void add(const Reference& reference, EdgeKind kind) {
        if (!reference.name.isEmpty()) {
            found.emplace_back(reference, kind);
        }
    }
};

} // namespace

bool isLineageNode(const Object& object) {
    if (const auto* infoObject = object.as<InfoObject>()) {
        return infoObject->mainSegment().has_value();
    }
    const ObjectType type = object.type();
    return sourceTypes.contains(type) || targetTypes.contains(type) || type == ObjectType::Transformation;
}

Adso shapeInLineage(const Object& object) {
    Adso shape = object.shape();
    for (const Object& segment : segmentsOf(object)) {
        for (const Field& field : segment.fields()) {
            if (findField(shape.fields, field.name) == nullptr) {
                shape.fields.push_back(field);
            }
        }
    }
    if (const auto* infoObject = object.as<InfoObject>()) {
        std::ranges::transform(infoObject->compounding, std::back_inserter(shape.keys), &Field::name);
        shape.keys.push_back(object.name);
    }
    return shape;
}

ObjectLineage::ObjectLineage(Catalog catalog) : m_catalog(std::move(catalog)) {
    const std::vector<const Object*> objects = m_catalog.objects();
    for (const Object* object : objects) {
        if (isLineageNode(*object)) {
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
        const Arc ends{.source = nodeFor(transformation->source, sourceTypes),
                       .target = nodeFor(transformation->target, targetTypes)};
        m_ends.emplace(node, ends);
        arcs.push_back({.source = ends.source, .target = node});
        arcs.push_back({.source = node, .target = ends.target});
        m_kinds.resize(arcs.size(), EdgeKind::Direct);
        std::set<NodeIndex> sources{ends.source};
        for (const auto& [provider, kind] : ProvidersRead(*transformation).found) {
            if (const NodeIndex source = nodeFor(provider, providerTypes); sources.insert(source).second) {
                arcs.push_back({.source = source, .target = node});
                m_kinds.push_back(kind);
            }
        }
    }
    m_graph = Digraph(m_nodes.size(), std::move(arcs));
}

NodeIndex ObjectLineage::nodeFor(const Reference& reference, ObjectTypes types) {
    if (const Object* object = m_catalog.resolve(reference, types)) {
        const auto [entry, isNew] = m_byObject.emplace(object->id, static_cast<NodeIndex>(m_nodes.size()));
        if (isNew) {
            m_nodes.push_back({.object = object, .reference = object->reference(), .id = object->lineageId()});
        }
        return entry->second;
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
    const auto found = m_byObject.find(ownerOf(id));
    return found == m_byObject.end() ? std::nullopt : std::optional(found->second);
}

std::optional<NodeIndex> ObjectLineage::findRead(const Reference& provider) const {
    if (const Object* object = m_catalog.resolve(provider, providerTypes)) {
        return find(object->id);
    }
    const auto missing = m_missing.constFind(provider.text().toUpper());
    return missing == m_missing.constEnd() ? std::nullopt : std::optional(*missing);
}

FieldLineage::FieldLineage(const ObjectLineage& objects) : m_objects(&objects), m_byParent(objects.nodes().size()) {
    std::vector<Arc> arcs;
    for (NodeIndex node = 0; node < objects.nodes().size(); ++node) {
        const Object* object = objects.nodes()[node].object;
        const auto* transformation = object != nullptr ? object->as<Transformation>() : nullptr;
        // An expert routine runs instead of the rules.
        if (transformation == nullptr || !transformation->expertRoutine.isEmpty()) {
            continue;
        }
        const Object* source = objects.catalog().provider(transformation->source, sourceTypes);
        for (const Rule& rule : transformation->rules) {
            addRule(node, rule, source != nullptr ? source->fields() : std::span<const Field>(), arcs);
        }
    }
    m_graph = Digraph(m_nodes.size(), std::move(arcs));
}

void FieldLineage::addRule(NodeIndex transformation, const Rule& rule, std::span<const Field> sourceFields,
                           std::vector<Arc>& arcs) {
    if (rule.kind() == RuleKind::NoUpdate) {
        return;
    }
    const Arc ends = m_objects->endsOf(transformation);
    const NodeIndex target = nodeFor(ends.target, rule.target);
    const std::size_t before = arcs.size();
    const auto connect = [&](NodeIndex parent, const Name& field, bool flows) {
        arcs.push_back({.source = nodeFor(parent, field), .target = target});
        m_edges.push_back(
            {.kind = flows ? EdgeKind::Direct : EdgeKind::Indirect, .transformation = transformation, .rule = &rule});
    };
    for (const RuleInput& input : rule.inputs(sourceFields)) {
        connect(ends.source, input.field, input.flows);
    }
    const auto* lookup = std::get_if<LookupRule>(&rule.logic);
    if (const auto provider = lookup != nullptr ? m_objects->findRead(lookup->provider) : std::nullopt) {
        connect(*provider, lookup->field, true);
        for (const LookupKey& key : lookup->keys) {
            if (key.field != lookup->field) {
                connect(*provider, key.field, false);
            }
        }
    }
    if (arcs.size() == before) {
        connect(transformation, Name("RULE" + QString::number(rule.number)), true);
    }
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
