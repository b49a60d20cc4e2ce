#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/lineage/export.h"
#include "model/values/format.h"

#include <QFileInfo>
#include <QSettings>

#include <algorithm>

namespace tributary {
namespace {

/// The key as the file spells it, since INI files are usually read without regard to letter case.
QString languagesKey(const QSettings& settings) {
    QString usual = "export/languages";
    for (const QString& key : settings.allKeys()) {
        if (key.compare(usual, Qt::CaseInsensitive) == 0) {
            return key;
        }
    }
    return usual;
}

} // namespace

std::vector<Language> languagesFrom(const QString& text) {
    std::vector<Language> languages;
    for (const QString& code : QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts)) {
        const Language language(code);
        if (!language.isValid()) {
            throw Error(Error::Code::BadValue,
                        Tr::tr("%1 is not a language code such as en or pt-br.").arg(inQuotes(code.toStdString())));
        }
        if (std::ranges::find(languages, language) == languages.end()) {
            languages.push_back(language);
        }
    }
    return languages;
}

std::vector<Language> readExportLanguages(const QString& iniFile) try {
    const QFileInfo info(iniFile);
    if (!info.isFile() || !info.isReadable()) {
        throw Error(Error::Code::BadFile, Tr::tr("The configuration file is missing or cannot be read."));
    }
    const QSettings settings(iniFile, QSettings::IniFormat);
    std::vector<Language> languages = languagesFrom(settings.value(languagesKey(settings)).toStringList().join(','));
    if (languages.empty()) {
        throw Error(Error::Code::BadFile, Tr::tr("The configuration file names no languages. It needs a section "
                                                 "[export] with a line such as languages=en,de."));
    }
    return languages;
} catch (const Error& error) {
    throw error.within({.file = iniFile});
}

void writeExportLanguages(const QString& iniFile, const std::vector<Language>& languages) {
    QStringList codes;
    for (const Language& language : languages) {
        codes << language.code();
    }
    QSettings settings(iniFile, QSettings::IniFormat);
    const QString key = languagesKey(settings);
    // QSettings would rewrite a file that it does not understand, and so destroy it.
    if (settings.status() == QSettings::NoError && settings.value(key).toStringList() != codes) {
        settings.setValue(key, codes);
        settings.sync();
    }
    if (settings.status() != QSettings::NoError) {
        throw Error(Error::Code::Storage, Tr::tr("The file is no INI file, or cannot be written."), {.file = iniFile});
    }
}

} // namespace tributary
