// The steps that are no library functions: values, conversions, comparisons, and those that choose what runs.
#pragma once

#include "model/formula/kernel.h"

namespace tributary::formula {

ValueKind kindOf(const FieldType& type);

Step inputStep(std::size_t column, const FieldType& type);
Step numberStep(const Rational& number, int places);
Step textStep(std::string text, ValueKind kind = ValueKind::Text);
/// The operands are of the kernel's kinds.
Step kernelStep(const Kernel& kernel, std::vector<Step> operands);

/// Whether values of one kind can ever be read as the other.
bool isConvertible(ValueKind from, ValueKind to);
Step convertedStep(Step step, ValueKind to);

/// `as` is the kind whose order counts; both sides are kept as that kind is.
Step comparisonStep(Step left, Step right, ValueKind as, Outcomes outcomes);
Step joinStep(std::vector<Step> texts);
/// The two values are of one kind.
Step choiceStep(Step condition, Step then, Step otherwise);
/// AND is decided by a left side that is false, OR by one that is true.
Step logicStep(Step left, Step right, bool decidedBy);

/// A constant in place of a step whose operands are constants. Where that fails, the step stays, and `failure` says
/// why.
Step folded(Step step, QString* failure = nullptr);

template <typename... Steps>
std::vector<Step> stepsOf(Steps&&... steps) {
    std::vector<Step> list;
    (list.push_back(std::forward<Steps>(steps)), ...);
    return list;
}

} // namespace tributary::formula
