// Evaluates a formula on records that a test spells as text.
#pragma once

#include "model/formula/formula.h"
#include "model/values/format.h"
#include "model/values/parse.h"

namespace tributary::testing {

constexpr FieldType decimalType(int length, int decimals) {
    return {.data = DataType::Dec, .length = length, .decimals = decimals};
}

class FormulaRecords {
public:
    FormulaContext context{.today = QDate(2026, 3, 15)};
    std::int64_t rounded = 0;

    /// Every field gets as many values as the first.
    FormulaRecords& add(const QString& name, const FieldType& type, const QStringList& values) {
        context.fields.push_back({.name = name, .type = type});
        Column& column = m_batch.columns.emplace_back();
        for (const QString& value : values) {
            column.append(cellFrom(type, value));
        }
        m_batch.modes.resize(column.size());
        return *this;
    }

    /// For each record the value, or its fault as "error: ...", "skip: ..." or "abort: ...".
    QStringList results(const QString& text, const FieldType& target = {.data = DataType::String}) {
        context.target = target;
        Column column;
        Faults faults;
        rounded = Formula(text, context).evaluate(m_batch, column, faults);
        QStringList texts;
        for (std::size_t row = 0; row < column.size(); ++row) {
            texts << textOf(target, column[row]);
        }
        for (const Fault& fault : faults) {
            QString& shown = texts[static_cast<qsizetype>(fault.row)];
            const bool isOnlyFault = shown == textOf(target, initialCell(target));
            shown = !isOnlyFault ? "a value or a second fault beside a fault"
                                 : std::array{"error: ", "skip: ", "abort: "}.at(static_cast<std::size_t>(fault.kind)) +
                                       fault.message;
        }
        return texts;
    }

    QString result(const QString& text, const FieldType& target = {.data = DataType::String}) {
        return results(text, target).join('|');
    }

private:
    Batch m_batch{.columns = {}, .modes = {RecordMode::After}, .origins = {}};
};

} // namespace tributary::testing
