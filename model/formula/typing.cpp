#include "model/formula/typing.h"

#include "model/base/tr.h"
#include "model/formula/dates.h"
#include "model/formula/functions.h"
#include "model/formula/steps.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

namespace tributary::formula {
namespace {

/// A step with the part of the text that it stands for.
struct Term {
    Step step;
    TextRange range;
};
using Terms = std::vector<Term>;

QString mismatch(ValueKind from, ValueKind to) {
    if (to == ValueKind::Truth) {
        return Tr::tr("A condition is expected here, such as a comparison.");
    }
    if (!isNumber(to)) {
        return to == ValueKind::Date ? Tr::tr("A date is expected here.") : Tr::tr("A time is expected here.");
    }
    return from == ValueKind::Date
               ? Tr::tr("A number is expected here, not a date. Dates only take + and - with days, or another date.")
               : Tr::tr("A number is expected here, not a time.");
}

/// A constant that is no such value is an error of the formula, not of each record.
Step as(ValueKind kind, Term term) {
    if (!isConvertible(term.step.kind, kind)) {
        throw FormulaError(mismatch(term.step.kind, kind), term.range);
    }
    if (!term.step.isConstant) {
        return convertedStep(std::move(term.step), kind);
    }
    QString failure;
    if (kind == ValueKind::Float && isText(term.step.kind)) {
        term.step = as(ValueKind::Exact, term);
    }
    Step step = folded(convertedStep(std::move(term.step), kind), &failure);
    if (!failure.isEmpty()) {
        throw FormulaError(failure, term.range);
    }
    return step;
}

int placesOf(Function::Places rule, const std::vector<Step>& operands) {
    int places = 0;
    if (rule == Function::Places::SecondArgument) {
        const auto* given = operands[1].isConstant ? std::get_if<Rational>(&operands[1].datum) : nullptr;
        const Int128 wanted = given == nullptr ? 0 : given->toInteger().value_or(0);
        places = static_cast<int>(std::clamp<Int128>(wanted, 0, FieldType::maxDecimals));
    } else if (rule != Function::Places::None) {
        for (const Step& operand : operands) {
            places = rule == Function::Places::Sum ? places + operand.places : std::max(places, operand.places);
        }
    }
    return std::min(places, FieldType::maxDecimals);
}

Step applied(const Function& function, Terms arguments) {
    const Kernel* kernel = &function.kernel;
    for (std::size_t index = 0; index < function.alternative.parameters.size(); ++index) {
        if (arguments[index].step.kind == function.alternative.parameters[index]) {
            kernel = &function.alternative;
        }
    }
    std::vector<Step> operands;
    for (std::size_t index = 0; index < kernel->parameters.size(); ++index) {
        operands.push_back(as(kernel->parameters[index], std::move(arguments[index])));
    }
    Step step = kernelStep(*kernel, std::move(operands));
    step.places = placesOf(function.places, step.operands);
    return step;
}

Step compared(Term left, Term right, Outcomes outcomes) {
    using enum ValueKind;
    // The stricter kind decides: a date is compared as a date, whatever the other side is.
    constexpr std::array strictestFirst{Date, Time, Float, Exact, Digits, Alpha, Text};
    const ValueKind kind = *std::ranges::find_if(strictestFirst, [&](ValueKind each) {
        return each == left.step.kind || each == right.step.kind || each == Text;
    });
    const ValueKind kept = kind == Digits || kind == Alpha ? Text : kind;
    Step first = as(kept, std::move(left));
    return comparisonStep(std::move(first), as(kept, std::move(right)), kind, outcomes);
}

/// Whether the branch is a constant that reads as the other branch's kind without any change of meaning.
bool passesAs(ValueKind kind, const Step& branch) {
    const auto* text = std::get_if<std::string>(&branch.datum);
    if (!branch.isConstant || !isText(kind) || !isConvertible(branch.kind, kind)) {
        return false;
    }
    if (kind == ValueKind::Date || kind == ValueKind::Time) {
        return folded(convertedStep(branch, kind)).isConstant;
    }
    return text != nullptr && (kind == ValueKind::Alpha || text->empty() || isDigits(*text));
}

Step chosen(Terms arguments) {
    Step condition = as(ValueKind::Truth, std::move(arguments[0]));
    const Step& then = arguments[1].step;
    const Step& otherwise = arguments[2].step;
    ValueKind kind = ValueKind::Text;
    if (then.kind == otherwise.kind || otherwise.kind == ValueKind::Nothing || passesAs(then.kind, otherwise)) {
        kind = then.kind;
    } else if (then.kind == ValueKind::Nothing || passesAs(otherwise.kind, then)) {
        kind = otherwise.kind;
    } else if (!isText(then.kind) && !isText(otherwise.kind)) {
        // An amount stays exact beside FLTP: every double has an exact spelling, but a long amount has no double.
        const auto needsExact = [](const Step& step) { return step.kind == ValueKind::Exact && !step.isConstant; };
        const bool hasFloat = then.kind == ValueKind::Float || otherwise.kind == ValueKind::Float;
        kind = hasFloat && !needsExact(then) && !needsExact(otherwise) ? ValueKind::Float : ValueKind::Exact;
    }
    const auto branch = [&](Term& term) {
        // Beside a date '' is an empty one, but it stays '' where the result is joined to a text.
        const auto* text = std::get_if<std::string>(&term.step.datum);
        const bool staysText =
            kind == ValueKind::Digits || kind == ValueKind::Alpha || (text != nullptr && text->empty());
        Step step = as(staysText ? ValueKind::Text : kind, std::move(term));
        step.kind = kind;
        return step;
    };
    Step first = branch(arguments[1]);
    return choiceStep(std::move(condition), std::move(first), branch(arguments[2]));
}

Step joined(Terms arguments) {
    std::vector<Step> texts;
    for (Term& argument : arguments) {
        texts.push_back(as(ValueKind::Text, std::move(argument)));
    }
    return joinStep(std::move(texts));
}

Step initialTest(Term value) {
    Term initial{isNumber(value.step.kind) ? numberStep(Rational(), 0) : textStep({}), value.range};
    return compared(std::move(value), std::move(initial), {.equal = true});
}

/// + and - where a side is a date.
Step dateArithmetic(bool subtracts, Terms terms) {
    if (subtracts &&
        (terms[1].step.kind == ValueKind::Date || (terms[1].step.kind == ValueKind::Text && terms[1].step.isConstant &&
                                                   std::get<std::string>(terms[1].step.datum).size() >= 8))) {
        std::swap(terms[0], terms[1]);
        return applied({.kernel = daysBetweenKernel()}, std::move(terms));
    }
    if (terms[0].step.kind != ValueKind::Date) {
        std::swap(terms[0], terms[1]);
    }
    if (subtracts) {
        terms[1].step = folded(applied(operatorOf("-", 1), {terms[1]}));
    }
    return applied({.kernel = addDaysKernel()}, std::move(terms));
}

Step operated(const QString& symbol, Terms terms) {
    if (symbol == "&") {
        return joined(std::move(terms));
    }
    if (symbol == "AND" || symbol == "OR") {
        Step left = as(ValueKind::Truth, std::move(terms[0]));
        return logicStep(std::move(left), as(ValueKind::Truth, std::move(terms[1])), symbol == "OR");
    }
    if (QStringView(u"<>=!").contains(symbol.front())) {
        const bool differs = symbol == "!=";
        return compared(std::move(terms[0]), std::move(terms[1]),
                        {.less = differs || symbol.contains(u'<'),
                         .equal = !differs && symbol.contains(u'='),
                         .greater = differs || symbol.contains(u'>')});
    }
    if (terms.size() == 2 && (symbol == "+" || symbol == "-") &&
        (terms[0].step.kind == ValueKind::Date || terms[1].step.kind == ValueKind::Date)) {
        return dateArithmetic(symbol == "-", std::move(terms));
    }
    const Function& function = operatorOf(symbol, terms.size());
    return applied(function, std::move(terms));
}

void checkArgumentCount(const Function& function, const Syntax& call) {
    const std::size_t usual = function.form == Function::Form::Plain ? function.kernel.parameters.size()
                              : function.form == Function::Form::If  ? 3
                                                                     : 1;
    const std::size_t most =
        function.form == Function::Form::Concatenate ? maxChain : usual + (function.setting ? 1 : 0);
    if (call.operands.size() > most) {
        throw FormulaError(Tr::tr("This argument is one too many for %1.").arg(function.signature()),
                           call.operands[most].range);
    }
    if (call.operands.size() < usual - (function.fallback.isEmpty() ? 0 : 1)) {
        throw FormulaError(Tr::tr("An argument is missing for %1.").arg(function.signature()), call.range);
    }
}

class Typing {
public:
    explicit Typing(const FormulaContext& context) : m_context(context) {}

