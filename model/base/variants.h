// Small aids for std::variant.
#pragma once

#include <variant>

namespace tributary {

/// The variant that holds a default value of the alternative with this index.
template <typename Variant, std::size_t Index = 0>
Variant alternativeAt(std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) {
            return alternativeAt<Variant, Index + 1>(index);
        }
    }
    return Variant(std::in_place_index<Index>);
}

/// One visitor made of a function for each alternative.
template <typename... Functions>
struct Overloaded : Functions... {
    using Functions::operator()...;
};
template <typename... Functions>
Overloaded(Functions...) -> Overloaded<Functions...>;

} // namespace tributary
