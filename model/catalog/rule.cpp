#include "model/catalog/rule.h"

#include "model/base/tr.h"
#include "model/base/variants.h"
#include "model/catalog/json_members.h"
#include "model/formula/time_conversion.h"

namespace tributary {

namespace {

void logicMembers(JsonMembers& json, RuleLogic& logic) {
    std::visit(Overloaded{
                   [&](DirectRule& rule) { json.required("source", rule.source); },
                   [&](ConstantRule& rule) { json.required("value", rule.value); },
                   [&](FormulaRule& rule) { json.required("formula", rule.formula); },
                   [&](LookupRule& rule) {
                       json.required("provider", rule.provider);
                       json.required("field", rule.field);
                       json.required("keys", rule.keys);
                       json.optional("keyDate", rule.keyDate);
                       json.optional("otherwise", rule.otherwise);
                   },
                   [&](RoutineRule& rule) { json.required("code", rule.code); },
                   [](InitialRule& /*rule*/) {},
                   [](NoUpdateRule& /*rule*/) {},
                   [&](TimeRule& rule) {
                       json.required("source", rule.source);
                       json.optional("from", rule.from);
                       json.required("to", rule.to);
                       json.optional("fiscalVariant", rule.fiscalVariant);
                   },
                   [&](CurrencyRule& rule) {
                       json.required("source", rule.source);
                       json.optional("from", rule.from);
                       json.required("to", rule.to);
                       json.optional("date", rule.date);
                       json.optional("rateType", rule.rateType, CurrencyRule().rateType);
                       json.required("rates", rule.rates);
                       json.optional("factors", rule.factors);
                   },
                   [&](UnitRule& rule) {
                       json.required("source", rule.source);
                       json.optional("from", rule.from);
                       json.required("to", rule.to);
                   },
               },
               logic);
}

} // namespace

QString labelOf(RuleKind kind) {
    switch (kind) {
    case RuleKind::Direct: return Tr::tr("Direct");
    case RuleKind::Constant: return Tr::tr("Constant");
    case RuleKind::Formula: return Tr::tr("Formula");
    case RuleKind::Lookup: return Tr::tr("Look-up");
    case RuleKind::Routine: return Tr::tr("Routine");
    case RuleKind::Initial: return Tr::tr("Initial");
    case RuleKind::NoUpdate: return Tr::tr("No update");
    case RuleKind::Time: return Tr::tr("Time conversion");
    case RuleKind::Currency: return Tr::tr("Currency conversion");
    case RuleKind::Unit: return Tr::tr("Unit conversion");
    }
    Q_UNREACHABLE();
}

RuleLogic emptyLogic(RuleKind kind) {
    return alternativeAt<RuleLogic>(static_cast<std::size_t>(kind));
}

const Name* Rule::directSource() const {
    const auto* direct = std::get_if<DirectRule>(&logic);
    return direct != nullptr ? &direct->source : nullptr;
}

QString Rule::summary() const {
    return std::visit(Overloaded{
                          [](const DirectRule& rule) { return rule.source.text(); },
                          [](const ConstantRule& rule) -> QString { return "= '" + rule.value + '\''; },
                          [](const FormulaRule& rule) -> QString { return "= " + rule.formula.simplified(); },
                          [](const LookupRule& rule) {
                              return Tr::tr("%1 from %2").arg(rule.field.text(), rule.provider.name.text());
                          },
                          [](const TimeRule& rule) -> QString {
                              return rule.source.text() + QStringLiteral(" → ") + labelOf(rule.to);
                          },
                          [](const CurrencyRule& rule) -> QString {
                              return rule.source.text() + QStringLiteral(" → ") + rule.to.simplified();
                          },
                          [](const UnitRule& rule) -> QString {
                              return rule.source.text() + QStringLiteral(" → ") + rule.to.simplified();
                          },
                          [this](const auto& /*rule*/) { return labelOf(kind()); },
                      },
                      logic);
}

void members(JsonMembers& json, LookupKey& key) {
    json.required("field", key.field);
    json.required("value", key.value);
}

void members(JsonMembers& json, Rule& rule) {
    json.required("target", rule.target);
    json.place().field = rule.target.text();
    RuleKind kind = rule.kind();
    json.required("kind", kind);
    if (json.isReading()) {
        rule.logic = emptyLogic(kind);
    }
    logicMembers(json, rule.logic);
    json.optional("number", rule.number);
    json.optional("update", rule.update);
    json.optional("descriptions", rule.descriptions);
    json.optional("group", rule.group);
}

} // namespace tributary
