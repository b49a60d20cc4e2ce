#include "app/window/project_dialogs.h"

#include "app/window/recent_projects.h"
#include "model/base/tr.h"
#include "views/common/icons.h"
#include "views/common/messages.h"

#include <QFileDialog>

namespace tributary {
namespace {

QFileDialog* projectDialog(QWidget* parent, const QString& title, const PathChosen& chosen) {
    const QStringList recent = recentProjects();
    auto* dialog = new QFileDialog(parent, title, recent.isEmpty() ? QString() : QFileInfo(recent.front()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({Tr::tr("Tributary projects (*.trib)"), Tr::tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

} // namespace

void chooseProject(QWidget* parent, const PathChosen& chosen) {
    QFileDialog* dialog = projectDialog(parent, Tr::tr("Open Project"), chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseNewProject(QWidget* parent, const PathChosen& chosen) {
    QFileDialog* dialog = projectDialog(parent, Tr::tr("New Project"), chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // An existing file is refused, never replaced.
    dialog->setDefaultSuffix("trib");
    dialog->setLabelText(QFileDialog::Accept, Tr::tr("Create"));
    dialog->open();
}

void showAbout(QWidget* parent) {
    QMessageBox* box = messageBox(
        parent, QMessageBox::NoIcon, "Tributary " + QCoreApplication::applicationVersion(),
        Tr::tr("A workbench for modelling, loading and tracing warehouses in the style of SAP BW.\n\nFree software "
               "under the MIT licence, built with Qt %1, SQLite and Graphviz. It is not affiliated with SAP.")
            .arg(qVersion()));
    box->setIconPixmap(applicationIcon().pixmap(56));
    box->open();
}

} // namespace tributary
