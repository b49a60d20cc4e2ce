// One run of a DTP: its write lock, its plan, and the way from a source into a request.
#pragma once

#include "model/project/dtp_plan.h"
#include "model/project/request_run.h"

namespace tributary {

class DtpRun {
public:
    DtpRun(const ProjectFile& project, ObjectId dtp, const LoadOptions& options, const Job& job);

    /// What is new in the source, or all of it.
    std::vector<Request> fetch();
    /// The error stack; a request for each stretch of records from one file with the same fields.
    std::vector<Request> post();

private:
    void fromFiles();
    void fromFile(const QString& path, const std::optional<FileMark>& mark);
    void fromAdso();
    void fromProvider();
    void fromPortion(AdsoStore& store, const AdsoStore& source, const Portion& portion, bool guardsSums,
                     StoredRequest& request);
    void postStretch(std::span<const ErrorRecord> records, std::vector<ErrorRecord>& staying);

    /// Transforms the source into the request, and sets its bad records aside. Returns how many values were rounded.
    std::int64_t transfer(AdsoStore& store, StoredRequest& request, FlowSource source,
                          const decltype(Feed::progress)& progress, const std::function<std::int64_t()>& fingerprint);
    bool sharesSums();
    std::vector<Request> finish();

    const LoadOptions& m_options;
    const Job& m_job;
    Writer m_writer;
    Catalog m_catalog;
    DtpPlan m_plan;
    Reader m_reader;
    RuleSetting m_setting;
    ErrorTable m_errors;
    const Object& m_target;
    QString m_selection;
    StoredRequest m_start;
    std::vector<Request> m_made;
};

} // namespace tributary
