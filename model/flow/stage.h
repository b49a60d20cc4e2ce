// One step of a transformation: a routine, or the rules. It sees the key figures of X and R records un-negated.
#pragma once

#include "model/catalog/flow_path.h"
#include "model/flow/compiled_rule.h"
#include "model/flow/rows.h"

namespace tributary {

class Stage {
public:
    virtual ~Stage() = default;

    /// Fills `out` without the records that have faults, and `sources` with the row of `in` for each of its records.
    virtual void run(const Batch& in, Batch& out, RowNumbers& sources, Faults& faults) = 0;
    virtual std::int64_t roundedValues() const = 0;

    QString title{};
    std::span<const Field> fields{}; ///< Of its output.
    bool tellsOrigins = true;        ///< False where its records only take the origin of the first that came in.
};

/// `identifying`: the fields of its output that a D record needs values for.
std::unique_ptr<Stage> routineStage(const PathStep& step, RoutineKind kind, const std::vector<bool>& identifying,
                                    const RuleSetting& setting);

struct RuleStageOptions {
    /// The source fields that have values. A rule that needs another is left out.
    std::vector<bool> delivered{};
    /// The target fields that a D record needs values for.
    std::vector<bool> identifying{};
    /// For a file: the source fields that it has negated in the records which a rule finds to be X or R.
    TypedColumns negatedByFile{};
    /// The source gives the rows of an active table and their changes, rather than records as they were loaded.
    bool readsRows = false;
    bool passesDeletions = false;
};

std::unique_ptr<Stage> ruleStage(const PathStep& step, RuleStageOptions options, const RuleSetting& setting);

} // namespace tributary
