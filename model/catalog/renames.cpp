// How dependants follow an object or a field to its new name.
#include "model/catalog/catalog.h"

namespace tributary {
namespace {

struct Renames {
    ObjectId id;
    Reference to;
    std::map<Name, Name> fields;

    void follow(Name& field) const {
        if (const auto found = fields.find(field); found != fields.end()) {
            field = found->second;
        }
    }
};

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

template <typename Link>
void followEnds(Link& link, const Ends& ends, const Renames& renames, bool renamed) {
    const bool isSource = ends.source != nullptr && ends.source->id == renames.id;
    const bool isTarget = ends.target != nullptr && ends.target->id == renames.id;
    if (renamed) {
        link.source = isSource ? renames.to : link.source;
        link.target = isTarget ? renames.to : link.target;
    }
    if constexpr (requires { link.rules; }) {
        for (Rule& rule : link.rules) {
            if (isTarget) {
                renames.follow(rule.target);
            }
            if (auto* direct = std::get_if<DirectRule>(&rule.logic); direct != nullptr && isSource) {
                renames.follow(direct->source);
            }
        }
    }
}

} // namespace

const Object& Catalog::putAndFollowRenames(Object object) {
    const Object* before = find(object.id);
    if (before == nullptr) {
        return put(std::move(object));
    }
    const Renames renames{.id = object.id, .to = referenceTo(object), .fields = renamedFields(*before, object)};
    const bool renamed = before->reference() != object.reference();
    std::vector<Object> followers;
    for (const Object* dependant : renamed || !renames.fields.empty() ? dependants(object.id) : decltype(objects())()) {
        Object& follower = followers.emplace_back(*dependant);
        if (infoAreaOf(follower) == before) {
            follower.infoArea = object.name;
        }
        std::visit(
            [&](auto& definition) {
                if constexpr (requires { endsOf(definition); }) {
                    followEnds(definition, endsOf(definition), renames, renamed);
                } else if constexpr (requires { definition.parent; }) {
                    definition.parent = definition.parent == before->name ? object.name : definition.parent;
                }
            },
            follower.definition);
    }
    for (Object& follower : followers) {
        put(std::move(follower));
    }
    return put(std::move(object));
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
}

} // namespace tributary
