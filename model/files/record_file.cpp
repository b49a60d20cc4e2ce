#include "model/files/record_file.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/table_reader.h"
#include "model/files/totals_row.h"
#include "model/files/value_reader.h"

#include <QFileInfo>

namespace tributary {
namespace {

QString abridged(const QStringList& texts) {
    constexpr qsizetype most = 8;
    return texts.mid(0, most).join(", ") + (texts.size() > most ? ", …" : "");
}

[[noreturn]] void refuseForeignTable(const TableLayout& layout, std::span<const Field> fields) {
    QStringList headings;
    for (std::size_t column = 0; column < layout.width(); ++column) {
        headings << layout.quotedHeading(column);
    }
    QStringList names;
    for (const Field& field : fields) {
        names << field.name.text();
    }
    QString message = Tr::tr("No column matches a field. The header has %1; the fields are %2.")
                          .arg(abridged(headings), abridged(names));
    if (layout.hasHeader) {
        message += ' ' + (layout.width() == 1 && fields.size() > 1 && layout.style == TableStyle::Delimited
                              ? Tr::tr("Check the file's separator (--separator).")
                              : Tr::tr("If the file has no header row, set that (--no-header), and its columns are "
                                       "read in the order of the fields."));
    }
    throw Error(Error::Code::BadFile, message, {.file = layout.path, .line = layout.headerLine});
}

} // namespace

struct RecordFile::State {
    State(ValueReader valueReader, Job loadJob)
        : values(std::move(valueReader)),
          rows(values.layout()),
          job(std::move(loadJob)),
          byteCount(QFileInfo(values.layout().path).size()) {
        for (const Field& field : values.fields()) {
            initials.push_back(initialCell(field.type));
        }
    }

    /// Returns the size of the cells, which padding and initial values can make far larger than the row's text.
    std::size_t appendRow(Batch& batch, Faults* faults) {
        const Row row = rows.cells();
        const std::int64_t line = rows.line();
        const auto& columnOfField = values.columns().columnOfField;
        std::size_t bytes = 0;
        for (std::size_t field = 0; field < initials.size(); ++field) {
            Column& out = batch.columns[field];
            const auto& column = columnOfField[field];
            if (!column || row[*column].empty()) {
                out.bytes() += initials[field];
            } else if (const Parsed result = values.append(out.bytes(), field, rows.cell(*column), line);
                       result == Parsed::Rounded) {
                ++rounded;
            } else if (result != Parsed::Exact) {
                rejectValue(result, field, rows.cell(*column), batch.size(), faults);
                out.bytes() += initials[field];
            }
            out.endCell();
            bytes += out.byteSize();
        }
        batch.modes.push_back(modeOf(row, batch.size(), faults));
        batch.origins.push_back({.position = line});
        totalsLine = startsLikeTotals(row) || lacksCharacteristics(row) ? line : 0;
        return bytes;
    }

    /// Rows of totals often have no label, or SAP's star.
    bool lacksCharacteristics(Row row) const {
        bool hasColumn = false;
        for (std::size_t field = 0; field < initials.size(); ++field) {
            if (const auto& column = values.columns().columnOfField[field];
                column && !values.fields()[field].isKeyFigure()) {
                if (row[*column].find_first_not_of("* ") != std::string_view::npos) {
                    return false;
                }
                hasColumn = true;
            }
        }
        return hasColumn;
    }

    RecordMode modeOf(Row row, std::size_t index, Faults* faults) const {
        const auto& column = values.columns().recordMode;
        const auto mode = column ? recordModeOf(row[*column]) : RecordMode::After;
        if (!mode) {
            const std::string_view text = row[column.value_or(0)];
            reject({.row = index,
                    .message = describeBadRecordMode(text),
                    .field = "RECORDMODE",
                    .text = std::string(text)},
                   faults);
        }
        return mode.value_or(RecordMode::After);
    }

    void rejectValue(Parsed result, std::size_t field, RawCell cell, std::size_t index, Faults* faults) {
        std::string text(withoutGuard(cell.text));
        if (cell.kind == CellKind::Value && values.decimal() == DecimalMark::Comma) {
            std::ranges::replace(text, '.', ','); // It will be read again in the file's notation.
        }
        reject({.row = index,
                .message = values.explain(result, field, cell),
                .field = values.fields()[field].name.text(),
                .text = std::move(text)},
               faults != nullptr && values.isFaultOfFile(field, cell) ? nullptr : faults);
    }

    void reject(Fault fault, Faults* faults) const {
        if (faults == nullptr) {
            throw Error(Error::Code::BadValue, fault.message,
                        {.field = fault.field, .file = values.layout().path, .line = rows.line()});
        }
        faults->push_back(std::move(fault));
    }

    ValueReader values;
    TableReader rows;
    Job job;
    std::int64_t byteCount = 0;
    std::vector<std::string> initials;
    std::int64_t rounded = 0;
    std::int64_t totalsLine = 0; ///< The line of the latest row, if that starts like a row of totals.
};

RecordFile::RecordFile(const QString& path, std::vector<Field> fields, const FileSettings& settings, const Job& job) {
    TableLayout layout = findTable(path, settings, fields);
    ValueReader values(std::move(layout), std::move(fields), settings, job);
    if (values.columns().deliveredFields() == 0) {
        refuseForeignTable(values.layout(), values.fields());
    }
    m_state = std::make_unique<State>(std::move(values), job);
}

RecordFile::~RecordFile() = default;

bool RecordFile::delivers(std::size_t field) const {
    return m_state->values.columns().columnOfField.at(field).has_value();
}

const QString& RecordFile::sheet() const {
    return m_state->values.layout().sheet;
}

QStringList RecordFile::unknownColumns() const {
    const TableLayout& layout = m_state->values.layout();
    const ColumnMap& columns = m_state->values.columns();
    QStringList unknown;
    for (std::size_t column = 0; const QString& heading : layout.headings) {
        if (!heading.isEmpty() && !columns.uses(column) && columns.recordMode != column) {
            unknown << heading;
        }
        ++column;
    }
    for (const std::size_t column : m_state->rows.unnamedColumns()) {
        unknown << Tr::tr("column %1 (no heading)").arg(column + 1);
    }
    return unknown;
}

bool RecordFile::next(Batch& batch, Faults* faults) {
    State& state = *m_state;
    state.job.checkStop();
    batch.reset(state.initials.size());
    if (faults != nullptr) {
        faults->clear();
    }
    const std::size_t rowLimit = std::max<std::size_t>(1, Batch::usualCells / state.initials.size());
    for (std::size_t bytes = 0; batch.size() < rowLimit && bytes < Batch::usualBytes;) {
        if (!state.rows.next()) {
            if (const std::int64_t line = std::exchange(state.totalsLine, 0); line > 0) {
                refuseTotals(state.values, line);
            }
            break;
        }
        bytes = state.appendRow(batch, faults);
    }
    return batch.size() > 0;
}

Notation RecordFile::notation() const {
    const Notation usual;
    return {.decimal = m_state->values.decimal().value_or(usual.decimal),
            .dateOrder = m_state->values.dateOrder().value_or(usual.dateOrder)};
}

std::int64_t RecordFile::byteCount() const {
    return m_state->byteCount;
}

std::int64_t RecordFile::bytesRead() const {
    return m_state->rows.bytesRead();
}

std::int64_t RecordFile::roundedValues() const {
    return m_state->rounded;
}

} // namespace tributary
