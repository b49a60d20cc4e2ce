#include "model/lineage/lineage_graph.h"

#include "model/catalog/mentions.h"

namespace tributary {
namespace {

/// The objects that a definition reads.
class Sources : public Mentions {
public:
    struct Source {
        LinkOrigin origin;
        EdgeKind kind;
    };

    /// Those besides its source.
    explicit Sources(const Transformation& transformation) {
        Transformation code{.expertRoutine = transformation.expertRoutine};
        if (transformation.expertRoutine.isEmpty()) {
            code.startRoutine = transformation.startRoutine;
            code.endRoutine = transformation.endRoutine;
            for (const Rule& rule : transformation.rules) {
                if (const auto* lookup = std::get_if<LookupRule>(&rule.logic)) {
                    add({lookup->provider, providerTypes});
                } else if (const auto* conversion = std::get_if<CurrencyRule>(&rule.logic)) {
                    add({conversion->rates, providerTypes});
                    add({conversion->factors, providerTypes});
                } else if (rule.kind() == RuleKind::Routine) {
                    code.rules.push_back(rule);
                }
            }
        }
        m_kind = EdgeKind::Inferred;
        mentions(*this, code);
    }

    /// Without reusable key figures: whether a name means one depends on its scope, which only the links know.
    explicit Sources(Definition definition) {
        auto* artifact = std::get_if<HanaArtifact>(&definition);
        QString code = artifact != nullptr ? std::exchange(artifact->sql, {}) : QString();
        std::visit(
            [this](auto& reader) {
                if constexpr (requires { mentions(*this, reader); }) {
                    mentions(*this, reader);
                }
            },
            definition);
        m_kind = EdgeKind::Inferred;
        mentionsInCode(*this, code, {});
    }

    FieldRenames visit(Reference& reference, ObjectTypes types) final {
        if (types.contains(ObjectType::Adso) || types.contains(ObjectType::Query) || reference.segment) {
            add({reference, types});
        }
        return {};
    }

    std::vector<Source> found;

private:
    void add(const LinkOrigin& origin) {
        if (!origin.reference.name.isEmpty()) {
            found.push_back({origin, m_kind});
        }
    }

    EdgeKind m_kind = EdgeKind::Direct;
};

constexpr ObjectTypes readerTypes =
    virtualTypes | keyFigureTypes | ObjectTypes{ObjectType::Query, ObjectType::Workbook};

} // namespace

/// One arc between two nodes, of the surest kind that anything gives it.
class ObjectLineage::Arcs {
public:
    void add(Arc arc, EdgeKind kind) {
        const auto [entry, isNew] = m_numbers.try_emplace({arc.source, arc.target}, list.size());
        if (isNew) {
            list.push_back(arc);
            kinds.push_back(kind);
        }
        kinds[entry->second] = std::min(kinds[entry->second], kind);
    }

