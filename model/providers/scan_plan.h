// How a provider is read: a tree of steps, each of which can be opened as a source of batches.
#pragma once

#include "model/base/error.h"
#include "model/providers/provider_scan.h"

namespace tributary {

/// What a scan reads, and how. The database and the catalog must outlive its plans.
struct ScanContext {
    ProjectFile project;
    Database* database;
    const Catalog* catalog;
    Job job;
    QDate keyDate = QDate::currentDate();
    bool isOrdered = false; ///< Rows come in the same order each time, whichever columns are wanted.
    int depth = 0;          ///< How many providers are being read around this one.
};

/// One of the shares in which a plan is read. Each has a connection of its own, and all see the same state.
struct Lane {
    Database* database;
    std::size_t number = 0;
    std::size_t count = 1;

    /// For what this lane reads by itself.
    Lane alone() const { return {database}; }
};

using Batches = std::unique_ptr<BatchSource>;

struct ScanPlan {
    std::vector<Field> fields{}; ///< Their roles are set.
    std::set<Name> repeated{};   ///< The key figures that may come with occurrences.
    std::int64_t rows = 0;       ///< An estimate.
    /// Once for each lane, on that lane's thread. Null where the lane has nothing to read.
    std::function<Batches(const Lane&)> open = [](const Lane& /*lane*/) { return Batches(); };

    std::size_t columnOf(const Name& field) const { return indexOf(fields, field).value_or(0); }
};

/// How many rows make a batch of this many columns.
inline std::size_t rowsPerBatch(std::size_t columns) {
    return std::clamp<std::size_t>(Batch::usualCells / (columns + 1), 1, 4096);
}

/// Stands for no row, in gather().
inline constexpr std::uint32_t noRow = 0xFFFFFFFF;
/// Appends these rows of a column, and `absent` for noRow.
void gather(Column& out, const Column& in, std::span<const std::uint32_t> rows, Cell absent = {});
/// What the field holds where it has no value.
std::string absentCell(const Field& field);

/// The rows of all parts, which have these fields.
ScanPlan united(std::vector<ScanPlan> parts, std::vector<Field> fields);
/// The rows that the filter accepts. No value counts as 0.
ScanPlan filtered(ScanPlan plan, const Filter& filter);

struct Assignment {
    Field target;
    RuleLogic logic; ///< Direct, a constant or a formula; anything else gives no value.
};
/// `place` is named where a value fails.
ScanPlan assigned(ScanPlan plan, std::vector<Assignment> assignments, const Catalog& catalog, const Place& place);
/// Only these fields, in this order.
ScanPlan narrowed(ScanPlan plan, std::span<const Field> fields, const Catalog& catalog);

/// Gives a sum's value in the first row where it occurs, and no value in the others. With `twin`, a plan for the same
/// rows that is read first, it gives it in the last. For one lane.
ScanPlan countedOnce(ScanPlan plan, const std::optional<ScanPlan>& twin = {});
/// A row for each combination of the characteristics, in their order.
ScanPlan aggregated(ScanPlan plan, const Place& place);

} // namespace tributary
