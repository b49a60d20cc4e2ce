// A routine, prepared once and run over packages.
#pragma once

#include "model/base/job.h"
#include "model/catalog/catalog.h"
#include "model/routine/routine.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

#include <chrono>

namespace tributary {

class Database;

/// What a routine may take for one package.
struct RoutineLimits {
    std::chrono::milliseconds time = std::chrono::seconds(60);
    std::size_t bytes = std::size_t{512} << 20U;
};

/// For one thread at a time, which also has the use of the reader meanwhile.
class RoutineRunner {
public:
    /// `reader` must outlive the runner. For a field routine, `out` is the target field alone.
    /// Throws Error::Code::InvalidModel if the code has an error.
    RoutineRunner(Database& reader, const Catalog& catalog, const QString& code, RoutineKind kind,
                  std::span<const Field> in, std::span<const Field> out, const Job& job, RoutineLimits limits = {});
    ~RoutineRunner();

    const RoutineAnalysis& analysis() const;

    /// Fills `out`, in the order of the records that its rows stem from, and adds to `faults`, whose rows are those of
    /// `in`. A record with a fault gives no rows; where outTab lacks RECORD, a value that does not fit is a fault of
    /// every record that went into that run. Throws Error::Code::Refused if the SQL fails or passes a limit, and
    /// Error::Code::Cancelled. Errors name the line, but not the routine or its transformation.
    void run(const Batch& in, Batch& out, Faults& faults);
    /// For each row of the last run's `out`: the row of `in` that gave it its mode and origin.
    std::span<const std::size_t> sourceRows() const;

    /// For a field routine: fills `out` with a cell for each record, which is initial where the record has a fault.
    void run(const Batch& in, Column& out, Faults& faults);

    /// How many values have been rounded to the decimals of their field.
    std::int64_t roundedValues() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace tributary
