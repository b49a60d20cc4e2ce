// The values of a query's variables in one run.
#pragma once

#include "model/query/query_run.h"
#include "model/query/selection.h"

namespace tributary::query {

/// Throws Error::Code::BadValue, naming the variable.
class Variables {
public:
    explicit Variables(const QueryRun& run);

    QDate keyDate() const;
    /// A selection for each characteristic that is restricted once the variables are filled in.
    std::vector<Selection> selectionsOf(std::span<const Restriction> restrictions, const Source& source) const;

private:
    std::vector<Restriction> filledIn(const Restriction& restriction, const Source& source) const;
    Error refusal(const Name& variable, const QString& reason) const;

    const QueryRun& m_run;
    VariableValues m_values;
};

} // namespace tributary::query
