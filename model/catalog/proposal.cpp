#include "model/catalog/proposal.h"

#include "model/catalog/chain_editing.h"
#include "model/catalog/problem.h"
#include "model/catalog/provider_proposal.h"

#include <QRegularExpression>

#include <deque>

namespace tributary {
namespace {

/// The target fields about which the check of this DTP warns.
std::set<Name> fieldsWarnedOf(Dtp dtp, const Catalog& catalog) {
    dtp.filter.clear(); // Its warnings name source fields.
    std::set<Name> fields;
    for (const Problem& problem : problemsOf({.name = Name("DTP"), .definition = std::move(dtp)}, catalog)) {
        if (problem.severity == Severity::Warning && !problem.field.isEmpty()) {
            fields.insert(problem.field);
        }
    }
    return fields;
}

/// Full where another DTP fetches the delta already, unless that would add the source to sums again.
Dtp dtpBetween(const Ends& ends, std::vector<Name> via, const Catalog& catalog) {
    Dtp dtp{.source = catalog.referenceTo(*ends.source),
            .target = catalog.referenceTo(*ends.target),
            .via = std::move(via)};
    const auto fetchesDelta = [&](const Object* object) {
        const auto* other = object->as<Dtp>();
        return other != nullptr && catalog.endsOf(*other) == ends && catalog.modeOf(*other) == DtpMode::Delta;
    };
    Dtp full = dtp;
    full.mode = DtpMode::Full;
    return std::ranges::any_of(catalog.dependants(ends.target->id), fetchesDelta) &&
                   fieldsWarnedOf(full, catalog).empty()
               ? full
               : dtp;
}

ProcessChain chainRunning(const Object* dtp, const Catalog& catalog) {
    std::vector<ChainStep> steps;
    if (dtp != nullptr && dtp->type() == ObjectType::Dtp) {
        steps.push_back({.kind = StepKind::Dtp, .object = catalog.referenceTo(*dtp)});
        if (const auto activation = activationAfter(*dtp->as<Dtp>(), catalog)) {
            steps.push_back(*activation);
        }
    }
    ProcessChain chain;
    addSteps(chain, steps, {});
    return chain;
}

QString proposedName(ObjectType type, const Ends& ends) {
    if (ends.source == nullptr) {
        return {};
    }
    const QString& source = ends.source->name.text();
    static const QRegularExpression prefix("^(DS|IS|OV|HA|CP|MP|JN|HP|AL|Q)_(?=.)");
    const QString stem = source.section('|', 0, 0).remove(prefix);
    switch (type) {
    case ObjectType::Adso: return stem;
    case ObjectType::ClassicDso: return "DSO_" + stem;
    case ObjectType::InfoCube: return "IC_" + stem;
    case ObjectType::OpenOdsView: return "OV_" + stem;
    case ObjectType::HanaArtifact: return "HA_" + stem;
    case ObjectType::CompositeProvider: return "CP_" + stem;
    case ObjectType::MultiProvider: return "MP_" + stem;
    case ObjectType::InfoSet: return "JN_" + stem;
    case ObjectType::HybridProvider: return "HP_" + stem;
    case ObjectType::AggregationLevel: return "AL_" + stem;
    case ObjectType::RestrictedKeyFigure: return "RKF_" + stem;
    case ObjectType::CalculatedKeyFigure: return "CKF_" + stem;
    case ObjectType::Query: return "Q_" + stem;
    case ObjectType::Workbook: return "WB_" + stem;
    case ObjectType::InfoSource: return "IS_" + stem;
    case ObjectType::OpenHub: return "OH_" + stem;
    case ObjectType::ProcessChain: return "PC_" + stem;
    case ObjectType::Transformation: return ends ? source + "_TO_" + ends.target->name.text() : QString();
    case ObjectType::Dtp: return ends ? "LOAD_" + ends.target->name.text() : QString();
    default: return {};
    }
}

/// The transformations out of an object.
std::vector<const Object*> consumersOf(const Object& source, const Catalog& catalog) {
    std::vector<const Object*> found = catalog.dependants(source.id);
    std::erase_if(found, [&](const Object* object) {
        const auto* transformation = object->as<Transformation>();
        return transformation == nullptr || catalog.endsOf(*transformation).source != &source;
    });
    return found;
}

/// The fields whose rules break the delta rule under the DTPs that run the transformation, or would run it.
std::set<Name> fieldsBreakingDeltas(const Object& transformation, Catalog catalog) {
    const Object& stored = catalog.put(transformation);
    std::vector<Dtp> dtps;
    for (const Object* dtp : dtpsRunning(stored, catalog)) {
        dtps.push_back(*dtp->as<Dtp>());
    }
    if (const auto proposed = dtps.empty() ? proposedDtpFor(*stored.as<Transformation>(), catalog) : std::nullopt) {
        dtps.push_back(*proposed->as<Dtp>());
    }
    std::set<Name> fields;
    for (const Dtp& dtp : dtps) {
        fields.merge(fieldsWarnedOf(dtp, catalog));
    }
    return fields;
}

/// Whether the key rules that are still missing may yet give the target the source's key.
bool keyIsUndecided(const Transformation& transformation, const Ends& ends) {
    const std::vector<Name> keys = ends.target->shape().keys;
    return keys.size() >= ends.source->shape().keyNames().size() &&
           std::ranges::any_of(keys, [&](const Name& key) { return transformation.ruleFor(key) == nullptr; });
}

void matchByInfoObject(Transformation& transformation, const Ends& ends) {
    std::multimap<Name, Name> sources;
    for (const Field& field : ends.source->fields()) {
        sources.emplace(field.infoObject, field.name);
    }
    for (const Field& field : ends.target->fields()) {
        if (!field.infoObject.isEmpty() && sources.count(field.infoObject) == 1 &&
            transformation.ruleFor(field.name) == nullptr) {
            transformation.setRule(field.name, DirectRule{sources.find(field.infoObject)->second});
        }
    }
}

} // namespace

std::vector<Field> fieldsLike(const Object* source) {
    std::vector<Field> fields;
    const Adso shape = source == nullptr ? Adso() : source->shape();
    for (Field field : shape.fields) {
        // Outside a key it would be a key figure, and be negated in before images.
        if (field.isKeyFigure() && shape.isKey(field)) {
            field.role = Role::Characteristic;
        }
        field.id = {};
        field.column.clear();
        field.update.reset();
        field.navigation = false;
        field.timeDependent = false;
        if (!isReserved(field.name)) {
            fields.push_back(std::move(field));
        }
    }
    return fields;
}

InfoObject usualInfoObject(InfoObjectKind kind) {
    switch (kind) {
    case InfoObjectKind::Characteristic: return {.kind = kind, .type = FieldType::usual(DataType::Char)};
    case InfoObjectKind::KeyFigure: return {.kind = kind, .type = FieldType::usual(DataType::Dec)};
    case InfoObjectKind::Time: return {.kind = kind, .type = {.data = DataType::Dats}, .timeUnit = TimeUnit::Date};
    case InfoObjectKind::Unit: return {.kind = kind, .type = {.data = DataType::Cuky}};
    }
    Q_UNREACHABLE();
}

Object proposedObject(ObjectType type, const Ends& ends, const Catalog& catalog) {
    const Object* near = ends.target != nullptr ? ends.target : ends.source;
    const QString name = proposedName(type, ends);
    Object object{.name = name.isEmpty() ? Name() : catalog.freeName(Name::proposedFor(name)),
                  .infoArea = near == nullptr ? Name() : near->infoArea,
                  .definition = emptyDefinition(type)};
    if (near != nullptr &&
        (targetTypes | virtualTypes | ObjectTypes{ObjectType::Query, ObjectType::Workbook}).contains(type)) {
        object.descriptions = near->descriptions;
    }
    if (type == ObjectType::InfoObject) {
        object.definition = usualInfoObject(InfoObjectKind::Characteristic);
    } else if (type == ObjectType::InfoSource) {
        object.definition = InfoSource{.fields = fieldsLike(ends.source)};
    } else if (type == ObjectType::OpenHub) {
        object.definition = OpenHub{.fields = fieldsLike(ends.source)};
    } else if (auto* adso = object.as<Adso>(); adso != nullptr && ends.source != nullptr) {
        adso->fields = fieldsLike(ends.source);
        // All characteristics of an InfoCube are its key anyway.
        adso->keys = type == ObjectType::InfoCube ? std::vector<Name>() : ends.source->shape().keyNames();
    } else if (type == ObjectType::Transformation && ends) {
        object.definition =
            Transformation{.source = catalog.referenceTo(*ends.source), .target = catalog.referenceTo(*ends.target)};
    } else if (type == ObjectType::Dtp && ends) {
        object.definition = dtpBetween(ends, {}, catalog);
    } else if (type == ObjectType::ProcessChain) {
        object.definition = chainRunning(ends.source, catalog);
    } else if (ends.source != nullptr) {
        buildOn(object, *ends.source, catalog);
    }
    return object;
}

std::vector<const Object*> dtpsRunning(const Object& transformation, const Catalog& catalog) {
    std::vector<const Object*> dtps;
    std::vector reached{catalog.endsOf(*transformation.as<Transformation>()).target};
    std::erase(reached, nullptr);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Object* end = reached[next];
        for (const Object* dependant : catalog.dependants(end->id)) {
            const auto* dtp = dependant->as<Dtp>();
            if (dtp != nullptr && catalog.endsOf(*dtp).target == end &&
                std::ranges::count(catalog.pathOf(*dtp), transformation.id, &Object::id) > 0) {
                dtps.push_back(dependant);
            }
        }
        if (end->type() != ObjectType::InfoSource) {
            continue;
        }
        for (const Object* consumer : consumersOf(*end, catalog)) {
            const Object* target = catalog.endsOf(*consumer->as<Transformation>()).target;
            if (target != nullptr && std::ranges::count(reached, target) == 0) {
                reached.push_back(target);
            }
        }
    }
    return dtps;
}

