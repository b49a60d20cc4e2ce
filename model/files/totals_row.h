// Tells a spreadsheet's closing row of totals from a record; loading it would count every amount twice.
#pragma once

#include "model/files/table_layout.h"

namespace tributary {

class ValueReader;

/// Whether the row starts with a word such as "Total". Cheap enough to ask of every row.
bool startsLikeTotals(Row row);

/// Throws Error::Code::BadFile if a key figure on that line is the sum of all rows above it.
void refuseTotals(ValueReader& values, std::int64_t line);

} // namespace tributary
