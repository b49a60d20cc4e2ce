// Reads an ADSO for a DTP: everything, or the delta that a target has yet to fetch.
#pragma once

#include "model/providers/row_source.h"

namespace tributary {

class Extraction {
public:
    /// Throws Error::Code::Refused where the target's next delta is gone.
    Extraction(const AdsoStore& source, DtpMode mode, const Object& target, const WantedFields& wanted);

    std::int64_t total() const { return m_total; }
    std::int64_t done() const { return m_done; }
    /// For a delta: where the target's pointer stands afterwards.
    std::optional<DeltaPointer> pointer() const { return m_pointer; }
    bool next(Batch& batch);

private:
    const AdsoStore& m_source;
    std::vector<std::unique_ptr<RowSource>> m_parts;
    std::size_t m_part = 0;
    std::optional<DeltaPointer> m_pointer;
    Origin m_origin;
    std::int64_t m_total = 0;
    std::int64_t m_done = 0;
};

} // namespace tributary
