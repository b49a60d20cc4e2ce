// Makes a SELECT calculate in decimals. SQLite cannot overload an operator, so `a * b` becomes a call of a function
// of sql_functions.h, and so do long numbers, casts and the arguments that need a guard.
#pragma once

#include "model/values/field_type.h"

#include <set>

namespace tributary {

/// Whether a whole number of more than 15 digits has to stay an integer to be compared with such a column.
inline bool comparesWithIntegers(const FieldType& type) {
    return type.data == DataType::Int8 || !type.isNumber();
}

/// SQLite must have accepted the statement. `integerColumns` names those columns, in upper case; elsewhere, a whole
/// number that long becomes a decimal.
QString withExactArithmetic(const QString& sql, const std::set<QString>& integerColumns);

} // namespace tributary
