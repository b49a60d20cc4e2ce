#include "model/flow/open_hub_file.h"

#include "model/base/tr.h"
#include "model/files/csv_writer.h"
#include "model/files/input_file.h"

#include <QBuffer>
#include <QDir>
#include <QScopeGuard>

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace tributary {
namespace {

[[noreturn]] void refuseUnwritable(const QString& path, const QString& reason = qt_error_string()) {
    throw Error(Error::Code::Storage, Tr::tr("The output could not be written: %1").arg(reason), {.file = path});
}

/// A file's name is durable only once its folder is. Some file systems cannot do that, and say EINVAL.
void syncFolderOf(const QString& path) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
    const int folder =
        ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return; // A drop folder may be for writing only.
    }
    const auto close = qScopeGuard([folder] { ::close(folder); });
    if (::fsync(folder) != 0 && errno != EINVAL) {
        refuseUnwritable(path);
    }
}

CsvWriter startCsv(QIODevice& device, const Shipment& shipment) {
    const OpenHub& hub = shipment.definition();
    CsvWriter writer(device, hub.exact ? CsvWriter::Audience::Machines : CsvWriter::Audience::Spreadsheets,
                     hub.separator);
    for (const Field& column : shipment.columns()) {
        writer.add(column.name.text().toStdString());
    }
    writer.endRow();
    return writer;
}

QString deltaPathFor(const QFileInfo& file, Tsn tsn) {
    const QString suffix = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    return file.filePath().chopped(suffix.size()) + '_' + textOf(tsn) + suffix;
}

} // namespace

QByteArray headerLineOf(const Shipment& shipment) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    startCsv(buffer, shipment).finish();
    return buffer.data().chopped(1);
}

QByteArray headerLineIn(const QString& path) {
    constexpr qint64 longest = qint64{1} << 20U;
    QFile file(path);
    if (!file.exists()) {
        return {};
    }
    openInput(file);
    const QByteArray start = file.read(longest);
    return start.left(std::max<qsizetype>(1, start.contains('\n') ? start.indexOf('\n') : start.size()));
}

StagedFile stageFile(const Shipment& shipment, const QString& path) {
    const QFileInfo target(path);
    const StagedFile staged{.hiddenPath = target.dir().filePath(
                                ".tributary-" + QString::number(static_cast<quint64>(shipment.hub().id), 36) + ".part"),
                            .path = shipment.isFull() ? path : deltaPathFor(target, shipment.tsn())};
    QFile file(staged.hiddenPath);
    file.remove();
    auto discard = qScopeGuard([&] { file.remove(); });
    // Whoever was kept from reading the old file is kept from the new one.
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::NewOnly;
    if (!file.open(mode) || (target.exists() && !file.setPermissions(target.permissions()))) {
        refuseUnwritable(staged.path, file.errorString());
    }
    CsvWriter writer = startCsv(file, shipment);
    const std::vector<Field>& columns = shipment.columns();
    shipment.forEachRow([&](std::span<const Cell> row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            writer.add(columns[column].type, row[column]);
        }
        writer.endRow();
    });
    writer.finish();
    if (::fsync(file.handle()) != 0) {
        refuseUnwritable(staged.path);
    }
    syncFolderOf(path);
    discard.dismiss();
    return staged;
}

void publish(const StagedFile& file) {
    const QByteArray hidden = QFile::encodeName(file.hiddenPath);
    if (std::rename(hidden.constData(), QFile::encodeName(file.path).constData()) != 0) {
        const int failure = errno;
        // Without its folder, as on a drive that is not mounted, nothing shows that the file was renamed.
        if (failure != ENOENT || !QFileInfo(file.path).dir().exists()) {
            refuseUnwritable(file.path, qt_error_string(failure));
        }
    }
    syncFolderOf(file.path);
}

} // namespace tributary
