#include "model/flow/routine_runner.h"

#include "model/base/tr.h"
#include "model/flow/routine_steps.h"
#include "model/flow/routine_values.h"
#include "model/values/format.h"

#include <sqlite3.h>

#include <numeric>

namespace tributary {
namespace {

RoutinePlan soundPlan(const Catalog& catalog, const QString& code, const RoutineSignature& signature) {
    RoutinePlan plan = planRoutine(code, signature, providerResolver(catalog));
    if (plan.analysis.error) {
        throw Error(Error::Code::InvalidModel, plan.analysis.error->text());
    }
    return plan;
}

/// A new image is an after image that has no before image.
RecordMode modeClassOf(RecordMode mode) {
    return mode == RecordMode::New ? RecordMode::After : mode;
}

std::size_t cellBytesOf(const Batch& batch) {
    std::size_t bytes = 0;
    for (const Column& column : batch.columns) {
        bytes += column.byteSize() + column.size() * sizeof(std::uint32_t);
    }
    return bytes;
}

} // namespace

class RoutineRunner::State {
public:
    State(Database& reader, const Catalog& catalog, const QString& code, RoutineSignature signature, const Job& job,
          RoutineLimits limits);

    void run(const Batch& in, Batch& out, Faults& faults);
    void run(const Batch& in, Column& out, Faults& faults);

    RoutinePlan plan;
    std::vector<std::size_t> sourceRows;
    std::int64_t roundedValues = 0;

private:
    /// A column of outTab that is read.
    struct Output {
        std::size_t field;
        int column;
        RoutineValues values;
    };
    /// What one run of the steps gave, in the order of the SQL.
    struct Result {
        Batch rows{}; ///< A column for each output, and the modes.
        std::vector<std::size_t> sources{};
        Faults faults{};
        std::size_t faultBytes = 0;
        std::int64_t roundedValues = 0;
    };

    void runSteps(const std::vector<std::uint32_t>& rows, bool readsErrors);
    void runStretch(std::vector<std::uint32_t> rows, Batch& out, Faults& faults);
    std::size_t rowOfRecord(sqlite3_stmt* statement, int column, const char* table) const;
    void addFault(std::size_t row, QString message, const QString& field);
    void takeError(sqlite3_stmt* statement);
    void takeRow(sqlite3_stmt* statement, std::size_t source);
    void deliver(Batch& out, Faults& faults);

