#include "app/window/recent_projects.h"

#include <QSettings>

namespace tributary {

QStringList recentProjects() {
    return QSettings().value("recentProjects").toStringList();
}

void rememberProject(const QString& path) {
    constexpr qsizetype mostKept = 8;
    forgetProject(path);
    QSettings().setValue("recentProjects", (QStringList{path} + recentProjects()).mid(0, mostKept));
}

void forgetProject(const QString& path) {
    QStringList paths = recentProjects();
    paths.removeAll(path);
    QSettings().setValue("recentProjects", paths);
}

} // namespace tributary
