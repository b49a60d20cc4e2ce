// A rule: how one target field is filled. Whatever a rule needs besides its source field is a formula.
#pragma once

#include "model/catalog/field.h"
#include "model/formula/time_units.h"

#include <variant>

namespace tributary {

struct DirectRule {
    Name source{};
    bool operator==(const DirectRule&) const = default;
};

struct ConstantRule {
    QString value{};
    bool operator==(const ConstantRule&) const = default;
};

struct FormulaRule {
    QString formula{};
    bool operator==(const FormulaRule&) const = default;
};

struct LookupKey {
    Name field{};    ///< Of the provider.
    QString value{}; ///< A formula.
    bool operator==(const LookupKey&) const = default;
};

/// Reads a field of master data or of an ADSO by the full key.
struct LookupRule {
    Reference provider{};
    Name field{};
    std::vector<LookupKey> keys{};
    QString keyDate{};                  ///< A formula, for time-dependent master data. Empty: today.
    std::optional<QString> otherwise{}; ///< The constant for a miss. Unset: a miss is an error.
    bool operator==(const LookupRule&) const = default;
};

struct RoutineRule {
    QString code{};
    bool operator==(const RoutineRule&) const = default;
};

struct InitialRule {
    bool operator==(const InitialRule&) const = default;
};

/// Says in so many words what a missing rule means.
struct NoUpdateRule {
    bool operator==(const NoUpdateRule&) const = default;
};

struct TimeRule {
    Name source{};
    TimeUnit from = TimeUnit::Date;
    TimeUnit to = TimeUnit::Month;
    Name fiscalVariant{}; ///< Empty: the calendar year.
    bool operator==(const TimeRule&) const = default;
};

struct CurrencyRule {
    Name source{};
    QString from{}; ///< A formula. Empty: the source field's unit field.
    QString to{};   ///< A formula.
    QString date{}; ///< A formula. Empty: today.
    QString rateType = "M";
    Reference rates{};   ///< An ADSO with the fields of TCURR.
    Reference factors{}; ///< An ADSO with the fields of TCURF; optional.
    bool operator==(const CurrencyRule&) const = default;
};

struct UnitRule {
    Name source{};
    QString from{}; ///< A formula. Empty: the source field's unit field.
    QString to{};   ///< A formula.
    bool operator==(const UnitRule&) const = default;
};

using RuleLogic = std::variant<DirectRule, ConstantRule, FormulaRule, LookupRule, RoutineRule, InitialRule,
                               NoUpdateRule, TimeRule, CurrencyRule, UnitRule>;

/// In the order of the alternatives of RuleLogic.
enum class RuleKind : std::uint8_t {
    Direct,
    Constant,
    Formula,
    Lookup,
    Routine,
    Initial,
    NoUpdate,
    Time,
    Currency,
    Unit
};
constexpr auto keywordsOf(RuleKind /*tag*/) {
    return std::array{
        "direct",         "constant",           "formula",       "lookup", "routine", "initial", "noUpdate",
        "timeConversion", "currencyConversion", "unitConversion"};
}
QString labelOf(RuleKind kind);
RuleLogic emptyLogic(RuleKind kind);

/// A source field that a rule reads.
struct RuleInput {
    Name field{};
    bool flows = true; ///< False where it only steers the result: a condition, a look-up key, a date.
    bool operator==(const RuleInput&) const = default;
};

struct Rule {
    int number = 0; ///< Stays with the rule through edits. 0 is "none yet".
    Name target{};  ///< A target field, or RECORDMODE.
    RuleLogic logic{};
    std::optional<Update> update{}; ///< Unset: the target field's.
    Descriptions descriptions{};
    Name group{}; ///< Empty: the standard group.

    RuleKind kind() const { return static_cast<RuleKind>(logic.index()); }
    /// Each field once.
    std::vector<RuleInput> inputs(std::span<const Field> sourceFields) const;
    /// The source field of a direct rule; else null.
    const Name* directSource() const;
    /// The rule in a line: the source field, the constant, the formula and so on.
    QString summary() const;
    bool operator==(const Rule&) const = default;
};

} // namespace tributary
