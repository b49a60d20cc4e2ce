// The transformations that a DTP runs, seen as one: what each field on the way owes to the DTP's source.
#pragma once

#include "model/catalog/catalog.h"
#include "model/routine/routine.h"

#include <set>

namespace tributary {

/// Where the values of a field come from. Fields are counted in the source of the path.
struct FieldFlow {
    bool isSet = false;                  ///< A rule or a routine gives it a value.
    std::optional<std::size_t> direct{}; ///< The field that arrives here unchanged, but for its type.
    bool keepsApart = true;              ///< Those changes of type turn no two values into one.
    std::set<std::size_t> inputs{};      ///< All that it depends on.
    /// Those of the inputs without which it is not delivered.
    std::set<std::size_t> needs{};
    bool drifts = false;        ///< The same record may give another value tomorrow: a look-up, a rate, the clock.
    bool isCorrectable = false; ///< It reads other data, which a late rate or a correction can change.
    /// Equal where the same source row gives the same value, through edits and renames. Empty for `direct`.
    QString logic{};
};

struct PathStep {
    const Object* object = nullptr;
    Ends ends{};
    std::vector<FieldFlow> in{};        ///< For each field of its source.
    std::vector<FieldFlow> intoRules{}; ///< The same, after the start routine.
    std::vector<FieldFlow> out{};       ///< For each field of its target.

    const Transformation& transformation() const { return std::get<Transformation>(object->definition); }
};

/// It points into the catalog.
struct FlowPath {
    /// `transformations` lead from one to the next, and have ends.
    FlowPath(const Catalog& catalog, std::span<const Object* const> transformations);

    const std::vector<FieldFlow>& fields() const { return steps.back().out; }
    /// What a load does with the target field: the last rule's update, or else the field's own.
    Update updateOf(std::size_t field) const;
    /// The source fields that the target's key depends on.
    std::set<std::size_t> keyInputs() const;

    Ends ends;
    Adso source;
    Adso target;
    std::vector<PathStep> steps;
    /// What decides whether a record arrives at all, or as a deletion.
    FieldFlow selection;
    std::set<std::size_t> read; ///< The source fields that anything reads.
    bool hasRoutines = false;
    bool merges = false;        ///< A routine's row may depend on several records.
    bool losesRecords = false;  ///< A routine does not tell which record a row stems from.
    bool selectsByMode = false; ///< A routine leaves records out by their record mode.
    bool isOnlyFeeder = true;   ///< No other transformation feeds the target, or an InfoSource on the way.
};

std::set<std::size_t> semanticKeyOf(const FlowPath& path, const Dtp& dtp);
/// The source fields that the DTP's filter and the rules that skip records cannot do without.
std::set<std::size_t> selectingFields(const FlowPath& path, const Dtp& dtp);

} // namespace tributary
