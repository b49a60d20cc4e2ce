#include "model/flow/file_delta.h"

#include "model/base/tr.h"
#include "model/flow/fingerprint.h"

#include <QDir>
#include <QFileInfo>

namespace tributary {
FileDelta::FileDelta(ProjectFile project, std::vector<StoredRequest> fetched)
    : m_project(std::move(project)), m_fetched(std::move(fetched)) {
    std::erase_if(m_fetched, [](const StoredRequest& load) { return !load.file; });
    for (std::size_t load = 0; load < m_fetched.size(); ++load) {
        m_byName.insert_or_assign(m_fetched[load].file.value_or(FileMark()).name, load);
    }
}

std::optional<FileMark> FileDelta::markIfNew(const QString& path, bool keepsEachRecord, bool confirmed,
                                             const Job& job) const {
    const QFileInfo file(path);
    FileMark mark{.name =
                      QFileInfo(m_project.path())
                          .dir()
                          .relativeFilePath(QFileInfo(file.absolutePath()).canonicalFilePath() + '/' + file.fileName()),
                  .stamp = QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())};
    const auto known = m_byName.find(mark.name);
    const StoredRequest* load = known != m_byName.end() ? &m_fetched[known->second] : nullptr;
    const FileMark earlier = load != nullptr ? load->file.value_or(FileMark()) : FileMark();
    if (earlier.stamp == mark.stamp) {
        return std::nullopt;
    }
    mark.content = fingerprintOfFile(path, job);
    // The same file in another folder, or renamed, which keeps its time.
    const auto isSame = [&](const StoredRequest& other) {
        return other.file && other.file->content == mark.content &&
               (QFileInfo(other.file->name).fileName() == file.fileName() ||
                (other.file->stamp == mark.stamp && !QFileInfo::exists(m_project.resolve(other.file->name))));
    };
    if (load != nullptr ? earlier.content == mark.content : std::ranges::any_of(m_fetched, isSame)) {
        return std::nullopt;
    }
    if (load != nullptr && !confirmed && (keepsEachRecord || addsUp(load->updates) || load != &m_fetched.back())) {
        throw Error(
            Error::Code::NeedsConfirmation,
            Tr::tr("This file has changed since request %1 fetched it. Loading it again may count records twice, or "
                   "overwrite what later files brought. Take that request back first, or give new data a new name.")
                .arg(textOf(load->tsn)),
            {.file = path});
    }
    return mark;
}

} // namespace tributary
