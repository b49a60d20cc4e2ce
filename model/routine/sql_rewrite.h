// Makes a SELECT calculate in decimals. SQLite cannot overload an operator, so `a * b` becomes a call of a function
// of sql_functions.h, and so do long numbers, casts and the arguments that need a guard.
#pragma once

#include <QString>

#include <set>

namespace tributary {

/// SQLite must have accepted the statement. `wideIntegers` are the INT8 columns, in upper case: a whole number of
/// more than 15 digits that follows one of them stays an integer.
QString withExactArithmetic(const QString& sql, const std::set<QString>& wideIntegers);

} // namespace tributary
