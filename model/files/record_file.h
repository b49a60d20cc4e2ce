// A table in a file, read as typed records for a list of fields.
#pragma once

#include "model/base/job.h"
#include "model/catalog/data_source.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

#include <memory>

namespace tributary {

/// Columns meet fields by heading, or by position where there is no header row.
/// A column RECORDMODE or 0RECORDMODE gives the record mode.
/// Faults throw Error::Code::BadFile or BadValue, naming file, line, field and value.
class RecordFile {
public:
    /// Finds the dialect and the header. Refuses a file in which no column matches a field.
    RecordFile(const QString& path, std::vector<Field> fields, const FileSettings& settings, const Job& job);
    ~RecordFile();

    /// Whether the file has a column for the field.
    bool delivers(std::size_t field) const;
    /// The sheet that is read; empty for a text file.
    const QString& sheet() const;
    /// The headings that match no field.
    QStringList unknownColumns() const;

    /// Replaces `batch` with the next records, whose origins hold their lines. False at the end.
    /// With `faults`, which it replaces too, a value that does not fit its field is listed there and leaves the initial
    /// value; so is a bad record mode, as the field RECORDMODE. Faults of the file as a whole still throw.
    bool next(Batch& batch, Faults* faults = nullptr);

    /// How the rows so far spell numbers and dates, for reading a fault's text again. What is open has its default.
    Notation notation() const;

    std::int64_t byteCount() const;
    std::int64_t bytesRead() const;
    /// How many values so far had extra decimals.
    std::int64_t roundedValues() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tributary
