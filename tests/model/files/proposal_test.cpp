#include "model/files/field_proposal.h"
#include "model/files/file_preview.h"
#include "model/files/key_proposal.h"
#include "tests/model/files/file_rows.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tributary {
namespace {

FieldProposal proposalFor(const QString& path) {
    return proposeFields(path, {}, Language("en"), {});
}

QString fieldsFor(const QString& path) {
    QStringList texts;
    for (const Field& field : proposalFor(path).fields) {
        texts << QStringList(
                     {field.name.text(), field.type.text(), field.type.alpha ? "ALPHA" : "", field.unitField.text()})
                     .join(' ')
                     .simplified();
    }
    return texts.join(", ");
}

QString keyFor(const QString& path) {
    QStringList names;
    for (const Name& name : proposeKey(path, proposalFor(path).fields, {}, {})) {
        names << name.text();
    }
    return names.join(' ');
}

class ProposalTest : public QObject {
    Q_OBJECT

    testing::Scratch m_scratch;

    QString file(const QByteArray& content) const { return m_scratch.write("t.csv", content); }

private Q_SLOTS:
    void proposesTypes() {
        QCOMPARE(fieldsFor(file("Order;Day;At;Net value;Currency;Qty;Unit;Count;Phone;Ratio;RECORDMODE\n"
                                "0001;31.01.2026;09:30;1.234,5;EUR;2;KG;7;0301;0,1234567890123456;\n"
                                "0002;01.02.2026;10:00;-3;CHF;3;ST;12345678;4930123;1;D\n")),
                 "ORDER CHAR 4 ALPHA, DAY DATS, AT TIMS, NET_VALUE CURR 17.2 CURRENCY, CURRENCY CUKY, "
                 "QTY QUAN 17.3 UNIT, UNIT UNIT, COUNT INT8, PHONE CHAR 10, RATIO FLTP");
    }

    void takesTypesFromTheWholeFile() {
        QCOMPARE(fieldsFor(file("A,B\n" + QByteArray("1,1.5\n").repeated(5000) + "x,0.12345\n")),
                 "A CHAR 10, B DEC 17.5");
    }

    void givesEveryColumnAUsableName() {
        const QString path = file("Net (€),Net (%),Record,€\n1,2,3,4\n");
        QCOMPARE(fieldsFor(path), "NET DEC 17.2, NET_2 DEC 17.2, RECORD_2 INT4, COLUMN_4 INT4");
        const std::vector<Field> fields = proposalFor(path).fields;
        QCOMPARE(textIn(fields[1].descriptions, Language("en")), "Net (%)");
        QCOMPARE(testing::rowsOf(path, fields), QStringList("1.00|2.00|3|4"));
        VERIFY_ERROR(proposalFor(file("A,B,a\n1,2,3\n")), "duplicate");
    }

    void findsTheHeaderWithoutFields() {
        for (const char* content : {"A;B;C\nx;1,5;y\nz;2,5;w\n", "Report, final\nBy;Ann\n\nA;B;C\nx;1,5;y\nz;2,5;w\n",
                                    "Report,,\nA,B,C\nx,1.5,\nz,2.5,w\n", ",A,B,C\n0,x,1.5,y\n1,z,2.5,w\n",
                                    "Group,,Other\nA,B,C\nx,1.5,y\n"}) {
            QCOMPARE(fieldsFor(file(content)), "A CHAR 10, B DEC 17.2, C CHAR 10");
        }
        QCOMPARE(fieldsFor(file("Name\nAnn\nBo; Cy\nDi\n")), "NAME CHAR 10");
    }

    void asksWhetherARowOfValuesIsTheHeader() {
        const QString path = file("EUR,2025\nUSD,1.06\n");
        VERIFY_ERROR(proposalFor(path), "Set whether the file has a header row");
        QCOMPARE(proposeFields(path, {.header = true}, Language("en"), {}).rows, 1);
        const FieldProposal proposal = proposeFields(path, {.header = false}, Language("en"), {});
        QCOMPARE(proposal.rows, 2);
        std::vector fields{testing::fieldOf("MONEY", DataType::Char)};
        adoptProposal(fields, proposal.fields, {.header = false});
        QCOMPARE(fields.size(), 2U);
        QCOMPARE(fields[0].type.text(), "CUKY");
        QCOMPARE(fields[1].name.text(), "COLUMN_2");
    }

