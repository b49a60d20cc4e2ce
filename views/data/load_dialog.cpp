#include "views/data/load_dialog.h"

#include "model/base/tr.h"
#include "views/common/form_dialog.h"
#include "views/common/messages.h"
#include "views/sources/file_bar.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>

namespace tributary {

void openLoadDialog(QWidget* parent, Document& document, bool activates, const FileLoad& last,
                    const std::function<void(const FileLoad&)>& chosen) {
    auto* dialog = new FormDialog(
        Tr::tr("Load Data"),
        Tr::tr("Columns are matched to fields by name, and fields that the file lacks keep their values."), parent);
    auto* file = new FileBar(document);
    file->setFile(last.options.file, last.options.settings);
    auto* activate = new QCheckBox(Tr::tr("&Activate after loading"), dialog);
    activate->setObjectName("activateAfterLoading");
    activate->setChecked(activates && last.activate);
    activate->setVisible(activates);
    dialog->form().addRow(file);
    dialog->form().addRow(activate);
    dialog->onAccept(Tr::tr("Load"), [dialog, file, activate, chosen] {
        finishTyping();
        if (!QFileInfo::exists(file->path())) {
            throw Error(Error::Code::BadFile, Tr::tr("Choose a file that exists."), {.file = file->path()});
        }
        dialog->accept();
        chosen({.options = {.file = file->path(), .settings = file->settings()}, .activate = activate->isChecked()});
    });
    file->setFocus();
    dialog->open();
}

} // namespace tributary