    RoutineSignature m_signature;
    RoutineLimits m_limits;
    RoutineSteps m_steps;
    std::vector<Output> m_outputs;
    std::vector<std::optional<std::size_t>> m_keptFrom; ///< For each out field: the in field whose value it keeps.
    const Batch* m_in = nullptr;
    std::vector<bool> m_isFaulty;
    std::size_t m_deliveredBytes = 0;
    Result m_result;
    Batch m_fieldRows;
};

RoutineRunner::State::State(Database& reader, const Catalog& catalog, const QString& code, RoutineSignature signature,
                            const Job& job, RoutineLimits limits)
    : plan(soundPlan(catalog, code, signature)),
      m_signature(std::move(signature)),
      m_limits(limits),
      m_steps(reader, catalog, plan, job),
      m_keptFrom(m_signature.out.size()) {
    const bool isStartOrEnd = m_signature.kind == RoutineKind::Start || m_signature.kind == RoutineKind::End;
    std::vector<bool> keeps(m_signature.out.size(), plan.recordColumn && isStartOrEnd);
    for (std::size_t output = 0; output < plan.outputColumns.size(); ++output) {
        const std::size_t field = plan.analysis.outputs[output].field;
        if (const auto column = plan.outputColumns[output]) {
            const auto decimals = declaredDecimals(sqlite3_column_decltype(m_steps.outTab(), *column));
            m_outputs.push_back({field, *column, {m_signature.out[field].type, decimals, m_steps.sandbox().numbers()}});
        } else {
            keeps[field] = true;
        }
    }
    for (std::size_t field = 0; field < m_signature.out.size(); ++field) {
        const SqlColumn& wanted = m_signature.out[field];
        const auto found = std::ranges::find(m_signature.in, wanted.name, &SqlColumn::name);
        if (keeps[field] && found != m_signature.in.end() && found->type == wanted.type) {
            m_keptFrom[field] = static_cast<std::size_t>(found - m_signature.in.begin());
        }
    }
}

std::size_t RoutineRunner::State::rowOfRecord(sqlite3_stmt* statement, int column, const char* table) const {
    sqlite3_value* value = sqlite3_column_value(statement, column);
    const int type = sqlite3_value_numeric_type(value);
    const sqlite3_int64 record = sqlite3_value_int64(value);
    const bool isWhole =
        type == SQLITE_INTEGER || (type == SQLITE_FLOAT && static_cast<double>(record) == sqlite3_value_double(value));
    if (!isWhole || record < 1 || std::cmp_greater(record, m_in->size())) {
        throw Error(Error::Code::Refused,
                    Tr::tr("%1 has a row whose RECORD is %2. Give each row the RECORD of a row of :inTab.")
                        .arg(table, type == SQLITE_NULL ? "NULL" : inQuotes(bytesOf(value))));
    }
    return static_cast<std::size_t>(record - 1);
}

void RoutineRunner::State::addFault(std::size_t row, QString message, const QString& field) {
    m_result.faultBytes += 2 * (sizeof(Fault) + static_cast<std::size_t>(message.size()));
    m_result.faults.push_back({.row = row, .message = std::move(message), .field = field});
    m_steps.sandbox().checkLimits(m_result.faultBytes);
}

void RoutineRunner::State::takeError(sqlite3_stmt* statement) {
    const QString message =
        QString::fromUtf8(QByteArrayView(bytesOf(sqlite3_column_value(statement, plan.messageColumn))));
    addFault(rowOfRecord(statement, plan.errorRecordColumn, "errorTab"),
             message.isEmpty() ? Tr::tr("The routine lists this record in errorTab.") : message, {});
}

void RoutineRunner::State::takeRow(sqlite3_stmt* statement, std::size_t source) {
    Batch& rows = m_result.rows;
    std::size_t rowBytes = 0;
    for (std::size_t index = 0; Output & output : m_outputs) {
        Column& column = rows.columns[index++];
        const std::size_t before = column.byteSize();
        auto failure = output.values.append(column.bytes(), sqlite3_column_value(statement, output.column),
                                            m_result.roundedValues);
        column.endCell();
        rowBytes += column.byteSize() - before;
        if (failure) {
            addFault(source, std::move(*failure), m_signature.out[output.field].name);
        }
    }
    RecordMode mode = m_in->modes[source];
    if (plan.modeColumn && modeClassOf(mode) == RecordMode::After &&
        sqlite3_column_type(statement, *plan.modeColumn) != SQLITE_NULL) {
        const std::string_view text = bytesOf(sqlite3_column_value(statement, *plan.modeColumn));
        if (const auto given = recordModeOf(text)) {
            mode = *given;
        } else {
            addFault(source, describeBadRecordMode(text), "RECORDMODE");
        }
    }
    rows.modes.push_back(mode);
    m_result.sources.push_back(source);
    constexpr std::size_t rowsBetweenChecks = 64;
    constexpr std::size_t largeRow = 4096;
    if (rows.size() % rowsBetweenChecks == 0 || rowBytes > largeRow) {
        // The rows are copied once more on their way out, with their origins and every field.
        constexpr std::size_t bytesPerRow = 64;
        m_steps.sandbox().checkLimits(m_deliveredBytes + m_result.faultBytes + 2 * cellBytesOf(rows) +
                                      rows.size() * bytesPerRow);
    }
}

void RoutineRunner::State::runSteps(const std::vector<std::uint32_t>& rows, bool readsErrors) {
    const RoutineSteps::RowSink errors = [this](sqlite3_stmt* statement) { takeError(statement); };
    const RoutineSteps::RowSink results = [&](sqlite3_stmt* statement) {
        takeRow(statement, plan.recordColumn ? rowOfRecord(statement, *plan.recordColumn, "outTab") : rows.front());
    };
    do {
        m_result.rows.reset(m_outputs.size());
        m_result.sources.clear();
        m_result.faults.clear();
        m_result.faultBytes = 0;
        m_result.roundedValues = 0;
    } while (!m_steps.run(rows, readsErrors ? errors : nullptr, results));
}

/// Appends the result's rows in the order of their records, without those of faulty records.
void RoutineRunner::State::deliver(Batch& out, Faults& faults) {
    for (Fault& fault : m_result.faults) {
        m_isFaulty[fault.row] = true;
        faults.push_back(std::move(fault));
    }
    const std::vector<std::size_t>& sources = m_result.sources;
    std::vector<std::uint32_t> order(sources.size());
    std::iota(order.begin(), order.end(), 0U);
    std::erase_if(order, [&](std::uint32_t row) { return m_isFaulty[sources[row]]; });
    if (!std::ranges::is_sorted(sources)) {
        std::ranges::stable_sort(order, {}, [&](std::uint32_t row) { return sources[row]; });
    }
    std::vector<const Column*> given(out.columns.size());
    for (std::size_t output = 0; output < m_outputs.size(); ++output) {
        given[m_outputs[output].field] = &m_result.rows.columns[output];
    }
    for (std::size_t field = 0; field < out.columns.size(); ++field) {
        const std::string initial = initialCell(m_signature.out[field].type);
        const Column* kept = m_keptFrom[field] ? &m_in->columns[*m_keptFrom[field]] : nullptr;
        for (const std::uint32_t row : order) {
            const Cell cell = given[field] != nullptr ? (*given[field])[row]
                              : kept != nullptr       ? (*kept)[sources[row]]
                                                      : Cell(initial);
            out.columns[field].append(cell);
            // A small outTab can repeat a record's long values many times.
            constexpr std::size_t bytesBetweenChecks = 1U << 20U;
            const std::size_t before = std::exchange(m_deliveredBytes, m_deliveredBytes + cell.size() + sizeof(row));
            if (before / bytesBetweenChecks != m_deliveredBytes / bytesBetweenChecks) {
                m_steps.sandbox().checkLimits(m_deliveredBytes);
            }
        }
    }
    for (const std::uint32_t row : order) {
        out.modes.push_back(m_result.rows.modes[row]);
        out.origins.push_back(m_in->origins[sources[row]]);
        sourceRows.push_back(sources[row]);
    }
    m_deliveredBytes += order.size() * (sizeof(Origin) + sizeof(std::size_t));
    roundedValues += m_result.roundedValues;
}

/// Without RECORD, nothing tells which rows a bad record went into. So the others are run again without it.
void RoutineRunner::State::runStretch(std::vector<std::uint32_t> rows, Batch& out, Faults& faults) {
    runSteps(rows, true);
    const std::size_t known = faults.size();
    for (const Fault& fault : m_result.faults) {
        if (fault.field.isEmpty()) {
            m_isFaulty[fault.row] = true;
            faults.push_back(fault);
        }
    }
    if (faults.size() > known) {
        if (std::erase_if(rows, [this](std::uint32_t row) { return m_isFaulty[row]; }); rows.empty()) {
            return;
        }
        runSteps(rows, false);
    }
    if (!m_result.faults.empty()) {
        m_result.faults.resize(1);
        m_result.faults.resize(rows.size(), Fault(m_result.faults.front()));
        for (std::size_t index = 0; index < rows.size(); ++index) {
            m_result.faults[index].row = rows[index];
        }
    }
    // A row made of new and changed records is no new image.
    const RecordMode first = m_in->modes[rows.front()];
    if (std::ranges::any_of(rows, [&](std::uint32_t row) { return m_in->modes[row] != first; })) {
        std::ranges::replace(m_result.rows.modes, RecordMode::New, RecordMode::After);
    }
    deliver(out, faults);
}

void RoutineRunner::State::run(const Batch& in, Batch& out, Faults& faults) {
    constexpr std::size_t copiesOfPackage = 8;
    m_in = &in;
    m_isFaulty.assign(in.size(), false);
    m_deliveredBytes = 0;
    sourceRows.clear();
    out.reset(m_signature.out.size());
    // A column's offsets have 32 bits.
    constexpr std::size_t mostBytes = std::size_t{3} << 30U;
    m_steps.sandbox().allow(m_limits.time, std::min(mostBytes, m_limits.bytes + copiesOfPackage * cellBytesOf(in)));
    m_steps.startPackage(in);
    for (std::uint32_t next = 0; next < in.size();) {
        std::vector<std::uint32_t> rows;
        const RecordMode mode = modeClassOf(in.modes[next]);
        while (next < in.size() && (plan.recordColumn || modeClassOf(in.modes[next]) == mode)) {
            rows.push_back(next++);
        }
        if (plan.recordColumn) {
            runSteps(rows, true);
            deliver(out, faults);
        } else {
            runStretch(std::move(rows), out, faults);
        }
    }
}

void RoutineRunner::State::run(const Batch& in, Column& out, Faults& faults) {
    run(in, m_fieldRows, faults);
    const SqlColumn& field = m_signature.out.front();
    const std::string initial = initialCell(field.type);
    out.clear();
    for (std::size_t row = 0, next = 0; row < in.size(); ++row) {
        const std::size_t first = next;
        while (next < sourceRows.size() && sourceRows[next] == row) {
            ++next;
        }
        out.append(next == first + 1 ? m_fieldRows.columns.front()[first] : Cell(initial));
        if (next > first + 1) {
            faults.push_back(
                {.row = row,
                 .message = Tr::tr("The routine gives %L1 rows for this record, but a field takes one value.")
                                .arg(next - first),
                 .field = field.name});
        }
    }
}

RoutineRunner::RoutineRunner(Database& reader, const Catalog& catalog, const QString& code, RoutineKind kind,
                             std::span<const Field> in, std::span<const Field> out, const Job& job,
                             RoutineLimits limits)
    : m_state(std::make_unique<State>(reader, catalog, code, signatureOf(kind, in, out), job, limits)) {}

RoutineRunner::~RoutineRunner() = default;

const RoutineAnalysis& RoutineRunner::analysis() const {
    return m_state->plan.analysis;
}

void RoutineRunner::run(const Batch& in, Batch& out, Faults& faults) {
    m_state->run(in, out, faults);
}

std::span<const std::size_t> RoutineRunner::sourceRows() const {
    return m_state->sourceRows;
}

void RoutineRunner::run(const Batch& in, Column& out, Faults& faults) {
    m_state->run(in, out, faults);
}

std::int64_t RoutineRunner::roundedValues() const {
    return m_state->roundedValues;
}

} // namespace tributary
