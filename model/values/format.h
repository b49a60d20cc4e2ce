// Cells as exact text: dates YYYYMMDD, NUMC with its zeros, decimals with a point and their declared places.
#pragma once

#include "model/values/cell.h"

namespace tributary {

void appendDecimalText(std::string& out, Int128 scaled, int decimals);
void appendText(std::string& out, const FieldType& type, Cell cell);
QString textOf(const FieldType& type, Cell cell);

/// A user's value inside a message: in quotes, shortened, with control characters made visible.
QString inQuotes(std::string_view text);

} // namespace tributary
