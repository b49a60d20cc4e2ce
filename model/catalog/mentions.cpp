#include "model/catalog/mentions.h"

namespace tributary {

void FieldRenames::follow(Name& field) const {
    if (const auto found = names.find(field); found != names.end()) {
        field = found->second;
    }
}

FieldRenames Mentions::visitName(Name& name, ObjectType type) {
    Reference reference{.name = name};
    FieldRenames renames = visit(reference, {type});
    name = reference.name;
    return renames;
}

void mentions(Mentions& visitor, Object& object) {
    visitor.visitName(object.infoArea, ObjectType::InfoArea);
    for (Field* field : object.declaredFields()) {
        visitor.visitName(field->infoObject, ObjectType::InfoObject);
    }
    std::visit(
        [&](auto& definition) {
            if constexpr (requires { mentions(visitor, definition); }) {
                mentions(visitor, definition);
            }
        },
        object.definition);
}

} // namespace tributary
