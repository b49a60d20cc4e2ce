// A formula's text as a tree, or as tokens where it may be unfinished. Neither knows fields or types.
#pragma once

#include "model/formula/formula_error.h"

#include <vector>

namespace tributary::formula {

inline constexpr int maxLength = 65'536;
/// Parentheses and calls inside each other.
inline constexpr int maxNesting = 200;
/// Operations that build on each other, as the terms of a sum do; also the arguments of a call.
inline constexpr int maxChain = 1000;

struct Syntax {
    enum class Kind : std::uint8_t { Number, Text, Field, Today, Operator, Call };

    Kind kind = Kind::Number;
    /// The digits, the text or name without quotes, or the operator or function in upper case.
    QString word{};
    TextRange wordRange{};
    TextRange range{}; ///< With the operands.
    std::vector<Syntax> operands{};
    int height = 1;
};

/// Queries also have the operators %, %A, %CT and %GT.
enum class Dialect : std::uint8_t { Rule, Query };

/// Throws FormulaError.
Syntax parse(const QString& text, Dialect dialect = Dialect::Rule);

struct Token {
    enum class Kind : std::uint8_t { Number, Text, Field, Function, Keyword, Comment, Open, Close, Comma, Other };

    Kind kind = Kind::Other;
    TextRange range{};
    QString word{}; ///< Without quotes.
    /// The call that is open after this token, as the index of its function's token; -1 outside all calls.
    int call = -1;
    int argument = 0; ///< Of that call, from 0.
};

/// Everything but the blanks, whatever the text is.
std::vector<Token> tokensIn(const QString& text);

} // namespace tributary::formula
