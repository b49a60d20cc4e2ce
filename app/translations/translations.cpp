#include "app/translations/translations.h"

#include <QFile>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tributary {
namespace {

QString embeddedFile(const QString& language) {
    return ":/translations/tributary_" + language + ".qm";
}

QString interfaceLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (QString language = tag.section('-', 0, 0); QFile::exists(embeddedFile(language))) {
            return language;
        }
    }
    return "en";
}

void install(QCoreApplication& application, const QString& file) {
    auto* translator = new QTranslator(&application);
    if (translator->load(file)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void installTranslations(QCoreApplication& application) {
    // English only has the plural forms. Later translators go first, so it is also the fallback.
    install(application, embeddedFile("en"));
    if (const QString language = interfaceLanguage(); language != "en") {
        install(application, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm");
        install(application, embeddedFile(language));
    }
}

} // namespace tributary
