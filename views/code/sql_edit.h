// Highlighting and completion for SQL, in the console and in routines.
#pragma once

#include "views/code/code_edit.h"

namespace tributary {

class Catalog;
struct RoutineSignature;

struct SqlContext {
    const Catalog* catalog = nullptr;
    const RoutineSignature* routine = nullptr; ///< Null in the console.
};

/// `context` is asked at each completion.
void editSql(CodeEdit& edit, std::function<SqlContext()> context);

/// What may stand where a word starts at this position.
std::vector<Completion> sqlCompletions(const QString& code, int position, const SqlContext& context);

} // namespace tributary
