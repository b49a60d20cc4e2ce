// A SQLite file that is not ours. It is opened read-only, and its views may call only harmless functions.
#pragma once

#include "model/base/error.h"
#include "model/base/job.h"
#include "model/routine/sql_sandbox.h"

namespace tributary {

/// Faults throw Error::Code::BadFile.
class ExternalDatabase {
public:
    ExternalDatabase(QString path, Job job);
    ExternalDatabase(const ExternalDatabase&) = delete;
    ExternalDatabase& operator=(const ExternalDatabase&) = delete;
    ~ExternalDatabase() = default;

    SqlStatement prepare(const QString& sql) const;
    bool step(const SqlStatement& statement) const;
    QStringList tables() const;
    /// Also refuses a table that does not exist.
    QStringList columnsOf(const QString& table) const;

private:
    void check(int result) const;

    QString m_path;
    Job m_job;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

/// The value as SQLite spells it; empty for NULL.
std::string_view columnText(const SqlStatement& statement, int column);

} // namespace tributary
