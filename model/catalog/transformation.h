// A transformation: the rules that fill a target's fields from a source's.
#pragma once

#include "model/catalog/field.h"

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

using RuleLogic = std::variant<DirectRule, ConstantRule>;

/// In the order of the alternatives of RuleLogic.
enum class RuleKind : std::uint8_t { Direct, Constant };
constexpr auto keywordsOf(RuleKind /*tag*/) {
    return std::array{"direct", "constant"};
}
QString labelOf(RuleKind kind);

struct Rule {
    int number = 0; ///< Stays with the rule through edits. 0 is "none yet".
    Name target{};  ///< A target field, or RECORDMODE.
    RuleLogic logic{};
    std::optional<Update> update{}; ///< Unset: the target field's.
    Descriptions descriptions{};

    RuleKind kind() const { return static_cast<RuleKind>(logic.index()); }
    /// The source fields whose values flow into the target.
    std::vector<Name> sources() const;
    bool operator==(const Rule&) const = default;
};

struct Transformation {
    Reference source{};
    Reference target{};
    std::vector<Rule> rules{};

    const Rule* ruleFor(const Name& field) const;
    /// Changes the rule of that target field, or adds one with the next number.
    Rule& setRule(const Name& field, RuleLogic logic);
    /// Adds a direct rule for each target field that has no rule and matches a source field by name.
    /// An exact match wins; else case, underscores, a namespace and BW's leading 0 are ignored.
    void matchByName(std::span<const Field> sourceFields, std::span<const Field> targetFields);

    bool operator==(const Transformation&) const = default;
};

} // namespace tributary
