// One field of a provider by key. It reads single keys while that is cheaper than reading all, and remembers them.
#pragma once

#include "model/base/job.h"
#include "model/store/adso_store.h"

#include <memory>

namespace tributary {

class LookupTable {
public:
    /// Throws Error::Code::NotFound unless the deployed provider has that field.
    LookupTable(Database& reader, ObjectId provider, const Name& field, const Job& job);
    ~LookupTable();

    /// The fields that find() takes values for.
    const std::vector<Field>& keys() const;
    const Field& field() const;
    const Object& provider() const;

    /// `date` counts in time-dependent master data only. The result lives until the next call.
    std::optional<Cell> find(std::span<const Cell> key, Cell date);
    /// How often it has gone to the provider.
    std::int64_t reads() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace tributary
