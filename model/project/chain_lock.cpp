#include "model/project/chain_lock.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFile>

namespace tributary {
namespace {

/// Qt removes an older lock file only if nobody holds the system's lock on it, so a long run keeps its lock.
constexpr std::chrono::milliseconds staleChainLock{200};

QString chainLockPath(const ProjectFile& project, ObjectId chain) {
    return project.path() + ".chain-" + QString::number(static_cast<qint64>(chain), 16) + ".lock";
}

} // namespace

ChainLock::ChainLock(const ProjectFile& project, const Object& chain) : m_file(chainLockPath(project, chain.id)) {
    m_file.setStaleLockTime(staleChainLock);
    // isHeld() may have the lock for a moment.
    if (m_file.tryLock(3 * staleChainLock)) {
        return;
    }
    if (m_file.error() != QLockFile::LockFailedError) {
        throw Error(Error::Code::Storage, Tr::tr("The project's folder is write-protected or full."),
                    {.file = project.path()});
    }
    throw Error(Error::Code::Busy, Tr::tr("This chain is running already. Try again when that run has ended."),
                {.object = chain.name.text()});
}

bool ChainLock::isHeld(const ProjectFile& project, ObjectId chain) {
    const QString path = chainLockPath(project, chain);
    QLockFile file(path);
    file.setStaleLockTime(staleChainLock);
    return QFile::exists(path) && !file.tryLock();
}

} // namespace tributary
