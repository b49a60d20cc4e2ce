// Turns a table's text into cells. The decimal mark and the date order are settled once for the file: by its settings,
// or by the first value that has only one reading. A workbook's numbers and dates need neither, and show neither.
#pragma once

#include "model/base/job.h"
#include "model/files/formula_guard.h"
#include "model/files/headings.h"
#include "model/files/table_layout.h"

namespace tributary {

class ValueReader {
public:
    /// Throws Error::Code::BadFile where two columns claim one field.
    ValueReader(TableLayout layout, std::vector<Field> fields, const FileSettings& settings, Job job);

    const TableLayout& layout() const { return m_layout; }
    const std::vector<Field>& fields() const { return m_fields; }
    const ColumnMap& columns() const { return m_columns; }

    /// Appends the cell for a field's value on that line. A value with two readings makes it look through the file for
    /// evidence; where there is none, it fails.
    Parsed append(std::string& out, std::size_t field, RawCell cell, std::int64_t line) {
        const FieldType& type = m_fields[field].type;
        if (cell.kind != CellKind::Text) {
            return cell.kind == CellKind::Value ? parseCell(out, type, cell.text) : Parsed::NotANumber;
        }
        if (m_unsettled[field] != 0 && !settleFor(type, cell.text, line)) {
            return type.data == DataType::Dats ? Parsed::NotADate : Parsed::NotANumber;
        }
        return parseCell(out, type, withoutGuard(cell.text), m_notation);
    }
    /// Why append() failed.
    QString explain(Parsed failure, std::size_t field, RawCell cell) const;
    /// Whether append() failed because the file leaves a convention in doubt, rather than for a fault of that value.
    bool isFaultOfFile(std::size_t field, RawCell cell);

    /// What is known so far.
    std::optional<DecimalMark> decimal() const;
    std::optional<DateOrder> dateOrder() const;

private:
    /// A value under each decimal mark or date order; equal numbers mean equal values.
    using Readings = std::array<std::optional<int>, 3>;

    /// The decimal marks, or the date orders, that every value so far allows.
    struct Convention {
        unsigned possible = 0;    ///< A bit for each enumerator.
        std::int64_t shownOn = 0; ///< The line of the deciding value; 0 if none decided.
        bool sought = false;      ///< The whole file was searched for evidence.
        bool harmless = false;    ///< No value in the file has two readings.

        bool isSettled() const;
        bool isAmbiguous(const Readings& readings) const;
        void narrow(const Readings& readings, std::int64_t line);
    };

    static Readings readingsOf(const FieldType& type, RawCell cell);
    bool settleFor(const FieldType& type, std::string_view text, std::int64_t line);
    /// Shows the readings of every date, or number, in the file and their lines to `visit`, until that returns true.
    bool anyWitness(bool dates, const std::function<bool(const Readings&, std::int64_t)>& visit) const;
    void adoptConventions();

    TableLayout m_layout;
    std::vector<Field> m_fields;
    ColumnMap m_columns;
    Job m_job;
    Convention m_decimal;
    Convention m_dateOrder;
    Notation m_notation;
    std::vector<char> m_unsettled; ///< For each field: whether its values can still be evidence.
};

} // namespace tributary
