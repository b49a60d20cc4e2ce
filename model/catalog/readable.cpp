#include "model/catalog/readable.h"

#include "model/catalog/segments.h"

namespace tributary {
namespace {

using ReadableFields = std::vector<ReadableField>;

bool describesValues(const OpenOdsView& view) {
    return view.semantics != Semantics::Facts && !view.keys.empty();
}

/// The field as its provider offers it, without its key.
ReadableField offered(const Object& provider, const Field& field, bool isKeyFigure, const Catalog& catalog) {
    ReadableField readable{field};
    readable.field.role = isKeyFigure ? Role::KeyFigure : Role::Characteristic;
    const Object* master = infoObjectOf(field, catalog);
    if (const auto* view = provider.as<OpenOdsView>()) {
        const auto association = std::ranges::find(view->associations, field.name, &Association::field);
        if (association != view->associations.end()) {
            master = catalog.resolve(association->object, {ObjectType::InfoObject, ObjectType::OpenOdsView});
        } else if (const auto key = masterKeyOf(provider);
                   !key.empty() && key.back().name == field.name && !view->textField.isEmpty()) {
            master = &provider;
        }
    }
    if (master != nullptr && !isKeyFigure) {
        readable.master = master->id;
        if (const auto* infoObject = master->as<InfoObject>();
            infoObject != nullptr && infoObject->type == field.type) {
            readable.field.infoObject = master->name;
        }
    }
    return readable;
}

ReadableFields declaredFieldsOf(const Object& provider, const Catalog& catalog) {
    const Adso shape = provider.shape();
    const auto* view = provider.as<OpenOdsView>();
    ReadableFields fields;
    for (const Field& field : shape.fields) {
        const bool isViewKey = view != nullptr && std::ranges::count(view->keys, field.name) > 0;
        fields.push_back(offered(provider, field, shape.isKeyFigure(field) && !isViewKey, catalog));
    }
    return fields;
}

ReadableFields chosenFieldsOf(const AggregationLevel& level, const ReadableFields& below) {
    ReadableFields fields;
    const auto choose = [&](const Name& name) {
        if (const ReadableField* found = findReadable(below, name);
            found != nullptr && findReadable(fields, name) == nullptr) {
            fields.push_back({.field = found->field, .master = found->master});
        }
    };
    std::ranges::for_each(level.chosen, choose);
    // Without its currency, an amount would be a sum of different ones.
    for (const Field& field : plainFields(fields)) {
        choose(field.unitField);
    }
    return fields;
}

/// Sets the key of a field with master data, or drops that where a part of the compounding is missing. The parts are
/// sought among the field's siblings, which are named as the master data names them, and then among the own fields.
void findKey(ReadableField& readable, std::span<const Field> siblings, std::size_t index, std::span<const Field> own,
             const Catalog& catalog) {
    const Object* master = catalog.find(readable.master);
    const std::vector<Field> parts = master != nullptr ? masterKeyOf(*master) : std::vector<Field>();
    for (std::size_t part = 0; part + 1 < parts.size(); ++part) {
        if (const auto sibling = compoundingFieldOf(siblings, index, parts[part])) {
            const Name& name = siblings[*sibling].name;
            readable.key.push_back(readable.base.isEmpty() ? name : navigationName(readable.base, name));
        } else if (const auto found = compoundingFieldOf(own, own.size(), parts[part])) {
            readable.key.push_back(own[*found].name);
        }
    }
    readable.key.push_back(readable.field.name);
    if (readable.key.size() != parts.size()) {
        readable.master = {};
        readable.key.clear();
    }
}

bool isForNavigation(const Field& attribute, const Object& holder) {
    const auto* view = holder.as<OpenOdsView>();
    if (view == nullptr || attribute.isKeyFigure()) {
        return attribute.navigation && !attribute.isKeyFigure();
    }
    return view->semantics == Semantics::MasterData && std::ranges::count(view->keys, attribute.name) == 0 &&
           attribute.name != view->textField && attribute.name != view->languageField;
}

ReadableFields attributesOf(const ReadableField& base, const Object& holder, std::span<const Field> own,
                            const Catalog& catalog) {
    std::vector<Field> attributes;
    std::ranges::copy_if(holder.fields(), std::back_inserter(attributes),
                         [&](const Field& attribute) { return isForNavigation(attribute, holder); });
    ReadableFields fields;
    for (const Field& attribute : attributes) {
        ReadableField readable = offered(holder, attribute, false, catalog);
        readable.field = {.name = navigationName(base.field.name, attribute.name),
                          .type = attribute.type,
                          .descriptions = descriptionsOf(attribute, catalog),
                          .role = Role::Characteristic,
                          .infoObject = readable.field.infoObject};
        readable.kind = ReadableField::Kind::Navigation;
        readable.base = base.field.name;
        readable.holder = holder.id;
        readable.attribute = attribute.name;
        findKey(readable, attributes, fields.size(), own, catalog);
        fields.push_back(std::move(readable));
    }
    return fields;
}

/// Null where the field has no attributes, or where they are the provider's own fields.
const Object* holderOf(const ReadableField& base, const Object& provider, const Catalog& catalog) {
    const Object* master = catalog.find(base.master);
    const Object* holder = master != nullptr && master->as<InfoObject>() != nullptr
                               ? catalog.find(idOfSegment(master->id, Segment::Attributes))
                               : master;
    const bool isOwnKey =
        holder != nullptr && holder->id == provider.id && masterKeyOf(*master).back().name == base.field.name;
    return isOwnKey ? nullptr : holder;
}

ReadableFields readableAtDepth(const Object& provider, const Catalog& catalog, int depth) {
    ReadableFields fields = declaredFieldsOf(provider, catalog);
    if (const auto* level = provider.as<AggregationLevel>(); level != nullptr && depth < CompositePart::maxDepth) {
        if (const Object* below = catalog.provider(level->provider, reportingTypes)) {
            fields = chosenFieldsOf(*level, readableAtDepth(*below, catalog, depth + 1));
        }
    }
    const std::vector<Field> own = plainFields(fields);
    if (provider.as<Composite>() != nullptr && !indexOf(own, infoProviderField().name)) {
        fields.push_back({.field = infoProviderField(), .kind = ReadableField::Kind::Part});
    }
    for (std::size_t index = 0; index < own.size(); ++index) {
        findKey(fields[index], own, index, {}, catalog);
        if (const Object* holder = holderOf(fields[index], provider, catalog)) {
            std::ranges::copy_if(attributesOf(fields[index], *holder, own, catalog), std::back_inserter(fields),
                                 [&](const ReadableField& attribute) { return !indexOf(own, attribute.field.name); });
        }
    }
    return fields;
}

} // namespace

std::vector<ReadableField> readableFields(const Object& provider, const Catalog& catalog) {
    return readableAtDepth(provider, catalog, 0);
}

const ReadableField* findReadable(std::span<const ReadableField> fields, const Name& name) {
    const auto found =
        std::ranges::find_if(fields, [&](const ReadableField& readable) { return readable.field.name == name; });
    return found != fields.end() ? &*found : nullptr;
}

std::vector<Field> plainFields(std::span<const ReadableField> fields, std::optional<ReadableField::Kind> kind) {
    std::vector<Field> plain;
    for (const ReadableField& readable : fields) {
        if (!kind || readable.kind == kind) {
            plain.push_back(readable.field);
        }
    }
    return plain;
}

const Field& infoProviderField() {
    static const Field field{.name = Name("0INFOPROV"),
                             .type = {.data = DataType::Char, .length = Name::maxLength},
                             .descriptions = {{Language("en"), "InfoProvider"}, {Language("de"), "InfoProvider"}},
                             .role = Role::Characteristic};
    return field;
}

Name navigationName(const Name& base, const Name& attribute) {
    return Name(base.text() + "__" + attribute.text());
}

std::vector<Field> masterKeyOf(const Object& master) {
    std::vector<Field> key;
    if (const auto* infoObject = master.as<InfoObject>()) {
        key = infoObject->compounding;
        key.push_back({.name = master.name, .type = infoObject->type});
    } else if (const auto* view = master.as<OpenOdsView>(); view != nullptr && describesValues(*view)) {
        for (const Name& name : view->keys) {
            if (const Field* field = findField(view->fields, name); field != nullptr && name != view->languageField) {
                key.push_back(*field);
            }
        }
    }
    return key;
}

} // namespace tributary
