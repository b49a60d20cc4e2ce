// The window and Graphviz live in a module that is loaded on demand: their libraries take longer to load than a small
// delta takes to activate, and a server needs neither.
#pragma once

#include <QtGlobal>

#include <span>
#include <string_view>

namespace tributary {

/// The hidden subcommand with which the window lays out a graph in a child process.
inline bool isLayoutProcess(std::span<char*> arguments) {
    return arguments.size() == 2 && std::string_view(arguments[1]) == "layout-graph";
}

} // namespace tributary

extern "C" Q_DECL_EXPORT int tributaryRunDesktop(int argc, char** argv);
