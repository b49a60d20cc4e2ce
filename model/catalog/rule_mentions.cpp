// The fields and objects that rules name, in their members, their formulas and their code.
#include "model/base/variants.h"
#include "model/catalog/mentions.h"
#include "model/catalog/rule_context.h"
#include "model/routine/routine_names.h"

namespace tributary {
namespace {

/// Calls the functions for the rule's source field, and for each formula with whether its value flows into the result.
template <typename Logic, typename OnSource, typename OnFormula>
void forEachOperand(Logic& logic, const OnSource& onSource, const OnFormula& onFormula) {
    std::visit(
        [&](auto& rule) {
            using Kind = std::remove_cvref_t<decltype(rule)>;
            if constexpr (requires { rule.source; }) {
                onSource(rule.source);
            }
            if constexpr (std::is_same_v<Kind, FormulaRule>) {
                onFormula(rule.formula, true);
            } else if constexpr (std::is_same_v<Kind, LookupRule>) {
                for (auto& key : rule.keys) {
                    onFormula(key.value, false);
                }
                onFormula(rule.keyDate, false);
            } else if constexpr (std::is_same_v<Kind, CurrencyRule> || std::is_same_v<Kind, UnitRule>) {
                onFormula(rule.from, false);
                onFormula(rule.to, false);
            }
            if constexpr (std::is_same_v<Kind, CurrencyRule>) {
                onFormula(rule.date, false);
            }
        },
        logic);
}

void mentionsInFormula(Mentions& visitor, QString& formula, const FieldRenames& fields) {
    formula = withRenamed(formula, [&](const Mention& mention) {
        const Name old(mention.name);
        Name name = old;
        if (mention.kind == Mention::Kind::Field) {
            fields.follow(name);
        } else {
            visitor.visitName(name, mention.kind == Mention::Kind::Calendar ? ObjectType::Calendar
                                                                            : ObjectType::FiscalVariant);
        }
        return name == old ? QString() : name.text();
    });
}

} // namespace

std::vector<RuleInput> Rule::inputs(std::span<const Field> sourceFields) const {
    std::vector<RuleInput> all;
    const auto add = [&](const Name& field, bool flows) {
        if (const auto known = std::ranges::find(all, field, &RuleInput::field); known != all.end()) {
            known->flows = known->flows || flows;
        } else if (!field.isEmpty()) {
            all.push_back({field, flows});
        }
    };
    const auto addFormula = [&](const QString& formula, bool flows) {
        for (const Mention& mention : mentionsIn(formula)) {
            if (mention.kind == Mention::Kind::Field) {
                add(Name(mention.name), flows && !mention.steers);
            }
        }
    };
    forEachOperand(logic, [&](const Name& source) { add(source, true); }, addFormula);
    std::visit(
        [&](const auto& rule) {
            if constexpr (requires { unitFormulaOf(rule.source, rule.from, sourceFields); }) {
                addFormula(unitFormulaOf(rule.source, rule.from, sourceFields), false);
            } else if constexpr (requires { rule.code; }) {
                // Without a catalog the code cannot be analysed, so each field that it names counts.
                for (const Field& field : sourceFields) {
                    if (rule.code.contains(field.name.text(), Qt::CaseInsensitive) &&
                        withColumnsRenamed(rule.code, {{field.name.text(), field.name.text() + '_'}}) != rule.code) {
                        add(field.name, true);
                    }
                }
            }
        },
        logic);
    return all;
}

void mentionsInCode(Mentions& visitor, QString& code, std::vector<FieldRenames> tables) {
    for (const SqlTableName& table : providersNamedIn(code)) {
        Reference reference{.name = Name(table.name), .segment = fromKeyword<Segment>(table.schema)};
        tables.push_back(
            visitor.visit(reference, reference.segment ? ObjectTypes{ObjectType::InfoObject} : reportingTypes));
        if (reference.name != Name(table.name)) {
            code = withProviderRenamed(code, table.name, reference.name.text());
        }
    }
    std::vector<ColumnRename> renames;
    for (const FieldRenames& table : tables) {
        for (const auto& entry : table.names) {
            // Where another table has either name, the code may mean that one. The check then shows what is left.
            const auto clashes = [&](const FieldRenames& other) {
                return !other.names.contains(entry.first) &&
                       (indexOf(other.fields, entry.first) || indexOf(other.fields, entry.second));
            };
            if (std::ranges::none_of(tables, clashes)) {
                renames.push_back({entry.first.text(), entry.second.text()});
            }
        }
    }
    if (!renames.empty()) {
        code = withColumnsRenamed(code, renames);
    }
}

void mentions(Mentions& visitor, Rule& rule, const FieldRenames& sourceFields, const FieldRenames& targetFields) {
    forEachOperand(
        rule.logic, [&](Name& source) { sourceFields.follow(source); },
        [&](QString& formula, bool /*flows*/) { mentionsInFormula(visitor, formula, sourceFields); });
    std::visit(Overloaded{
                   [&](LookupRule& lookup) {
                       const FieldRenames fields = visitor.visit(lookup.provider, providerTypes);
                       fields.follow(lookup.field);
                       for (LookupKey& key : lookup.keys) {
                           fields.follow(key.field);
                       }
                   },
                   [&](RoutineRule& routine) { mentionsInCode(visitor, routine.code, {sourceFields, targetFields}); },
                   [&](TimeRule& time) { visitor.visitName(time.fiscalVariant, ObjectType::FiscalVariant); },
                   [&](CurrencyRule& currency) {
                       visitor.visit(currency.rates, adsoTypes);
                       visitor.visit(currency.factors, adsoTypes);
                   },
                   [](auto& /*other*/) {},
               },
               rule.logic);
    targetFields.follow(rule.target);
}

} // namespace tributary
