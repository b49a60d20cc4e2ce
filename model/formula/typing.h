// From a formula's syntax to steps: names are resolved, kinds settled, and constant parts calculated.
#pragma once

#include "model/formula/evaluation.h"
#include "model/formula/formula.h"
#include "model/formula/syntax.h"

namespace tributary::formula {

struct TypedFormula {
    Step root{};
    std::vector<std::size_t> inputs{};
    bool usesToday = false;
};

/// Throws FormulaError.
TypedFormula typed(const Syntax& syntax, const FormulaContext& context);

} // namespace tributary::formula
