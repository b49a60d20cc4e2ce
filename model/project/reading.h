// A provider's rows and an ADSO's requests as CSV.
#pragma once

#include "model/base/job.h"
#include "model/catalog/adso.h"
#include "model/catalog/filter.h"
#include "model/files/csv_writer.h"
#include "model/providers/texts.h"
#include "model/store/project_file.h"

namespace tributary {

/// One table, or what reporting sees: active rows in key order, the others in technical-key order.
/// Texts take the place of the values that have one, or follow them in a column FIELD_TEXT.
void showRows(const ProjectFile& project, ObjectId adso, std::optional<Table> table, const Filter& filter,
              CsvWriter& out, const Job& job, TextDisplay display = TextDisplay::Key, const TextChoice& texts = {});
/// The change log that activating all waiting requests would write. It changes nothing.
void showActivationPreview(const ProjectFile& project, ObjectId adso, CsvWriter& out, const Job& job);
void showRequests(const ProjectFile& project, ObjectId adso, CsvWriter& out);
/// For each delta DTP out of the ADSO: how much its target holds.
void showDeltas(const ProjectFile& project, ObjectId adso, CsvWriter& out);
void showSql(const ProjectFile& project, const QString& sql, CsvWriter& out, const Job& job);

} // namespace tributary
