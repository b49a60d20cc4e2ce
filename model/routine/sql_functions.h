// The functions of a user's SQL that differ from SQLite's own, and those that sql_rewrite.h puts into it.
#pragma once

struct sqlite3;

namespace tributary {

class SqlNumbers;

/// Exact sums, rounding and arithmetic. The numbers must outlive the connection's statements.
void installArithmetic(sqlite3* connection, SqlNumbers& numbers);
/// What keeps text functions from losing digits, or from running where nothing can interrupt them.
void installTextGuards(sqlite3* connection, SqlNumbers& numbers);

} // namespace tributary
