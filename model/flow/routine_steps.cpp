#include "model/flow/routine_steps.h"

#include "model/providers/sql_rows.h"

#include <QScopeGuard>

#include <sqlite3.h>

namespace tributary {

RoutineSteps::RoutineSteps(Database& reader, const Catalog& catalog, const RoutinePlan& plan, const Job& job)
    : m_plan(plan),
      m_sandbox(job.stop),
      m_input(&m_tables.addPackage({.name = RoutinePlan::inputTable}, plan.input, plan.input.size() - 2)) {
    m_sandbox.confine();
    for (const RoutineAnalysis::Provider& provider : plan.analysis.providers) {
        m_tables.addProvider(provider.table, reader, *findSqlSource(catalog, provider.table));
    }
    // All tables first: a later change of the schema would have SQLite prepare our statements again, as a user's.
    for (const RoutineStep& step : plan.steps) {
        m_sandbox.define("CREATE TABLE " + step.table + step.columns);
    }
    for (const RoutineStep& step : plan.steps) {
        if (step.isRead) {
            m_stored.push_back({&step, m_sandbox.prepareOwn("DELETE FROM " + step.table),
                                m_sandbox.prepareOwn("INSERT INTO " + step.table + ' ' + step.select)});
        }
    }
    m_outTab = readerOf(plan.steps[plan.outStep]);
    if (plan.errorStep) {
        m_errorTab = readerOf(plan.steps[*plan.errorStep]);
    }
}

SqlStatement RoutineSteps::readerOf(const RoutineStep& step) {
    return m_sandbox.prepareOwn(step.isRead ? "SELECT * FROM " + step.table : step.select);
}

void RoutineSteps::startPackage(const Batch& package) {
    while (m_records.size() < package.size()) {
        appendExact(m_records.bytes(), static_cast<Int128>(m_records.size()) + 1);
        m_records.endCell();
    }
    m_modes.clear();
    for (const RecordMode mode : package.modes) {
        m_modes.append(cellOf(mode));
    }
    m_columns.clear();
    for (const Column& column : package.columns) {
        m_columns.push_back(&column);
    }
    m_columns.insert(m_columns.end(), {&m_records, &m_modes});
    if (m_sandbox.numbers().tidy()) {
        m_hasConstantSteps = false;
    }
}

void RoutineSteps::execute(sqlite3_stmt* statement, const RoutineStep& step, const RowSink& sink) {
    const auto reset = qScopeGuard([statement] { sqlite3_reset(statement); });
    try {
        int result = SQLITE_OK;
        while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
            sink(statement);
        }
        if (result != SQLITE_DONE) {
            m_sandbox.fail();
        }
        m_sandbox.checkLimits();
    } catch (const Error& error) {
        m_hasConstantSteps = false;
        if (error.code() == Error::Code::Cancelled) {
            throw;
        }
        throw Error(error.code(), RoutineError{.line = step.line, .message = error.message()}.text());
    }
}

bool RoutineSteps::run(const std::vector<std::uint32_t>& rows, const RowSink& errorTab, const RowSink& outTab) {
    const SqlMemoryScope counting(m_sandbox.memory());
    m_input->show(m_columns, rows);
    for (const Stored& stored : m_stored) {
        if (!stored.step->isConstant || !m_hasConstantSteps) {
            execute(stored.clear.get(), *stored.step, {});
            execute(stored.fill.get(), *stored.step, {});
        }
    }
    if (m_errorTab && errorTab) {
        execute(m_errorTab.get(), m_plan.steps[*m_plan.errorStep], errorTab);
    }
    execute(m_outTab.get(), m_plan.steps[m_plan.outStep], outTab);
    m_hasConstantSteps = !m_sandbox.numbers().isDisordered();
    if (!m_hasConstantSteps) {
        m_sandbox.numbers().reorder();
    }
    return m_hasConstantSteps;
}

} // namespace tributary
