// A user's read-only SELECT over the deployed providers. NAME is what reporting sees;
// active.NAME, inbound.NAME and changelog.NAME are the three tables.
#pragma once

#include "model/base/job.h"
#include "model/store/project_file.h"

#include <QStringList>

#include <memory>
#include <span>
#include <string>

namespace tributary {

struct ScanContext;

struct SqlValue {
    std::string text; ///< Empty for NULL.
    bool isNumber = false;
};

class SqlQuery {
public:
    /// Throws Error::Code::Refused for anything but one valid statement that only reads.
    SqlQuery(const ProjectFile& project, const QString& sql, const Job& job);
    /// As a part of a scan.
    SqlQuery(const ScanContext& context, const QString& sql);
    ~SqlQuery();

    QStringList columns() const;
    /// Moves to the next row; false at the end.
    bool next();
    std::span<const SqlValue> row() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tributary
