#include "model/catalog/transformation.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"
#include "model/values/batch.h"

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

void checkDirect(Checker& checker, const DirectRule& rule, const Field& target, const Object& source) {
    const Field* field = findField(source.fields(), rule.source);
    if (field == nullptr) {
        checker.error(Tr::tr("%1 has no field \"%2\".").arg(source.name.text(), rule.source.text()), target.name);
        return;
    }
    const FieldType& from = field->type;
    const FieldType& to = target.type;
    const QString names = field->name.text() + " (" + from.text() + ')';
    if (from.isNumber() && to.isExact() && (from.data == DataType::Fltp || from.decimals > to.decimals)) {
        checker.add(Severity::Warning, Tr::tr("Values of %1 are rounded to fit %2.").arg(names, to.text()),
                    target.name);
    } else if (to.data != DataType::Fltp && to.data != DataType::String && !isRecordMode(target.name) &&
               (from.data == DataType::String || from.size() - from.decimals > to.size() - to.decimals)) {
        checker.add(Severity::Hint, Tr::tr("A value of %1 that does not fit %2 fails the load.").arg(names, to.text()),
                    target.name);
    }
}

void checkConstant(Checker& checker, const ConstantRule& rule, const Field& target, const Catalog& catalog,
                   const Object& owner) {
    if (isRecordMode(target.name)) {
        if (!recordModeOf(rule.value.toStdString())) {
            checker.error(Tr::tr("A record mode is blank, N, A, X, D or R."), target.name);
        }
        return;
    }
    // A type with problems of its own cannot judge a value.
    Checker ofType{.object = owner, .catalog = catalog};
    const std::array typeOnly{Field{.name = target.name, .type = target.type}};
    check(ofType, typeOnly);
    try {
        if (ofType.problems.empty()) {
            cellFrom(target.type, rule.value);
        }
    } catch (const Error& error) {
        checker.error(error.message(), target.name);
    }
}

void checkRules(Checker& checker, const Transformation& transformation, const Ends& ends) {
    const Adso adso = ends.target->shape();
    std::set<Name> targets;
    std::set<int> numbers;
    for (const Rule& rule : transformation.rules) {
        const Field* target =
            isRecordMode(rule.target) ? &technicalFields().back() : findField(adso.fields, rule.target);
        if (target == nullptr) {
            checker.error(Tr::tr("%1 has no field \"%2\".").arg(ends.target->name.text(), rule.target.text()),
                          rule.target);
            continue;
        }
        if (!targets.insert(target->name).second) {
            checker.error(Tr::tr("The field has two rules."), rule.target);
        } else if (rule.number < 0 || (rule.number > 0 && !numbers.insert(rule.number).second)) {
            checker.error(Tr::tr("Each rule needs a positive number of its own."), rule.target);
        }
        checkUpdate(checker, adso, *target, rule.update);
        if (const auto* direct = std::get_if<DirectRule>(&rule.logic)) {
            checkDirect(checker, *direct, *target, *ends.source);
        } else if (const auto* constant = std::get_if<ConstantRule>(&rule.logic)) {
            checkConstant(checker, *constant, *target, checker.catalog, *ends.target);
        }
    }
    for (const Name& key : adso.kind == AdsoKind::DataMart ? std::vector<Name>() : adso.keys) {
        if (!targets.contains(key)) {
            checker.add(Severity::BlocksRun, Tr::tr("This key field needs a rule."), key);
        }
    }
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
        targetFields.follow(rule.target);
        mentions(visitor, rule, sourceFields);
    }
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

void check(Checker& checker, const Transformation& transformation) {
    const Ends ends = checker.resolveEnds(transformation.source, sourceTypes, transformation.target, targetTypes);
    if (!ends) {
        return;
    }
    checkRules(checker, transformation, ends);
    for (const Object* other : checker.catalog.feeders(ends.target->id)) {
        if (other->id == checker.object.id) {
            continue;
        }
        if (checker.catalog.endsOf(*other->as<Transformation>()) == ends) {
            checker.error(Tr::tr("%1 already connects this source and this target.").arg(other->name.text()));
        } else if (ends.target->shape().snapshot) {
            checker.error(Tr::tr("%1 has snapshot support, which allows one feeding transformation; %2 feeds it too.")
                              .arg(ends.target->name.text(), other->name.text()));
        }
    }
}

} // namespace tributary
