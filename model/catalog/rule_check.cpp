#include "model/catalog/rule_check.h"

#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"
#include "model/values/faults.h"
#include "model/values/parse.h"

namespace tributary {
namespace {

class RuleCheck {
public:
    RuleCheck(Checker& checker, const Rule& rule, const Field& target, const Object& source)
        : m_checker(checker), m_rule(rule), m_target(target), m_source(source) {}

    void operator()(const DirectRule& rule) {
        if (const Field* field = fieldOf(m_source, rule.source)) {
            checkFit(*field);
        }
    }

    void operator()(const ConstantRule& rule) { checkConstant(rule.value); }
    void operator()(const FormulaRule& rule) { checkFormula(rule.formula, m_target.type, {}); }
    void operator()(const InitialRule& /*rule*/) {}
    void operator()(const NoUpdateRule& /*rule*/) {}

    void operator()(const RoutineRule& rule) {
        checkRoutine(m_checker, rule.code, RoutineKind::Field, m_source.fields(), {&m_target, 1});
    }

    void operator()(const LookupRule& rule) {
        if (rule.provider.name.isEmpty()) {
            error(Tr::tr("Choose the master data or the ADSO to read from."));
            return;
        }
        const Object* provider = readable(rule.provider, providerTypes);
        if (provider == nullptr) {
            return;
        }
        if (const Field* field = fieldOf(*provider, rule.field)) {
            checkFit(*field);
        }
        const std::vector<Field> keys = lookupKeysOf(*provider);
        for (const Field& key : keys) {
            if (std::ranges::count(rule.keys, key.name, &LookupKey::field) != 1) {
                error(Tr::tr("The look-up needs one value for the key field %1 of %2.")
                          .arg(key.name.text(), provider->name.text()));
            }
        }
        for (const LookupKey& given : rule.keys) {
            if (const Field* key = findField(keys, given.field)) {
                checkFormula(given.value, key->type, key->name.text());
            } else {
                error(
                    Tr::tr("%1 has no key field \"%2\" to look up by.").arg(provider->name.text(), given.field.text()));
            }
        }
        if (isTimeDependent(*provider)) {
            checkFormula(dateFormulaOf(rule.keyDate), {.data = DataType::Dats}, Tr::tr("Key date"));
        } else if (!rule.keyDate.isEmpty()) {
            m_checker.add(Severity::Warning,
                          Tr::tr("%1 is not time-dependent, so the key date has no effect.").arg(provider->name.text()),
                          m_target.name);
        }
        if (rule.otherwise) {
            checkConstant(*rule.otherwise);
        }
    }

    void operator()(const TimeRule& rule) {
        const auto formula = formulaOf(m_rule, m_source.fields());
        if (!formula) {
            error(Tr::tr("The time unit \"%1\" does not determine \"%2\".").arg(keyword(rule.from), keyword(rule.to)));
        } else if (fieldOf(m_source, rule.source) != nullptr) {
            checkFormula(*formula, m_target.type, {});
        }
    }

    void operator()(const CurrencyRule& rule) {
        checkConversion(rule, Tr::tr("Source currency"), Tr::tr("Target currency"));
        checkFormula(dateFormulaOf(rule.date), {.data = DataType::Dats}, Tr::tr("Date"));
        if (rule.rateType.trimmed().isEmpty()) {
            error(Tr::tr("The type of the exchange rate is missing; M is the usual one."));
        }
        checkRateTable(rule.rates, {"UKURS"});
        if (!rule.factors.name.isEmpty()) {
            checkRateTable(rule.factors, {"FFACT", "TFACT"});
        }
    }

    void operator()(const UnitRule& rule) {
        const std::size_t known = m_checker.problems.size();
        checkConversion(rule, Tr::tr("Source unit"), Tr::tr("Target unit"));
        if (m_checker.problems.size() == known) {
            checkFormula(formulaOf(m_rule, m_source.fields()).value_or(QString()), m_target.type, {});
        }
    }

private:
    void error(const QString& message) { m_checker.error(message, m_target.name); }

    const Field* fieldOf(const Object& object, const Name& name) {
        const Field* field = findField(object.fields(), name);
        if (field == nullptr) {
            error(Tr::tr("%1 has no field \"%2\".").arg(object.name.text(), name.text()));
        }
        return field;
    }

    const Object* readable(const Reference& reference, ObjectTypes types) {
        const Object* provider = m_checker.resolveProvider(reference, types, m_target.name);
        if (provider != nullptr && provider->shape().reportingTables().empty()) {
            error(Tr::tr("%1 has no active table to read.").arg(provider->name.text()));
            return nullptr;
        }
        return provider;
    }

