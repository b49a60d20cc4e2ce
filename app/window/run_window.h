// The desktop application.
#pragma once

#include <QString>

namespace tributary {

/// Creates the QApplication, opens the project (or the start page if the path is empty), and returns the exit status.
int runWindow(int& argc, char** argv, const QString& projectPath);

} // namespace tributary
