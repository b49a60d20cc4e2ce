// Gives each distinct string of bytes the next number.
#pragma once

#include <tsl/robin_map.h>
#include <xxhash.h>

#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <vector>

namespace tributary::query {

class Numbering {
public:
    /// The number, and whether it is new.
    std::pair<std::uint32_t, bool> add(std::string_view bytes) {
        const std::size_t hash = Hash()(bytes);
        if (const auto known = m_numbers.find(bytes, hash); known != m_numbers.end()) {
            return {known->second, false};
        }
        auto* copy = static_cast<char*>(m_bytes.allocate(bytes.size() + 1, 1));
        const auto number = static_cast<std::uint32_t>(m_entries.size());
        m_numbers.emplace(m_entries.emplace_back(copy, bytes.copy(copy, bytes.size())), number);
        return {number, true};
    }

    /// By number.
    const std::vector<std::string_view>& entries() const { return m_entries; }

private:
    struct Hash {
        std::size_t operator()(std::string_view bytes) const { return XXH3_64bits(bytes.data(), bytes.size()); }
    };

    std::pmr::monotonic_buffer_resource m_bytes;
    tsl::robin_map<std::string_view, std::uint32_t, Hash, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, std::uint32_t>>, true>
        m_numbers;
    std::vector<std::string_view> m_entries;
};

} // namespace tributary::query
