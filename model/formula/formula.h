// A formula of a transformation rule: compiled once against its fields, then evaluated over batches.
#pragma once

#include "model/formula/calendars.h"
#include "model/formula/mentions.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

#include <functional>
#include <memory>
#include <span>

namespace tributary {

struct FormulaField {
    QString name{};
    FieldType type{};
    QString description{}; ///< Only the editor shows it.

    bool operator==(const FormulaField&) const = default;
};

/// What the names in a formula stand for, and what it has to give. It is needed only while compiling.
struct FormulaContext {
    std::vector<FormulaField> fields{}; ///< In the order of the columns that evaluate() gets.
    FieldType target{.data = DataType::String};
    QDate today = QDate::currentDate();
    /// Either may be empty. K4, the calendar year, is known without them.
    std::function<std::optional<FiscalVariant>(const QString& name)> fiscalVariant{};
    std::function<std::optional<FactoryCalendar>(const QString& name)> calendar{};
};

/// For one thread at a time, since it keeps its intermediate results from batch to batch.
class Formula {
public:
    /// Throws FormulaError.
    Formula(const QString& text, const FormulaContext& context);
    Formula(Formula&& other) noexcept;
    Formula& operator=(Formula&& other) noexcept;
    ~Formula();

    /// Whether SYST-DATUM makes the result depend on the day.
    bool usesToday() const;
    /// The positions in FormulaContext::fields of the fields it reads, each once, in the order of the text.
    const std::vector<std::size_t>& inputs() const;

    /// Replaces `result` with a cell of the target type for each row. A faulty row gets the initial value and one
    /// fault, whose field is left empty. Only the columns of inputs() are read; the others may be null.
    /// Returns the number of values that were rounded to fit the target.
    std::int64_t evaluate(std::span<const Column* const> columns, std::size_t rows, Column& result, Faults& faults);
    std::int64_t evaluate(const Batch& batch, Column& result, Faults& faults);

private:
    struct Program;
    std::unique_ptr<Program> m_program;
};

} // namespace tributary
