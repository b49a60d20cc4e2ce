// The records that a DTP has set aside, to correct and post again.
#pragma once

#include "model/files/csv_writer.h"
#include "model/project/loading.h"
#include "model/store/error_table.h"

namespace tributary {

struct ErrorStack {
    std::vector<Field> fields{};        ///< Of the DTP's source, as deployed.
    std::vector<ErrorRecord> records{}; ///< In the order in which they are posted.
};

ErrorStack readErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job);
std::int64_t countErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job);
/// `id,request,source,origin,field,message,RECORDMODE`, then the source's fields.
void showErrorStack(const ErrorStack& stack, CsvWriter& out);
/// Takes any text; it is checked when the record is posted. The field may be RECORDMODE.
void editErrorRecord(const ProjectFile& project, ObjectId dtp, ErrorId record, const Name& field, const QString& text,
                     const Job& job);
void editErrorRecord(const ProjectFile& project, ObjectId dtp, ErrorId record, const std::map<Name, QString>& texts,
                     const Job& job);
void deleteErrorRecords(const ProjectFile& project, ObjectId dtp, std::span<const ErrorId> records, const Job& job);
/// Runs the stack through the DTP's transformations as new requests: none where nothing passes. What fails again stays.
std::vector<Request> postErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job);

} // namespace tributary
