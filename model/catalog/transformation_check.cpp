// The checks of a transformation as a whole.
#include "model/base/tr.h"
#include "model/catalog/rule_check.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"

namespace tributary {
namespace {

void checkRules(Checker& checker, const Transformation& transformation, const Ends& ends, const Adso& shape) {
    std::set<std::pair<Name, Name>> targets;
    std::set<int> numbers;
    std::map<Name, Update> updates;
    for (const Rule& rule : rulesOf(transformation)) {
        const Field* target = targetOf(rule, shape.fields);
        if (target == nullptr) {
            checker.error(Tr::tr("%1 has no field \"%2\".").arg(ends.target->name.text(), rule.target.text()),
                          rule.target);
            continue;
        }
        if (!targets.emplace(rule.group, target->name).second) {
            checker.error(Tr::tr("The field has two rules."), rule.target);
        } else if (rule.number < 0 || (rule.number > 0 && !numbers.insert(rule.number).second)) {
            checker.error(Tr::tr("Each rule needs a positive number of its own."), rule.target);
        }
        if (!rule.group.isEmpty()) {
            checker.checkName(rule.group, rule.target);
            if (isRecordMode(rule.target)) {
                checker.error(Tr::tr("The record mode holds for all rule groups; set it in the standard group."),
                              rule.target);
            }
        }
        if (rule.update && updates.emplace(rule.target, *rule.update).first->second != rule.update) {
            checker.error(Tr::tr("The rules of one field need the same update in all rule groups."), rule.target);
        } else if (rule.update && !adsoTypes.contains(ends.target->type())) {
            checker.add(Severity::Warning,
                        Tr::tr("Only activation updates, so this has no effect in %1.").arg(ends.target->name.text()),
                        rule.target);
        }
        checkUpdate(checker, shape, *target, rule.update);
        checkRule(checker, rule, *target, *ends.source);
    }
}

bool setsValue(const Rule* rule) {
    return rule != nullptr && rule->kind() != RuleKind::NoUpdate;
}

/// A request updates a field in one way for all of its records, so a group cannot leave a field alone.
void checkGroups(Checker& checker, const Transformation& transformation, const Adso& shape) {
    const std::vector<Name> groups = transformation.groups();
    if (constexpr std::size_t most = 256; groups.size() > most) {
        checker.error(Tr::tr("A transformation has at most 255 rule groups besides the standard group."));
        return;
    }
    for (const Field& field : groups.size() > 1 && shape.has(Table::Active) ? shape.fields : std::span<const Field>()) {
        const auto ruleOf = [&](const Name& group) { return transformation.ruleInEffect(field, group, shape); };
        const auto setting = std::ranges::find_if(groups, setsValue, ruleOf);
        if (setting == groups.end() || shape.isKey(field)) {
            continue;
        }
        const Update update = ruleOf(*setting)->update.value_or(shape.updateOf(field));
        const auto hasOwnKey = [&](const Name& group) {
            return !group.isEmpty() && std::ranges::any_of(shape.keyNames(), [&](const Name& key) {
                return transformation.ruleFor(key, group) != nullptr;
            });
        };
        for (const Name& group : groups) {
            const bool sharesRows = !hasOwnKey(group) && !hasOwnKey(*setting);
            if (update == Update::Sum || update == Update::None || group == *setting) {
                continue;
            }
            if (update == Update::Overwrite
                    ? sharesRows && (shape.isKeyFigure(field) || ruleOf(group) != ruleOf(*setting))
                    : !setsValue(ruleOf(group))) {
                checker.add(Severity::BlocksRun,
                            update == Update::Overwrite
                                ? Tr::tr("Two rule groups write this field of the same row, so only the last would "
                                         "count. Give each group its own key, or sum the field.")
                                : Tr::tr("A rule group without a rule for this field would bring 0 into its minimum or "
                                         "maximum. Give it a rule in each group."),
                            field.name);
                break;
            }
        }
    }
}

void checkRoutinesAndKeys(Checker& checker, const Transformation& transformation, const Ends& ends, const Adso& shape) {
    std::set<std::size_t> filled;
    for (const RoutineKind kind : {RoutineKind::Start, RoutineKind::End, RoutineKind::Expert}) {
        if (const QString code = routineOf(transformation, kind); !code.isEmpty()) {
            const RoutineAnalysis analysis = checkRoutine(checker, code, kind, ends.source->fields(), shape.fields);
            if (analysis.error) {
                return;
            }
            for (const RoutineAnalysis::Output& output : analysis.outputs) {
                if (kind == RoutineKind::Expert || (kind == RoutineKind::End && !output.passesThrough)) {
                    filled.insert(output.field);
                }
            }
        }
    }
    const bool isExpert = !routineOf(transformation, RoutineKind::Expert).isEmpty();
    if (isExpert && (!transformation.rules.empty() || !transformation.startRoutine.isEmpty() ||
                     !transformation.endRoutine.isEmpty())) {
        checker.add(Severity::Hint, Tr::tr("The expert routine runs instead of the rules and the other routines."));
    }
    for (const Name& key : shape.kind == AdsoKind::DataMart ? std::vector<Name>() : shape.keys) {
        const auto field = indexOf(shape.fields, key);
        if (field && !filled.contains(*field) && !fillsItself(*ends.target, shape.fields[*field]) &&
            (isExpert || !setsValue(transformation.ruleFor(key)))) {
            checker.add(Severity::BlocksRun,
                        isExpert ? Tr::tr("outTab needs a column for this key field.")
                                 : Tr::tr("This key field needs a rule."),
                        key);
        }
    }
}

} // namespace

void check(Checker& checker, const Transformation& transformation) {
    const Ends ends = checker.resolveEnds(transformation.source, sourceTypes, transformation.target, targetTypes);
    if (!ends) {
        return;
    }
    const Adso shape = ends.target->shape();
    checkRules(checker, transformation, ends, shape);
    if (!rulesOf(transformation).empty()) {
        checkGroups(checker, transformation, shape);
    }
    checkRoutinesAndKeys(checker, transformation, ends, shape);
    if (ends.source == ends.target && ends.source->type() == ObjectType::InfoSource) {
        checker.error(Tr::tr("An InfoSource cannot feed itself."));
    }
    for (const Object* other : checker.catalog.feeders(ends.target->id)) {
        if (other->id == checker.object.id) {
            continue;
        }
        if (checker.catalog.endsOf(*other->as<Transformation>()) == ends) {
            checker.error(Tr::tr("%1 already connects this source and this target.").arg(other->name.text()));
        } else if (shape.snapshot) {
            checker.error(Tr::tr("%1 has snapshot support, which allows one feeding transformation; %2 feeds it too.")
                              .arg(ends.target->name.text(), other->name.text()));
        }
    }
}

} // namespace tributary