    std::vector<Arc> list;
    std::vector<EdgeKind> kinds;

private:
    std::map<std::pair<NodeIndex, NodeIndex>, std::size_t> m_numbers;
};

bool isLineageNode(const Object& object) {
    if (const auto* infoObject = object.as<InfoObject>()) {
        return infoObject->mainSegment().has_value();
    }
    return (sourceTypes | targetTypes | readerTypes | ObjectTypes{ObjectType::Transformation}).contains(object.type());
}

ObjectLineage::ObjectLineage(Catalog catalog) : m_catalog(std::move(catalog)) {
    const std::vector<const Object*> objects = m_catalog.objects();
    for (const Object* object : objects) {
        if (isLineageNode(*object)) {
            m_byObject.emplace(object->id, static_cast<NodeIndex>(m_nodes.size()));
            m_nodes.push_back({.object = object, .reference = object->reference(), .id = object->lineageId()});
        }
    }

    Arcs arcs;
    for (const Object* object : objects) {
        if (const auto* transformation = object->as<Transformation>()) {
            addTransformation(m_byObject.at(object->id), *transformation, arcs);
        } else if (readerTypes.contains(object->type())) {
            addReader(m_byObject.at(object->id), *object, arcs);
        }
    }
    addNavigation(arcs);
    m_kinds = std::move(arcs.kinds);
    m_graph = Digraph(m_nodes.size(), std::move(arcs.list));
}

void ObjectLineage::addTransformation(NodeIndex node, const Transformation& transformation, Arcs& arcs) {
    const Arc ends{.source = nodeFor(transformation.source, sourceTypes),
                   .target = nodeFor(transformation.target, targetTypes)};
    m_ends.emplace(node, ends);
    arcs.add({.source = ends.source, .target = node}, EdgeKind::Direct);
    arcs.add({.source = node, .target = ends.target}, EdgeKind::Direct);
    for (const auto& [origin, kind] : Sources(transformation).found) {
        arcs.add({.source = nodeFor(origin.reference, origin.types), .target = node}, kind);
    }
}

void ObjectLineage::addReader(NodeIndex node, const Object& object, Arcs& arcs) {
    for (const auto& [origin, kind] : Sources(object.definition).found) {
        arcs.add({.source = nodeFor(origin.reference, origin.types), .target = node}, kind);
    }
    if (const auto* view = object.as<OpenOdsView>()) {
        for (const Association& association : view->associations) {
            const Object* master =
                m_catalog.resolve(association.object, {ObjectType::InfoObject, ObjectType::OpenOdsView});
            if (master != nullptr && master != &object && isLineageNode(*master)) {
                arcs.add({.source = m_byObject.at(master->id), .target = node}, EdgeKind::Indirect);
            }
        }
    }
    addLinks(node, tributary::linksInto(object, m_catalog), arcs);
}

void ObjectLineage::addLinks(NodeIndex node, std::vector<FieldLink> links, Arcs& arcs) {
    for (FieldLink& link : links) {
        const NodeIndex origin = link.origin ? nodeFor(link.origin->reference, link.origin->types) : node;
        if (origin != node) {
            arcs.add({.source = origin, .target = node}, link.how.kind);
        }
        m_links[node].push_back({origin, std::move(link)});
    }
}

void ObjectLineage::addNavigation(Arcs& arcs) {
    // By the reference too, since each segment of an InfoObject has attributes of its own.
    std::map<std::pair<NodeIndex, QString>, std::set<Name>> read;
    for (const auto& [node, links] : m_links) {
        for (const auto& [origin, link] : links) {
            if (link.origin && link.source.text().contains("__")) {
                read[{origin, link.origin->reference.text()}].insert(link.source);
            }
        }
    }
    for (const auto& [provider, names] : read) {
        const std::vector<ReadableField> fields = readableFieldsAt(Reference::parse(provider.second), m_catalog);
        std::vector<Field>& attributes = m_attributes[provider.first];
        for (const Name& name : names) {
            std::vector<FieldLink> links = linksIntoAttribute(fields, name, m_catalog);
            if (!links.empty() && !indexOf(attributes, name)) {
                attributes.push_back(findReadable(fields, name)->field);
                addLinks(provider.first, std::move(links), arcs);
            }
        }
    }
}

std::span<const PlacedLink> ObjectLineage::linksInto(NodeIndex node) const {
    const auto found = m_links.find(node);
    return found != m_links.end() ? found->second : std::span<const PlacedLink>();
}

std::vector<LineageField> ObjectLineage::fieldsOf(NodeIndex node) const {
    const Object* object = m_nodes.at(node).object;
    std::vector<LineageField> fields =
        object != nullptr ? lineageFieldsOf(*object, m_catalog) : std::vector<LineageField>();
    if (const auto found = m_attributes.find(node); found != m_attributes.end()) {
        for (const Field& attribute : found->second) {
            fields.push_back({attribute});
        }
    }
    return fields;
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
        for (const auto& [origin, link] : objects.linksInto(node)) {
            const bool startsAtRule = link.source.isEmpty() && link.how.rule != nullptr;
            arcs.push_back({.source = startsAtRule ? nodeFor(node, *link.how.rule) : nodeFor(origin, link.source),
                            .target = nodeFor(node, link.target)});
            m_edges.push_back({.owner = node, .how = link.how});
        }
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
    const auto connect = [&](NodeIndex source, bool flows) {
        arcs.push_back({.source = source, .target = target});
        m_edges.push_back(
            {.owner = transformation, .how = {.kind = flows ? EdgeKind::Direct : EdgeKind::Indirect, .rule = &rule}});
    };
    for (const RuleInput& input : rule.inputs(sourceFields)) {
        connect(nodeFor(ends.source, input.field), input.flows);
    }
    const auto* lookup = std::get_if<LookupRule>(&rule.logic);
    if (const auto provider = lookup != nullptr ? m_objects->findRead(lookup->provider) : std::nullopt) {
        connect(nodeFor(*provider, lookup->field), true);
        for (const LookupKey& key : lookup->keys) {
            if (key.field != lookup->field) {
                connect(nodeFor(*provider, key.field), false);
            }
        }
    }
    if (arcs.size() == before) {
        connect(nodeFor(transformation, rule), true);
    }
}

NodeIndex FieldLineage::nodeFor(NodeIndex parent, const Rule& rule) {
    // It is not listed by its name, which a field of a composite may have too.
    m_nodes.push_back({.parent = parent, .name = Name("RULE" + QString::number(rule.number)), .isRule = true});
    return static_cast<NodeIndex>(m_nodes.size() - 1);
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