    /// A type with problems of its own cannot judge a value.
    bool isSound(const FieldType& type) const {
        Checker ofType{.object = m_checker.object, .catalog = m_checker.catalog};
        check(ofType, std::array{Field{.name = Name("A"), .type = type}});
        return ofType.problems.empty();
    }

    void checkFit(const Field& field) {
        const FieldType& from = field.type;
        const FieldType& to = m_target.type;
        const QString names = field.name.text() + " (" + from.text() + ')';
        if (from.isNumber() && to.isExact() && (from.data == DataType::Fltp || from.decimals > to.decimals)) {
            m_checker.add(Severity::Warning, Tr::tr("Values of %1 are rounded to fit %2.").arg(names, to.text()),
                          m_target.name);
        } else if (to.data != DataType::Fltp && to.data != DataType::String &&
                   (from.data == DataType::String || from.size() - from.decimals > to.size() - to.decimals)) {
            m_checker.add(Severity::Hint,
                          Tr::tr("A value of %1 that does not fit %2 fails the load.").arg(names, to.text()),
                          m_target.name);
        }
    }

    void checkConstant(const QString& value) {
        try {
            if (isRecordMode(m_target.name) && !recordModeOf(value.toStdString())) {
                error(describeBadRecordMode(value.toStdString()));
            } else if (isSound(m_target.type)) {
                cellFrom(m_target.type, value);
            }
        } catch (const Error& failure) {
            error(failure.message());
        }
    }

    /// `part` names the formula, where the rule has several.
    void checkFormula(const QString& text, const FieldType& type, const QString& part) {
        const auto soundInput = [&](const Mention& mention) {
            const Field* field = findField(m_source.fields(), Name(mention.name));
            return field == nullptr || isSound(field->type);
        };
        try {
            if (isSound(type) && std::ranges::all_of(mentionsIn(text), soundInput)) {
                const Formula compiled(text, formulaContext(m_checker.catalog, m_source.fields(), type));
            }
        } catch (const FormulaError& failure) {
            const bool isTyped = m_rule.kind() == RuleKind::Formula && !text.isEmpty();
            error(isTyped ? Tr::tr("At character %1: %2")
                                .arg(QString::number(failure.range().position + 1), failure.message())
                  : part.isEmpty() ? failure.message()
                                   : part + ": " + failure.message());
        }
    }

    template <typename Conversion>
    void checkConversion(const Conversion& rule, const QString& fromLabel, const QString& toLabel) {
        const Field* field = fieldOf(m_source, rule.source);
        if (field != nullptr && (!field->type.isNumber() || !m_target.type.isNumber())) {
            error(Tr::tr("A conversion needs a number in the source and in the target."));
        }
        const FieldType text{.data = DataType::String};
        if (const QString from = unitFormulaOf(rule.source, rule.from, m_source.fields()); !from.isEmpty()) {
            checkFormula(from, text, fromLabel);
        } else if (field != nullptr) {
            error(Tr::tr("%1 has no unit field, so the rule must say what to convert from.").arg(field->name.text()));
        }
        checkFormula(rule.to, text, toLabel);
    }

    void checkRateTable(const Reference& reference, const QStringList& numbers) {
        if (reference.name.isEmpty()) {
            error(Tr::tr("Choose the ADSO that holds the exchange rates."));
            return;
        }
        const Object* table = readable(reference, adsoTypes);
        for (const QString& name : QStringList{"KURST", "FCURR", "TCURR", "GDATU"} + numbers) {
            const Field* field = table != nullptr ? fieldOf(*table, Name(name)) : nullptr;
            if (field != nullptr && field->type.isNumber() != numbers.contains(name)) {
                error(Tr::tr("The field %1 of %2 cannot have the type %3.")
                          .arg(name, table->name.text(), field->type.text()));
            }
        }
    }

    Checker& m_checker;
    const Rule& m_rule;
    const Field& m_target;
    const Object& m_source;
};

} // namespace

void checkRule(Checker& checker, const Rule& rule, const Field& target, const Object& source) {
    std::visit(RuleCheck(checker, rule, target, source), rule.logic);
}

RoutineAnalysis checkRoutine(Checker& checker, const QString& code, RoutineKind kind, std::span<const Field> source,
                             std::span<const Field> target) {
    RoutineAnalysis analysis = analyseRoutine(checker.catalog, code, kind, source, target);
    if (analysis.error) {
        checker.error(labelOf(kind) + ": " + analysis.error->text(),
                      kind == RoutineKind::Field ? target.front().name : Name());
    }
    return analysis;
}

} // namespace tributary
