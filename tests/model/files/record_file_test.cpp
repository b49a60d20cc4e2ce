#include "model/files/csv_writer.h"
#include "model/files/file_pattern.h"
#include "model/files/row_reader.h"
#include "tests/model/files/file_rows.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace tributary {
namespace {

using testing::fieldOf;

class RecordFileTest : public QObject {
    Q_OBJECT

    testing::Scratch m_scratch;
    std::vector<Field> m_fields{fieldOf("ID", DataType::Int4), fieldOf("FULL_NAME", DataType::Char),
                                fieldOf("NET", DataType::Curr), fieldOf("DAY", DataType::Dats)};

    QStringList read(const QByteArray& content, const FileSettings& settings = {}) const {
        return testing::rowsOf(m_scratch.write("t.csv", content), m_fields, settings);
    }

private Q_SLOTS:
    void savedFormsGiveTheSameRows_data() {
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const char* name, const QByteArray& content) { QTest::newRow(name) << content; };
        const QByteArray clean = "ID,FULL_NAME,NET,DAY\n1,Zoë,1234.5,20260102\n2,Bo,-7,\n";
        const auto changed = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
        add("clean", clean);
        add("no final line end", clean.chopped(1));
        add("Ctrl-Z", clean + '\x1A');
        add("Ctrl-Z for a line end", clean.chopped(1) + '\x1A');
        add("CRLF", changed("\n", "\r\n"));
        add("CR", changed("\n", "\r"));
        add("UTF-8 mark", "\xEF\xBB\xBF" + clean);
        add("UTF-16", QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)(QString(clean)));
        add("semicolons", changed(",", ";"));
        add("tabs", changed(",", "\t"));
        add("pipes", changed(",", "|"));
        add("sep line", "sep=^\n" + changed(",", "^"));
        add("blanks after separators", changed(",", ", "));
        add("padded value", changed("Bo", " Bo "));
        add("titles", "Orders; all of them\nDay,2026-01-02\n\n" + clean);
        add("code fence", "```csv\n" + clean + "```\n");
        add("empty rows", changed("\n", "\n\n,,,\n  \n"));
        add("empty columns", ",ID,,FULL_NAME,NET,DAY,\n,1,,Zoë,1234.5,20260102,\n,2,,Bo,-7\n");
        add("headings", "day , Net,Other,Full name,id\n2026-01-02,1234.5,x,Zoë,1\n,-7,y,Bo,2\n");
        add("quotes", "\"ID\",\"FULL_NAME\",NET,DAY\n\"1\", \"Zoë\" ,\"1,234.5\",2 Jan 2026\n2,Bo,-7,\"\"\n");
        add("German", "ID;FULL_NAME;NET;DAY\n1;Zoë;1.234,50;02.01.2026\n2;Bo;7,00-;00.00.0000\n");
        add("tab list", "06.06.25 Dynamic List Display   1\n\n\n\tID\tFULL_NAME\t  NET\tDAY\n\n"
                        "\t 1\t Zoë\t1.234,50\t02.01.2026\n06.06.25 Dynamic List Display   2\n"
                        "\tID\tFULL_NAME\t  NET\tDAY\n\t 2\tBo\t 7-\n");
        add("pipe list", "Title\n--------\n| ID|FULL_NAME|NET     |DAY     |\n--------\n"
                         "|  1|Zoë      |1,234.50|20260102|\n|  2|Bo       |7.00-   |        |\n--------\n");
    }

    void savedFormsGiveTheSameRows() {
        const QFETCH(QByteArray, content);
        QCOMPARE(read(content), QStringList({"1|Zoë|1234.50|20260102", "2|Bo|-7.00|00000000"}));
    }

    void keepsTextAsItIs() {
        QCOMPARE(read("FULL_NAME,ID\n5\" pipe,1\n lead,2\n\"a,\"\"b\"\"\r\nc\",3\n't Hof,4\n'=1+1,5\n"),
                 QStringList({"1|5\" pipe|0.00|00000000", "2| lead|0.00|00000000", "3|a,\"b\"\r\nc|0.00|00000000",
                              "4|'t Hof|0.00|00000000", "5|=1+1|0.00|00000000"}));
        QCOMPARE(read("-----\n|ID|FULL_NAME|\n-----\n| 1|\"ä|b     |\n"), QStringList("1|\"ä|b|0.00|00000000"));
    }

    void reportsColumnsModesLinesAndRounding() {
        const QString path = m_scratch.write("t.csv", "0recordmode,ID,Note,Betrag\nd,1,\"a\nb\",1.005\n\n,2,c,2.5\n");
        std::vector<Field> fields = m_fields;
        fields[2].column = "betrag";
        RecordFile file(path, fields, {}, {});
        QVERIFY(file.delivers(0) && !file.delivers(1) && file.delivers(2));
        QCOMPARE(file.unknownColumns(), QStringList("Note"));
        Batch batch;
        QVERIFY(file.next(batch));
        QVERIFY(batch.modes == std::vector({RecordMode::Delete, RecordMode::After}));
        QCOMPARE(batch.origins[1].position, 5);
        QCOMPARE(file.roundedValues(), 1);
        QVERIFY(!file.next(batch));
        QCOMPARE(file.bytesRead(), file.byteCount());
        QCOMPARE(read("ID,NET\n"), QStringList());
    }

    void settlesNotationFromEvidenceAnywhereInTheFile() {
        const QByteArray many = QByteArray("1;1.000;01/02/2026\n").repeated(9000);
        QCOMPARE(read("ID;NET;DAY\n" + many + "2;0,5;13/02/2026\n").first(), "1||1000.00|20260201");
        QCOMPARE(read("ID;NET;DAY\n1;1.000;01/02/2026\n2;0.5;02/13/2026\n").first(), "1||1.00|20260102");
        QCOMPARE(read("ID,NET\n1,1.000\n").first(), "1||1.00|00000000");
        QCOMPARE(read("ID,NET\n1,1.000\n2,\"2,5\"\n").first(), "1||1000.00|00000000");
        QCOMPARE(
            read("NET;DAY\n1.000;01/02/26\n", {.decimal = DecimalMark::Comma, .dateOrder = DateOrder::Mdy}).first(),
            "0||1000.00|20260102");
    }

    void neverGuessesANotation() {
        VERIFY_ERROR(read("ID;NET\n1;5\n2;1.000\n"), "t.csv:3, field NET: \"1.000\" in column \"NET\"");
        VERIFY_ERROR(read("ID;NET\n2;1.000\n"), "--decimal");
        VERIFY_ERROR(read("ID,DAY\n1,01/02/2026\n"), "--date-order");
        VERIFY_ERROR(read("ID,DAY\n1,26-01-13\n"), "--date-order");
        VERIFY_ERROR(read("ID;NET\n1;1,5\n2;2.5\n"), "A value on line 2 settled that");
        VERIFY_ERROR(read("ID,DAY\n1,13/01/2026\n2,01/13/2026\n"), ":3, field DAY: \"01/13/2026\" does not fit");
    }

    void namesTheCauseAndPlaceOfFaults() {
        VERIFY_ERROR(read("ID,NET\n1,2\n2,n/a\n"), "t.csv:3, field NET: \"n/a\" is not a number.");
        VERIFY_ERROR(read("ID,NET\n1,2,50\n"), "t.csv:2: The row has more values than the header has columns: \"50\"");
        VERIFY_ERROR(read("ID,FULL_NAME\n1,a\n2,\"b\n3,c\n"), "t.csv:3: A quote opens");
        VERIFY_ERROR(read("ID,FULL_NAME\n1,\"a\n2,\"b\"\n"), "t.csv:2: The quote that opens");
        VERIFY_ERROR(read("ID,NET,net\n1,2,3\n"), "t.csv:1: The header has a duplicate");
        VERIFY_ERROR(read("ID,RECORDMODE\n1,Q\n"), "field RECORDMODE: \"Q\" is not a record mode");
        VERIFY_ERROR(read("A,B\n1,2\n"), "No column matches a field. The header has \"A\", \"B\"");
        VERIFY_ERROR(read(""), "The file is empty");
        VERIFY_ERROR(read("PK\x03\x04 and so on"), "workbook");
        VERIFY_ERROR(read(QByteArray("I\0D\0", 4)), "not a text file");
        VERIFY_ERROR(testing::rowsOf(m_scratch.path("none.csv"), m_fields), "none.csv: The file does not exist.");
    }

    void listsBadValuesAndGoesOn() {
        const QString path = m_scratch.write("t.csv", "ID;NET;RECORDMODE\n1;1,5;\nx;2.5;Q\n3;4;D\n");
        RecordFile file(path, m_fields, {}, {});
        Batch batch;
        Faults faults;
        QVERIFY(file.next(batch, &faults));
        QStringList listed;
        for (const Fault& fault : faults) {
            listed << QString::number(fault.row) + fault.field + '=' + QString::fromStdString(fault.text.value_or(""));
        }
        QCOMPARE(listed, QStringList({"1ID=x", "1NET=2.5", "1RECORDMODE=Q"}));
        QCOMPARE(faults[0].message, "\"x\" is not a number.");
        QCOMPARE(textOf(m_fields[2].type, batch.columns[2][1]), "0.00");
        QCOMPARE(textOf(m_fields[2].type, batch.columns[2][2]), "4.00");
        QVERIFY(file.notation().decimal == DecimalMark::Comma);
    }

    void neverListsADoubtAboutTheWholeFile() {
        const auto list = [&](const QByteArray& content) {
            Batch batch;
            Faults faults;
            RecordFile(m_scratch.write("t.csv", content), m_fields, {}, {}).next(batch, &faults);
        };
        VERIFY_ERROR(list("ID;NET\n1;1.000\n"), "Set the decimal mark");
        VERIFY_ERROR(list("ID;NET\n1;0,5\n2;1.500\n3;2.25\n"), "A value on line 2 settled that");
    }

    void listsThePatternsFilesInNaturalOrder() {
        const testing::Scratch folder;
        for (const char* name : {"day10.csv", "DAY2.CSV", "day2-1.csv", "day1.csv", ".day3.csv", "~$day1.csv",
                                 "day4.csv.tmp", "day1.csv~", "[a] 1.txt"}) {
            folder.write(name, "");
        }
        QVERIFY(QDir().mkdir(folder.path("day5.csv")));
        const auto names = [&](const char* pattern) {
            return filesMatching(folder.path(pattern)).join(' ').remove(folder.path("x").chopped(1));
        };
        QCOMPARE(names("*day*"), "day1.csv DAY2.CSV day2-1.csv day10.csv");
        QCOMPARE(names("day?.csv"), "day1.csv DAY2.CSV");
        QCOMPARE(names("[a]*"), "[a] 1.txt");
        QCOMPARE(names("*.tmp"), "day4.csv.tmp");
        QCOMPARE(names("none*"), "");
        QCOMPARE(names("none.csv"), "none.csv");
        VERIFY_ERROR(names("none/*.csv"), "The folder does not exist");
    }

    void noticesALastRowThatIsCutOff() {
        VERIFY_ERROR(read("ID,NET,DAY\n1,2,20260101\n2,3"), "t.csv:3: The file looks cut off");
        QCOMPARE(read("ID,NET,DAY\n1,2,20260101\n2,3\n").size(), 2);
        QCOMPARE(read("ID,NET,DAY\r1,2,20260101\r2,3\r").size(), 2);
        QCOMPARE(read("ID,NET,DAY\n0\n1,2,20260101\n2,3").size(), 3);
    }

    void readsByPositionWithoutAHeader() {
        const FileSettings none{.header = false};
        VERIFY_ERROR(read("1,Ann,2.5,20260102\n"), "If the file has no header row, set that (--no-header)");
        for (const char* content : {"1,Ann,2.5,20260102\n2,Bo\n", "\n1;Ann;2,5;02.01.2026\n2;Bo;;\n",
                                    "sep=^\n1^Ann^2.5^20260102^x\n2^Bo^^^y"}) {
            QCOMPARE(read(content, none), QStringList({"1|Ann|2.50|20260102", "2|Bo|0.00|00000000"}));
        }
        QVERIFY(!RecordFile(m_scratch.write("t.csv", "1,Ann\n"), m_fields, none, {}).delivers(2));
        VERIFY_ERROR(read("1,a,2,\n2,b,3,\n3,c,4,,5\n", none), "t.csv:3: The row has more values than the first rows");
        VERIFY_ERROR(read("ID,FULL_NAME,NET\n1,a,2\n", none), "t.csv:1: This row names the fields");

        std::vector<Field> fields = m_fields;
        fields[1].column = "3";
        fields[3].name = Name("COLUMN_2");
        QCOMPARE(testing::rowsOf(m_scratch.write("t.csv", "1,20260102,Ann,5\n"), fields, none),
                 QStringList("1|Ann|5.00|20260102"));
    }

    void tellsTotalsFromACustomerOfThatName() {
        VERIFY_ERROR(read("FULL_NAME,NET\nA,1\nB,2\nTotal,3\n"), "t.csv:4, field NET: The last row is the total");
        QCOMPARE(read("FULL_NAME,NET\nA,1\nB,2\nTotal,4\n").size(), 3);
    }

    void decodesByTheSetting() {
        const QByteArray latin = "ID,FULL_NAME\r\n1,\"a\r\nb\"\r\n2,\x80\xE4\r\n";
        VERIFY_ERROR(read(latin), "t.csv:4: This line is not valid UTF-8. Set the file's encoding, such as --encoding");
        QCOMPARE(read(latin, {.encoding = "windows-1252"}).last(), "2|€ä|0.00|00000000");
        QCOMPARE(read("\xEF\xBB\xBFID,FULL_NAME\n1,ä\n", {.encoding = "windows-1252"}).last(), "1|ä|0.00|00000000");
        VERIFY_ERROR(read("ID,FULL_NAME\n1,a\n2,\x81 \n", {.encoding = "Shift_JIS"}),
                     "t.csv:3: This line is not valid");
        VERIFY_ERROR(read("ID,N\xE4me\n1,a\n"), "t.csv:1: This line is not valid");
        VERIFY_ERROR(read(latin, {.encoding = "runes"}), "\"runes\" is unknown");
    }

    void refusesRowsPastTheLimits() {
        VERIFY_ERROR(read("ID,NET\n1," + QByteArray(RowReader::maxRowBytes, '1'), {.separator = ','}),
                     "longer than 16 MB");
        VERIFY_ERROR(read("ID,NET\n1" + QByteArray(RowReader::maxColumns, ',')), ":2: The row has more than");
    }

    void guardsOnlyFormulas() {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        CsvWriter writer(buffer, CsvWriter::Audience::Spreadsheets);
        writer.addRow({"=A1", "@x", "-2+3", " =1", "'=1", "-1.5E+3", "+49 (30) 12-3", "a;=1", "'t"});
        writer.finish();
        QCOMPARE(buffer.data(), "'=A1,'@x,'-2+3,\"' =1\",''=1,-1.5E+3,+49 (30) 12-3,\"a;=1\",'t\n");
    }

    /// Large enough that quoted cells and line ends straddle the reader's buffers.
    void readsBackWhateverWasWritten() {
        const QStringList pieces{"a", "ä", "😀", ",", ";", "\"", "\n", "\r", "\r\n", " ", "'", "=", "-", "1", "\t"};
        QRandomGenerator random(2);
        const auto randomText = [&] {
            QString text;
            for (int count = random.bounded(12); count > 0; --count) {
                text += pieces[random.bounded(pieces.size())];
            }
            return text;
        };
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        CsvWriter writer(buffer, CsvWriter::Audience::Spreadsheets);
        writer.addRow({"A", "B", "C"});
        QStringList expected;
        for (int row = 0; row < 8000; ++row) {
            const QStringList texts{randomText(), QString::number(row), randomText()};
            writer.addRow(texts);
            expected << texts.join('|');
        }
        writer.finish();
        const std::vector fields{fieldOf("A", DataType::String), fieldOf("B", DataType::Int4),
                                 fieldOf("C", DataType::String)};
        QCOMPARE(testing::rowsOf(m_scratch.write("t.csv", buffer.data()), fields), expected);
    }

    void readsTheCsvSpectrum() {
        const QDir folder(testing::sharedPath("samples/csv-spectrum"));
        if (!folder.exists()) {
            QSKIP("The samples are absent.");
        }
        for (const QFileInfo& csv : QDir(folder.filePath("csvs")).entryInfoList(QDir::Files)) {
            const QJsonArray records =
                QJsonDocument::fromJson(testing::contentOf(folder.filePath("json/" + csv.baseName() + ".json")))
                    .array();
            std::vector<Field> fields;
            for (const QString& key : records.first().toObject().keys()) {
                fields.push_back(fieldOf(key, DataType::String));
            }
            QStringList expected;
            for (const auto& record : records) {
                expected << QVariant(record.toObject().toVariantMap().values()).toStringList().join('|');
            }
            if (!testing::contentOf(csv.filePath()).contains('\r')) {
                expected.replaceInStrings("\r", ""); // A checkout may have changed the file's line ends.
            }
            QCOMPARE(testing::rowsOf(csv.filePath(), fields), expected);
        }
    }
};

TRIBUTARY_TEST(RecordFileTest);

} // namespace
} // namespace tributary

#include "record_file_test.moc"
