// A provider that stores nothing, as a plain table: for `show`, SQL and DTPs. A sum over its rows is right, because a
// key figure that a join repeats stands in one row and is 0 in the others.
#pragma once

#include "model/providers/row_source.h"
#include "model/providers/scan_plan.h"

namespace tributary {

/// Which of its rows holds a repeated value. The last serves a target that overwrites, and takes a second reading.
enum class RepeatedValue : std::uint8_t { InFirstRow, InLastRow };

/// Rows with these readable fields; those that are not wanted are initial. A row's address holds its number, from 0.
/// The context's database and catalog must outlive them.
std::unique_ptr<RowSource> providerRows(ScanContext context, const Object& provider, std::span<const Field> fields,
                                        const Filter& filter = {}, const WantedFields& wanted = {},
                                        RepeatedValue repeated = RepeatedValue::InFirstRow);

/// Replaces the batch with the next rows, at most `most`, as after images. False at the end.
bool readRows(RowSource& rows, std::size_t columns, Batch& batch, std::size_t most);

/// The context for reading through a connection that is open already.
ScanContext scanContextOf(Database& database, const Catalog& catalog, const Job& job);

} // namespace tributary
