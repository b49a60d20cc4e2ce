#include "views/query/query_edits.h"

#include "model/base/tr.h"
#include "model/catalog/query_names.h"
#include "model/formula/mentions.h"

namespace tributary {
namespace {

auto& axisIn(auto& query, DesignArea area) {
    return area == DesignArea::Rows ? query.rows : area == DesignArea::Columns ? query.columns : query.free;
}

/// The position counts the item itself where it is in the list already.
template <typename Item>
void putAt(std::vector<Item>& items, Item item, Name Item::* key, std::size_t position) {
    position = std::min(position, items.size());
    if (const auto old = std::ranges::find(items, item.*key, key); old != items.end()) {
        position -= std::cmp_less(old - items.begin(), position) ? 1 : 0;
        item = std::move(*old);
        items.erase(old);
    }
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(position), std::move(item));
}

void placeCharacteristic(Query& query, const DesignElement& element, std::size_t position) {
    const QueryCharacteristic* old = characteristicIn(query, element.name);
    const QueryCharacteristic moved = old != nullptr ? *old : QueryCharacteristic{.field = element.name};
    for (const DesignArea area : {DesignArea::Rows, DesignArea::Columns, DesignArea::Free}) {
        if (area != element.area) {
            removeElement(query, {area, element.name});
        }
    }
    putAt(axisIn(query, element.area), moved, &QueryCharacteristic::field, position);
}

void placeInFilter(Query& query, const Name& field, std::size_t position) {
    const std::vector<Name> fields = restrictedFields(query.filter);
    const auto rank = [&](const Restriction& each) {
        const auto place = static_cast<std::size_t>(std::ranges::find(fields, each.condition.field) - fields.begin());
        return each.condition.field == field ? 2 * std::min(position, fields.size()) : (2 * place) + 1;
    };
    std::ranges::stable_sort(query.filter, {}, rank);
}

std::vector<std::vector<Restriction>*> restrictionListsOf(Query& query) {
    std::vector lists{&query.filter};
    for (QueryKeyFigure& keyFigure : query.keyFigures) {
        lists.push_back(&keyFigure.measure.restrictions);
    }
    return lists;
}

void renameVariable(Query& query, const Name& from, const Name& to) {
    for (std::vector<Restriction>* list : restrictionListsOf(query)) {
        for (Restriction& restriction : *list) {
            restriction.variable = restriction.variable == from ? to : restriction.variable;
        }
    }
    if (Name(query.keyDate) == from) {
        query.keyDate = to.text();
    }
    if (Variable* variable = itemNamed(query.variables, from)) {
        variable->name = to;
    }
}

} // namespace

QString labelOf(DesignArea area) {
    switch (area) {
    case DesignArea::Rows: return Tr::tr("Rows");
    case DesignArea::Columns: return Tr::tr("Columns");
    case DesignArea::Free: return Tr::tr("Free characteristics");
    case DesignArea::KeyFigures: return Tr::tr("Key figures");
    case DesignArea::Filter: return Tr::tr("Filter");
    case DesignArea::Variables: return Tr::tr("Variables");
    case DesignArea::Provider: return Tr::tr("Provider");
    }
    return {};
}

