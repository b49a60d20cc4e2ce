// A routine's steps on a connection of their own, run over some rows of a package.
#pragma once

#include "model/base/job.h"
#include "model/providers/sql_tables.h"
#include "model/routine/routine_plan.h"
#include "model/routine/sql_sandbox.h"
#include "model/values/batch.h"

namespace tributary {

class RoutineSteps {
public:
    /// Called with the statement at each of its rows.
    using RowSink = std::function<void(sqlite3_stmt*)>;

    RoutineSteps(Database& reader, const Catalog& catalog, const RoutinePlan& plan, const Job& job);

    SqlSandbox& sandbox() { return m_sandbox; }
    sqlite3_stmt* outTab() const { return m_outTab.get(); }

    /// The batch must stay as it is until the next package.
    void startPackage(const Batch& package);
    /// Runs the steps with these rows as :inTab. Returns false if long numbers had to be put in order meanwhile: the
    /// sinks have then seen rows that do not count, and the call is to be repeated.
    bool run(const std::vector<std::uint32_t>& rows, const RowSink& errorTab, const RowSink& outTab);

private:
    /// A step that later ones read.
    struct Stored {
        const RoutineStep* step;
        SqlRows* table;
        SqlStatement select;
        std::vector<Column> columns{};
        std::int64_t bytes = 0;
    };

    void fill(Stored& stored);
    SqlStatement readerOf(const RoutineStep& step, const QString& terms);
    void execute(sqlite3_stmt* statement, const RoutineStep& step, const RowSink& sink);

    const RoutinePlan& m_plan;
    SqlSandbox m_sandbox;
    SqlTables m_tables{m_sandbox};
    SqlRows* m_input;
    std::vector<const Column*> m_columns;
    Column m_records;
    Column m_modes;
    std::vector<Stored> m_stored;
    SqlStatement m_outTab{nullptr, nullptr};
    SqlStatement m_errorTab{nullptr, nullptr};
    bool m_hasConstantSteps = false; ///< Their tables are filled.
};

} // namespace tributary
