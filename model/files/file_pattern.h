// The files that a path with * or ? in its file name stands for.
#pragma once

#include <QStringList>

namespace tributary {

/// The matching files in natural order (day2 before day10), in any letter case, each with the folder as `path` spells
/// it. Hidden files, and the lock and temporary files of office programs and downloads, are left out. A path that is
/// no pattern gives itself, whether or not it exists. Throws Error::Code::BadFile where a pattern's folder cannot be
/// listed.
QStringList filesMatching(const QString& path);

/// The first of these. Throws Error::Code::BadFile if there is none.
QString firstFileMatching(const QString& path);
/// Whether filesMatching() would give the file, were it there. Both paths are absolute and clean.
bool matchesPattern(const QString& path, const QString& file);

} // namespace tributary
