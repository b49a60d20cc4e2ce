#include "model/flow/fingerprint.h"

#include "model/base/tr.h"

#include <QFile>

#include <xxhash.h>

namespace tributary {

std::int64_t fingerprintOfFile(const QString& path, const Job& job) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Error::Code::BadFile, Tr::tr("The file cannot be read: %1.").arg(file.errorString()),
                    {.file = path});
    }
    XXH64_hash_t hash = 0;
    for (QByteArray chunk; !(chunk = file.read(Batch::usualBytes)).isEmpty();) {
        job.checkStop();
        hash = XXH3_64bits_withSeed(chunk.constData(), static_cast<std::size_t>(chunk.size()), hash);
    }
    return static_cast<std::int64_t>(hash);
}

std::int64_t fingerprintOf(const AdsoStore& source) {
    // No other object or state of the project has this version.
    return source.version();
}

} // namespace tributary
