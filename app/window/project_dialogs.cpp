#include "app/window/project_dialogs.h"

#include "app/window/recent_projects.h"
#include "model/base/tr.h"
#include "model/project/managing.h"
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

QString sizeText(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

void startCompacting(Document& document, std::int64_t before) {
    document.jobs().write(
        Tr::tr("Compact project file"), &document,
        [project = document.project()](const Job& job) { return compact(project, job); },
        [before](const FileSpace& after) {
            return Tr::tr("The file went from %1 to %2.").arg(sizeText(before), sizeText(after.bytes));
        });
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

void askToCompact(Document& document, QWidget* parent) {
    const auto ask = [&document, parent](const FileSpace& space) {
        const QString gain =
            space.freeBytes > 0
                ? Tr::tr("The file takes %1. Compacting frees at least %2.")
                      .arg(sizeText(space.bytes), sizeText(space.freeBytes))
                : Tr::tr("The file takes %1 and has no unused pages, so compacting frees little or nothing.")
                      .arg(sizeText(space.bytes));
        confirm(parent,
                {.headline = Tr::tr("Compact the project file?"),
                 .details = gain + ' ' + Tr::tr("No data is removed. Other jobs wait until it is done."),
                 .accept = Tr::tr("Compact"),
                 .destructive = false},
                [&document, space] { startCompacting(document, space.bytes); });
    };
    document.jobs().read({}, parent, [project = document.project()](const Job&) { return spaceOf(project); }, ask);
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
