// A DTP's first records after each of its steps. It writes nothing.
#pragma once

#include "model/catalog/catalog.h"
#include "model/files/csv_writer.h"
#include "model/project/loading.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

namespace tributary {

struct SimulatedStep {
    QString title{}; ///< "Source", "Filter", "Start routine of X", "Rules of X" and so on.
    std::vector<Field> fields{};
    /// Key figures of X and R records are negated, as they would be stored.
    Batch records{};
    /// The records that this step left out; their rows are those of the step before, or for the source its own.
    Faults faults{};
};

struct Simulation {
    static constexpr std::size_t usualRecords = 200;

    std::vector<SimulatedStep> steps{};
    QStringList notes{};
};

/// Runs the DTP as `catalog` has it, drafts included, on the first `records` that pass its filter. Look-ups and
/// routines read the deployed providers. Where a delta has nothing new, it shows what a full load would bring.
Simulation simulate(const ProjectFile& project, const Catalog& catalog, ObjectId dtp, const LoadOptions& options,
                    std::size_t records, const Job& job);

/// For each step its title, its fields and its records, then those it left out; an empty row parts the steps.
void showSimulation(const Simulation& simulation, CsvWriter& out);

/// The files that a run of a DTP from a DataSource would load now.
QStringList filesToFetch(const ProjectFile& project, const Catalog& catalog, ObjectId dtp, const Job& job);

/// Some records of a transformation's source with the fields that `catalog` gives it, for trying a formula out.
/// Empty where the source has none yet.
Batch sampleRecords(const ProjectFile& project, const Catalog& catalog, ObjectId source, const Job& job);

} // namespace tributary
