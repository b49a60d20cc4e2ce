#include "model/files/csv_writer.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/formula_guard.h"
#include "model/values/format.h"

#include <QFileDevice>

#include <algorithm>

namespace tributary {
namespace {

constexpr std::size_t writeSize = std::size_t{1} << 16U;

bool needsQuotes(std::string_view text, CsvWriter::Audience audience, char separator) {
    if (text.starts_with(' ') || text.ends_with(' ')) {
        return true; // Or the blanks might be taken for padding.
    }
    // A spreadsheet may split at semicolons or tabs, and would run what follows one.
    const bool splits = audience == CsvWriter::Audience::Spreadsheets;
    return std::ranges::any_of(text, [splits, separator](char each) {
        return each == separator || each == ',' || each == '"' || each == '\n' || each == '\r' ||
               (splits && (each == ';' || each == '\t'));
    });
}

} // namespace

CsvWriter::CsvWriter(QIODevice& device, Audience audience, char separator)
    : m_device(device), m_audience(audience), m_separator(separator) {}

void CsvWriter::add(std::string_view text) {
    if (m_cellsInRow++ > 0) {
        m_buffer += m_separator;
    }
    const bool quotes = needsQuotes(text, m_audience, m_separator);
    if (quotes) {
        m_buffer += '"';
    }
    if (m_audience == Audience::Spreadsheets && needsGuard(text)) {
        m_buffer += formulaGuard;
    }
    if (!quotes) {
        m_buffer += text;
        return;
    }
    for (const char character : text) {
        m_buffer.append(character == '"' ? 2 : 1, character);
    }
    m_buffer += '"';
}

void CsvWriter::add(const FieldType& type, Cell cell) {
    if (!type.isNumber()) {
        add(cell);
        return;
    }
    if (m_cellsInRow++ > 0) {
        m_buffer += m_separator;
    }
    appendText(m_buffer, type, cell);
}

void CsvWriter::endRow() {
    if (m_cellsInRow == 1 && (m_buffer.empty() || m_buffer.back() == '\n')) {
        m_buffer += "\"\""; // Readers skip an empty line.
    }
    m_buffer += '\n';
    m_cellsInRow = 0;
    if (m_buffer.size() >= writeSize) {
        finish();
    }
}

void CsvWriter::addRow(const QStringList& texts) {
    for (const QString& text : texts) {
        add(text.toStdString());
    }
    endRow();
}

void CsvWriter::finish() {
    const auto size = static_cast<qint64>(m_buffer.size());
    auto* file = qobject_cast<QFileDevice*>(&m_device);
    if (m_device.write(m_buffer.data(), size) != size || (file != nullptr && !file->flush())) {
        throw Error(Error::Code::Storage, Tr::tr("The output could not be written: %1").arg(m_device.errorString()),
                    {.file = file != nullptr ? file->fileName() : QString()});
    }
    m_buffer.clear();
}

} // namespace tributary
