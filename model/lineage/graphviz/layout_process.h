// The child's side of layOut(): the only code that calls Graphviz.
#pragma once

namespace tributary {

/// Reads a task from standard input, writes its layout to standard output, and returns the exit status.
/// Call it before any application object exists: Graphviz changes the locale, and may exit.
int runLayoutProcess();

} // namespace tributary
