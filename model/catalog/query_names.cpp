#include "model/catalog/query_names.h"

#include "model/base/tr.h"
#include "model/formula/functions.h"
#include "model/formula/syntax.h"

namespace tributary {
namespace {

using formula::Syntax;

bool takesOnlyNumbers(const formula::Function& function) {
    return function.topic == formula::Topic::Numbers &&
           std::ranges::all_of(function.kernel.parameters, formula::isNumber);
}

void checkQueryCall(const Syntax& call) {
    const std::vector<QueryFunction> functions = queryFunctions();
    const auto known = std::ranges::find(functions, call.word, &QueryFunction::name);
    if (known == functions.end()) {
        throw FormulaError(Tr::tr("Queries have no function %1.").arg(call.word), call.wordRange);
    }
    const formula::Function* shared = formula::findFunction(call.word);
    const std::size_t most = call.word == "IF" ? 3 : shared != nullptr ? shared->kernel.parameters.size() : 1;
    const std::size_t least = shared != nullptr && !shared->fallback.isEmpty() ? most - 1 : most;
    if (call.operands.size() < least || call.operands.size() > most) {
        throw FormulaError(Tr::tr("The number of arguments is wrong. Write %1.").arg(known->signature), call.range);
    }
}

void checkQuerySyntax(const Syntax& syntax, const MeasureScope& scope, const Name& self) {
    if (syntax.kind == Syntax::Kind::Text || syntax.kind == Syntax::Kind::Today ||
        (syntax.kind == Syntax::Kind::Operator && syntax.word == "&")) {
        throw FormulaError(Tr::tr("A query's formula calculates with numbers only."), syntax.wordRange);
    }
    if (syntax.kind == Syntax::Kind::Call) {
        checkQueryCall(syntax);
    }
    if (syntax.kind == Syntax::Kind::Field) {
        if (const QString problem = scope.problemWith(Name(syntax.word), self); !problem.isEmpty()) {
            throw FormulaError(problem, syntax.wordRange);
        }
    }
    for (const Syntax& operand : syntax.operands) {
        checkQuerySyntax(operand, scope, self);
    }
}

} // namespace

std::vector<MeasureInput> inputsOf(const Measure& measure) {
    using enum MeasureInput::Use;
    std::vector<MeasureInput> inputs;
    const auto add = [&](const Name& name, MeasureInput::Use use) {
        if (const auto known = std::ranges::find(inputs, name, &MeasureInput::name); known != inputs.end()) {
            known->use = std::min(known->use, use);
        } else if (!name.isEmpty()) {
            inputs.push_back({name, use});
        }
    };
    if (measure.isFormula) {
        for (const Mention& mention : mentionsIn(measure.formula)) {
            if (mention.kind == Mention::Kind::Field) {
                add(Name(mention.name), mention.steers ? Steers : Flows);
            }
        }
    } else {
        add(measure.keyFigure, Flows);
        for (const Restriction& restriction : measure.restrictions) {
            add(restriction.condition.field, Restricts);
        }
    }
    if (measure.exception) {
        add(measure.exception->reference, Restricts);
    }
    return inputs;
}

NamedKeyFigure MeasureScope::resolve(const Name& name, const Name& self) const {
    const auto element = std::ranges::find(elements, name, &QueryKeyFigure::name);
    if (element != elements.end() && name != self) {
        return {.element = &*element};
    }
    if (const ReadableField* found = field(name)) {
        return {.field = found};
    }
    return {.reusable = catalog.resolve({.name = name}, keyFigureTypes)};
}

QString MeasureScope::problemWith(const Name& name, const Name& self) const {
    const NamedKeyFigure found = resolve(name, self);
    if (name.isEmpty()) {
        return Tr::tr("Choose a key figure.");
    }
    if (!found) {
        return name == self
                   ? Tr::tr("The provider has no key figure %1, and an element cannot use itself.").arg(name.text())
               : std::ranges::count_if(catalog.matches({.name = name}),
                                       [](const Object* each) { return keyFigureTypes.contains(each->type()); }) > 1
                   ? Tr::tr("A restricted and a calculated key figure are both named %1. Rename one.").arg(name.text())
                   : Tr::tr("There is no key figure %1.").arg(name.text());
    }
    if (found.field != nullptr && !(found.field->field.isKeyFigure() && found.field->field.type.isNumber())) {
        return Tr::tr("%1 is a characteristic, not a key figure.").arg(name.text());
    }
    return {};
}

std::optional<FormulaError> MeasureScope::errorIn(const QString& formula, const Name& self) const {
    try {
        checkQuerySyntax(formula::parse(formula, formula::Dialect::Query), *this, self);
    } catch (const FormulaError& error) {
        return error;
    }
    return std::nullopt;
}

const Object* hierarchyOwnerOf(const ReadableField& field, const Catalog& catalog) {
    const Object* owner = catalog.find(field.master);
    const InfoObject* definition = owner != nullptr ? owner->as<InfoObject>() : nullptr;
    return definition != nullptr && definition->hierarchies ? owner : nullptr;
}

Condition withInitials(Condition condition) {
    for (QString* value : {&condition.low, &condition.high}) {
        if (*value == "#" && condition.comparison != Comparison::Pattern) {
            value->clear();
        }
    }
    return condition;
}

std::vector<QueryFunction> queryFunctions() {
    const QString number = Tr::tr("number");
    std::vector<QueryFunction> all{
        {"%", "a % b", Tr::tr("By how many percent a deviates from b."), " % "},
        {"%A", "a %A b", Tr::tr("a as a percentage of b."), " %A "},
    };
    const auto add = [&](const QString& name, const QString& parameters, const QString& help) {
        all.push_back({name, name + '(' + parameters + ')', help, name + '('});
    };
    add("%CT", number, Tr::tr("The percentage of the next higher subtotal."));
    add("%GT", number, Tr::tr("The percentage of the grand total."));
    add("NDIV0", number, Tr::tr("0 where the calculation divides by zero."));
    add("NOERR", number, Tr::tr("0 where the calculation has any error."));
    add("NODIM", number, Tr::tr("The number without its currency or unit."));
    add("COUNT", number, Tr::tr("1 if the number is not 0, else 0."));
    for (const formula::Function& function : formula::allFunctions()) {
        if (function.form == formula::Function::Form::If || takesOnlyNumbers(function)) {
            add(function.name, function.parameters, function.help);
        }
    }
    return all;
}

} // namespace tributary
