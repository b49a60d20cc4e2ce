// Counts inside messages.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace tributary {

/// A count as the `n` of Tr::tr().
template <typename Count>
int plural(Count count) {
    return static_cast<int>(std::min<std::int64_t>(static_cast<std::int64_t>(count), std::numeric_limits<int>::max()));
}

} // namespace tributary
