// The four objects that take a file into a new ADSO: DataSource, ADSO, transformation and DTP.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// A name that no object has, after the file: "Sales 2026.csv" gives SALES_2026, or DS_SALES_2026 with a prefix.
Name nameAfterFile(const QString& path, const Catalog& catalog, const QString& prefix = {});
/// A DataSource for the file, named and described after it.
Object dataSourceFor(const QString& path, const Catalog& catalog, const Language& language);

struct FileFlow {
    ObjectId source{};
    ObjectId adso{};
    ObjectId transformation{};
    ObjectId dtp{};
};

/// Adds `target`, an ADSO whose fields name their columns in Field::column, and the objects that load it.
/// Without a key it becomes a staging ADSO, which keeps every record.
FileFlow addFileFlow(Catalog& catalog, Object target, const QString& file, const FileSettings& settings);

} // namespace tributary
