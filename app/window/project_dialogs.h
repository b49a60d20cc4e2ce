// The dialogs about a project file as a whole, and About.
#pragma once

#include "views/document/document.h"

namespace tributary {

using PathChosen = std::function<void(const QString&)>;
void chooseProject(QWidget* parent, const PathChosen& chosen);
void chooseNewProject(QWidget* parent, const PathChosen& chosen);
void showAbout(QWidget* parent);

} // namespace tributary
