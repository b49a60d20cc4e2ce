#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "views/editors/field_list.h"

namespace tributary {

class FieldListTest : public QObject {
    Q_OBJECT

    static PastedFields paste(Object& object, const QString& text) {
        return pasteFields(object, {Language("en"), Language("de")}, cellsFrom(text));
    }

    /// "DOC CHAR 10 key1 en:Order; ..."
    static QString spelled(const Object& object) {
        QStringList fields;
        for (std::size_t row = 0; row < object.fields().size(); ++row) {
            const Field& field = object.fields()[row];
            const QString key = cellText(object, row, {.property = Property::Key});
            QString text = field.name.text() + ' ' + field.type.text() + (key.isEmpty() ? "" : " key" + key);
            for (const auto& [language, description] : field.descriptions) {
                text += ' ' + language.code() + ':' + description;
            }
            fields << text;
        }
        return fields.join("; ");
    }

private Q_SLOTS:
    void pastes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        QTest::newRow("names only") << "doc\r\nNet value\r\n" << "DOC CHAR 10; NET_VALUE CHAR 10";
        QTest::newRow("a field called NAME") << "NAME\tCHAR\t40\nCITY\tCHAR\t20" << "NAME CHAR 40; CITY CHAR 20";
        QTest::newRow("no heading") << "DOC\tchar\t8\t\tOrder\tAuftrag\n\nNET\tCURR\t15\t3\tNet\t\n"
                                    << "DOC CHAR 8 de:Auftrag en:Order; NET CURR 15.3 en:Net";
        QTest::newRow("key first, sizes in the type") << "X\tDOC\tOrder\tNUMC(6)\n\tNET\tNet\tDEC(9,2)"
                                                      << "DOC NUMC 6 key1 en:Order; NET DEC 9.2 en:Net";
        QTest::newRow("headings in any order")
            << "Length\tDescription DE\tField name\tData type\tText\n8\tTag\tDAY\tDATS\tDay"
            << "DAY DATS de:Tag en:Day";
        QTest::newRow("DD03L") << "FIELDNAME\tKEYFLAG\tDATATYPE\tLENG\tDECIMALS\nVBELN\tX\tCHAR\t000012\t000000"
                               << "VBELN CHAR 12 key1";
        QTest::newRow("key order") << "Feld\tSchlüssel\nA\t3\nB\t2\nC\t1"
                                   << "A CHAR 10 key3; B CHAR 10 key2; C CHAR 10 key1";
    }
    void pastes() {
        QFETCH(QString, text);
        QFETCH(QString, fields);
        Object object{.definition = Adso()};
        paste(object, text);
        QCOMPARE(spelled(object), fields);
    }

    void aKnownNameChangesItsField() {
        Object object{.definition = Adso()};
        paste(object, "DOC\tNUMC 6");
        const PastedFields pasted = paste(object, "Name\tDeutsch\tOwner\ndoc\tBeleg\tKim\nITEM\t\t");
        QCOMPARE(spelled(object), "DOC NUMC 6 de:Beleg; ITEM CHAR 10");
        QCOMPARE(pasted.added, 1U);
        QCOMPARE(pasted.changed, 1U);
        QCOMPARE(pasted.ignoredColumns, QStringList{"Owner"});
    }

    void aBadListNamesRowAndValue() {
        Object object{.definition = Adso()};
        VERIFY_ERROR(paste(object, "A\tCHAR\nB\tCHRA"), "Row 2: \"CHRA\" is none of: CHAR");
        VERIFY_ERROR(paste(object, "Name\tLength\nA\tten"), "Row 2: \"ten\" is not a whole number");
        VERIFY_ERROR(paste(object, "A\na"), "Row 2: The list has A twice");
        VERIFY_ERROR(paste(object, " \n"), "no field list");
    }

    void copiedTextComesBackAndRunsNoFormula() {
        const CellRows cells{{"=1+1", "5\" pipe", "two\nlines", "a\tb", "", "-5", "'=x", "日本語"}};
        QVERIFY(clipboardText(cells).startsWith("'=1+1\t"));
        QCOMPARE(cellsFrom(clipboardText(cells)), cells);
    }
};

TRIBUTARY_TEST(FieldListTest);

} // namespace tributary

#include "field_list_test.moc"
