// The language of the interface, for the window and the command line alike.
#pragma once

#include <QCoreApplication>

namespace tributary {

/// Installs Tributary's and Qt's own texts in the first of the system's languages (LANGUAGE, LC_ALL, LC_MESSAGES, LANG)
/// that Tributary speaks, or else in English.
void installTranslations(QCoreApplication& application);

} // namespace tributary
