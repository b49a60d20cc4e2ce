#include "model/lineage/export.h"
#include "tests/model/lineage/flows.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QXmlStreamReader>

namespace tributary::testing {
namespace {

/// Relations, then Details.
QList<QByteArray> exported(const Catalog& catalog, const ExportOptions& options) {
    const Scratch scratch;
    QList<QByteArray> contents;
    for (const QString& path : exportLineage(catalog, scratch.path("new/folder"), options, {})) {
        contents << contentOf(path);
    }
    return contents;
}

/// An attribute of every element of that name, and the parser's error if there is one.
QStringList attributesIn(const QByteArray& xml, const QString& element, const QString& attribute) {
    QStringList values;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element) {
            values << reader.attributes().value(attribute).toString();
        }
    }
    return reader.hasError() ? QStringList{reader.errorString()} : values;
}

Catalog describedAs(const QString& text) {
    Object object = adsoWith("A");
    setText(object.descriptions, Language("en"), text);
    Catalog catalog;
    catalog.put(object);
    return catalog;
}

} // namespace

class LineageExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesCsv() {
        const auto files = exported(salesFlow(), {.format = ExportFormat::Csv});
        QCOMPARE(files[0], "relation_id,source_id,target_id,kind\n"
                           "1,FILE|PC|RSDS,FILE_ITEMS|TRFN,direct\n"
                           "2,FILE_ITEMS|TRFN,ITEMS|ADSO,direct\n"
                           "3,ITEMS|ADSO,ITEMS_TOTALS|TRFN,direct\n"
                           "4,ITEMS_TOTALS|TRFN,TOTALS|ADSO,direct\n");
        QCOMPARE(files[1], "id,technical_name,uid,type,info_area,logical_system,description_en,description_de\n"
                           "SALES|AREA,SALES,,AREA,,,,\n"
                           "FILE|PC|RSDS,FILE,,RSDS,,PC,,\n"
                           "ITEMS|ADSO,ITEMS,,ADSO,SALES|AREA,,Order items,Positionen\n"
                           "TOTALS|ADSO,TOTALS,,ADSO,,,,\n"
                           "UNUSED|ADSO,UNUSED,,ADSO,,,,\n"
                           "FILE_ITEMS|TRFN,FILE_ITEMS,FILE_ITEMS,TRFN,,,,\n"
                           "ITEMS_TOTALS|TRFN,ITEMS_TOTALS,ITEMS_TOTALS,TRFN,,,,\n");
    }

    void writesGraphMlAndDetails() {
        const auto files = exported(salesFlow(), {.languages = {Language("de"), Language("ja")}});
        QCOMPARE(attributesIn(files[0], "node", "id"),
                 QStringList({"FILE|PC|RSDS", "ITEMS|ADSO", "TOTALS|ADSO", "FILE_ITEMS|TRFN", "ITEMS_TOTALS|TRFN"}));
        QCOMPARE(attributesIn(files[0], "edge", "target"),
                 QStringList({"FILE_ITEMS|TRFN", "ITEMS|ADSO", "ITEMS_TOTALS|TRFN", "TOTALS|ADSO"}));
        VERIFY_CONTAINS(files[0], R"(parse.nodes="5" parse.edges="4")");
        VERIFY_CONTAINS(files[1], "<id>UNUSED|ADSO</id>");
        QCOMPARE(attributesIn(files[1], "description", "text"), QStringList{"Positionen"});
    }

    void theSameModelGivesTheSameBytes() {
        // The two catalogs differ in their random internal ids.
        for (const ExportFormat format : allValues<ExportFormat>()) {
            QCOMPARE(exported(salesFlow(), {.format = format}), exported(salesFlow(), {.format = format}));
        }
    }

    void missingObjectsAreInDetails() {
        Catalog catalog = salesFlow();
        catalog.put(flowBetween("OLD|ERP|RSDS", "ITEMS"));
        VERIFY_CONTAINS(exported(catalog, {.format = ExportFormat::Csv})[1], "\nOLD|ERP|RSDS,OLD,,RSDS,,ERP,,\n");
    }

    void awkwardDescriptionsStayText() {
        const QString awkward = "=1+1 \"a\" <b>&amp;</b> ]]>\r\n\t売上 مبيعات 😀";
        QCOMPARE(attributesIn(exported(describedAs(awkward), {})[1], "description", "text"), QStringList{awkward});
        VERIFY_CONTAINS(exported(describedAs(awkward), {.format = ExportFormat::Csv})[1],
                        "\"'" + QString(awkward).replace('"', "\"\"") + '"');

        const QString controls = QString("a\a") + QChar(0) + QChar(0xFFFF) + 'z';
        QCOMPARE(attributesIn(exported(describedAs(controls), {})[1], "description", "text"),
                 QStringList{"a␇␀\uFFFDz"});
    }

    void aFailureLeavesTheFolderAsItWas() {
        const Scratch scratch;
        const QString relations = scratch.write("Relations.xml", "old");
        QVERIFY(QDir().mkdir(scratch.path("Details.xml")));
        VERIFY_ERROR(exportLineage(salesFlow(), scratch.path(""), {}, {}), "Details.xml: The file cannot be written");
        QCOMPARE(contentOf(relations), "old");
        QCOMPARE(QDir(scratch.path("")).entryList(QDir::Files | QDir::Hidden), QStringList{"Relations.xml"});
        VERIFY_ERROR(exportLineage(salesFlow(), relations, {}, {}), "The folder cannot be created");
    }

    void cancellingWritesNothing() {
        const Scratch scratch;
        std::stop_source stop;
        const Job job{.stop = stop.get_token(), .sink = [&](const Progress& progress) {
                          if (progress.done == 1) {
                              stop.request_stop();
                          }
                      }};
        VERIFY_ERROR(exportLineage(salesFlow(), scratch.path("out"), {}, job), "Cancelled");
        QVERIFY(QDir(scratch.path("out")).isEmpty());
    }

    void readsLanguages() {
        const Scratch scratch;
        const std::vector wanted{Language("de"), Language("pt-br")};
        QCOMPARE(readExportLanguages(scratch.write("a.ini", "[export]\nlanguages=de,pt-br\n")), wanted);
        QCOMPARE(readExportLanguages(
                     scratch.write("b.ini", "\xEF\xBB\xBF; note\r\n[Export]\r\nLanguages = \"DE, pt-BR, de\"\r\n")),
                 wanted);
        VERIFY_ERROR(readExportLanguages(scratch.path("none.ini")), "none.ini: The configuration file is missing");
        VERIFY_ERROR(readExportLanguages(scratch.write("c.ini", "languages=de\n")), "names no languages");
        VERIFY_ERROR(readExportLanguages(scratch.write("d.ini", "[export]\nlanguages=de,1?\n")), "not a language code");
    }

    void writesLanguagesAndKeepsOtherSettings() {
        const Scratch scratch;
        const QString path = scratch.write("a.ini", "[other]\nkept=yes\n");
        writeExportLanguages(path, {Language("ja"), Language("en")});
        QCOMPARE(readExportLanguages(path), (std::vector{Language("ja"), Language("en")}));
        VERIFY_CONTAINS(contentOf(path), "kept=yes");

        const QString letter = scratch.write("letter.txt", "Dear reader,\nthis is no INI file.\n");
        VERIFY_ERROR(writeExportLanguages(letter, {Language("en")}), "no INI file");
        QCOMPARE(contentOf(letter), "Dear reader,\nthis is no INI file.\n");
    }
};
TRIBUTARY_TEST(LineageExportTest);

} // namespace tributary::testing

#include "export_test.moc"
