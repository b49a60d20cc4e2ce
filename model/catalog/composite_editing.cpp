#include "model/catalog/composite_editing.h"

#include "model/catalog/composite_parts.h"
#include "model/catalog/provider_checks.h"
#include "model/catalog/readable.h"

namespace tributary {
namespace {

PartPath parentPathOf(PartPath path) {
    path.pop_back();
    return path;
}

PartPath childPathOf(PartPath path, std::size_t place) {
    path.push_back(place);
    return path;
}

std::vector<ReadableField> readableOfPart(const CompositePart& part, const Catalog& catalog) {
    const Object* provider = catalog.provider(part.provider, reportingTypes);
    return provider != nullptr ? readableFields(*provider, catalog) : std::vector<ReadableField>();
}

bool canStandFor(const Field& one, const Field& other) {
    return areAlike(one.type, other.type) && one.isKeyFigure() == other.isKeyFigure();
}

/// The field of the same name, or else the only one of the same InfoObject.
const Field* counterpartOf(const Field& field, std::span<const Field> others) {
    const Field* found = findField(others, field.name);
    if (found == nullptr && !field.infoObject.isEmpty() &&
        std::ranges::count(others, field.infoObject, &Field::infoObject) == 1) {
        found = &*std::ranges::find(others, field.infoObject, &Field::infoObject);
    }
    return found != nullptr && canStandFor(field, *found) ? found : nullptr;
}

/// The output field that shows this source field as it is; empty if there is none.
Name outputShowing(const CompositePart& part, const Name& source) {
    const auto found = std::ranges::find(part.assignments, RuleLogic(DirectRule{source}), &Rule::logic);
    return found != part.assignments.end() ? found->target : Name();
}

Field outputFieldLike(const Field& source, const Name& provider, std::span<const Field> others) {
    Field field{.name = source.name,
                .type = source.type,
                .descriptions = source.descriptions,
                .role = source.isKeyFigure() == source.type.isNumber() ? std::nullopt : source.role,
                .aggregation = source.aggregation,
                .infoObject = source.infoObject};
    const QString stem = Name::proposedFor(provider.text() + '_' + source.name.text()).text().left(Name::maxLength - 5);
    for (int number = 1; findField(others, field.name) != nullptr; ++number) {
        field.name = Name(number == 1 ? stem : stem + '_' + QString::number(number));
    }
    return field;
}

} // namespace

const CompositePart* partAt(const Composite& composite, const PartPath& path) {
    const CompositePart* part = &composite.root;
    for (const std::size_t place : path) {
        if (place >= part->parts.size()) {
            return nullptr;
        }
        part = &part->parts[place];
    }
    return part;
}

std::vector<PartPath> pathsIn(const Composite& composite) {
    std::vector<PartPath> paths;
    for (std::vector<PartPath> open(1); !open.empty();) {
        const PartPath& path = paths.emplace_back(std::move(open.back()));
        open.pop_back();
        for (std::size_t place = partAt(composite, path)->parts.size(); place > 0; --place) {
            open.push_back(childPathOf(path, place - 1));
        }
    }
    return paths;
}

bool isJoin(const CompositePart& part) {
    return part.kind == PartKind::InnerJoin || part.kind == PartKind::LeftJoin;
}

bool lacksPart(const CompositePart& part) {
    return part.kind != PartKind::Provider && part.parts.size() < (isJoin(part) ? 2U : 1U);
}

std::vector<Field> fieldsOfPart(const Composite& composite, const CompositePart& part, const Catalog& catalog) {
    if (part.kind == PartKind::Provider) {
        return plainFields(readableOfPart(part, catalog));
    }
    std::vector<Field> fields = composite.fields;
    std::erase_if(fields, [assigned = assignedBy(part)](const Field& field) { return !assigned.contains(field.name); });
    return fields;
}

std::vector<Name> keysOfPart(const CompositePart& part, const Catalog& catalog) {
    const Object* provider = catalog.provider(part.provider, reportingTypes);
    if (provider == nullptr) {
        return {};
    }
    return provider->as<OpenOdsView>() != nullptr ? provider->as<OpenOdsView>()->keys : provider->shape().keyNames();
}

// A part's problems are those that remain when it is all that the composite has.
std::map<PartPath, std::vector<Problem>> problemsByPart(const Object& composite, const Catalog& catalog) {
    const auto& whole = std::get<Composite>(composite.definition);
    Object trial = composite;
    const auto problemsWith = [&](const CompositePart& root) {
        trial.definition = Composite{.fields = whole.fields, .root = root};
        return problemsOf(trial, catalog);
    };
    const std::vector<Problem> ofFields = problemsWith({.kind = PartKind::Union});
    std::vector<Problem> all = problemsOf(composite, catalog);
    std::erase_if(all, [&](const Problem& problem) { return std::ranges::count(ofFields, problem) > 0; });

    std::map<PartPath, std::vector<Problem>> byPart;
    const std::vector<PartPath> paths = all.empty() ? std::vector<PartPath>() : pathsIn(whole);
    for (const PartPath& path : std::views::reverse(paths)) {
        const CompositePart& part = *partAt(whole, path);
        const std::set<Name> assigned = assignedBy(part);
        const auto isInside = [&](const Problem& problem) {
            return std::ranges::any_of(byPart, [&](const auto& entry) {
                return std::ranges::mismatch(path, entry.first).in1 == path.end() &&
                       std::ranges::count(entry.second, problem) > 0;
            });
        };
        for (const Problem& problem : path.empty() ? all : problemsWith(part)) {
            if ((problem.field.isEmpty() || assigned.contains(problem.field)) && std::ranges::count(all, problem) > 0 &&
                !isInside(problem)) {
                byPart[path].push_back(problem);
            }
        }
    }
    return byPart;
}

CompositePart& CompositeEdit::at(const PartPath& path) {
    CompositePart* part = &m_composite.root;
    for (const std::size_t place : path) {
        part = &part->parts.at(place);
    }
    return *part;
}

/// What the conditions of the join around this part name on its side.
std::vector<Name*> CompositeEdit::conditionsOn(const PartPath& side) {
    std::vector<Name*> names;
    for (JoinCondition& condition : side.empty() ? std::span<JoinCondition>() : at(parentPathOf(side)).on) {
        names.push_back(side.back() == 0 ? &condition.left : &condition.right);
    }
    return names;
}

/// The output fields that the provider assigns, or the other side of a join around it.
std::set<Name> CompositeEdit::takenFor(const PartPath& provider) {
    std::set<Name> taken = assignedBy(at(provider));
    for (PartPath path = provider; !path.empty(); path.pop_back()) {
        if (const CompositePart& outer = at(parentPathOf(path)); isJoin(outer) && outer.parts.size() == 2) {
            taken.merge(assignedBy(outer.parts[1 - path.back()]));
        }
    }
    return taken;
}

PartPath CompositeEdit::addProvider(PartPath path, const Object& provider) {
    const auto hasRoom = [this](const PartPath& place) {
        return at(place).kind == PartKind::Union || lacksPart(at(place));
    };
    if (!hasRoom(path) && !path.empty() && hasRoom(parentPathOf(path))) {
        path.pop_back();
    } else if (!hasRoom(path)) {
        wrap(path, m_composite.form == ObjectType::InfoSet ? PartKind::InnerJoin : PartKind::Union);
    }
    CompositePart& outer = at(path);
    outer.parts.push_back({.provider = m_catalog.referenceTo(provider)});
    PartPath added = childPathOf(path, outer.parts.size() - 1);
    if (isJoin(outer) && outer.parts.size() == 2) {
        proposeConditions(path);
        std::vector<Name> sources;
        for (const Field& field : plainFields(readableFields(provider, m_catalog), ReadableField::Kind::Own)) {
            if (std::ranges::count(outer.on, field.name, &JoinCondition::right) == 0) {
                sources.push_back(field.name);
            }
        }
        if (!sources.empty()) {
            addOutputFields(added, sources);
        }
    } else if (m_composite.fields.empty()) {
        addOutputFields(added, {});
    } else {
        matchByName(added);
    }
    return added;
}

void CompositeEdit::wrap(const PartPath& path, PartKind kind) {
    // From now on, the join around it sees only output fields.
    for (Name* name : at(path).kind == PartKind::Provider ? conditionsOn(path) : std::vector<Name*>()) {
        addOutputFields(path, {*name});
        if (const Name output = outputShowing(at(path), *name); !output.isEmpty()) {
            *name = output;
        }
    }
    CompositePart outer{.kind = kind};
    outer.parts.push_back(std::move(at(path)));
    at(path) = std::move(outer);
}

/// Puts one of its parts in the place of a union or a join.
void CompositeEdit::replace(const PartPath& path, CompositePart part) {
    for (Name* name : conditionsOn(path)) {
        if (const Rule* rule = assignmentOf(part, *name); rule != nullptr && rule->directSource() != nullptr) {
            *name = *rule->directSource();
        }
    }
    at(path) = std::move(part);
}

PartPath CompositeEdit::remove(PartPath path) {
    const bool keepsRoot =
        m_composite.form == ObjectType::MultiProvider || m_composite.form == ObjectType::HybridProvider;
    if (at(path).parts.size() == 1 && !(path.empty() && keepsRoot)) {
        replace(path, at(path).parts.front());
    } else if (path.empty()) {
        m_composite.root = std::get<Composite>(emptyDefinition(m_composite.form)).root;
    } else {
        const auto place = static_cast<std::ptrdiff_t>(path.back());
        path.pop_back();
        CompositePart& outer = at(path);
        outer.parts.erase(outer.parts.begin() + place);
        if (isJoin(outer) && outer.parts.size() == 1) {
            replace(path, outer.parts.front());
        }
    }
    return path;
}

void CompositeEdit::swapSides(const PartPath& join) {
    std::ranges::reverse(at(join).parts);
    for (JoinCondition& condition : at(join).on) {
        std::swap(condition.left, condition.right);
    }
}

void CompositeEdit::proposeConditions(const PartPath& join) {
    CompositePart& part = at(join);
    const std::vector<Field> lefts = fieldsOfPart(m_composite, part.parts.front(), m_catalog);
    std::vector<JoinCondition> matches;
    for (const Field& right : fieldsOfPart(m_composite, part.parts.back(), m_catalog)) {
        const Field* left = counterpartOf(right, lefts);
        if (left != nullptr && !right.isKeyFigure() && right.type.canBeKey() &&
            right.name != infoProviderField().name) {
            matches.push_back({left->name, right.name});
        }
    }
    const auto onKeys = [&](const std::vector<Name>& keys, Name JoinCondition::* side) {
        std::vector<JoinCondition> found = matches;
        std::erase_if(found, [&](const JoinCondition& match) { return std::ranges::count(keys, match.*side) == 0; });
        return found;
    };
    const std::vector<Name> leftKeys = keysOfPart(part.parts.front(), m_catalog);
    const std::vector<Name> rightKeys = keysOfPart(part.parts.back(), m_catalog);
    const std::vector<JoinCondition> onLeft = onKeys(leftKeys, &JoinCondition::left);
    const std::vector<JoinCondition> onRight = onKeys(rightKeys, &JoinCondition::right);
    const bool rightWins = !onRight.empty() && (onRight.size() == rightKeys.size() || onLeft.size() < leftKeys.size());
    for (const JoinCondition& condition : rightWins          ? onRight
                                          : !onLeft.empty()  ? onLeft
                                          : !onRight.empty() ? onRight
                                                             : matches) {
        if (std::ranges::count(part.on, condition) == 0) {
            part.on.push_back(condition);
        }
    }
}

void CompositeEdit::assign(const PartPath& provider, const Name& field, const std::optional<RuleLogic>& logic) {
    std::vector<Rule>& rules = at(provider).assignments;
    if (!logic) {
        std::erase_if(rules, [&](const Rule& rule) { return rule.target == field; });
    } else if (const auto found = std::ranges::find(rules, field, &Rule::target); found != rules.end()) {
        found->logic = *logic;
    } else {
        rules.push_back({.target = field, .logic = *logic});
    }
}

void CompositeEdit::connect(const PartPath& provider, const Name& source, const Name& target) {
    assign(provider, target, DirectRule{source});
    const Field* to = findField(m_composite.fields, target);
    if (to == nullptr || to->unitField.isEmpty() || assignmentOf(at(provider), to->unitField) != nullptr) {
        return;
    }
    const std::vector<Field> fields = fieldsOfPart(m_composite, at(provider), m_catalog);
    if (const Field* from = findField(fields, source); from != nullptr && !from->unitField.isEmpty()) {
        assign(provider, to->unitField, DirectRule{from->unitField});
    } else if (const QString fixed = from != nullptr ? fixedUnitOf(*from, m_catalog) : QString(); !fixed.isEmpty()) {
        assign(provider, to->unitField, ConstantRule{fixed});
    }
}

void CompositeEdit::addOutputFields(const PartPath& provider, std::vector<Name> sources) {
    const CompositePart& part = at(provider);
    const std::vector<ReadableField> readable = readableOfPart(part, m_catalog);
    if (sources.empty()) {
        std::ranges::transform(plainFields(readable, ReadableField::Kind::Own), std::back_inserter(sources),
                               &Field::name);
    }
    std::set<Name> wanted(sources.begin(), sources.end());
    for (const Name& name : sources) {
        if (const ReadableField* source = findReadable(readable, name)) {
            wanted.insert(source->key.begin(), source->key.end());
            wanted.insert(source->field.unitField);
        }
    }
    const std::set<Name> taken = takenFor(provider);
    const std::size_t known = m_composite.fields.size();
    for (const Field& source : plainFields(readable)) {
        if (!wanted.contains(source.name) || !outputShowing(part, source.name).isEmpty()) {
            continue;
        }
        const Field* output = findField(std::span(m_composite.fields).first(known), source.name);
        if (output != nullptr && !taken.contains(output->name) && canStandFor(source, *output)) {
            connect(provider, source.name, output->name);
        } else {
            Field field = outputFieldLike(source, part.provider.name, m_composite.fields);
            field.unitField = source.unitField;
            assign(provider, field.name, DirectRule{source.name});
            m_composite.fields.push_back(std::move(field));
        }
    }
    for (Field& field : std::span(m_composite.fields).subspan(known)) {
        field.unitField = outputShowing(part, field.unitField);
    }
}

void CompositeEdit::matchByName(const PartPath& provider) {
    const std::vector<ReadableField> readable = readableOfPart(at(provider), m_catalog);
    const std::vector<Field> own = plainFields(readable, ReadableField::Kind::Own);
    const std::set<Name> taken = takenFor(provider);
    const std::span<const CompositePart> siblings =
        provider.empty() ? std::span<const CompositePart>() : at(parentPathOf(provider)).parts;
    for (const Field& output : m_composite.fields) {
        if (taken.contains(output.name) || assignmentOf(at(provider), output.name) != nullptr) {
            continue;
        }
        std::vector<Name> names{output.name};
        for (const CompositePart& sibling : siblings) {
            if (const Rule* rule = assignmentOf(sibling, output.name);
                rule != nullptr && rule->directSource() != nullptr) {
                names.push_back(*rule->directSource());
            }
        }
        const Field* source = counterpartOf(output, own);
        for (const Name& name : names) {
            if (const ReadableField* named = findReadable(readable, name);
                source == nullptr && named != nullptr && canStandFor(output, named->field)) {
                source = &named->field;
            }
        }
        if (source != nullptr) {
            connect(provider, source->name, output.name);
        }
    }
}

} // namespace tributary
