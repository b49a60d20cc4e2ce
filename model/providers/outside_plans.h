// The leaves of a scan that read values as people write them: from files, other databases and SELECTs.
// `place` names the provider; its fields name their columns in Field::column, where their names do not.
#pragma once

#include "model/base/error.h"
#include "model/providers/scan_plan.h"

namespace tributary {

/// The files that the DataSource reads now.
QStringList filesOf(const ProjectFile& project, const DataSource& source);

/// The records of its files, but for those that ask for a deletion.
ScanPlan filePlan(const ScanContext& context, const DataSource& source, std::vector<Field> fields, const Place& place);
ScanPlan externalPlan(const ScanContext& context, const ExternalTable& table, std::vector<Field> fields, Place place);
ScanPlan selectPlan(const ScanContext& context, const QString& sql, std::vector<Field> fields, const Place& place);

} // namespace tributary
