// Reads an ADSO for a DTP: everything, or the delta that a target has yet to fetch.
#pragma once

#include "model/providers/row_source.h"

namespace tributary {

/// Source data that becomes one request in the target.
struct Portion {
    bool activeRows = false;
    std::vector<StoredRequest> requests{};
    /// Inbound requests may lack fields, which must then not be updated in the target either.
    std::set<std::size_t> undelivered{};
    /// For a delta: where the target's pointer stands afterwards.
    std::optional<DeltaPointer> pointer{};
};

struct ExtractionPlan {
    /// Whether it reads all of the source: a full load or a first delta.
    bool readsEverything = true;
    /// Empty where a delta has nothing new.
    std::vector<Portion> portions{};
};

/// Throws Error::Code::Refused where the target's next delta is gone.
ExtractionPlan planExtraction(const AdsoStore& source, DtpMode mode, const Object& target, const QString& selection);

class Extraction {
public:
    /// The filter only bounds the reading of active rows; other records come whether it accepts them or not.
    Extraction(const AdsoStore& source, const Portion& portion, const WantedFields& wanted, const Filter& filter = {});

    std::int64_t total() const { return m_total; }
    std::int64_t done() const { return m_done; }
    bool next(Batch& batch);

private:
    const AdsoStore& m_source;
    std::vector<std::unique_ptr<RowSource>> m_parts;
    std::size_t m_part = 0;
    Origin m_origin;
    std::int64_t m_total = 0;
    std::int64_t m_done = 0;
};

} // namespace tributary
