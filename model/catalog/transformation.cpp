#include "model/catalog/transformation.h"

#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

#include <set>

namespace tributary {
namespace {

bool isSameTarget(const Name& one, const Name& other) {
    return one == other || (isRecordMode(one) && isRecordMode(other));
}

QString looseName(const Name& name) {
    QString text = name.text().section('/', -1).toUpper().remove('_');
    return text.size() > 1 && text.startsWith('0') ? text.sliced(1) : text;
}

} // namespace

std::vector<Name> Transformation::groups() const {
    std::vector<Name> names{Name()};
    for (const Rule& rule : rules) {
        if (std::ranges::count(names, rule.group) == 0) {
            names.push_back(rule.group);
        }
    }
    return names;
}

const Rule* Transformation::ruleFor(const Name& field, const Name& group) const {
    const auto found = std::ranges::find_if(
        rules, [&](const Rule& rule) { return isSameTarget(rule.target, field) && rule.group == group; });
    return found == rules.end() ? nullptr : &*found;
}

const Rule* Transformation::ruleInEffect(const Field& field, const Name& group, const Adso& targetShape) const {
    const Rule* own = ruleFor(field.name, group);
    return own != nullptr || group.isEmpty() || targetShape.isKeyFigure(field) ? own : ruleFor(field.name);
}

Rule& Transformation::setRule(const Name& field, RuleLogic logic, const Name& group) {
    const Rule* known = ruleFor(field, group);
    if (known == nullptr) {
        const int last = rules.empty() ? 0 : std::ranges::max(rules, {}, &Rule::number).number;
        known = &rules.emplace_back(Rule{.number = last + 1, .target = field, .group = group});
    }
    Rule& rule = rules[static_cast<std::size_t>(known - rules.data())];
    rule.logic = std::move(logic);
    return rule;
}

void Transformation::matchByName(std::span<const Field> sourceFields, std::span<const Field> targetFields) {
    std::multimap<QString, const Field*> loose;
    for (const Field& field : sourceFields) {
        loose.emplace(looseName(field.name), &field);
    }
    for (const Field& field : targetFields) {
        const Field* match = findField(sourceFields, field.name);
        if (const QString name = looseName(field.name); match == nullptr && loose.count(name) == 1) {
            match = loose.find(name)->second;
        }
        if (match != nullptr && ruleFor(field.name) == nullptr) {
            setRule(field.name, DirectRule{match->name});
        }
    }
}

void mentions(Mentions& visitor, Transformation& transformation) {
    const FieldRenames sourceFields = visitor.visit(transformation.source, sourceTypes);
    const FieldRenames targetFields = visitor.visit(transformation.target, targetTypes);
    for (Rule& rule : transformation.rules) {
        mentions(visitor, rule, sourceFields, targetFields);
    }
    mentionsInCode(visitor, transformation.startRoutine, {sourceFields});
    mentionsInCode(visitor, transformation.endRoutine, {targetFields});
    mentionsInCode(visitor, transformation.expertRoutine, {sourceFields, targetFields});
}

void members(JsonMembers& json, Transformation& transformation) {
    json.required("source", transformation.source);
    json.required("target", transformation.target);
    json.required("rules", transformation.rules);
    json.optional("startRoutine", transformation.startRoutine);
    json.optional("endRoutine", transformation.endRoutine);
    json.optional("expertRoutine", transformation.expertRoutine);
    if (json.previous() == nullptr) {
        return;
    }
    const auto& previous = std::get<Transformation>(json.previous()->definition);
    std::vector<Rule>& rules = transformation.rules;
    for (Rule& rule : rules) {
        const Rule* old = rule.number == 0 ? previous.ruleFor(rule.target, rule.group) : nullptr;
        if (old != nullptr && std::ranges::find(rules, old->number, &Rule::number) == rules.end()) {
            rule.number = old->number;
        }
    }
}

} // namespace tributary
