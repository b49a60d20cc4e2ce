// A data transfer process: runs the transformation between its source and its target.
#pragma once

#include "model/catalog/identity.h"

namespace tributary {

enum class DtpMode : std::uint8_t { Full, Delta };
constexpr auto keywordsOf(DtpMode /*tag*/) {
    return std::array{"full", "delta"};
}
QString labelOf(DtpMode mode);

struct Dtp {
    Reference source{};
    Reference target{};
    std::optional<DtpMode> mode{}; ///< Unset: delta where the source offers it.

    bool operator==(const Dtp&) const = default;
};

} // namespace tributary
