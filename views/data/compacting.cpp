#include "views/data/compacting.h"

#include "model/base/tr.h"
#include "model/project/managing.h"
#include "views/common/messages.h"

namespace tributary {
namespace {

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

} // namespace tributary
