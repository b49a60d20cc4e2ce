// Shows providers, packages and steps to a user's SQL as virtual tables.
#pragma once

#include "model/catalog/sql_names.h"
#include "model/providers/sql_rows.h"

#include <memory>

namespace tributary {

struct ScanContext;
class SqlSandbox;

/// Must outlive the sandbox's statements.
class SqlTables {
public:
    struct Source;
    /// What may be kept of providers that are read again and again.
    static constexpr std::size_t maxHeldBytes = std::size_t{256} << 20U;

    explicit SqlTables(SqlSandbox& sandbox);
    ~SqlTables();

    void addProvider(const SqlTableName& name, const ScanContext& context, const SqlSource& stored);
    /// A table whose rows the caller sets. `definitions` are its columns as CREATE TABLE lists them.
    SqlRows& addRows(const SqlTableName& name, const QString& definitions, const std::vector<SqlCellType>& types);

private:
    void add(const SqlTableName& name, std::unique_ptr<Source> source);

    SqlSandbox& m_sandbox;
    std::size_t m_room = maxHeldBytes;
    std::vector<std::unique_ptr<Source>> m_sources;
};

} // namespace tributary