    void proposesOnlyKeysThatMergeNoRows() {
        QCOMPARE(keyFor(file("Doc,Customer,Item,Text\nA,x,1,p\nA,x,2,q\nB,y,1,r\n")), "DOC ITEM");
        QCOMPARE(keyFor(file("Company,Doc,Text\nC,A,p\nC,B,q\n")), "COMPANY DOC");
        QCOMPARE(keyFor(file("Name,ID\nAnn,1\nBo,2\n")), "ID");
        QCOMPARE(keyFor(file("Doc,Text,RECORDMODE\nA,p,X\nA,q,\nB,q,\n")), "DOC");
        const QString path = file("Doc,Pieces\nA,1\nB,2\nA,3\n");
        QCOMPARE(keyFor(path), "");
        QCOMPARE(countRepeatedKeys(path, proposalFor(path).fields, std::array{Name("DOC")}, {}, {}), 1);
    }

    void proposingAgainKeepsNamesAndAddsColumns() {
        std::vector fields{testing::fieldOf("AMOUNT", DataType::Int4), testing::fieldOf("MONEY", DataType::Char),
                           testing::fieldOf("GONE", DataType::Dats)};
        fields[0].column = "Net";
        fields[1].column = "Currency";
        adoptProposal(fields, proposalFor(file("Net,Currency,Amount\n1.5,EUR,x\n")).fields);
        QCOMPARE(fields.size(), 4U);
        QCOMPARE(fields[0].type.text(), "CURR 17.2");
        QCOMPARE(fields[0].unitField.text(), "MONEY");
        QCOMPARE(testing::rowsOf(m_scratch.path("t.csv"), fields), QStringList("1.50|EUR|00000000|x"));
    }

    void canBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        VERIFY_ERROR(proposeFields(file("A\n1\n"), {}, Language("en"), {.stop = stop.get_token()}), "Cancelled");
    }

    void previewMarksValuesThatDoNotFit() {
        const std::vector fields{testing::fieldOf("NET", DataType::Curr)};
        const FilePreview preview = previewFile(file("Title\nA;NET\nx;1,5\ny;n/a\nz;0,001\na;1;2\n"), fields, {}, {});
        QCOMPARE(preview.layout.headings, QStringList({"A", "NET"}));
        QVERIFY(preview.found.separator == ';' && preview.found.decimal == DecimalMark::Comma);
        QCOMPARE(preview.rows.size(), 3U);
        QCOMPARE(preview.rows[0].cells[1].remark, "");
        QCOMPARE(preview.rows[1].cells[1].remark, "\"n/a\" is not a number.");
        QVERIFY(preview.rows[2].cells[1].result == Parsed::Rounded);
        VERIFY_CONTAINS(preview.fault ? preview.fault->text() : QString(), "t.csv:6: The row has more values");
    }

    void suitsThePublicSamples() {
        const QDir samples(testing::sharedPath("samples"));
        if (!samples.exists()) {
            QSKIP("The samples are absent.");
        }
        for (const char* folder :
             {"bikes", "se16-downloads", "bw-tables-made-up/pipe", "bw-tables-made-up/semicolon"}) {
            for (const QFileInfo& info : QDir(samples.filePath(folder)).entryInfoList(QDir::Files)) {
                FieldProposal proposal;
                qsizetype rows = 0;
                const QString error = testing::errorOf([&] {
                    const FileSettings settings{.encoding = "windows-1252"};
                    proposal = proposeFields(info.filePath(), settings, Language("en"), {});
                    rows = testing::rowsOf(info.filePath(), proposal.fields, settings).size();
                });
                QCOMPARE(error, "");
                QVERIFY2(rows > 0 && rows == proposal.rows, qPrintable(info.filePath()));
            }
        }
        const QString items = samples.filePath("bikes/SalesOrderItems.csv");
        QCOMPARE(proposalFor(items).rows, 1930);
        QCOMPARE(keyFor(items), "SALESORDERID SALESORDERITEM");
        VERIFY_CONTAINS(fieldsFor(items), "NETAMOUNT CURR 17.3 CURRENCY");
        VERIFY_CONTAINS(fieldsFor(items), "DELIVERYDATE DATS");
        const QString products = samples.filePath("se16-downloads/MD_PROD.ATTRIBUTES.csv");
        VERIFY_CONTAINS(testing::rowsOf(products, proposalFor(products).fields).at(1),
                        "0001|A||AR-5381|000|FALSE|NA|1000|750|0.000|");
    }
};

TRIBUTARY_TEST(ProposalTest);

} // namespace
} // namespace tributary

#include "proposal_test.moc"
