#include "model/catalog/transformation.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"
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
    const Adso& adso = *ends.target->as<Adso>();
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
        } else {
            checkConstant(checker, std::get<ConstantRule>(rule.logic), *target, checker.catalog, *ends.target);
        }
    }
    for (const Name& key : adso.kind == AdsoKind::DataMart ? std::vector<Name>() : adso.keys) {
        if (!targets.contains(key)) {
            checker.add(Severity::BlocksRun, Tr::tr("This key field needs a rule."), key);
        }
    }
}

} // namespace

QString labelOf(RuleKind kind) {
    return kind == RuleKind::Direct ? Tr::tr("Direct") : Tr::tr("Constant");
}

std::vector<Name> Rule::sources() const {
    const auto* direct = std::get_if<DirectRule>(&logic);
    return direct != nullptr ? std::vector{direct->source} : std::vector<Name>();
}

const Rule* Transformation::ruleFor(const Name& field) const {
    const auto found = std::ranges::find_if(rules, [&](const Rule& rule) { return isSameTarget(rule.target, field); });
    return found == rules.end() ? nullptr : &*found;
}

Rule& Transformation::setRule(const Name& field, RuleLogic logic) {
    const Rule* known = ruleFor(field);
    if (known == nullptr) {
        const int last = rules.empty() ? 0 : std::ranges::max(rules, {}, &Rule::number).number;
        known = &rules.emplace_back(Rule{.number = last + 1, .target = field});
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

void members(JsonMembers& json, Rule& rule) {
    json.required("target", rule.target);
    json.place().field = rule.target.text();
    RuleKind kind = rule.kind();
    json.required("kind", kind);
    if (kind == RuleKind::Direct) {
        json.required("source", std::get<DirectRule>(rule.logic).source);
    } else {
        json.required(
            "value",
            (json.isReading() ? rule.logic.emplace<ConstantRule>() : std::get<ConstantRule>(rule.logic)).value);
    }
    json.optional("number", rule.number);
    json.optional("update", rule.update);
    json.optional("descriptions", rule.descriptions);
}

void members(JsonMembers& json, Transformation& transformation) {
    json.required("source", transformation.source);
    json.required("target", transformation.target);
    json.required("rules", transformation.rules);
    if (json.previous() == nullptr) {
        return;
    }
    const auto& previous = std::get<Transformation>(json.previous()->definition);
    std::vector<Rule>& rules = transformation.rules;
    for (Rule& rule : rules) {
        const Rule* old = rule.number == 0 ? previous.ruleFor(rule.target) : nullptr;
        if (old != nullptr && std::ranges::find(rules, old->number, &Rule::number) == rules.end()) {
            rule.number = old->number;
        }
    }
}

void check(Checker& checker, const Transformation& transformation) {
    const Ends ends = checker.catalog.endsOf(transformation);
    checker.checkEnds(transformation.source, transformation.target, ends);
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
        } else if (ends.target->as<Adso>()->snapshot) {
            checker.error(Tr::tr("%1 has snapshot support, which allows one feeding transformation; %2 feeds it too.")
                              .arg(ends.target->name.text(), other->name.text()));
        }
    }
}

} // namespace tributary
