// A rule, ready to fill its target's column for batch after batch.
#pragma once

#include "model/base/job.h"
#include "model/catalog/catalog.h"
#include "model/store/sqlite.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

namespace tributary {

/// What rules and routines run against. All of it must outlive them.
struct RuleSetting {
    const Catalog& catalog;  ///< Has the definitions that run.
    const Catalog& deployed; ///< Has the providers as they are stored; the same, except in a simulation.
    Database& reader;
    const Job& job;
};

class CompiledRule {
public:
    virtual ~CompiledRule() = default;
    /// Replaces `out` with a cell for each record, which is initial where the record has a fault.
    virtual void fill(const Batch& in, Column& out, Faults& faults) = 0;

    std::int64_t roundedValues() const { return m_rounded; }

protected:
    void countRounded(std::int64_t values) { m_rounded += values; }

private:
    std::int64_t m_rounded = 0;
};

/// The rule must be free of errors. With no rule, the column is initial.
std::unique_ptr<CompiledRule> compileRule(const Rule* rule, const Field& target, std::span<const Field> source,
                                          const RuleSetting& setting);

} // namespace tributary
