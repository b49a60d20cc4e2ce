#include "app/command_line/command_line.h"
#include "app/desktop_module.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>

#include <iostream>

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (!tributary::isLayoutProcess(arguments) && tributary::isCommandLine(arguments)) {
        return tributary::runCommandLine(argc, argv);
    }
    // There is no application object yet to ask for the executable's folder.
    QLibrary module(QDir(QFileInfo("/proc/self/exe").canonicalPath()).filePath(TRIBUTARY_DESKTOP_MODULE));
    const auto run = reinterpret_cast<decltype(&tributaryRunDesktop)>(module.resolve("tributaryRunDesktop"));
    if (run == nullptr) {
        std::cerr << module.errorString().toStdString() << '\n';
        return 1;
    }
    return run(argc, argv);
}