    TypedFormula formulaOf(const Syntax& syntax) {
        Term term = termOf(syntax);
        const FieldType& target = m_context.target;
        if (term.step.kind == ValueKind::Truth || term.step.kind == ValueKind::Nothing) {
            const bool wantsNumber = target.isNumber() || target.data == DataType::Numc;
            term.step = as(wantsNumber ? ValueKind::Exact : ValueKind::Text, term);
        }
        m_result.root = std::move(term.step);
        return std::move(m_result);
    }

private:
    Term termOf(const Syntax& syntax) { return {folded(stepOf(syntax)), syntax.range}; }

    Terms termsOf(std::span<const Syntax> operands) {
        Terms terms;
        for (const Syntax& operand : operands) {
            terms.push_back(termOf(operand));
        }
        return terms;
    }

    Step stepOf(const Syntax& syntax) {
        switch (syntax.kind) {
        case Syntax::Kind::Number: return number(syntax);
        case Syntax::Kind::Text: return textStep(syntax.word.toStdString());
        case Syntax::Kind::Field: return field(syntax);
        case Syntax::Kind::Today: return today();
        case Syntax::Kind::Operator: return operated(syntax.word, termsOf(syntax.operands));
        case Syntax::Kind::Call: return call(syntax);
        }
        Q_UNREACHABLE();
    }

