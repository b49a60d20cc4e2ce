// Tributary without a window.
#pragma once

#include <span>

namespace tributary {

/// False for `tributary` and `tributary PROJECT`, which open the window.
bool isCommandLine(std::span<char*> arguments);
int runCommandLine(int argc, char** argv);

} // namespace tributary
