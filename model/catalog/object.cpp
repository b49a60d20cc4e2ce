#include "model/catalog/object.h"

#include "model/base/variants.h"

namespace tributary {
namespace {

/// For each alternative of Definition, the first of the types that share it.
constexpr std::array typeOfAlternative{ObjectType::InfoArea,
                                       ObjectType::InfoObject,
                                       ObjectType::DataSource,
                                       ObjectType::InfoSource,
                                       ObjectType::Adso,
                                       ObjectType::OpenOdsView,
                                       ObjectType::HanaArtifact,
                                       ObjectType::CompositeProvider,
                                       ObjectType::AggregationLevel,
                                       ObjectType::RestrictedKeyFigure,
                                       ObjectType::Query,
                                       ObjectType::Workbook,
                                       ObjectType::OpenHub,
                                       ObjectType::Transformation,
                                       ObjectType::Dtp,
                                       ObjectType::ProcessChain,
                                       ObjectType::FiscalVariant,
                                       ObjectType::Calendar};
static_assert(typeOfAlternative.size() == std::variant_size_v<Definition>);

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

ObjectType Object::type() const {
    if (const auto* adso = as<Adso>()) {
        return adso->form;
    }
    if (const auto* composite = as<Composite>()) {
        return composite->form;
    }
    const auto* keyFigure = as<ReusableKeyFigure>();
    return keyFigure != nullptr && keyFigure->measure.isFormula ? ObjectType::CalculatedKeyFigure
                                                                : typeOfAlternative.at(definition.index());
}

Definition emptyDefinition(ObjectType type) {
    if (adsoTypes.contains(type)) {
        const bool isCube = type == ObjectType::InfoCube;
        return Adso{.kind = isCube ? AdsoKind::DataMart : AdsoKind::Standard, .changeLog = !isCube, .form = type};
    }
    if (compositeTypes.contains(type)) {
        return Composite{.form = type,
                         .root = {.kind = type == ObjectType::InfoSet ? PartKind::InnerJoin : PartKind::Union}};
    }
    if (keyFigureTypes.contains(type)) {
        return ReusableKeyFigure{.measure = {.isFormula = type == ObjectType::CalculatedKeyFigure}};
    }
    return alternativeAt<Definition>(
        static_cast<std::size_t>(std::ranges::find(typeOfAlternative, type) - typeOfAlternative.begin()));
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
    return uidTypes.contains(type()) ? uid + '|' + codeOf(type()) : reference().text();
}

bool Object::offersDelta() const {
    const auto* adso = as<Adso>();
    const auto* source = as<DataSource>();
    return (adso != nullptr && adso->deltaTable().has_value()) || (source != nullptr && source->hasPattern());
}

} // namespace tributary
