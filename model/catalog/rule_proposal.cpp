#include "model/catalog/rule_proposal.h"

#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"
#include "model/formula/mentions.h"
#include "model/formula/time_conversion.h"

#include <QLocale>
#include <QRegularExpression>

namespace tributary {
namespace {

const InfoObject* infoObjectBehind(const Field& field, const Catalog& catalog) {
    const Object* object = catalog.resolve({.name = field.infoObject}, {ObjectType::InfoObject});
    return object != nullptr ? object->as<InfoObject>() : nullptr;
}

/// The field that stands for the same InfoObject, or else has the same name.
const Field* counterpartIn(std::span<const Field> fields, const Field& field) {
    const Field* named = findField(fields, field.name);
    const auto same = std::ranges::find(fields, field.infoObject, &Field::infoObject);
    return named == nullptr && !field.infoObject.isEmpty() && same != fields.end() ? &*same : named;
}

QString firstFieldOfType(const Object& source, DataType type) {
    const auto found = std::ranges::find(source.fields(), type, [](const Field& field) { return field.type.data; });
    return found == source.fields().end() ? QString() : fieldInFormula(found->name.text());
}

/// The field that the rule before read, else the target's counterpart, else the first; each only if it fits.
const Field* startingField(const Rule* before, const Field& target, const Object& source,
                           const std::function<bool(const Field&)>& fits) {
    std::vector<const Field*> candidates;
    std::vector<RuleInput> inputs = before != nullptr ? before->inputs(source.fields()) : std::vector<RuleInput>();
    std::ranges::stable_partition(inputs, &RuleInput::flows);
    for (const RuleInput& input : inputs) {
        candidates.push_back(findField(source.fields(), input.field));
    }
    candidates.push_back(counterpartIn(source.fields(), target));
    for (const Field& field : source.fields()) {
        candidates.push_back(&field);
    }
    const auto found =
        std::ranges::find_if(candidates, [&](const Field* each) { return each != nullptr && fits(*each); });
    return found == candidates.end() ? nullptr : *found;
}

Name nameOrNone(const Field* field) {
    return field != nullptr ? field->name : Name();
}

bool isNumberLiteral(const QString& text) {
    static const QRegularExpression number(R"(\A-?\d+(\.\d+)?\z)");
    return number.match(text).hasMatch();
}

QString constantFrom(const RuleLogic& logic) {
    static const QRegularExpression quoted(R"(\A'((?:[^']|'')*)'\z)");
    if (const auto* formula = std::get_if<FormulaRule>(&logic)) {
        const QString text = formula->formula.trimmed();
        return isNumberLiteral(text) ? text : quoted.match(text).captured(1).replace("''", "'");
    }
    const auto* lookup = std::get_if<LookupRule>(&logic);
    return lookup != nullptr ? lookup->otherwise.value_or(QString()) : QString();
}

/// A formula that gives the same, or at least starts from the same field.
QString formulaFrom(const Rule& rule, const Field& target, const Object& source) {
    if (const auto* constant = std::get_if<ConstantRule>(&rule.logic)) {
        return target.type.isNumber() && isNumberLiteral(constant->value) ? constant->value
                                                                          : textInFormula(constant->value);
    }
    const std::vector<RuleInput> inputs = rule.inputs(source.fields());
    const auto flowing = std::ranges::find_if(inputs, &RuleInput::flows);
    return formulaOf(rule, source.fields())
        .value_or(flowing != inputs.end() ? fieldInFormula(flowing->field.text()) : QString());
}

/// The currency or unit that the target field is to be in, as far as the model tells.
QString targetUnitOf(const Field& target, const Transformation& transformation, const Catalog& catalog) {
    if (const InfoObject* infoObject = infoObjectBehind(target, catalog);
        infoObject != nullptr && !infoObject->fixedUnit.isEmpty()) {
        return textInFormula(infoObject->fixedUnit);
    }
    const Rule* rule = transformation.ruleFor(target.unitField);
    return rule != nullptr && rule->kind() <= RuleKind::Formula
               ? formulaFrom(*rule, {}, *catalog.endsOf(transformation).source)
               : QString();
}

Reference firstObjectThat(bool (*fits)(const Object&), const Catalog& catalog) {
    const std::vector<const Object*> objects = catalog.objects();
    const auto found = std::ranges::find_if(objects, [&](const Object* object) { return fits(*object); });
    return found == objects.end() ? Reference() : catalog.referenceTo(**found);
}

/// From the first provider that has the target's counterpart, and a key that the source can fill. Master data wins.
LookupRule proposedLookup(const Field& target, const Ends& ends, const Catalog& catalog) {
    LookupRule fallback;
    for (const Object* object : catalog.objects()) {
        for (const ObjectId id :
             {object->id, idOfSegment(object->id, Segment::Attributes), idOfSegment(object->id, Segment::Texts)}) {
            const Object* provider = catalog.find(id);
            const Field* field = provider != nullptr && provider->type() == ObjectType::Adso
                                     ? counterpartIn(provider->fields(), target)
                                     : nullptr;
            if (field == nullptr || provider == ends.source || provider == ends.target ||
                provider->as<Adso>()->isKey(*field)) {
                continue;
            }
            LookupRule rule;
            chooseProvider(rule, *provider, target, *ends.source, catalog);
            if (!rule.keys.empty() && rule.keys.size() == lookupKeysOf(*provider).size()) {
                return rule;
            }
            if (fallback.provider.name.isEmpty() && segmentOf(id)) {
                fallback = rule;
            }
        }
    }
    return fallback;
}

Object exchangeTable(const char* name, const QString& description, bool withRate, const Catalog& catalog) {
    const auto described = [&](const QString& text) {
        const Language spoken(QLocale().name().section('_', 0, 0) == "de" ? "de" : "en");
        return std::ranges::count(catalog.languages(), spoken) > 0 ? Descriptions{{spoken, text}} : Descriptions();
    };
    Adso adso{.keys = {Name("KURST"), Name("FCURR"), Name("TCURR"), Name("GDATU")}};
    const auto add = [&](const char* field, FieldType type, const QString& text) {
        adso.fields.push_back({.name = Name(field), .type = type, .descriptions = described(text)});
    };
    add("KURST", {.data = DataType::Char, .length = 4}, Tr::tr("Rate type"));
    add("FCURR", {.data = DataType::Cuky}, Tr::tr("From currency"));
    add("TCURR", {.data = DataType::Cuky}, Tr::tr("To currency"));
    add("GDATU", {.data = DataType::Numc, .length = 8}, Tr::tr("Valid from"));
    if (withRate) {
        add("UKURS", {.data = DataType::Dec, .length = 18, .decimals = 9}, Tr::tr("Exchange rate"));
    }
    add("FFACT", {.data = DataType::Dec, .length = 9}, Tr::tr("From factor"));
    add("TFACT", {.data = DataType::Dec, .length = 9}, Tr::tr("To factor"));
    return {.name = catalog.freeName(Name(name)), .descriptions = described(description), .definition = adso};
}

bool isAdsoWith(const Object& object, std::initializer_list<const char*> names) {
    return object.type() == ObjectType::Adso && std::ranges::all_of(names, [&](const char* name) {
               return findField(object.fields(), Name(name)) != nullptr;
           });
}

} // namespace

RuleLogic proposedLogic(RuleKind kind, const Rule* before, const Field& target, const Transformation& transformation,
                        const Catalog& catalog) {
    const Ends ends = catalog.endsOf(transformation);
    const Object& source = *ends.source;
    const RuleLogic old = before != nullptr ? before->logic : InitialRule();
    const Field* number = startingField(before, target, source, [](const Field& each) { return each.type.isNumber(); });
    const auto unitOfNumber = [&](DataType type) {
        return number != nullptr && !number->unitField.isEmpty() ? QString() : firstFieldOfType(source, type);
    };
    switch (kind) {
    case RuleKind::Direct:
        return DirectRule{nameOrNone(startingField(before, target, source, [](const Field&) { return true; }))};
    case RuleKind::Constant: return ConstantRule{constantFrom(old)};
    case RuleKind::Formula: return FormulaRule{before != nullptr ? formulaFrom(*before, target, source) : QString()};
    case RuleKind::Lookup: {
        LookupRule rule = proposedLookup(target, ends, catalog);
        if (const auto* constant = std::get_if<ConstantRule>(&old)) {
            rule.otherwise = constant->value;
        }
        return rule;
    }
    case RuleKind::Time: {
        const Field* time = startingField(
            before, target, source, [&](const Field& each) { return proposedTimeUnit(each, catalog).has_value(); });
        return TimeRule{
            .source = nameOrNone(time),
            .from = (time != nullptr ? proposedTimeUnit(*time, catalog) : std::nullopt).value_or(TimeUnit::Date),
            .to = proposedTimeUnit(target, catalog).value_or(TimeUnit::Month)};
    }
    case RuleKind::Currency:
        return CurrencyRule{.source = nameOrNone(number),
                            .from = unitOfNumber(DataType::Cuky),
                            .to = targetUnitOf(target, transformation, catalog),
                            .date = firstFieldOfType(source, DataType::Dats),
                            .rates = firstObjectThat(holdsRates, catalog),
                            .factors = firstObjectThat(holdsFactors, catalog)};
    case RuleKind::Unit:
        return UnitRule{.source = nameOrNone(number),
                        .from = unitOfNumber(DataType::Unit),
                        .to = targetUnitOf(target, transformation, catalog)};
    default: return emptyLogic(kind);
    }
}

RuleLogic connectedLogic(const Name& field, const Rule* before, const Field* target, const Object& source,
                         const Catalog& catalog) {
    RuleLogic logic = before != nullptr ? before->logic : InitialRule();
    const Field* from = findField(source.fields(), field);
    const auto* time = std::get_if<TimeRule>(&logic);
    // A number that is merely named after days or months is no point in time.
    if (from != nullptr && target != nullptr && !from->type.isNumber()) {
        const auto fromUnit = proposedTimeUnit(*from, catalog);
        const auto toUnit = proposedTimeUnit(*target, catalog);
        if (fromUnit && toUnit && *fromUnit != *toUnit && timeConversionFormula(field.text(), *fromUnit, *toUnit, {})) {
            return TimeRule{.source = field,
                            .from = *fromUnit,
                            .to = *toUnit,
                            .fiscalVariant = time != nullptr ? time->fiscalVariant : Name()};
        }
    }
    if (auto* currency = std::get_if<CurrencyRule>(&logic)) {
        currency->source = field;
    } else if (auto* unit = std::get_if<UnitRule>(&logic)) {
        unit->source = field;
    } else {
        logic = DirectRule{field};
    }
    return logic;
}

void chooseProvider(LookupRule& rule, const Object& provider, const Field& target, const Object& source,
                    const Catalog& catalog) {
    const Adso shape = provider.shape();
    rule.provider = catalog.referenceTo(provider);
    if (findField(shape.fields, rule.field) == nullptr) {
        const bool isTexts = segmentOf(provider.id) == Segment::Texts;
        const auto fitting = std::ranges::find_if(shape.fields, [&](const Field& field) {
            return isTexts ? field.id == segment_field::mediumText : !shape.isKey(field) && field.type == target.type;
        });
        const Field* counterpart = counterpartIn(shape.fields, target);
        rule.field = counterpart != nullptr          ? counterpart->name
                     : fitting != shape.fields.end() ? fitting->name
                                                     : Name();
    }
    const std::vector<LookupKey> old = std::exchange(rule.keys, {});
    for (const Field& key : lookupKeysOf(provider)) {
        const Name& name = key.name;
        if (const auto kept = std::ranges::find(old, name, &LookupKey::field); kept != old.end()) {
            rule.keys.push_back(*kept);
        } else if (const Field* field = counterpartIn(source.fields(), key)) {
            rule.keys.push_back({.field = name, .value = fieldInFormula(field->name.text())});
        } else if (key.id == segment_field::language && !catalog.languages().empty()) {
            rule.keys.push_back({.field = name, .value = textInFormula(catalog.languages().front().code())});
        }
    }
    // A date of the record, unlike today, gives its before image the value that its after image had.
    rule.keyDate = !isTimeDependent(provider) ? QString()
                   : rule.keyDate.isEmpty()   ? firstFieldOfType(source, DataType::Dats)
                                              : rule.keyDate;
}

std::optional<TimeUnit> proposedTimeUnit(const Field& field, const Catalog& catalog) {
    if (const InfoObject* infoObject = infoObjectBehind(field, catalog);
        infoObject != nullptr && infoObject->timeUnit) {
        return infoObject->timeUnit;
    }
    if (field.type.data == DataType::Dats) {
        return TimeUnit::Date;
    }
    struct Sign {
        const char* inName;
        int length;
        TimeUnit unit;
    };
    constexpr std::array signs{
        Sign{"WEEK|WOCHE", 6, TimeUnit::Week},        Sign{"WEEKDAY|WOCHENTAG", 1, TimeUnit::Weekday},
        Sign{"FISC|GJAHR", 4, TimeUnit::FiscalYear},  Sign{"PER", 7, TimeUnit::FiscalPeriod},
        Sign{"PER", 3, TimeUnit::FiscalPeriodOfYear}, Sign{"MON|PER", 6, TimeUnit::Month},
        Sign{"MON", 2, TimeUnit::MonthOfYear},        Sign{"QUART", 5, TimeUnit::Quarter},
        Sign{"QUART", 1, TimeUnit::QuarterOfYear},    Sign{"HALF|HALB", 1, TimeUnit::HalfYear},
        Sign{"YEAR|JAHR", 4, TimeUnit::Year},         Sign{"DAT|DAY", 8, TimeUnit::Date}};
    const auto* const found = std::ranges::find_if(signs, [&](const Sign& sign) {
        return !field.type.isDecimal() && (field.type.isNumber() || field.type.length == sign.length) &&
               std::ranges::any_of(QString(sign.inName).split('|'),
                                   [&](const QString& part) { return field.name.text().contains(part); });
    });
    return found == signs.end() ? std::nullopt : std::optional(found->unit);
}

Object proposedRates(const Catalog& catalog) {
    return exchangeTable("TCURR", Tr::tr("Exchange rates"), true, catalog);
}

Object proposedFactors(const Catalog& catalog) {
    return exchangeTable("TCURF", Tr::tr("Exchange factors"), false, catalog);
}

bool holdsRates(const Object& object) {
    return isAdsoWith(object, {"KURST", "FCURR", "TCURR", "GDATU", "UKURS"});
}

bool holdsFactors(const Object& object) {
    return isAdsoWith(object, {"KURST", "FCURR", "TCURR", "GDATU", "FFACT", "TFACT"}) && !holdsRates(object);
}

} // namespace tributary
