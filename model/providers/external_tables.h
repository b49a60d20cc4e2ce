// What another SQLite file offers. Paths are absolute. Faults throw Error::Code::BadFile.
#pragma once

#include "model/base/job.h"
#include "model/catalog/field.h"

namespace tributary {

/// Its tables and views, by name.
QStringList externalTablesIn(const QString& path, const Job& job);
/// A field for each column but those of BLOBs, with a type that holds all its values.
std::vector<Field> proposeExternalFields(const QString& path, const QString& table, const Job& job);
/// The fields of the table's primary key, among those proposed.
std::vector<Name> proposeExternalKeys(const QString& path, const QString& table, std::span<const Field> fields);

} // namespace tributary
