// One run of a query, from its definition to a pivot or a list.
#pragma once

#include "model/providers/field_texts.h"
#include "model/query/crossings.h"
#include "model/query/cube_reading.h"

namespace tributary::query {

class Execution {
public:
    /// Adds up what the query needs. The arguments must outlive it.
    Execution(const ProjectFile& project, const QueryRun& run, const Job& job);

    const Plan& plan() const { return m_plan; }
    /// Null for a characteristic without texts.
    FieldTexts textsOf(const KeyedField& field);

    Pivot pivot();

    /// Takes the key of each characteristic of the rows and the columns, and the key figures.
    using TakeLine = std::function<void(std::span<const std::vector<Cell>> keys, std::span<const Figure> figures)>;
    /// Each combination of values that has records, in order.
    void list(const TakeLine& take);

private:
    std::vector<Level> levelsOf(std::span<const PlannedCharacteristic> axis, bool isForPivot);
    Axis axisOf(const Slices& slices, std::span<const PlannedCharacteristic> planned, bool hasKeyFigures);

    const QueryRun& m_run;
    const Job& m_job;
    Source m_source;
    Plan m_plan;
    CubeReading m_reading;
};

/// Gives the member the text of this key, if there is one.
void addText(Member& member, const FieldTexts& texts, std::span<const Cell> key);

} // namespace tributary::query
