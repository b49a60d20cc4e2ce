// Keeps a chain from running twice at once. It ends with its process, so it also tells a live run from a dead one.
#pragma once

#include "model/catalog/object.h"
#include "model/store/project_file.h"

#include <QLockFile>

namespace tributary {

class ChainLock {
public:
    /// Throws Error::Code::Busy while the chain runs, in this process or another.
    ChainLock(const ProjectFile& project, const Object& chain);

    static bool isHeld(const ProjectFile& project, ObjectId chain);

private:
    QLockFile m_file;
};

} // namespace tributary