QueryCharacteristic* characteristicIn(Query& query, const Name& field) {
    for (auto* axis : {&query.rows, &query.columns, &query.free}) {
        if (const auto found = std::ranges::find(*axis, field, &QueryCharacteristic::field); found != axis->end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::vector<Name> namesIn(const Query& query, DesignArea area) {
    std::vector<Name> names;
    const auto out = std::back_inserter(names);
    switch (area) {
    case DesignArea::KeyFigures: std::ranges::transform(query.keyFigures, out, &QueryKeyFigure::name); break;
    case DesignArea::Filter: return restrictedFields(query.filter);
    case DesignArea::Variables: std::ranges::transform(query.variables, out, &Variable::name); break;
    case DesignArea::Provider: break;
    default: std::ranges::transform(axisIn(query, area), out, &QueryCharacteristic::field);
    }
    return names;
}

void placeElement(Query& query, const DesignElement& element, std::size_t position) {
    const Name& name = element.name;
    switch (element.area) {
    case DesignArea::KeyFigures:
        putAt(query.keyFigures, {.name = name, .measure = {.keyFigure = name}}, &QueryKeyFigure::name, position);
        break;
    case DesignArea::Filter: placeInFilter(query, name, position); break;
    case DesignArea::Variables: putAt(query.variables, {.name = name}, &Variable::name, position); break;
    case DesignArea::Provider: break;
    default: placeCharacteristic(query, element, position);
    }
}

void removeElement(Query& query, const DesignElement& element) {
    const Name& name = element.name;
    const auto isNamed = [&](const auto& each) { return each.name == name; };
    switch (element.area) {
    case DesignArea::KeyFigures: std::erase_if(query.keyFigures, isNamed); break;
    case DesignArea::Filter: replaceRestrictions(query.filter, name, {}); break;
    case DesignArea::Variables:
        std::erase_if(query.variables, isNamed);
        for (std::vector<Restriction>* list : restrictionListsOf(query)) {
            std::erase_if(*list, [&](const Restriction& each) { return each.variable == name; });
        }
        query.keyDate = Name(query.keyDate) == name ? QString() : query.keyDate;
        break;
    case DesignArea::Provider: break;
    default:
        std::erase_if(axisIn(query, element.area), [&](const QueryCharacteristic& each) { return each.field == name; });
    }
}

void renameElement(Query& query, const DesignElement& element, const Name& name) {
    if (element.area == DesignArea::Variables) {
        renameVariable(query, element.name, name);
        return;
    }
    for (QueryKeyFigure& each : query.keyFigures) {
        if (each.name == element.name) {
            each.name = name; // In its own measure, the old name means the provider's key figure.
        } else if (each.measure.isFormula) {
            each.measure.formula = withRenamed(each.measure.formula, [&](const Mention& mention) {
                return mention.kind == Mention::Kind::Field && Name(mention.name) == element.name ? name.text()
                                                                                                  : QString();
            });
        } else if (each.measure.keyFigure == element.name) {
            each.measure.keyFigure = name;
        }
    }
}

std::vector<Name> restrictedFields(const std::vector<Restriction>& restrictions) {
    std::vector<Name> fields;
    for (const Restriction& restriction : restrictions) {
        if (std::ranges::count(fields, restriction.condition.field) == 0) {
            fields.push_back(restriction.condition.field);
        }
    }
    return fields;
}

std::vector<Restriction> restrictionsOn(const std::vector<Restriction>& restrictions, const Name& field) {
    std::vector<Restriction> found;
    std::ranges::copy_if(restrictions, std::back_inserter(found),
                         [&](const Restriction& each) { return each.condition.field == field; });
    return found;
}

void replaceRestrictions(std::vector<Restriction>& restrictions, const Name& field,
                         const std::vector<Restriction>& by) {
    const auto isOnField = [&](const Restriction& each) { return each.condition.field == field; };
    const auto place = std::ranges::find_if(restrictions, isOnField) - restrictions.begin();
    std::erase_if(restrictions, isOnField);
    restrictions.insert(restrictions.begin() + place, by.begin(), by.end());
}

std::map<Name, Name> restrictingVariables(const Query& query, const Catalog& catalog) {
    std::map<Name, Name> fields;
    const auto note = [&](const std::vector<Restriction>& restrictions) {
        for (const Restriction& each : restrictions) {
            if (!each.variable.isEmpty()) {
                fields.emplace(each.variable, each.condition.field);
            }
        }
    };
    note(query.filter);
    std::vector<const Measure*> measures;
    for (const QueryKeyFigure& keyFigure : query.keyFigures) {
        measures.push_back(&keyFigure.measure);
    }
    for (std::size_t next = 0; next < measures.size(); ++next) {
        note(measures[next]->restrictions);
        for (const MeasureInput& input : inputsOf(*measures[next])) {
            const Object* object = catalog.resolve({.name = input.name}, keyFigureTypes);
            const auto* reusable = object != nullptr ? object->as<ReusableKeyFigure>() : nullptr;
            if (reusable != nullptr && std::ranges::count(measures, &reusable->measure) == 0) {
                measures.push_back(&reusable->measure);
            }
        }
    }
    return fields;
}

void declareVariables(Query& query, const Catalog& catalog, const std::vector<Variable>& known) {
    for (const auto& [name, field] : restrictingVariables(query, catalog)) {
        if (itemNamed(query.variables, name) == nullptr) {
            const Variable* model = itemNamed(known, name);
            query.variables.push_back(model != nullptr ? *model : Variable{.name = name});
        }
    }
}

} // namespace tributary
