// The source files of the bundled example. They are drawn from a fixed seed, so they are the same on any day and
// machine.
#pragma once

#include <QString>

namespace tributary::example {

/// Throws Error::Code::Storage.
void writeFiles(const QString& folder);

} // namespace tributary::example
