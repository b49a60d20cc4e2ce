#include "model/files/field_proposal.h"
#include "model/files/file_preview.h"
#include "tests/model/files/file_rows.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QtEndian>

namespace tributary {
namespace {

using testing::fieldOf;
using testing::sheetRow;
using testing::TestWorkbook;

class WorkbookTest : public QObject {
    Q_OBJECT

    testing::Scratch m_scratch;
    std::vector<Field> m_fields{fieldOf("ID", DataType::Int4), fieldOf("NAME", DataType::Char),
                                fieldOf("NET", DataType::Curr), fieldOf("DAY", DataType::Dats)};
    QByteArray m_header = sheetRow("ID|NAME|NET|DAY");

    QString write(const TestWorkbook& workbook) const {
        return testing::writeArchive(m_scratch.path("t.xlsx"), workbook.parts());
    }
    QString read(const TestWorkbook& workbook, const FileSettings& settings = {}) const {
        return testing::rowsOf(write(workbook), m_fields, settings).join(' ');
    }
    QString readRows(const QByteArray& rows) const { return read({.sheets = {{.rows = m_header + rows}}}); }
    QString textOfCell(const QByteArray& cell, const QByteArray& format, const QByteArray& properties = {}) const {
        const QString path = write(
            {.sheets = {{.rows = sheetRow("A") + sheetRow(cell)}}, .formats = {format}, .properties = properties});
        return testing::rowsOf(path, {fieldOf("A", DataType::String)}).join(' ');
    }

private Q_SLOTS:
    void readsCellsAsTheyAreSeen_data() {
        QTest::addColumn<QByteArray>("stored");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QString>("seen");
        const auto add = [](const char* stored, const char* format, const char* seen) {
            QTest::addRow("%s as %s", stored, format) << QByteArray(stored) << QByteArray(format) << QString(seen);
        };
        add("0.30000000000000004", "0", "0.3");
        add("1.0049999999999999", "0", "1.005");
        add("-7.0", "0", "-7");
        add("100.0", "0", "100");
        add("1.2345678E7", "0", "12345678");
        add("7.0000000000000007E-2", "10", "0.07");
        add("12345678901234.561", "4", "12345678901234.56");
        add("1234567890123456789", "0", "1234567890123456789");
        add("1.23456789012345E+19", "0", "1.23456789012345E+19");
        add("1.5", " #,##0.00\\ \"days\";[Red]-0", "1.50");
        add("0.125", "2", "0.125");
        add("123", " 00000", "00123");
        add("3", " General", "3");
        add("3", " General\" d\"", "3");
        add("46053", "14", "2026-01-31");
        add("46053.7", " [$-407]dd\\.mm\\.yyyy;@", "2026-01-31");
        add("46053.395833333336", "22", "2026-01-31 09:30:00");
        add("46053.999999999", " yyyy-mm-dd hh:mm:ss.000", "2026-02-01 00:00:00");
        add("0.39583333333333331", " h:mm AM/PM", "09:30:00");
        add("1.5", " [h]:mm", "36:00:00");
        add("2958465", " MMM YY", "9999-12-31");
        add("59", "14", "1900-02-28");
        add("61", "14", "1900-03-01");
        add("0", "14", "0000-00-00");
        add("-1", "14", "-1");
    }

    void readsCellsAsTheyAreSeen() {
        const QFETCH(QByteArray, stored);
        const QFETCH(QByteArray, format);
        QTEST(textOfCell("<c s='1'><v>" + stored + "</v></c>", format), "seen");
    }

    void readsTheOtherKindsOfCells() {
        QCOMPARE(textOfCell("<c s='1'><v>44591</v></c>", "14", "<workbookPr date1904='1'/>"), "2026-01-31");
        QCOMPARE(textOfCell("<c s='1' t='d'><v>2026-01-31T00:00:00Z</v></c>", "14"), "2026-01-31");
        QCOMPARE(textOfCell("<c t='b'><v>1</v></c>", "0"), "TRUE");
        QCOMPARE(textOfCell("<c><f>1+1</f><v>2</v></c>", "0"), "2");
        QCOMPARE(textOfCell("<c t='str'><f>A1&amp;1</f><v>a &amp; &#228;</v></c>", "0"), "a & ä");
        QCOMPARE(textOfCell(" padded ", "0"), "padded");
        QCOMPARE(textOfCell(" indented", "0"), " indented");
        QCOMPARE(textOfCell("a_x000D_\nb_x005F_x0041_ _xy", "0"), "a\r\nb_x0041_ _xy");
        QCOMPARE(
            read({.sheets = {{.rows = m_header + sheetRow("1|<c t='s'><v>1</v></c>")}},
                  .texts = {"<t>other</t>", "<r><rPr><b/></rPr><t>東</t></r>\n <r><t>京</t></r><rPh><t>ト</t></rPh>"}}),
            "1|東京|0.00|00000000");
    }

