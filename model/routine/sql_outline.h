// What can be told of a statement from its tokens alone: the tables that it names and how its SELECTs nest.
#pragma once

#include "model/routine/routine.h"
#include "model/routine/sql_tokens.h"

namespace tributary {

/// Indexes of tokens; `end` is past the last.
struct TokenRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool contains(std::size_t index) const { return index >= begin && index < end; }
};

/// The stretches between semicolons that hold any token.
std::vector<TokenRange> statementsOf(const SqlTokens& tokens);

struct TableMention {
    enum class Kind : std::uint8_t {
        Provider,
        Step,     ///< :name
        Common,   ///< A common table expression.
        Function, ///< json_each(...)
    };

    Kind kind = Kind::Provider;
    SqlTableName table{};
    std::size_t token = 0;   ///< That of the name, after any schema.
    bool takesAlias = false; ///< An alias could follow, and none does.
    TokenRange body{};       ///< Of a common table expression.
};

/// In the order of the text.
std::vector<TableMention> tablesIn(const SqlTokens& tokens, TokenRange statement);

/// The parts of a SELECT between UNION, EXCEPT and INTERSECT; most have one.
using SelectArms = std::vector<TokenRange>;
/// The statement and each SELECT in parentheses, outer ones first.
std::vector<SelectArms> selectsIn(const SqlTokens& tokens, TokenRange statement);

/// Whether a row of the result may depend on several records. `records` are the mentions of tables that hold them.
bool mayMergeRecords(const SqlTokens& tokens, TokenRange statement, const std::vector<std::size_t>& records);
/// Whether the statement reads the clock or random numbers.
bool isVolatile(const SqlTokens& tokens, TokenRange statement);

} // namespace tributary
