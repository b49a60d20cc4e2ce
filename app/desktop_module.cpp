#include "app/desktop_module.h"

#include "app/window/run_window.h"
#include "model/lineage/graphviz/layout_process.h"

#include <QFile>

int tributaryRunDesktop(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (tributary::isLayoutProcess(arguments)) {
        return tributary::runLayoutProcess();
    }
    return tributary::runWindow(argc, argv, argc > 1 ? QFile::decodeName(arguments[1]) : QString());
}
