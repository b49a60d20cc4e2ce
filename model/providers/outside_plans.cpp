#include "model/providers/outside_plans.h"

#include "model/base/tr.h"
#include "model/files/file_pattern.h"
#include "model/files/headings.h"
#include "model/files/record_file.h"
#include "model/providers/external_database.h"
#include "model/providers/sql_query.h"
#include "model/store/sqlite.h"

#include <QFileInfo>

#include <sqlite3.h>

#include <charconv>

namespace tributary {
namespace {

/// For estimates, where only a file's size is known.
constexpr std::int64_t usualBytesPerRow = 64;

class FileBatches : public BatchSource {
public:
    FileBatches(const QString& path, const DataSource& source, std::span<const Field> fields, Place place,
                const Job& job)
        : m_file(path, source.fields, source.settings, job), m_place(std::move(place)) {
        for (const Field& field : fields) {
            m_columns.push_back(indexOf(source.fields, field.name).value_or(0));
        }
    }

    bool next(ScanBatch& batch) override {
        std::vector<std::uint32_t> rows;
        try {
            while (rows.empty() && m_file.next(m_records)) {
                for (std::uint32_t row = 0; row < m_records.size(); ++row) {
                    if (m_records.modes[row] != RecordMode::Delete) {
                        rows.push_back(row);
                    }
                }
            }
        } catch (const Error& error) {
            throw error.within(m_place);
        }
        batch.reset(m_columns.size());
        batch.size = rows.size();
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            gather(batch.columns[column].cells, m_records.columns[m_columns[column]], rows);
        }
        return batch.size > 0;
    }

private:
    RecordFile m_file;
    Place m_place;
    std::vector<std::size_t> m_columns;
    Batch m_records;
};

/// Rows with named columns, whose values become cells as those of a file do.
class ParsedBatches : public BatchSource {
public:
    ParsedBatches(std::vector<Field> fields, Place place, Job job)
        : m_fields(std::move(fields)), m_place(std::move(place)), m_job(std::move(job)) {}

    bool next(ScanBatch& batch) override {
        m_job.checkStop();
        batch.reset(m_fields.size());
        for (std::size_t bytes = 0; batch.size < rowsPerBatch(m_fields.size()) && bytes < Batch::usualBytes;
             ++batch.size) {
            if (m_hasEnded = m_hasEnded || !step(); m_hasEnded) {
                break;
            }
            ++m_row;
            for (std::size_t field = 0; field < m_fields.size(); ++field) {
                Column& out = batch.columns[field].cells;
                const std::string_view text = valueOf(field);
                if (const Parsed result = parseCell(out.bytes(), m_fields[field].type, text); !succeeded(result)) {
                    refuse(field, describe(result, m_fields[field].type, text));
                }
                out.endCell();
                bytes += text.size();
            }
        }
        return batch.size > 0;
    }

protected:
    virtual bool step() = 0;
    virtual std::string_view valueOf(std::size_t field) = 0;

    const FieldType& typeOf(std::size_t field) const { return m_fields[field].type; }

    /// The column of each field.
    std::vector<std::size_t> match(const QStringList& headings) const {
        std::vector<std::size_t> columns;
        for (const Field& field : m_fields) {
            // One by one, since two fields may show the same column.
            const auto column = matchHeadings(headings, {&field, 1}).columnOfField.front();
            if (!column) {
                throw Error(Error::Code::BadFile,
                            Tr::tr("There is no column \"%1\". The columns are: %2.")
                                .arg(headingOf(field), headings.join(", ")),
                            {.field = field.name.text()})
                    .within(m_place);
            }
            columns.push_back(*column);
        }
        return columns;
    }

