// A routine's code turned into statements that SQLite can run.
#pragma once

#include "model/routine/routine.h"

namespace tributary {

struct RoutineStep {
    int line = 1;
    QString select{};        ///< With exact arithmetic, and tables in place of :names.
    QString table{};         ///< Where later steps expect its rows.
    QString columns{};       ///< Of that table, as CREATE TABLE lists them.
    bool isRead = false;     ///< A later step reads it.
    bool isConstant = false; ///< It gives the same rows for every package.
};

struct RoutinePlan {
    static constexpr qsizetype maxCodeLength = 200'000;
    /// The table behind :inTab.
    static constexpr const char* inputTable = ":INTAB";

    RoutineAnalysis analysis{};
    SqlColumns input{}; ///< The in fields, RECORD and RECORDMODE.
    std::vector<RoutineStep> steps{};

    std::size_t outStep = 0;
    QString outTerms{}; ///< What to select from that step, column for column.
    /// For each of the analysis's outputs. Unset where it is the record's own value, which need not pass through SQL.
    std::vector<std::optional<int>> outputColumns{};
    std::optional<int> recordColumn{};
    std::optional<int> modeColumn{}; ///< Only where the routine sets the mode.

    std::optional<std::size_t> errorStep{};
    int errorRecordColumn = 0;
    int messageColumn = 0;
};

/// Can be run unless the analysis has an error.
RoutinePlan planRoutine(const QString& code, const RoutineSignature& signature, const ProviderResolver& resolver);

/// The columns of :inTab. A field named like one of the two technical columns gets an underscore.
SqlColumns inputColumnsOf(const RoutineSignature& signature);
/// The columns of outTab that stand for the out fields.
SqlColumns outputColumnsOf(const RoutineSignature& signature);

} // namespace tributary
