// What is wrong with a model, and where.
#pragma once

#include "model/base/error.h"
#include "model/catalog/catalog.h"

namespace tributary {

enum class Severity : std::uint8_t { Hint, Warning, BlocksRun, BlocksDeploy };
/// "hint", "warning" or "error", translated.
QString labelOf(Severity severity);

struct Problem {
    Severity severity = Severity::BlocksDeploy;
    ObjectId object{};
    Name field{}; ///< The field, or the target field of the rule; empty for the object as a whole.
    QString message{};

    bool isError() const { return severity >= Severity::BlocksRun; }
    bool operator==(const Problem&) const = default;
};

std::vector<Problem> problemsOf(const Object& object, const Catalog& catalog);
std::vector<Problem> problemsOf(const Catalog& catalog);
/// "ORDERS, field AMOUNT: ...".
QString describe(const Problem& problem, const Catalog& catalog);

/// Throws Error::Code::InvalidModel, listing the problems of these objects that are at least this severe.
void refuseProblems(const Catalog& catalog, std::span<const ObjectId> ids, Severity least);

} // namespace tributary
