// A transformation: the rules that fill a target's fields from a source's.
#pragma once

#include "model/catalog/adso.h"
#include "model/catalog/rule.h"

namespace tributary {

struct Transformation {
    Reference source{};
    Reference target{};
    std::vector<Rule> rules{};
    QString startRoutine{};
    QString endRoutine{};
    QString expertRoutine{}; ///< Runs instead of the rules and the other routines.

    /// The standard group, whose name is empty, then the others as they first appear. Each gives a record.
    std::vector<Name> groups() const;
    /// The group's own rule.
    const Rule* ruleFor(const Name& field, const Name& group = {}) const;
    /// The rule that runs: a group takes the standard group's for every field but a key figure.
    const Rule* ruleInEffect(const Field& field, const Name& group, const Adso& targetShape) const;
    /// Changes the rule of that target field, or adds one with the next number.
    Rule& setRule(const Name& field, RuleLogic logic, const Name& group = {});
    /// Adds a direct rule for each target field that has no rule and matches a source field by name.
    /// An exact match wins; else case, underscores, a namespace and BW's leading 0 are ignored.
    void matchByName(std::span<const Field> sourceFields, std::span<const Field> targetFields);
    bool operator==(const Transformation&) const = default;
};

} // namespace tributary
