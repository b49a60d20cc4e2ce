#include "model/files/input_file.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tributary {

void openInput(QFile& file) {
    const QFileInfo info(file);
    if (!info.isFile()) {
        throw Error(Error::Code::BadFile,
                    !info.exists() ? Tr::tr("The file does not exist.")
                    : info.isDir() ? Tr::tr("This is a folder, not a file.")
                                   : Tr::tr("This is a pipe or a device. Save its content to a file first."),
                    {.file = file.fileName()});
    }
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        refuseUnreadable(file);
    }
}

void refuseUnreadable(const QFile& file) {
    throw Error(Error::Code::BadFile, Tr::tr("The file cannot be read: %1").arg(file.errorString()),
                {.file = file.fileName()});
}

} // namespace tributary
