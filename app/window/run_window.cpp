#include "app/window/run_window.h"

#include "app/translations/translations.h"
#include "app/window/appearance.h"
#include "app/window/main_window.h"
#include "views/common/icons.h"

#include <QApplication>

namespace tributary {

int runWindow(int& argc, char** argv, const QString& projectPath) {
    QApplication application(argc, argv);
    QApplication::setOrganizationName("tributary");
    QApplication::setApplicationName("tributary");
    QApplication::setApplicationDisplayName("Tributary");
    QApplication::setApplicationVersion(TRIBUTARY_VERSION);
    QApplication::setWindowIcon(applicationIcon());
    installTranslations(application);
    setUpAppearance();

    MainWindow window;
    window.show();
    if (!projectPath.isEmpty()) {
        window.openProject(projectPath);
    }
    return QApplication::exec();
}

} // namespace tributary
