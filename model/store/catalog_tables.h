// Deployed versions and drafts in the project file.
#pragma once

#include "model/catalog/catalog.h"
#include "model/store/sqlite.h"

namespace tributary {

std::vector<Language> readLanguages(Database& database);
Catalog readDeployed(Database& database);
/// One deployed object, without reading the others. Throws Error::Code::NotFound.
Object readDeployed(Database& database, ObjectId id);
/// `deployed` with the drafts laid over it.
Catalog readDrafts(Database& database, Catalog deployed);
Object readVersion(Database& database, std::int64_t version);
/// The number of the object's deployed version.
std::int64_t deployedVersion(Database& database, ObjectId id);

/// Also tells other windows that definitions have changed.
void writeLanguages(Database& database, const std::vector<Language>& languages);
/// Appends a version for each object, or undeploys it where the catalog lacks it.
void writeDeployed(Database& database, const Catalog& catalog, std::span<const ObjectId> ids);
/// Replaces all drafts with the differences between the two catalogs.
void writeDrafts(Database& database, const Catalog& saved, const Catalog& deployed);

} // namespace tributary
