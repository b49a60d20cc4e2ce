#include "model/formula/functions.h"

#include "model/base/tr.h"
#include "model/values/spelling.h"

namespace tributary::formula {
namespace {

QString usualReason(Fault::Kind kind) {
    switch (kind) {
    case Fault::Kind::Error: return Tr::tr("The formula rejects the record with SKIP_RECORD_AS_ERROR.");
    case Fault::Kind::Abort: return Tr::tr("The formula stops the request with ABORT_PACKAGE.");
    case Fault::Kind::Skip: break;
    }
    return Tr::tr("The formula leaves the record out with SKIP_RECORD.");
}

template <Fault::Kind Kind>
void endRecords(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation) {
    evaluation.runOperands(step, slot, rows);
    const Text* reasons = evaluation.values<Text>(slot);
    const QString usual = usualReason(Kind);
    evaluation.forEach(rows, [&](Row row) {
        evaluation.stop(row, Kind, reasons[row].empty() ? usual : QString::fromUtf8(QByteArrayView(reasons[row])));
    });
}

template <Fault::Kind Kind>
Function endingFunction(const QString& name, const QString& help) {
    return {.name = name,
            .parameters = Tr::tr("[reason]"),
            .help = help,
            .kernel = {.run = &endRecords<Kind>, .parameters = {ValueKind::Text}},
            .fallback = "''"};
}

bool spellsInteger(Scope, Text text) {
    text = trimmed(text);
    return isDigits(text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0));
}

bool isWholeNumber(Scope, const Rational& number) {
    return number.isWhole();
}

std::vector<Function> logicFunctions() {
    return {
        {.name = "IF",
         .parameters = Tr::tr("condition, then, else"),
         .help = Tr::tr("One of two values. Only the chosen one is calculated."),
         .example = "IF(12 > 10, 'BULK', 'UNIT')",
         .exampleResult = "BULK",
         .form = Function::Form::If},
        {.name = "IS_INITIAL",
         .parameters = Tr::tr("value"),
         .help = Tr::tr("Whether the value is empty or zero."),
         .example = "IS_INITIAL('')",
         .exampleResult = "X",
         .form = Function::Form::IsInitial},
        {"IS_INTEGER", Tr::tr("value"),
         Tr::tr("Whether the number is whole, or the text is digits with at most a sign."), "IS_INTEGER('42')", "X",
         kernelOf<spellsInteger>(), kernelOf<isWholeNumber>()},
        endingFunction<Fault::Kind::Skip>("SKIP_RECORD", Tr::tr("Leaves the record out.")),
        endingFunction<Fault::Kind::Error>(
            "SKIP_RECORD_AS_ERROR",
            Tr::tr("Marks the record as faulty: it goes to the error stack, or fails the request.")),
        endingFunction<Fault::Kind::Abort>("ABORT_PACKAGE", Tr::tr("Fails the request, even with an error stack.")),
    };
}

} // namespace

QString labelOf(Topic topic) {
    switch (topic) {
    case Topic::Logic: return Tr::tr("Conditions");
    case Topic::Numbers: return Tr::tr("Numbers");
    case Topic::Texts: return Tr::tr("Texts");
    case Topic::Dates: return Tr::tr("Dates");
    case Topic::FiscalYear: return Tr::tr("Fiscal year and working days");
    }
    Q_UNREACHABLE();
}

bool Function::steers(int argument) const {
    return form == Form::If ? argument == 0 : form == Form::Plain && kernel.result == ValueKind::Nothing;
}

std::optional<Mention::Kind> Function::settingAt(int argument) const {
    return std::cmp_equal(argument, kernel.parameters.size()) ? setting : std::nullopt;
}

const std::vector<Function>& allFunctions() {
    static const std::vector<Function> library = [] {
        std::vector<Function> all;
        const auto add = [&](Topic topic, std::vector<Function> part) {
            for (Function& function : part) {
                function.topic = topic;
                all.push_back(std::move(function));
            }
        };
        add(Topic::Logic, logicFunctions());
        add(Topic::Numbers, numberFunctions());
        add(Topic::Texts, textFunctions());
        add(Topic::Dates, dateFunctions());
        add(Topic::FiscalYear, fiscalFunctions());
        return all;
    }();
    return library;
}

const Function* findFunction(const QString& name) {
    const auto found = std::ranges::find(allFunctions(), name.toUpper(), &Function::name);
    return found == allFunctions().end() ? nullptr : &*found;
}

} // namespace tributary::formula
