#include "model/flow/fingerprint.h"

#include "model/files/input_file.h"

#include <xxhash.h>

namespace tributary {

std::int64_t fingerprintOfFile(const QString& path, const Job& job) {
    QFile file(path);
    openInput(file);
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(hash.get());
    for (QByteArray chunk; !(chunk = file.read(Batch::usualBytes)).isEmpty();) {
        job.checkStop();
        // Saving a file with other line ends does not make it new data.
        chunk.replace('\r', QByteArrayView());
        XXH3_64bits_update(hash.get(), chunk.constData(), static_cast<std::size_t>(chunk.size()));
    }
    return static_cast<std::int64_t>(XXH3_64bits_digest(hash.get()));
}

std::int64_t fingerprintOfText(const QString& text) {
    const std::string bytes = text.toStdString();
    return bytes.empty() ? 0 : static_cast<std::int64_t>(XXH3_64bits(bytes.data(), bytes.size()));
}

std::int64_t fingerprintOf(const AdsoStore& source) {
    // Until the source is emptied, each full read brings the earlier rows again.
    return static_cast<std::int64_t>(source.requests().oldest());
}

} // namespace tributary
