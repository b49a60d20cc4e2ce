#include "model/lineage/graphviz/layout_process.h"
#include "model/lineage/layout.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    if (argc > 1 && qstrcmp(argv[1], tributary::LayoutProgram::subcommand) == 0) {
        return tributary::runLayoutProcess();
    }
    // Settings and recovery files go to a scratch folder, and no window reaches the screen.
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Tributary");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return tributary::testing::runTests(QApplication::arguments());
}
