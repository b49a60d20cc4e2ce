// Moving records between batches.
#pragma once

#include "model/values/batch.h"

#include <set>
#include <span>

namespace tributary {

/// Numbers of records in a batch.
using RowNumbers = std::vector<std::size_t>;

/// Numbers of columns, with their types.
using TypedColumns = std::vector<std::pair<std::size_t, FieldType>>;

/// Appends these records of `in`, in this order. `out` has the same number of columns.
void appendRows(Batch& out, const Batch& in, std::span<const std::size_t> rows);
Batch rowsOf(const Batch& in, std::span<const std::size_t> rows);
RowNumbers firstRows(std::size_t count);
std::size_t byteSizeOf(const Batch& batch);

/// The cells of these columns as one string.
void packKey(std::string& out, const Batch& records, std::size_t row, const std::set<std::size_t>& columns);

/// Negates these columns in the records that `chosen` marks.
void negateRows(Batch& batch, const TypedColumns& columns, const std::vector<bool>& chosen);
/// Marks the X and R records; empty where there are none.
std::vector<bool> negatedRows(const Batch& batch);

} // namespace tributary
