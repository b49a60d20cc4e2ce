// What is wrong with a formula, and where in its text.
#pragma once

#include "model/base/error.h"

namespace tributary {

/// Counts as QString does.
struct TextRange {
    int position = 0;
    int length = 0;

    int end() const { return position + length; }
    bool operator==(const TextRange&) const = default;
};

class FormulaError : public Error {
public:
    FormulaError(QString message, TextRange range) : Error(Code::InvalidModel, std::move(message)), m_range(range) {}

    /// Empty where something is missing at the end.
    TextRange range() const { return m_range; }

private:
    TextRange m_range;
};

} // namespace tributary