    [[noreturn]] void refuse(std::size_t field, const QString& reason) const {
        throw Error(Error::Code::BadValue,
                    Tr::tr("Row %1, column \"%2\": %3").arg(QString::number(m_row), headingOf(m_fields[field]), reason),
                    {.field = m_fields[field].name.text()})
            .within(m_place);
    }

private:
    std::vector<Field> m_fields;
    Place m_place;
    Job m_job;
    std::int64_t m_row = 0;
    bool m_hasEnded = false;
};

class ExternalBatches : public ParsedBatches {
public:
    ExternalBatches(const QString& table, std::vector<Field> fields, const Place& place, const Job& job)
        : ParsedBatches(std::move(fields), place, job), m_database(place.file, job) {
        const QStringList headings = m_database.columnsOf(table);
        QString columns;
        for (const std::size_t column : match(headings)) {
            columns += sqlName(headings[static_cast<qsizetype>(column)]) + ", ";
        }
        // Without an index, rows come in one order whichever columns are read.
        m_rows = m_database.prepare("SELECT " + columns + "1 FROM " + sqlName(table) + " NOT INDEXED");
    }

private:
    bool step() override { return m_database.step(m_rows); }

    Cell valueOf(std::size_t field) override {
        const auto column = static_cast<int>(field);
        const int stored = sqlite3_column_type(m_rows.get(), column);
        if (stored == SQLITE_FLOAT) {
            // SQLite's own spelling stops at 15 digits.
            const double value = sqlite3_column_double(m_rows.get(), column);
            const auto format = typeOf(field).isNumber() ? std::chars_format::scientific : std::chars_format::fixed;
            const char* end = std::to_chars(m_number.begin(), m_number.end(), value, format).ptr;
            return {m_number.cbegin(), end};
        }
        if (stored == SQLITE_BLOB) {
            refuse(field, Tr::tr("A BLOB is no value of a field."));
        }
        const std::string_view text = columnText(m_rows, column);
        if (stored == SQLITE_TEXT && !QByteArrayView(text).isValidUtf8()) {
            refuse(field, Tr::tr("The text is not valid UTF-8."));
        }
        return text;
    }

    ExternalDatabase m_database;
    SqlStatement m_rows{nullptr, sqlite3_finalize};
    std::array<char, 400> m_number{}; ///< Holds any double without an exponent.
};

class SelectBatches : public ParsedBatches {
public:
    SelectBatches(const ScanContext& context, const QString& sql, std::vector<Field> fields, const Place& place)
        : ParsedBatches(std::move(fields), place, context.job),
          m_query(context, sql),
          m_columns(match(m_query.columns())) {}

private:
    bool step() override { return m_query.next(); }
    std::string_view valueOf(std::size_t field) override { return m_query.row()[m_columns[field]].text; }

    SqlQuery m_query;
    std::vector<std::size_t> m_columns;
};

} // namespace

QStringList filesOf(const ProjectFile& project, const DataSource& source) {
    return source.file.isEmpty() ? QStringList() : filesMatching(project.resolve(source.file));
}

ScanPlan filePlan(const ScanContext& context, const DataSource& source, std::vector<Field> fields, const Place& place) {
    std::vector<ScanPlan> files;
    for (const QString& path : filesOf(context.project, source)) {
        files.push_back({.rows = QFileInfo(path).size() / usualBytesPerRow,
                         .open = [=, number = files.size(), job = context.job](const Lane& lane) -> Batches {
                             return number % lane.count == lane.number
                                        ? std::make_unique<FileBatches>(path, source, fields, place, job)
                                        : nullptr;
                         }});
    }
    return united(std::move(files), std::move(fields));
}

ScanPlan externalPlan(const ScanContext& context, const ExternalTable& table, std::vector<Field> fields, Place place) {
    place.file = context.project.resolve(table.file);
    ScanPlan plan{.fields = fields, .rows = QFileInfo(place.file).size() / usualBytesPerRow};
    plan.open = [name = table.table, fields = std::move(fields), place,
                 job = context.job](const Lane& lane) -> Batches {
        try {
            return lane.number == 0 ? std::make_unique<ExternalBatches>(name, fields, place, job) : nullptr;
        } catch (const Error& error) {
            throw error.within(place);
        }
    };
    return plan;
}

ScanPlan selectPlan(const ScanContext& context, const QString& sql, std::vector<Field> fields, const Place& place) {
    constexpr std::int64_t guessedRows = 100'000;
    ScanPlan plan{.fields = fields, .rows = guessedRows};
    plan.open = [context, sql, fields = std::move(fields), place](const Lane& lane) -> Batches {
        ScanContext own = context;
        own.database = lane.database;
        return lane.number == 0 ? std::make_unique<SelectBatches>(own, sql, fields, place) : nullptr;
    };
    return plan;
}

} // namespace tributary
