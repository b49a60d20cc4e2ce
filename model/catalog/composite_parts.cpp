#include "model/catalog/composite_parts.h"

namespace tributary {
namespace {

template <typename Part>
std::vector<Part*> flattened(Part& root) {
    std::vector<Part*> parts;
    for (std::vector open{&root}; !open.empty();) {
        Part* part = parts.emplace_back(open.back());
        open.pop_back();
        for (Part& inner : std::views::reverse(part->parts)) {
            open.push_back(&inner);
        }
    }
    return parts;
}

/// The places where a provider's definition names its own fields.
std::vector<Name*> ownMentionsIn(Object& provider) {
    std::vector<Name*> names;
    for (Field& field : provider.fields()) {
        names.push_back(&field.unitField);
    }
    if (auto* composite = provider.as<Composite>()) {
        for (CompositePart* part : partsOf(composite->root)) {
            for (Rule& rule : part->assignments) {
                names.push_back(&rule.target);
            }
            for (JoinCondition& condition : part->parts.size() == 2 ? part->on : std::span<JoinCondition>()) {
                if (part->parts.front().kind != PartKind::Provider) {
                    names.push_back(&condition.left);
                }
                if (part->parts.back().kind != PartKind::Provider) {
                    names.push_back(&condition.right);
                }
            }
        }
    } else if (auto* view = provider.as<OpenOdsView>()) {
        names.insert(names.end(), {&view->textField, &view->languageField});
        for (Name& key : view->keys) {
            names.push_back(&key);
        }
        for (Association& association : view->associations) {
            names.push_back(&association.field);
        }
    } else if (auto* artifact = provider.as<HanaArtifact>()) {
        for (HanaSource& source : artifact->sources) {
            for (HanaMapping& mapping : source.mappings) {
                names.push_back(&mapping.target);
            }
        }
    }
    return names;
}

} // namespace

std::vector<const CompositePart*> partsOf(const CompositePart& root) {
    return flattened(root);
}

std::vector<CompositePart*> partsOf(CompositePart& root) {
    return flattened(root);
}

std::set<Name> assignedBy(const CompositePart& part) {
    std::set<Name> names;
    for (const CompositePart* inner : partsOf(part)) {
        for (const Rule& rule : inner->assignments) {
            names.insert(rule.target);
        }
    }
    return names;
}

const Rule* assignmentOf(const CompositePart& part, const Name& field) {
    const auto found = std::ranges::find(part.assignments, field, &Rule::target);
    return found != part.assignments.end() ? &*found : nullptr;
}

Name sourceNameOf(const Field& field) {
    return field.column.isEmpty() ? field.name : Name(field.column);
}

CompositePart partOf(const OpenOdsView& view) {
    CompositePart part{.provider = view.source};
    for (const Field& field : view.fields) {
        part.assignments.push_back({.target = field.name, .logic = DirectRule{sourceNameOf(field)}});
    }
    return part;
}

void renameProviderField(Object& provider, std::size_t index, const Name& name) {
    Field& field = provider.fields()[index];
    const Name old = std::exchange(field.name, name);
    if (old.isEmpty() || findField(provider.fields(), old) != nullptr) {
        return;
    }
    if (provider.as<Composite>() == nullptr) {
        // It goes on reading the same column.
        field.column = field.column.isEmpty() ? old.text() : Name(field.column) == name ? QString() : field.column;
    }
    for (Name* mention : ownMentionsIn(provider)) {
        if (*mention == old) {
            *mention = name;
        }
    }
}

void removeProviderField(Object& provider, std::size_t index) {
    renameProviderField(provider, index, {});
    const auto at = static_cast<std::ptrdiff_t>(index);
    if (auto* composite = provider.as<Composite>()) {
        composite->fields.erase(composite->fields.begin() + at);
        for (CompositePart* part : partsOf(composite->root)) {
            std::erase_if(part->assignments, [](const Rule& rule) { return rule.target.isEmpty(); });
            std::erase_if(part->on, [](const JoinCondition& on) { return on.left.isEmpty() || on.right.isEmpty(); });
        }
    } else if (auto* view = provider.as<OpenOdsView>()) {
        view->fields.erase(view->fields.begin() + at);
        std::erase(view->keys, Name());
        std::erase_if(view->associations, [](const Association& association) { return association.field.isEmpty(); });
    } else if (auto* artifact = provider.as<HanaArtifact>()) {
        artifact->fields.erase(artifact->fields.begin() + at);
        for (HanaSource& source : artifact->sources) {
            std::erase_if(source.mappings, [](const HanaMapping& mapping) { return mapping.target.isEmpty(); });
        }
    }
}

} // namespace tributary
