#include "model/files/file_pattern.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tributary {
namespace {

/// Brackets are text, as in "Sales [final].csv".
QRegularExpression expressionFor(QString pattern) {
    pattern.replace('[', "[[]");
    return QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive);
}

bool isPattern(const QString& name) {
    return name.contains('*') || name.contains('?');
}

bool isTemporary(const QString& name, const QString& pattern) {
    static constexpr std::array endings{"~", ".tmp", ".part", ".crdownload", ".lck"};
    return name.startsWith("~$") || std::ranges::any_of(endings, [&](const char* ending) {
               return name.endsWith(ending, Qt::CaseInsensitive) && !pattern.endsWith(ending, Qt::CaseInsensitive);
           });
}

/// With every number at one width, text order is natural order. QCollator's would depend on the locale.
QString naturalKey(const QString& name) {
    constexpr qsizetype width = 32;
    static const QRegularExpression pieces("([0-9]+)|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch& piece : pieces.globalMatch(name)) {
        key += piece.hasCaptured(1) ? piece.captured().rightJustified(width, '0') : piece.captured().toCaseFolded();
    }
    return key;
}

} // namespace

QStringList filesMatching(const QString& path) {
    const QFileInfo info(path);
    const QString pattern = info.fileName();
    if (!isPattern(pattern)) {
        return {path};
    }
    const QDir folder = info.dir();
    if (!folder.exists() || !folder.isReadable()) {
        throw Error(Error::Code::BadFile, Tr::tr("The folder does not exist or cannot be read."), {.file = path});
    }
    const QRegularExpression expression = expressionFor(pattern);
    std::set<std::pair<QString, QString>> names;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Unsorted)) {
        if (expression.match(name).hasMatch() && !isTemporary(name, pattern)) {
            names.emplace(naturalKey(QFileInfo(name).completeBaseName()), name);
        }
    }
    QStringList files;
    for (const auto& [key, name] : names) {
        files << path.chopped(pattern.size()) + name;
    }
    return files;
}

QString firstFileMatching(const QString& path) {
    const QStringList files = filesMatching(path);
    if (files.isEmpty()) {
        throw Error(Error::Code::BadFile, Tr::tr("No file matches the pattern."), {.file = path});
    }
    return files.front();
}

bool matchesPattern(const QString& path, const QString& file) {
    const QFileInfo pattern(path);
    const QFileInfo candidate(file);
    return path == file || (isPattern(pattern.fileName()) && pattern.dir() == candidate.dir() &&
                            expressionFor(pattern.fileName()).match(candidate.fileName()).hasMatch() &&
                            !isTemporary(candidate.fileName(), pattern.fileName()));
}

} // namespace tributary
