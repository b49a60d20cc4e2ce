// Opens a file that a user has named, and says in one way why that fails.
#pragma once

#include <QFile>

namespace tributary {

/// Opens it unbuffered. Throws Error::Code::BadFile for a missing file, a folder, a pipe or a device.
void openInput(QFile& file);

/// Throws Error::Code::BadFile with the reason why the last call on the file failed.
[[noreturn]] void refuseUnreadable(const QFile& file);

} // namespace tributary