std::vector<std::vector<Name>> waysBetween(const Ends& ends, const Catalog& catalog) {
    constexpr std::size_t mostWays = 50;
    std::vector<std::vector<Name>> ways;
    // Backwards from the target. Visits are limited, since a web of InfoSources has countless ways.
    std::deque<std::pair<const Object*, std::vector<Name>>> open;
    std::map<ObjectId, std::size_t> visits;
    if (ends) {
        open.emplace_back(ends.target, std::vector<Name>());
    }
    for (; !open.empty() && ways.size() < mostWays; open.pop_front()) {
        const auto& [reached, via] = open.front();
        for (const Object* feeder : catalog.feeders(reached->id)) {
            const Object* source = catalog.endsOf(*feeder->as<Transformation>()).source;
            if (source == ends.source) {
                ways.emplace_back(via.rbegin(), via.rend());
            } else if (source != nullptr && source->type() == ObjectType::InfoSource &&
                       std::ranges::count(via, source->name) == 0 && ++visits[source->id] <= mostWays) {
                open.emplace_back(source, via).second.push_back(source->name);
            }
        }
    }
    return ways;
}

std::optional<Object> proposedDtpFor(const Transformation& transformation, const Catalog& catalog) {
    Ends ends = catalog.endsOf(transformation);
    std::vector<Name> via;
    const auto goesOn = [&](const Object* end) {
        return end != nullptr && end->type() == ObjectType::InfoSource && std::ranges::count(via, end->name) == 0;
    };
    while (goesOn(ends.source)) {
        via.insert(via.begin(), ends.source->name);
        const auto before = catalog.feeders(ends.source->id);
        ends.source = before.empty() ? nullptr : catalog.endsOf(*before.front()->as<Transformation>()).source;
    }
    while (goesOn(ends.target)) {
        via.push_back(ends.target->name);
        const auto after = consumersOf(*ends.target, catalog);
        ends.target = after.empty() ? nullptr : catalog.endsOf(*after.front()->as<Transformation>()).target;
    }
    if (!ends || ends.source->type() == ObjectType::InfoSource || ends.target->type() == ObjectType::InfoSource) {
        return std::nullopt;
    }
    Object object = proposedObject(ObjectType::Dtp, ends, catalog);
    // The InfoSources are named only where there is another way.
    if (catalog.pathOf(*object.as<Dtp>()).size() != via.size() + 1) {
        object.definition = dtpBetween(ends, via, catalog);
    }
    return object;
}

