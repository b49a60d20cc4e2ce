// Reads a whole file through RecordFile, for tests to compare as text.
#pragma once

#include "model/files/record_file.h"
#include "model/values/format.h"

namespace tributary::testing {

inline Field fieldOf(const QString& name, DataType data) {
    return {.name = Name(name), .type = FieldType::usual(data)};
}

/// Each record as its values with `|` between them, and its record mode in front if it has one.
inline QStringList rowsOf(const QString& path, const std::vector<Field>& fields, const FileSettings& settings = {}) {
    QStringList rows;
    RecordFile file(path, fields, settings, {});
    for (Batch batch; file.next(batch);) {
        for (std::size_t row = 0; row < batch.size(); ++row) {
            QStringList values;
            if (batch.modes[row] != RecordMode::After) {
                values << QChar(static_cast<char>(batch.modes[row]));
            }
            for (std::size_t field = 0; field < fields.size(); ++field) {
                values << textOf(fields[field].type, batch.columns[field][row]);
            }
            rows << values.join('|');
        }
    }
    return rows;
}

} // namespace tributary::testing
