// Writes RFC 4180 CSV in UTF-8, with LF line ends.
#pragma once

#include "model/values/cell.h"

#include <QIODevice>
#include <QStringList>

namespace tributary {

class CsvWriter {
public:
    enum class Audience : std::uint8_t {
        Machines,     ///< Exact values.
        Spreadsheets, ///< Text that would run as a formula gets a leading apostrophe, which RecordFile removes.
    };

    CsvWriter(QIODevice& device, Audience audience, char separator = ',');

    void add(std::string_view text);
    void add(const FieldType& type, Cell cell);
    void endRow();
    void addRow(const QStringList& texts);
    /// Writes what is buffered; call it last. Like endRow(), it throws Error::Code::Storage.
    void finish();

private:
    QIODevice& m_device;
    Audience m_audience;
    char m_separator;
    std::string m_buffer;
    std::size_t m_cellsInRow = 0;
};

} // namespace tributary
