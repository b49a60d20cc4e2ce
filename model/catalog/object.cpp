#include "model/catalog/object.h"

#include "model/base/variants.h"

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

Definition emptyDefinition(ObjectType type) {
    return alternativeAt<Definition>(static_cast<std::size_t>(type));
}

Reference Object::reference() const {
    if (segmentOf(id)) {
        return Reference::parse(name.text());
    }
    const auto* source = as<DataSource>();
    return {.name = name, .type = type(), .logicalSystem = source != nullptr ? source->logicalSystem : Name()};
}

std::vector<Field*> Object::declaredFields() {
    auto* infoObject = as<InfoObject>();
    std::vector<Field*> all;
    for (const std::span<Field> list : {infoObject != nullptr ? infoObject->compounding : fields(),
                                        infoObject != nullptr ? infoObject->attributes : std::span<Field>()}) {
        for (Field& field : list) {
            all.push_back(&field);
        }
    }
    return all;
}

Adso Object::shape() const {
    if (const auto* adso = as<Adso>()) {
        return *adso;
    }
    return {.kind = AdsoKind::StagingInbound, .fields = {fields().begin(), fields().end()}, .changeLog = false};
}

std::vector<Object> Object::stores() const {
    if (type() == ObjectType::InfoObject) {
        return segmentsOf(*this);
    }
    return dtpTargetTypes.contains(type()) ? std::vector{*this} : std::vector<Object>();
}

QString Object::lineageId() const {
    return type() == ObjectType::Transformation ? uid + '|' + codeOf(type()) : reference().text();
}

bool Object::offersDelta() const {
    const auto* adso = as<Adso>();
    const auto* source = as<DataSource>();
    return (adso != nullptr && adso->deltaTable().has_value()) || (source != nullptr && source->hasPattern());
}

} // namespace tributary