    static Step number(const Syntax& syntax) {
        Step step = as(ValueKind::Exact, {textStep('0' + syntax.word.toStdString()), syntax.range});
        const qsizetype point = syntax.word.indexOf(u'.');
        step.places = point < 0 ? 0 : static_cast<int>(syntax.word.size() - point - 1);
        return step;
    }

    Step today() {
        m_result.usesToday = true;
        return textStep(m_context.today.toString(u"yyyyMMdd").toStdString(), ValueKind::Date);
    }

    Step field(const Syntax& syntax) {
        const std::vector<FormulaField>& fields = m_context.fields;
        const auto found = std::ranges::find_if(fields, [&](const FormulaField& each) {
            return each.name.compare(syntax.word.trimmed(), Qt::CaseInsensitive) == 0;
        });
        if (found == fields.end()) {
            const Function* function = findFunction(syntax.word);
            throw FormulaError(function != nullptr
                                   ? Tr::tr("%1 is a function. Write %2.").arg(function->name, function->signature())
                                   : Tr::tr("There is no field %1. Text goes in single quotes.").arg(syntax.word),
                               syntax.wordRange);
        }
        const auto column = static_cast<std::size_t>(found - fields.begin());
        if (std::ranges::count(m_result.inputs, column) == 0) {
            m_result.inputs.push_back(column);
        }
        return inputStep(column, found->type);
    }

    Step call(const Syntax& syntax) {
        const Function* function = findFunction(syntax.word);
        if (function == nullptr) {
            throw FormulaError(Tr::tr("There is no function %1.").arg(syntax.word), syntax.wordRange);
        }
        checkArgumentCount(*function, syntax);
        switch (function->form) {
        case Function::Form::If: return chosen(termsOf(syntax.operands));
        case Function::Form::IsInitial: return initialTest(termOf(syntax.operands[0]));
        case Function::Form::Concatenate: return joined(termsOf(syntax.operands));
        case Function::Form::Plain: break;
        }
        const std::size_t count = function->kernel.parameters.size();
        Terms arguments = termsOf(std::span(syntax.operands).first(std::min(count, syntax.operands.size())));
        if (arguments.size() < count) {
            arguments.push_back(termOf(parse(function->fallback)));
        }
        Step step = applied(*function, std::move(arguments));
        const Syntax* name = syntax.operands.size() > count ? &syntax.operands.back() : nullptr;
        if (name != nullptr && name->kind != Syntax::Kind::Text) {
            throw FormulaError(Tr::tr("A name in single quotes is expected here."), name->range);
        }
        if (function->setting == Mention::Kind::FiscalVariant) {
            step.datum = name == nullptr ? FiscalVariant() : fiscalVariant(*name);
        } else if (function->setting == Mention::Kind::Calendar) {
            step.datum = name == nullptr ? FactoryCalendar() : calendar(*name);
        }
        return step;
    }

    FiscalVariant fiscalVariant(const Syntax& name) const {
        const QString word = name.word.trimmed();
        const auto variant = m_context.fiscalVariant ? m_context.fiscalVariant(word) : std::nullopt;
        if (!variant && word.compare(u"K4", Qt::CaseInsensitive) != 0) {
            throw FormulaError(Tr::tr("There is no fiscal year variant %1.").arg(word), name.range);
        }
        return variant.value_or(FiscalVariant());
    }

    FactoryCalendar calendar(const Syntax& name) const {
        const QString word = name.word.trimmed();
        auto calendar = m_context.calendar ? m_context.calendar(word) : std::nullopt;
        if (!calendar) {
            throw FormulaError(Tr::tr("There is no factory calendar %1.").arg(word), name.range);
        }
        std::ranges::sort(calendar->holidays);
        return std::move(*calendar);
    }

    const FormulaContext& m_context;
    TypedFormula m_result;
};

} // namespace

TypedFormula typed(const Syntax& syntax, const FormulaContext& context) {
    return Typing(context).formulaOf(syntax);
}

} // namespace tributary::formula
