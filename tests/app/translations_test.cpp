#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tributary::testing {
namespace {

/// Each source text with its translations: one, or one per plural form; none if it is unfinished.
std::map<QString, QStringList> translationsIn(const QString& path) {
    std::map<QString, QStringList> texts;
    QXmlStreamReader xml(contentOf(path));
    QString source;
    bool plural = false;
    bool finished = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"message") {
            plural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            source += " (" + xml.readElementText() + ')'; // The same word in another sense is another text.
        } else if (xml.name() == u"translation") {
            texts[source];
            finished = !xml.attributes().hasAttribute("type");
        }
        if (finished && xml.name() == (plural ? u"numerusform" : u"translation")) {
            texts[source] << xml.readElementText();
        }
    }
    return texts;
}

QStringList placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?(\d|n))");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTextOfTheSourcesIsTranslated() {
        const Scratch scratch;
        QCOMPARE(QProcess::execute(TRIBUTARY_LUPDATE,
                                   {"-silent", "-I", sourcePath("."), "-extensions", "cpp,h", sourcePath("app"),
                                    sourcePath("model"), sourcePath("views"), "-ts", scratch.path("sources.ts")}),
                 0);
        const auto sources = translationsIn(scratch.path("sources.ts"));
        QVERIFY(sources.contains("Cancelled."));
        auto german = translationsIn(sourcePath("translations/tributary_de.ts"));
        auto english = translationsIn(sourcePath("translations/tributary_en.ts"));
        for (const auto& [source, none] : sources) {
            const bool plural = source.contains("%Ln") || source.contains("%n");
            QVERIFY2(german[source].size() == (plural ? 2 : 1), qPrintable("no German text for: " + source));
            QVERIFY2(!plural || english[source].size() == 2, qPrintable("no English plural forms for: " + source));
            for (const QString& text : german[source] + english[source]) {
                QVERIFY2(!text.isEmpty() && placeholdersIn(text) == placeholdersIn(source), qPrintable(source));
            }
        }
    }
};

TRIBUTARY_TEST(TranslationsTest);

} // namespace tributary::testing

#include "translations_test.moc"
