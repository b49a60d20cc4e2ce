#include "model/lineage/graphviz/layout_process.h"
#include "model/lineage/layout.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    if (argc > 1 && qstrcmp(argv[1], tributary::LayoutProgram::subcommand) == 0) {
        return tributary::runLayoutProcess();
    }
    const QCoreApplication application(argc, argv);
    return tributary::testing::runTests(QCoreApplication::arguments());
}
