#include "model/formula/steps.h"

#include "model/base/tr.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <QVarLengthArray>

namespace tributary::formula {
namespace {

/// A longer constant is rather built anew than kept.
constexpr std::size_t longestFoldedText = 4096;

template <typename Value>
void readInput(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation) {
    const Column& column = evaluation.column(std::get<Input>(step.datum));
    const std::size_t first = evaluation.firstRow();
    [[maybe_unused]] const Int128 unit = powerOfTen(step.places);
    Value* values = evaluation.values<Value>(slot);
    for (const Row row : rows) {
        if constexpr (std::is_same_v<Value, Rational>) {
            values[row] = Rational(exactOf(column[first + row]), unit);
        } else if constexpr (std::is_same_v<Value, double>) {
            values[row] = floatOf(column[first + row]);
        } else {
            values[row] = column[first + row];
        }
    }
}

template <typename Value, typename Datum>
void repeatConstant(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation) {
    const Value value = std::get<Datum>(step.datum);
    Value* values = evaluation.values<Value>(slot);
    for (const Row row : rows) {
        values[row] = value;
    }
}

template <typename Value, typename Datum = Value>
Step constantStep(Datum value, ValueKind kind, int places = 0) {
    return {.run = &repeatConstant<Value, Datum>,
            .kind = kind,
            .places = places,
            .isConstant = true,
            .datum = std::move(value)};
}

Rational exactOfTruth(Scope, bool truth) {
    return Rational(truth ? 1 : 0);
}

Rational exactOfFloat(Scope, double number) {
    return Rational::of(number);
}

Rational exactOfText(Scope, Text text) {
    if (auto number = trimmed(text).empty() ? Rational() : Rational::parse(text)) {
        return std::move(*number);
    }
    fail(describe(Parsed::NotANumber, {}, text));
}

double floatOfExact(Scope, const Rational& number) {
    return number.toDouble();
}

bool truthOfExact(Scope, const Rational& number) {
    return number.sign() != 0;
}

bool truthOfText(Scope, Text text) {
    text = trimmed(text);
    if (!text.empty() && text != "X" && text != "x") {
        fail(Tr::tr("%1 is not a condition. As text, a condition is X or empty.").arg(inQuotes(text)));
    }
    return !text.empty();
}

Text textOfTruth(Scope, bool truth) {
    return truth ? "X" : "";
}

Text textOfExact(Scope scope, const Rational& number) {
    std::string& text = scope.evaluation.scratch();
    number.appendText(text, scope.step.operands.front().places);
    return scope.evaluation.keep(text);
}

Text textOfFloat(Scope scope, double number) {
    std::string cell;
    appendFloat(cell, number);
    std::string& text = scope.evaluation.scratch();
    appendText(text, {.data = DataType::Fltp}, cell);
    return scope.evaluation.keep(text);
}

template <DataType Type>
Text cellOfText(Scope scope, Text text) {
    std::string& cell = scope.evaluation.scratch();
    if (const Parsed result = parseCell(cell, {.data = Type}, text); !succeeded(result)) {
        fail(describe(result, {.data = Type}, text));
    }
    return scope.evaluation.keep(cell);
}

template <DataType Type>
Text cellOfExact(Scope scope, const Rational& number) {
    std::string& cell = scope.evaluation.scratch();
    if (const Parsed result = number.appendCell(cell, {.data = Type}); !succeeded(result)) {
        fail(describe(result, {.data = Type}, number.text()));
    }
    return scope.evaluation.keep(cell);
}

/// The conversion that leads towards `to`; it may take a second one from there.
Kernel conversionKernel(ValueKind from, ValueKind to) {
    using enum ValueKind;
    switch (from) {
    case Truth: return isText(to) ? kernelOf<textOfTruth>() : kernelOf<exactOfTruth>();
    case Float: return to == Text ? kernelOf<textOfFloat>() : kernelOf<exactOfFloat>();
    case Exact:
        return to == Truth   ? kernelOf<truthOfExact>()
               : to == Float ? kernelOf<floatOfExact>()
               : to == Date  ? kernelOf<cellOfExact<DataType::Dats>>()
               : to == Time  ? kernelOf<cellOfExact<DataType::Tims>>()
                             : kernelOf<textOfExact>();
    default:
        return to == Date                      ? kernelOf<cellOfText<DataType::Dats>>()
               : to == Time                    ? kernelOf<cellOfText<DataType::Tims>>()
               : to == Truth && from != Digits ? kernelOf<truthOfText>()
                                               : kernelOf<exactOfText>();
    }
}

bool holds(Scope scope, std::partial_ordering order) {
    const auto& outcomes = std::get<Outcomes>(scope.step.datum);
    return std::is_lt(order) ? outcomes.less : std::is_gt(order) ? outcomes.greater : outcomes.equal;
}

template <typename Number>
bool numbersCompare(Scope scope, const Number& left, const Number& right) {
    return holds(scope, left <=> right);
}

Text withoutEndBlanks(Text text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

bool textsCompare(Scope scope, Text left, Text right) {
    return holds(scope, withoutEndBlanks(left) <=> withoutEndBlanks(right));
}

template <bool EmptyIsZero>
bool digitsCompare(Scope scope, Text left, Text right) {
    const auto counts = [](Text text) { return isDigits(text) || (EmptyIsZero && text.empty()); };
    left = withoutEndBlanks(left);
    right = withoutEndBlanks(right);
    if (!counts(left) || !counts(right)) {
        return holds(scope, left <=> right);
    }
    const auto magnitude = [](Text text) {
        text.remove_prefix(std::min(text.find_first_not_of('0'), text.size()));
        return std::pair(text.size(), text);
    };
    return holds(scope, magnitude(left) <=> magnitude(right));
}

void joinTexts(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation) {
    evaluation.runOperands(step, slot, rows);
    QVarLengthArray<Text*> parts;
    for (std::size_t index = 0; index < step.operands.size(); ++index) {
        parts.append(evaluation.values<Text>(slot + index));
    }
    evaluation.forEach(rows, [&](Row row) {
        std::size_t size = 0;
        for (const Text* part : parts) {
            size += part[row].size();
        }
        char* const joined = evaluation.allocate(size);
        char* end = joined;
        for (const Text* part : parts) {
            end = std::ranges::copy(part[row], end).out;
        }
        parts.front()[row] = {joined, size};
    });
}

/// The rows that go on, by what a condition gives for them.
class Split {
public:
    Split(const Step& condition, std::size_t slot, Rows rows, Evaluation& evaluation) {
        evaluation.run(condition, slot, rows);
        const bool* truths = evaluation.values<bool>(slot);
        evaluation.forEach(rows, [&](Row row) { m_rows[truths[row] ? 1 : 0][m_counts[truths[row] ? 1 : 0]++] = row; });
    }

    void run(bool where, const Step& step, std::size_t slot, Evaluation& evaluation) const {
        if (const std::size_t side = where ? 1 : 0; m_counts[side] > 0) {
            evaluation.run(step, slot, {m_rows[side].data(), m_counts[side]});
        }
    }

private:
    std::array<std::array<Row, chunkRows>, 2> m_rows{};
    std::array<std::size_t, 2> m_counts{};
};

void runChosen(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation) {
    const Split split(step.operands[0], slot, rows, evaluation);
    split.run(true, step.operands[1], slot, evaluation);
    split.run(false, step.operands[2], slot, evaluation);
}

void runUndecided(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation) {
    Split(step.operands[0], slot, rows, evaluation)
        .run(!std::get<bool>(step.datum), step.operands[1], slot, evaluation);
}

} // namespace

ValueKind kindOf(const FieldType& type) {
    switch (type.data) {
    case DataType::Fltp: return ValueKind::Float;
    case DataType::Numc: return ValueKind::Digits;
    case DataType::Dats: return ValueKind::Date;
    case DataType::Tims: return ValueKind::Time;
    default: return type.isExact() ? ValueKind::Exact : type.alpha ? ValueKind::Alpha : ValueKind::Text;
    }
}

Step inputStep(std::size_t column, const FieldType& type) {
    const ValueKind kind = kindOf(type);
    return {.run = kind == ValueKind::Exact   ? &readInput<Rational>
                   : kind == ValueKind::Float ? &readInput<double>
                                              : &readInput<Text>,
            .kind = kind,
            .places = type.isDecimal() ? type.decimals : 0,
            .datum = Input{column}};
}

Step numberStep(const Rational& number, int places) {
    return constantStep<Rational>(number, ValueKind::Exact, places);
}

Step textStep(std::string text, ValueKind kind) {
    return constantStep<Text, std::string>(std::move(text), kind);
}

Step kernelStep(const Kernel& kernel, std::vector<Step> operands) {
    return {.run = kernel.run, .kind = kernel.result, .operands = std::move(operands)};
}

bool isConvertible(ValueKind from, ValueKind to) {
    const auto isMoment = [](ValueKind kind) { return kind == ValueKind::Date || kind == ValueKind::Time; };
    return from == to || (isMoment(from) ? to == ValueKind::Text : from != ValueKind::Truth || !isMoment(to));
}

Step convertedStep(Step step, ValueKind to) {
    if (step.kind == to || step.kind == ValueKind::Nothing || (isText(step.kind) && to == ValueKind::Text)) {
        step.kind = to;
        return step;
    }
    const Kernel kernel = conversionKernel(step.kind, to);
    Step converted = kernelStep(kernel, stepsOf(std::move(step)));
    if (isText(kernel.result)) {
        converted.kind = to;
    }
    return converted.kind == to ? std::move(converted) : convertedStep(folded(std::move(converted)), to);
}

Step comparisonStep(Step left, Step right, ValueKind as, Outcomes outcomes) {
    const Kernel kernel = as == ValueKind::Exact    ? kernelOf<numbersCompare<Rational>>()
                          : as == ValueKind::Float  ? kernelOf<numbersCompare<double>>()
                          : as >= ValueKind::Digits ? kernelOf<digitsCompare<true>>()
                          : as == ValueKind::Alpha  ? kernelOf<digitsCompare<false>>()
                                                    : kernelOf<textsCompare>();
    Step step = kernelStep(kernel, stepsOf(std::move(left), std::move(right)));
    step.datum = outcomes;
    return step;
}

Step joinStep(std::vector<Step> texts) {
    Step step{.run = &joinTexts, .kind = ValueKind::Text};
    for (Step& text : texts) {
        if (step.operands.empty() && text.run == step.run) {
            step.operands = std::move(text.operands);
        } else {
            step.operands.push_back(std::move(text));
        }
    }
    return step;
}

Step choiceStep(Step condition, Step then, Step otherwise) {
    return {.run = &runChosen,
            .kind = then.kind,
            .places = std::max(then.places, otherwise.places),
            .operands = stepsOf(std::move(condition), std::move(then), std::move(otherwise))};
}

Step logicStep(Step left, Step right, bool decidedBy) {
    return {.run = &runUndecided,
            .kind = ValueKind::Truth,
            .operands = stepsOf(std::move(left), std::move(right)),
            .datum = decidedBy};
}

Step folded(Step step, QString* failure) {
    if (step.operands.empty() || !std::ranges::all_of(step.operands, &Step::isConstant)) {
        return step;
    }
    Evaluation evaluation;
    evaluation.run(step, 0, evaluation.start({}, 0, 1));
    if (evaluation.isStopped(0)) {
        if (failure != nullptr) {
            *failure = evaluation.faults().front().message;
        }
        return step;
    }
    switch (step.kind) {
    case ValueKind::Truth: return constantStep<bool>(*evaluation.values<bool>(0), step.kind);
    case ValueKind::Float: return constantStep<double>(*evaluation.values<double>(0), step.kind);
    case ValueKind::Exact: return numberStep(*evaluation.values<Rational>(0), step.places);
    default: break;
    }
    const Text text = *evaluation.values<Text>(0);
    return text.size() > longestFoldedText ? std::move(step) : textStep(std::string(text), step.kind);
}

} // namespace tributary::formula
