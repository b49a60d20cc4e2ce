// Keeps a window's unsaved edits on disk, so that a crash loses none. Each window on a project has a file of its own.
#pragma once

#include "views/document/catalog_patch.h"

#include <QLockFile>
#include <QString>

namespace tributary {

class RecoveryFile {
public:
    /// Takes over a file that a crashed window has left, or else starts a new one.
    explicit RecoveryFile(const QString& projectPath);

    const QString& path() const { return m_path; }
    /// Empty if there is no file. A damaged one is set aside, and reported as Error::Code::BadFile.
    CatalogPatch read() const;
    /// An empty patch removes the file. Throws Error::Code::Storage.
    void write(const CatalogPatch& edits) const;

private:
    bool claim(const QString& path);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace tributary
