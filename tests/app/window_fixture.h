// Ways to work the main window in tests.
#pragma once

#include "app/window/main_window.h"
#include "app/window/tab_area.h"
#include "app/window/workbench.h"
#include "tests/views/fixture.h"
#include "tests/views/widgets.h"

#include <QAction>
#include <QFileDialog>
#include <QMenu>

namespace tributary::testing {

inline void trigger(const MainWindow& window, const QString& action) {
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        for (QAction* listed : menu->actions()) {
            if (listed->objectName() == action) {
                listed->trigger();
                return;
            }
        }
    }
    qFatal("no menu has the action '%s'", qPrintable(action));
}

/// The dialog of this type, once it shows; null if none does.
template <typename Dialog = QDialog>
Dialog* awaitDialog() {
    const auto showing = [] { return dynamic_cast<Dialog*>(QApplication::activeModalWidget()); };
    return QTest::qWaitFor([&] { return showing() != nullptr; }) ? showing() : nullptr;
}

/// Types the path into the file dialog that is about to show.
[[nodiscard]] inline bool pickFile(const QString& path) {
    auto* dialog = awaitDialog<QFileDialog>();
    if (dialog != nullptr) {
        auto& name = child<QLineEdit>(*dialog, "fileNameEdit");
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    }
    return dialog != nullptr;
}

/// Waits until a project is open, no job runs and the window has the focus back from any dialog.
[[nodiscard]] inline bool settle(MainWindow& window) {
    if (!QTest::qWaitFor([&] { return window.document() != nullptr; }, 20'000) || !settle(*window.document())) {
        return false;
    }
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window);
}

/// Opens an object's editor through the navigator's search.
inline Tab& openByName(const MainWindow& window, const QString& name) {
    auto& search = child<QLineEdit>(*window.workbench()->widget(0), "search");
    retype(search, name);
    QTest::keyClick(&search, Qt::Key_Return);
    return *window.workbench()->tabs().currentTab();
}

} // namespace tributary::testing
