// The function library. One entry says how a function is typed, what it does, and what the editor tells about it.
#pragma once

#include "model/formula/kernel.h"
#include "model/formula/mentions.h"

namespace tributary::formula {

enum class Topic : std::uint8_t { Logic, Numbers, Texts, Dates, FiscalYear };
QString labelOf(Topic topic);

struct Function {
    /// Those that take any kind of value, or any number of them, are typed by code of their own.
    enum class Form : std::uint8_t { Plain, If, IsInitial, Concatenate };
    /// The decimals that the result shows as text.
    enum class Places : std::uint8_t { None, Widest, Sum, SecondArgument };

    QString name{};
    QString parameters{}; ///< Translated, with commas between them, and the optional one in brackets.
    QString help{};
    QString example{};
    QString exampleResult{};
    Kernel kernel{};
    /// Taken instead where an argument is of just the kind that this one wants, and `kernel` does not.
    Kernel alternative{};
    Places places = Places::None;
    QString fallback{}; ///< The formula that stands for the last argument where that is left out.
    /// What an optional text after the kernel's arguments names.
    std::optional<Mention::Kind> setting{};
    Form form = Form::Plain;
    Topic topic = Topic::Logic;

    QString signature() const { return name + '(' + parameters + ')'; }
    /// Whether that argument stays out of the result.
    bool steers(int argument) const;
    std::optional<Mention::Kind> settingAt(int argument) const;
};

/// By topic. The texts are in the language that was set at the first call.
const std::vector<Function>& allFunctions();
/// In any letter case. Null if there is none.
const Function* findFunction(const QString& name);
/// The arithmetic operators and NOT. A sign is the operator with one operand.
const Function& operatorOf(const QString& symbol, std::size_t operands);

// The parts of the library.
std::vector<Function> numberFunctions();
std::vector<Function> textFunctions();
std::vector<Function> dateFunctions();
std::vector<Function> fiscalFunctions();

} // namespace tributary::formula
