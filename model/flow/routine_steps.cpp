#include "model/flow/routine_steps.h"

#include "model/providers/provider_rows.h"
#include "model/routine/sql_tokens.h"

#include <QScopeGuard>

#include <sqlite3.h>

namespace tributary {

RoutineSteps::RoutineSteps(Database& reader, const Catalog& catalog, const RoutinePlan& plan, const Job& job)
    : m_plan(plan),
      m_sandbox(job.stop),
      m_input(&m_tables.addRows({.name = RoutinePlan::inputTable}, columnDefinitions(plan.input),
                                cellTypesOf(plan.input))) {
    m_sandbox.confine();
    for (const RoutineAnalysis::Provider& provider : plan.analysis.providers) {
        m_tables.addProvider(provider.table, scanContextOf(reader, catalog, job),
                             *findSqlSource(catalog, provider.table));
    }
    for (const RoutineStep& step : plan.steps) {
        if (step.isRead) {
            SqlStatement select = m_sandbox.prepareOrThrow(step.select);
            const std::vector<SqlCellType> types(static_cast<std::size_t>(sqlite3_column_count(select.get())));
            m_stored.push_back({&step, &m_tables.addRows({.name = step.table}, step.columns, types), std::move(select),
                                std::vector<Column>(types.size())});
        }
    }
    m_outTab = readerOf(plan.steps[plan.outStep], plan.outTerms);
    if (plan.errorStep) {
        m_errorTab = readerOf(plan.steps[*plan.errorStep], "*");
    }
}

SqlStatement RoutineSteps::readerOf(const RoutineStep& step, const QString& terms) {
    return m_sandbox.prepareOrThrow("SELECT " + terms + " FROM " +
                                    (step.isRead ? quotedSqlName(step.table) : '(' + step.select + ')'));
}

void RoutineSteps::fill(Stored& stored) {
    constexpr std::size_t indexBytesPerRow = 20;
    std::int64_t& used = m_sandbox.memory().used;
    used -= std::exchange(stored.bytes, 0);
    std::ranges::for_each(stored.columns, &Column::clear);
    execute(stored.select.get(), *stored.step, [&](sqlite3_stmt* statement) {
        std::size_t bytes = 0;
        for (int index = 0; Column & column : stored.columns) {
            appendSqlValue(column, sqlite3_column_value(statement, index++));
            bytes += column.byteSize() + column.size() * sizeof(std::uint32_t);
        }
        const auto total = static_cast<std::int64_t>(bytes + stored.columns.front().size() * indexBytesPerRow);
        used += total - std::exchange(stored.bytes, total);
        if (used > m_sandbox.memory().limit) {
            m_sandbox.checkLimits();
        }
    });
    stored.table->show(stored.columns, stored.columns.front().size());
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
    for (Stored& stored : m_stored) {
        if (!stored.step->isConstant || !m_hasConstantSteps) {
            fill(stored);
        }
    }
    if (m_errorTab && errorTab) {
        execute(m_errorTab.get(), m_plan.steps[*m_plan.errorStep], errorTab);
    }
    execute(m_outTab.get(), m_plan.steps[m_plan.outStep], outTab);
    // Either way the stored steps lose the doubles that stood for their long decimals.
    SqlNumbers& numbers = m_sandbox.numbers();
    if (numbers.isDisordered()) {
        m_hasConstantSteps = false;
        numbers.reorder();
        return false;
    }
    m_hasConstantSteps = !numbers.tidy();
    return true;
}

} // namespace tributary
