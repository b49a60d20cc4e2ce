// What the names in a user's SQL mean in a catalog.
#pragma once

#include "model/catalog/catalog.h"
#include "model/routine/routine.h"

namespace tributary {

/// The ADSO's fields, after the technical ones in the inbound table and the change log.
std::vector<Field> fieldsOf(const Adso& adso, std::optional<Table> table);

struct SqlSource {
    const Object* named = nullptr;  ///< The ADSO or the InfoObject.
    const Object* stored = nullptr; ///< The ADSO that holds the rows: the same, or a segment of the InfoObject.
    std::optional<Table> table{};   ///< Unset: what reporting sees.
};

std::optional<SqlSource> findSqlSource(const Catalog& catalog, const SqlTableName& name);
/// Every name by which SQL can read the object.
std::vector<SqlTableName> sqlNamesOf(const Catalog& catalog, const Object& object);

SqlColumns sqlColumnsOf(std::span<const Field> fields);
/// The catalog must outlive the resolver.
ProviderResolver providerResolver(const Catalog& catalog);

RoutineSignature signatureOf(RoutineKind kind, std::span<const Field> in, std::span<const Field> out);

} // namespace tributary
