// Source records on their way to the transformations, and the ways to cut them into packages.
#pragma once

#include "model/base/job.h"
#include "model/catalog/flow_path.h"
#include "model/flow/rows.h"
#include "model/values/faults.h"

namespace tributary {

struct SourcePackage {
    Batch records{};
    Faults faults{}; ///< The values that could not be read.
    /// Each record's place in the order in which the target has to get them.
    std::vector<std::uint64_t> ranks{};

    void reset(std::size_t columns);
    /// Appends these records of another package, with their faults.
    void append(const SourcePackage& other, std::span<const std::size_t> rows);
    /// Keeps these records, in this order.
    void keep(std::span<const std::size_t> rows);
};

/// Replaces the package with the next one; false at the end.
using Packages = std::function<bool(SourcePackage&)>;
using RecordReader = std::function<bool(Batch&, Faults&)>;

/// With `undoingFirst`, the X and R records of each source request rank before its others. A change log allows that,
/// and a routine that does not pass RECORD on then runs twice for each request rather than once for each record.
Packages ranked(RecordReader reader, bool undoingFirst);
/// X and R records are judged by their true values. A D record has only its key, so only the conditions on
/// `identifying` fields apply to it. A record passes where a field that the filter tests could not be read.
Packages filtered(Packages source, const Filter& filter, std::span<const Field> fields,
                  const std::set<std::size_t>& identifying, const TypedColumns& negated);
/// Packages of `size` records, each in the order of its ranks. Where `key` names columns, it first sorts all records
/// on disk, and no package ends within the records of one key.
Packages packaged(Packages source, std::size_t size, const std::set<std::size_t>& key, const Job& job);
/// All records in the order of their ranks, sorted on disk. They must have no faults.
Packages inRankOrder(Packages source, const Job& job);

} // namespace tributary
