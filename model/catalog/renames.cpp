// How dependants follow an object or a field to its new name, and an InfoObject to its new type.
#include "model/catalog/catalog.h"
#include "model/catalog/mentions.h"
#include "model/catalog/readable.h"

namespace tributary {
namespace {

std::map<Name, Name> renamedFields(const Object& before, const Object& after) {
    std::map<FieldId, const Name*> oldNames;
    for (const Field& field : before.fields()) {
        oldNames.emplace(field.id, &field.name);
    }
    std::map<Name, Name> renamed;
    for (const Field& field : after.fields()) {
        const auto old = oldNames.find(field.id);
        // A name that two fields share, before or after, would hand one field's rules to the other.
        if (old != oldNames.end() && *old->second != field.name &&
            std::ranges::count(before.fields(), *old->second, &Field::name) == 1 &&
            std::ranges::count(after.fields(), field.name, &Field::name) == 1) {
            renamed.emplace(*old->second, field.name);
        }
    }
    return renamed;
}

/// Points the mentions of one object at its new name, and hands out the new names of its fields.
class Renaming : public Mentions {
public:
    Renaming(const Catalog& catalog, const Object& before, const Object& after)
        : m_catalog(catalog),
          m_before(before),
          m_to(catalog.referenceTo(after)),
          m_isRenamed(before.reference() != after.reference()) {
        add(before, after);
        for (const Object& segment : segmentsOf(after)) {
            if (const Object* old = catalog.find(segment.id)) {
                add(*old, segment);
            }
        }
    }

    bool changesNames() const { return m_isRenamed || !m_fields.empty(); }

    FieldRenames visit(Reference& reference, ObjectTypes types) override {
        const Object* provider = m_catalog.provider(reference, types);
        if (m_isRenamed && reference.name == m_before.name && m_catalog.resolve(reference, types) == &m_before) {
            reference = reference.segment ? Reference{m_to.name, reference.type, {}, reference.segment} : m_to;
        }
        if (provider == nullptr) {
            return {};
        }
        return {renamesOf(*provider, 0), provider->fields()};
    }

    /// The dependants, and those that see the fields through them: as navigation attributes, or in aggregation levels.
    std::vector<const Object*> followers() const {
        std::vector<const Object*> found = m_catalog.dependants(m_before.id);
        std::set<const Object*> seen(found.begin(), found.end());
        const std::size_t direct = found.size();
        const bool hasAttributes = m_before.as<InfoObject>() != nullptr || m_before.as<OpenOdsView>() != nullptr;
        for (std::size_t next = 0; next < found.size() && !m_fields.empty(); ++next) {
            const ObjectType type = found[next]->type();
            if (type == ObjectType::AggregationLevel ||
                (next < direct && hasAttributes && reportingTypes.contains(type))) {
                std::ranges::copy_if(m_catalog.dependants(found[next]->id), std::back_inserter(found),
                                     [&](const Object* dependant) { return seen.insert(dependant).second; });
            }
        }
        return found;
    }

private:
    FieldRenames ownRenamesOf(ObjectId provider) const {
        const auto found = m_fields.find(provider);
        return {found != m_fields.end() ? found->second : std::map<Name, Name>()};
    }

    std::map<Name, Name> renamesOf(const Object& provider, int depth) const {
        if (m_fields.empty() || depth > CompositePart::maxDepth) {
            return {};
        }
        const auto* level = provider.as<AggregationLevel>();
        const Object* below = level != nullptr ? m_catalog.provider(level->provider, reportingTypes) : nullptr;
        FieldRenames renames =
            below != nullptr ? FieldRenames{renamesOf(*below, depth + 1)} : ownRenamesOf(provider.id);
        for (ReadableField& field : readableFields(provider, m_catalog)) {
            if (field.kind == ReadableField::Kind::Navigation) {
                renames.follow(field.base);
                ownRenamesOf(field.holder).follow(field.attribute);
                if (const Name name = navigationName(field.base, field.attribute); name != field.field.name) {
                    renames.names.emplace(field.field.name, name);
                }
            }
        }
        return renames.names;
    }

    void add(const Object& before, const Object& after) {
        if (auto names = renamedFields(before, after); !names.empty()) {
            m_fields.emplace(before.id, std::move(names));
        }
    }

    const Catalog& m_catalog;
    const Object& m_before;
    Reference m_to;
    bool m_isRenamed;
    std::map<ObjectId, std::map<Name, Name>> m_fields;
};

void adoptInfoObject(Field& field, const InfoObject& infoObject, std::span<const Field> siblings) {
    field.type = infoObject.type;
    field.role = infoObject.kind == InfoObjectKind::KeyFigure ? Role::KeyFigure : Role::Characteristic;
    field.aggregation = infoObject.aggregation;
    const auto unit = std::ranges::find(siblings, infoObject.unit, &Field::infoObject);
    if (field.unitField.isEmpty() && !infoObject.unit.isEmpty() && unit != siblings.end()) {
        field.unitField = unit->name;
    }
}

} // namespace

void Catalog::followInfoObjects(ObjectId changed) {
    std::vector<ObjectId> ids{changed};
    if (get(changed).type() == ObjectType::InfoObject) {
        std::ranges::transform(dependants(changed), std::back_inserter(ids), &Object::id);
    }
    for (const ObjectId id : ids) {
        Object object = get(id);
        const auto* owner = object.as<InfoObject>();
        const std::span<const Field> siblings = owner != nullptr ? owner->attributes : std::as_const(object).fields();
        for (Field* field : object.declaredFields()) {
            if (const Object* found = resolve({.name = field->infoObject}, {ObjectType::InfoObject})) {
                adoptInfoObject(*field, *found->as<InfoObject>(), siblings);
            }
        }
        if (object != get(id)) {
            put(std::move(object));
        }
    }
}

const Object& Catalog::putAndFollowRenames(Object object) {
    std::vector<Object> followers;
    if (const Object* before = find(object.id)) {
        Renaming renaming(*this, *before, object);
        for (const Object* dependant : renaming.changesNames() ? renaming.followers() : decltype(objects())()) {
            mentions(renaming, dependant == before ? object : followers.emplace_back(*dependant));
        }
    }
    for (Object& follower : followers) {
        put(std::move(follower));
    }
    const ObjectId id = put(std::move(object)).id;
    followInfoObjects(id);
    return get(id);
}

void Catalog::takeAndFollowRenames(const Catalog& other, std::span<const ObjectId> ids) {
    for (const ObjectId id : ids) {
        if (const Object* object = other.find(id); object != nullptr && find(id) != nullptr) {
            putAndFollowRenames(*object);
        }
    }
    // The objects taken speak of the new names already, so what they followed above is undone.
    for (const ObjectId id : ids) {
        takeFrom(other, id);
    }
    for (const ObjectId id : ids) {
        if (find(id) != nullptr) {
            followInfoObjects(id);
        }
    }
}

} // namespace tributary
