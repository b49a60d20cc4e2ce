// A project on disk. The value holds only the path, so any thread may use it: each operation opens its own connections.
#pragma once

#include <QString>

namespace tributary {

class ProjectFile {
public:
    /// Makes an empty project. Never overwrites a file.
    static ProjectFile create(const QString& path);
    /// Throws Error::Code::NotAProject for a missing or foreign file, or one from a newer version.
    static ProjectFile open(const QString& path);

    /// Absolute, with links resolved.
    const QString& path() const { return m_path; }
    /// A path relative to the project's folder, made absolute.
    QString resolve(const QString& relative) const;

private:
    explicit ProjectFile(QString path) : m_path(std::move(path)) {}

    QString m_path;
};

} // namespace tributary
