// The names in a routine's text. These functions are cheap, need no catalog, and take code with errors.
#pragma once

#include "model/routine/routine.h"

namespace tributary {

/// The names that stand where SQL expects a table and are no step or common table expression, each once.
std::vector<SqlTableName> providersNamedIn(const QString& code);

/// The code with `to` wherever it names the provider `from`.
QString withProviderRenamed(const QString& code, const QString& from, const QString& to);

struct ColumnRename {
    QString from;
    QString to;
};
/// The code with these columns renamed, all at once. Every column of such a name changes, whatever its table. So
/// leave out a name that another table of the routine has too and keeps; the check then points at what is left to do.
QString withColumnsRenamed(const QString& code, const std::vector<ColumnRename>& renames);

/// The name as SQL needs it: in double quotes if it is a keyword or holds unusual characters.
QString sqlSpelling(const QString& name);

} // namespace tributary
