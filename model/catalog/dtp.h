// A data transfer process: runs the transformations between its source and its target.
#pragma once

#include "model/catalog/filter.h"

namespace tributary {

enum class DtpMode : std::uint8_t { Full, Delta };
constexpr auto keywordsOf(DtpMode /*tag*/) {
    return std::array{"full", "delta"};
}
QString labelOf(DtpMode mode);

struct Dtp {
    static constexpr int usualPackageSize = 50'000;
    static constexpr int maxPackageSize = 1'000'000;

    Reference source{};
    Reference target{};
    std::optional<DtpMode> mode{}; ///< Unset: delta where the source offers it.
    std::vector<Name> via{};       ///< The InfoSources on the way, where there are several ways.
    Filter filter{};
    /// Source fields. Records with the same values reach a routine together, and wait behind each other's errors.
    std::vector<Name> semanticKey{};
    int packageSize = usualPackageSize; ///< How many records a routine sees at a time.
    bool errorStack = false;

    bool operator==(const Dtp&) const = default;
};

} // namespace tributary
