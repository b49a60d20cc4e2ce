// The projects opened last, kept in the user's settings.
#pragma once

#include <QStringList>

namespace tributary {

/// Newest first.
QStringList recentProjects();
void rememberProject(const QString& path);
void forgetProject(const QString& path);

} // namespace tributary
