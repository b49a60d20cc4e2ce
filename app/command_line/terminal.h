// Results go to standard output; messages and progress go to standard error.
#pragma once

#include "model/base/job.h"
#include "model/files/csv_writer.h"

#include <QFile>

namespace tributary {

/// Throws Error::Code::Storage where standard output cannot be written.
void printResult(const QByteArray& bytes);
void printResult(const QStringList& lines);
void printMessage(const QStringList& lines);

class CsvOutput {
public:
    CsvOutput();
    CsvWriter& writer() { return m_writer; }

private:
    QFile m_file;
    CsvWriter m_writer{m_file, CsvWriter::Audience::Machines};
};

/// Shows progress where standard error is a terminal. SIGINT or SIGTERM cancels it; a second one ends the process.
Job terminalJob();

} // namespace tributary
