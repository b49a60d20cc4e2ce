#include "views/query/design_scope.h"

#include "views/common/icons.h"
#include "views/editors/controls.h"

namespace tributary {

QIcon iconOf(Offer::Kind kind) {
    switch (kind) {
    case Offer::Kind::Characteristic: return iconOf(ObjectType::InfoObject);
    case Offer::Kind::Navigation: return iconOf(Icon::Link);
    case Offer::Kind::KeyFigure: return iconOf(ObjectType::Query);
    case Offer::Kind::Restricted: return iconOf(ObjectType::RestrictedKeyFigure);
    case Offer::Kind::Calculated: return iconOf(ObjectType::CalculatedKeyFigure);
    }
    return {};
}

DesignScope::DesignScope(Document& document, Reference provider, ObjectId self)
    : m_document(&document), m_provider(std::move(provider)) {
    const Catalog& catalog = document.working();
    const Object* object = catalog.provider(m_provider, reportingTypes);
    if (object == nullptr) {
        return;
    }
    m_providerId = ownerOf(object->id);
    m_fields = readableFields(*object, catalog);
    for (const ReadableField& each : m_fields) {
        const bool navigates = each.kind == ReadableField::Kind::Navigation;
        m_offers.push_back({.name = each.field.name,
                            .title = descriptionBesideName(document, each.field),
                            .kind = each.field.isKeyFigure() ? Offer::Kind::KeyFigure
                                    : navigates              ? Offer::Kind::Navigation
                                                             : Offer::Kind::Characteristic});
    }
    for (const Object* user : catalog.dependants(m_providerId)) {
        const auto* reusable = user->as<ReusableKeyFigure>();
        if (reusable != nullptr && user->id != self && catalog.provider(reusable->provider, reportingTypes) == object) {
            m_offers.push_back(
                {.name = user->name,
                 .title = document.textOf(user->descriptions),
                 .kind = reusable->measure.isFormula ? Offer::Kind::Calculated : Offer::Kind::Restricted});
        }
    }
}

const Offer* DesignScope::offer(const Name& name) const {
    const auto found = std::ranges::find(m_offers, name, &Offer::name);
    return found == m_offers.end() ? nullptr : &*found;
}

Field DesignScope::field(const Name& name) const {
    const auto found =
        std::ranges::find_if(m_fields, [&](const ReadableField& each) { return each.field.name == name; });
    return found == m_fields.end() ? Field{.name = name, .type = {.data = DataType::String}} : found->field;
}

QString DesignScope::titleOf(const Name& name) const {
    const Offer* found = offer(name);
    return found == nullptr || found->title.isEmpty() ? name.text() : found->title;
}

std::vector<Name> DesignScope::characteristics() const {
    std::vector<Name> names;
    for (const Offer& each : m_offers) {
        if (!each.isKeyFigure()) {
            names.push_back(each.name);
        }
    }
    return names;
}

std::vector<Variable> DesignScope::knownVariables() const {
    std::vector<Variable> variables;
    if (m_document->working().find(m_providerId) == nullptr) {
        return variables;
    }
    for (const Object* user : m_document->working().dependants(m_providerId)) {
        if (const auto* query = user->as<Query>()) {
            for (const Variable& variable : query->variables) {
                if (std::ranges::count(variables, variable.name, &Variable::name) == 0) {
                    variables.push_back(variable);
                }
            }
        }
    }
    return variables;
}

} // namespace tributary
