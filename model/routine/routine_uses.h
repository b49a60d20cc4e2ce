// Which columns a routine calculates with and selects by, as far as its text tells. It errs towards too many.
#pragma once

#include "model/routine/routine.h"

#include <map>
#include <set>

namespace tributary {

struct RoutineUses {
    /// How often each name stands in an expression or a select list, in upper case.
    std::map<QString, int> mentions{};
    /// Whether it may leave records out or repeat them, and the names that may decide about that.
    bool selects = false;
    std::set<QString> selectors{};
};

RoutineUses usesOf(const QString& code);

/// The code without comments, layout and the names after AS, and with `spell` applied to every other name.
QString codeSkeleton(const QString& code, const std::function<QString(const QString&)>& spell);

} // namespace tributary
