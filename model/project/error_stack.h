// The records that a DTP has set aside, to correct and post again.
#pragma once

#include "model/project/loading.h"
#include "model/store/error_table.h"

namespace tributary {

struct ErrorStack {
    std::vector<Field> fields{};        ///< Of the DTP's source, as deployed.
    std::vector<ErrorRecord> records{}; ///< In the order in which they are posted.
};

ErrorStack readErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job);
/// Takes any text; it is checked when the record is posted. The field may be RECORDMODE.
void editErrorRecord(const ProjectFile& project, ObjectId dtp, ErrorId record, const Name& field, const QString& text,
                     const Job& job);
void deleteErrorRecords(const ProjectFile& project, ObjectId dtp, std::span<const ErrorId> records, const Job& job);
/// Runs the stack through the DTP's transformations as a new request. What fails again stays.
/// Unset where nothing could be posted.
std::optional<Request> postErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job);

} // namespace tributary
