#include "model/catalog/object.h"

namespace tributary {
namespace {

template <typename Span, typename Variant>
Span fieldsIn(Variant& definition) {
    return std::visit(
        [](auto& alternative) -> Span {
            if constexpr (requires { alternative.fields; }) {
                return alternative.fields;
            } else {
                return {};
            }
        },
        definition);
}

} // namespace

std::span<const Field> Object::fields() const {
    return fieldsIn<std::span<const Field>>(definition);
}

std::span<Field> Object::fields() {
    return fieldsIn<std::span<Field>>(definition);
}

Reference Object::reference() const {
    const auto* source = as<DataSource>();
    return {.name = name, .type = type(), .logicalSystem = source != nullptr ? source->logicalSystem : Name()};
}

std::vector<Reference> Object::references() const {
    std::vector<Reference> all{{.name = infoArea, .type = ObjectType::InfoArea}};
    std::visit(
        [&](const auto& alternative) {
            if constexpr (requires { alternative.source; }) {
                all.push_back(alternative.source);
                all.push_back(alternative.target);
            } else if constexpr (requires { alternative.parent; }) {
                all.push_back({.name = alternative.parent, .type = ObjectType::InfoArea});
            }
        },
        definition);
    std::erase_if(all, [](const Reference& reference) { return reference.name.isEmpty(); });
    return all;
}

QString Object::lineageId() const {
    return type() == ObjectType::Transformation ? uid + '|' + codeOf(type()) : reference().text();
}

bool Object::offersDelta() const {
    const auto* adso = as<Adso>();
    return adso != nullptr && adso->deltaTable().has_value();
}

} // namespace tributary