std::vector<Name> proposeUpdates(Object& transformation, std::vector<Name> fields, const Catalog& catalog) {
    const Ends ends = catalog.endsOf(*transformation.as<Transformation>());
    if (!ends || ends.target->type() == ObjectType::InfoSource ||
        keyIsUndecided(*transformation.as<Transformation>(), ends)) {
        return {};
    }
    const Adso target = ends.target->shape();
    std::set<Name> open(fields.begin(), fields.end());
    std::erase_if(open, [breaking = fieldsBreakingDeltas(transformation, catalog)](const Name& field) {
        return !breaking.contains(field);
    });
    for (const Update update : {Update::Sum, Update::Overwrite}) {
        Object trial = transformation;
        std::vector<Rule>& tried = trial.as<Transformation>()->rules;
        for (Rule& rule : tried) {
            const Field* field = open.contains(rule.target) ? findField(target.fields, rule.target) : nullptr;
            if (field != nullptr && std::ranges::count(target.allowedUpdates(*field), update) > 0) {
                rule.update = update;
            }
        }
        if (trial == transformation) {
            continue;
        }
        const std::set<Name> breaking = fieldsBreakingDeltas(trial, catalog);
        for (std::size_t index = 0; index < tried.size(); ++index) {
            if (!breaking.contains(tried[index].target)) {
                transformation.as<Transformation>()->rules[index].update = tried[index].update;
                open.erase(tried[index].target);
            }
        }
    }
    std::erase_if(fields, [&](const Name& field) { return !open.contains(field); });
    return fields;
}

std::vector<Name> proposeRules(Object& transformation, const Catalog& catalog) {
    Transformation& definition = *transformation.as<Transformation>();
    const Ends ends = catalog.endsOf(definition);
    if (!ends) {
        return {};
    }
    const std::size_t known = definition.rules.size();
    definition.matchByName(ends.source->fields(), ends.target->fields());
    matchByInfoObject(definition, ends);
    std::vector<Name> added;
    std::ranges::transform(std::span(definition.rules).subspan(known), std::back_inserter(added), &Rule::target);
    std::vector<Name> leftOut = added.empty() ? added : proposeUpdates(transformation, added, catalog);
    const std::set<Name> dropped(leftOut.begin(), leftOut.end());
    std::erase_if(definition.rules,
                  [&](const Rule& rule) { return rule.group.isEmpty() && dropped.contains(rule.target); });
    return leftOut;
}

} // namespace tributary
