#include "tests/support/workbooks.h"

#include <QFile>

#include <zip.h>

namespace tributary::testing {
namespace {

constexpr auto relationTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

QByteArray document(const QByteArray& root, const QByteArray& content) {
    return R"(<?xml version="1.0" encoding="UTF-8"?><)" + root +
           R"( xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r=")" + relationTypes + "\">" +
           content + "</" + root + '>';
}

QByteArray relation(const QByteArray& id, const QByteArray& type, const QByteArray& target) {
    return "<Relationship Id='" + id + "' Type='" + relationTypes + '/' + type + "' Target='" + target + "'/>";
}

QByteArray stylesFor(const QByteArrayList& formats) {
    QByteArray codes;
    QByteArray styles = "<xf numFmtId='0'/>";
    for (int next = 164; const QByteArray& format : formats) {
        const QByteArray id = format.startsWith(' ') ? QByteArray::number(next++) : format;
        if (format.startsWith(' ')) {
            codes += "<numFmt numFmtId='" + id + "' formatCode='" + format.mid(1) + "'/>";
        }
        styles += "<xf numFmtId='" + id + "'/>";
    }
    return "<numFmts>" + codes + "</numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs>" + styles +
           "</cellXfs><dxfs><dxf><numFmt numFmtId='164' formatCode='h'/></dxf></dxfs>";
}

} // namespace

std::map<QByteArray, QByteArray> TestWorkbook::parts() const {
    std::map<QByteArray, QByteArray> all;
    QByteArray listed;
    QByteArray related = relation("s", "styles", "styles.xml") + relation("t", "sharedStrings", "/xl/texts.xml");
    for (const TestSheet& sheet : sheets) {
        const QByteArray id = "sheet" + QByteArray::number(all.size() + 1);
        listed += "<sheet name='" + sheet.name + "' r:id='" + id + (sheet.hidden ? "' state='hidden'/>" : "'/>");
        related += relation(id, "worksheet", "worksheets/" + id + ".xml");
        all["xl/worksheets/" + id + ".xml"] = document("worksheet", "<sheetData>" + sheet.rows + "</sheetData>");
    }
    all["_rels/.rels"] = document("Relationships", relation("w", "officeDocument", "xl/workbook.xml"));
    all["xl/_rels/workbook.xml.rels"] = document("Relationships", related);
    all["xl/workbook.xml"] = document("workbook", properties + "<sheets>" + listed + "</sheets>");
    all["xl/styles.xml"] = document("styleSheet", stylesFor(formats));
    all["xl/texts.xml"] = document("sst", "<si>" + texts.join("</si><si>") + "</si>");
    return all;
}

QByteArray sheetRow(const QByteArray& values) {
    QByteArray cells;
    for (const QByteArray& value : values.split('|')) {
        bool isNumber = false;
        value.toDouble(&isNumber);
        cells += value.startsWith("<c") ? value
                 : value.isEmpty()      ? QByteArray("<c/>")
                 : isNumber             ? "<c><v>" + value + "</v></c>"
                                        : "<c t='inlineStr'><is><t>" + value + "</t></is></c>";
    }
    return "<row>" + cells + "</row>";
}

QString writeArchive(const QString& path, const std::map<QByteArray, QByteArray>& parts) {
    zip_t* archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, content] : parts) {
        zip_file_add(archive, name.constData(),
                     zip_source_buffer(archive, content.constData(), static_cast<zip_uint64_t>(content.size()), 0), 0);
    }
    if (zip_close(archive) != 0) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

} // namespace tributary::testing
