// Keeps a spreadsheet from running text as a formula: such text gets a leading apostrophe, which reading removes.
#pragma once

#include <string_view>

namespace tributary {

inline constexpr char formulaGuard = '\'';

/// Signed numbers and phone numbers need none. Text that already looks guarded needs another, so that it comes back.
bool needsGuard(std::string_view text);

inline std::string_view withoutGuard(std::string_view text) {
    return text.starts_with(formulaGuard) && needsGuard(text) ? text.substr(1) : text;
}

} // namespace tributary
