// What a DTP runs and reads, for a real run and for a simulation alike.
#pragma once

#include "model/files/record_file.h"
#include "model/flow/dtp_flow.h"
#include "model/flow/extraction.h"
#include "model/project/loading.h"

namespace tributary {

/// It points into the catalog.
struct DtpPlan {
    /// Throws Error::Code::InvalidModel where the DTP, or anything that it needs, has an error.
    DtpPlan(const Catalog& catalog, ObjectId id);

    const Object& object;
    const Dtp& dtp;
    FlowPath path;
    DtpMode mode;

    /// The DataSource's files, or the one of the options. Throws Error::Code::Refused where none is named.
    QStringList files(const ProjectFile& project, const LoadOptions& options) const;
    FlowSource sourceOf(RecordFile& file, const QString& name) const;
    FlowSource sourceOf(Extraction& extraction, const Portion& portion) const;
    /// For a source that stores nothing, which is read through the setting's connection.
    FlowSource sourceOf(const RuleSetting& setting, const WantedFields& wanted) const;
    /// For records of the error stack that have the same fields.
    FlowSource sourceOf(std::span<const ErrorRecord> records) const;
    /// The fields that an extraction has to read.
    WantedFields wantedFields() const;
};

/// The files that a run would load now.
QStringList filesToFetch(Database& database, const ProjectFile& project, const DtpPlan& plan,
                         const LoadOptions& options, const Job& job);

} // namespace tributary