    void findsTheTableAmongTitlesGapsAndNotes() {
        const QString path =
            write({.sheets = {{.rows = sheetRow("Table: ORDERS") + sheetRow("|id|Day||Net") +
                                       "<row r='7'><c r='B7'><v>1</v></c><c r='E7'><v>2.5</v></c></row>"
                                       "<row r='8'><c r='B8' s='1'/></row>" +
                                       sheetRow("|||||||checked") + sheetRow("|2")}}});
        RecordFile file(path, m_fields, {}, {});
        Batch batch;
        QVERIFY(file.next(batch));
        QCOMPARE(batch.origins[0].position, 7);
        QCOMPARE(file.unknownColumns(), QStringList("column 8 (no heading)"));
        QCOMPARE(file.bytesRead(), file.byteCount());
        QCOMPARE(testing::rowsOf(path, m_fields), QStringList({"1||2.50|00000000", "2||0.00|00000000"}));
    }

    void readsRowsAcrossThePiecesOfTheParts() {
        TestWorkbook workbook{.sheets = {{.rows = m_header}}};
        QStringList expected;
        for (int row = 0; row < 5000; ++row) {
            const QByteArray number = QByteArray::number(row);
            workbook.texts << "<t>ä" + number + "</t>";
            workbook.sheets[0].rows += sheetRow(number + "|<c t='s'><v>" + number + "</v></c>|" + number + ".25");
            expected << QString("%1|ä%1|%1.25|00000000").arg(row);
        }
        QCOMPARE(testing::rowsOf(write(workbook), m_fields), expected);
    }

    void onlyTextCellsNeedAConvention() {
        const QByteArray text = "<c t='str'><v>1.000</v></c>";
        QCOMPARE(readRows(sheetRow("1||1.005")), "1||1.01|00000000");
        QCOMPARE(readRows(sheetRow("1||" + text) + sheetRow("2||0,5") + sheetRow("4||1.234")),
                 "1||1000.00|00000000 2||0.50|00000000 4||1.23|00000000");
        VERIFY_ERROR(readRows(sheetRow("1||2.5") + sheetRow("2||" + text)), "Set the decimal mark");
    }

    void refusesErrorsAndMissingResults() {
        VERIFY_ERROR(readRows(sheetRow("1|<c t='e'><f>NA()</f><v>#N/A</v></c>")),
                     "t.xlsx:2, field NAME: The cell shows the error \"#N/A\".");
        VERIFY_ERROR(readRows(sheetRow("1||<c><f>A2*2</f><v/></c>")), "The formula \"=A2*2\" has not been calculated");
        const QByteArray zero = "<c><f>1+1</f><v>0</v></c>";
        QCOMPARE(textOfCell(zero, "0"), "0");
        VERIFY_ERROR(textOfCell(zero, "0", "<calcPr fullCalcOnLoad='1'/>"), "has not been calculated");
        VERIFY_ERROR(readRows(sheetRow("1|||46053")), "\"46053\" is not a date");
    }

