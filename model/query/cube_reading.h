// A cube for a request: from this program's memory, else from the project's aggregates, else from a scan.
#pragma once

#include "model/providers/provider_scan.h"
#include "model/query/cube.h"

namespace tributary::query {

/// A cached cube may be finer and wider than the request.
class CubeReading {
public:
    /// Reads the nodes of the request's selections.
    CubeReading(const Source& source, const CubeRequest& request, const Job& job);

    const Cube& cube() const { return *m_cube; }
    /// Those that pass the request's filters.
    const std::vector<Group>& groups() const { return m_groups; }
    bool isFromCache() const { return m_isFromCache; }
    /// The state of the project that the cube stands for.
    Database& database() { return m_scan.database(); }

private:
    void obtain(const Source& source, const CubeRequest& request, const Job& job);

    ProviderScan m_scan;
    std::shared_ptr<const Cube> m_cube;
    std::vector<Group> m_groups;
    bool m_isFromCache = true;
};

} // namespace tributary::query