    void takesTheOneSheetThatCanBeMeant() {
        TestWorkbook workbook{.sheets = {{"Notes", sheetRow("Name|Remark")},
                                         {"Empty"},
                                         {"Old", m_header + sheetRow("9"), true},
                                         {"Jan &amp; Feb", m_header + sheetRow("1")}}};
        QCOMPARE(read(workbook), "1||0.00|00000000");
        QCOMPARE(read(workbook, {.sheet = "OLD"}), "9||0.00|00000000");
        QCOMPARE(sheetNamesIn(write(workbook)), QStringList({"Notes", "Empty", "Old", "Jan & Feb"}));
        VERIFY_ERROR(read(workbook, {.sheet = "May"}), "no sheet \"May\". Its sheets are \"Notes\", \"Empty\"");
        VERIFY_ERROR(read(workbook, {.sheet = "Empty"}), "The sheet \"Empty\" is empty.");
        VERIFY_ERROR(previewFile(write(workbook), {}, {}, {}), "could be meant: \"Notes\", \"Jan & Feb\".");
        workbook.sheets.push_back({"Mar", sheetRow("ID|NAME|NET") + sheetRow("3")});
        VERIFY_ERROR(read(workbook), "could be meant: \"Jan & Feb\", \"Mar\". Choose one (--sheet).");
    }

    void readsASheetWithoutAHeader() {
        QCOMPARE(read({.sheets = {{.rows = sheetRow("1|a") + sheetRow("2||3")}}}, {.header = false}),
                 "1|a|0.00|00000000 2||3.00|00000000");
    }

    void proposesTypesFromCells() {
        const QString path =
            write({.sheets = {{.rows = sheetRow("Code|Day|Weight|Net") +
                                       sheetRow("<c s='2'><v>7</v></c>|<c s='1'><v>46053</v></c>|1.234|0,5") +
                                       sheetRow("||<c t='e'><v>#N/A</v></c>|2")}},
                   .formats = {"14", " 0000"}});
        QStringList types;
        for (const Field& field : proposeFields(path, {}, Language("en"), {}).fields) {
            types << field.type.text();
        }
        QCOMPARE(types, QStringList({"CHAR 4", "DATS", "DEC 17.3", "DEC 17.2"}));
    }

    void namesWhatItCannotRead() {
        const auto readFile = [&](const QString& path) { testing::rowsOf(path, m_fields); };
        const QString path = m_scratch.path("t.xlsx");
        VERIFY_ERROR(readFile(m_scratch.write("t.xls", "\xD0\xCF\x11\xE0 and so on")), "a password, or the old xls");
        VERIFY_ERROR(readFile(testing::writeArchive(path, {{"content.xml", "<a/>"}})), "an OpenDocument file");
        VERIFY_ERROR(readFile(testing::writeArchive(path, {{"a.csv", "ID"}})), "Unpack it first");
        VERIFY_ERROR(readRows("<row><c></row>"), "damaged: the part xl/worksheets/sheet1.xml is not valid");
        VERIFY_ERROR(readRows("<row r='1'/>"), "damaged: row 1 is out of order");
        VERIFY_ERROR(readRows(sheetRow("<c t='s'><v>5</v></c>")), "damaged: a cell's text is missing");

        auto parts = TestWorkbook{.sheets = {{.rows = m_header + sheetRow("1|&name;")}}}.parts();
        parts["xl/worksheets/sheet1.xml"].replace("<worksheet ",
                                                  "<!DOCTYPE worksheet [<!ENTITY name 'a'>]><worksheet ");
        VERIFY_ERROR(readFile(testing::writeArchive(path, parts)), "is not valid");
        VERIFY_ERROR(readFile(m_scratch.write("t.xlsx", testing::contentOf(path).chopped(100))), "cut off");
    }

    void trustsNeitherTheSizeNorTheChecksumOfAPart() {
        const QByteArray sound = testing::contentOf(write({.sheets = {{.rows = m_header + sheetRow("1")}}}));
        // The offsets count from the part's name, in its entry of the archive's list of contents.
        const auto readWith = [&](const char* part, int offset, quint32 value) {
            QByteArray bytes = sound;
            qToLittleEndian(value, &bytes[bytes.lastIndexOf(part) + offset]);
            testing::rowsOf(m_scratch.write("t.xlsx", bytes), m_fields);
        };
        constexpr int size = -22;
        constexpr int checksum = -30;
        VERIFY_ERROR(readWith("xl/texts.xml", size, 2'000'000'000), "unpacks to more than 1024 MB");
        VERIFY_ERROR(readWith("xl/worksheets/sheet1.xml", size, 10), "The workbook is damaged");
        VERIFY_ERROR(readWith("xl/worksheets/sheet1.xml", checksum, 1), "The workbook is damaged");
    }
};

TRIBUTARY_TEST(WorkbookTest);

} // namespace
} // namespace tributary

#include "workbook_test.moc"
