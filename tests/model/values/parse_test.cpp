#include "model/values/format.h"
#include "model/values/parse.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace tributary {
namespace {

/// From the likes of "CURR 17.2" and "ALPHA 8".
FieldType typeNamed(const QString& text) {
    const QStringList parts = text.split(QRegularExpression("[ .]"));
    return {.data = fromKeyword<DataType>(parts[0]).value_or(DataType::Char),
            .length = parts.value(1).toInt(),
            .decimals = parts.value(2).toInt(),
            .alpha = parts[0] == "ALPHA"};
}

/// The value, with a leading ~ where it was rounded; or ! and the reason.
QString outcome(Parsed result, const FieldType& type, const std::string& out) {
    if (!succeeded(result)) {
        return out == "#" ? '!' + describe(result, type, "x").mid(4) : "the output changed";
    }
    return (result == Parsed::Rounded ? "~" : "") + textOf(type, Cell(out).substr(1));
}

QString parsed(const QString& typeName, const QString& text, const Notation& notation = {}) {
    std::string out = "#";
    const FieldType type = typeNamed(typeName);
    return outcome(parseCell(out, type, text.toStdString(), notation), type, out);
}

QString converted(const QString& from, const QString& text, const QString& to) {
    std::string out = "#";
    return outcome(convertCell(out, typeNamed(to), typeNamed(from), cellFrom(typeNamed(from), text)), typeNamed(to),
                   out);
}

class ParseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsNumbersAsPeopleWriteThem() {
        for (const char* text : {"-1234.5", " -1,234.50 ", "1234.5-", "(1,234.5)", "−1 234.5", "-1'234.500",
                                 "-1.2345E3", "-1\u00A0234.5", "-123450e-2", "-0001234.5"}) {
            QCOMPARE(parsed("CURR 17.2", text), "-1234.50");
        }
        QCOMPARE(parsed("DEC 9.2", "1.234,5-", {.decimal = DecimalMark::Comma}), "-1234.50");
        QCOMPARE(parsed("DEC 9.2", "12,34,567"), "1234567.00");
        QCOMPARE(parsed("DEC 9.2", "+.5"), "0.50");
        QCOMPARE(parsed("DEC 9.2", "-0"), "0.00");
        QCOMPARE(parsed("DEC 9.2", " "), "0.00");
    }

    void refusesWhatIsNoNumber() {
        for (const char* text : {"1,5", "1,23", "0,123", "1234,567", "1,234 567", "1.2.3", "-", ".", "--1", "-1-", "1e",
                                 "NaN", "inf", "0x10", "12 kg", "5%", "1e99999"}) {
            QCOMPARE(parsed("DEC 17.2", text), "!is not a number.");
            QVERIFY2(parsed("FLTP", text).startsWith('!'), text);
        }
    }

    void roundsHalfAwayFromZero() {
        QCOMPARE(parsed("DEC 5.2", "2.675"), "~2.68");
        QCOMPARE(parsed("DEC 5.2", "-2.675"), "~-2.68");
        QCOMPARE(parsed("DEC 5.2", "2.67499999999999999999999999999999999999999999"), "~2.67");
        QCOMPARE(parsed("DEC 5.2", "-0.004"), "~0.00");
        QCOMPARE(parsed("DEC 5.2", "1e-900"), "~0.00");
        QCOMPARE(parsed("DEC 5.2", "2.6700"), "2.67");
    }

    void keepsRangesSymmetric() {
        const QString nines(31, '9');
        QCOMPARE(parsed("DEC 31.0", '-' + nines), '-' + nines);
        QCOMPARE(parsed("DEC 31.0", nines + '9'), "!is too large for DEC 31.0.");
        QCOMPARE(parsed("DEC 31.14", nines + nines), "!is too large for DEC 31.14.");
        QCOMPARE(parsed("DEC 5.2", "999.995"), "!is too large for DEC 5.2.");
        QCOMPARE(parsed("DEC 2.2", "0.99"), "0.99");
        QCOMPARE(parsed("INT4", "-2147483647"), "-2147483647");
        QCOMPARE(parsed("INT4", "-2147483648"), "!is too large for INT4.");
        QCOMPARE(parsed("INT8", "9223372036854775807"), "9223372036854775807");
        QCOMPARE(parsed("INT8", "9223372036854775808"), "!is too large for INT8.");
        QCOMPARE(parsed("FLTP", "1e400"), "!is too large for FLTP.");
    }

    void readsIntegersAndFloats() {
        QCOMPARE(parsed("INT4", "5.0"), "5");
        QCOMPARE(parsed("INT4", "1.5E+03"), "1500");
        QCOMPARE(parsed("INT4", "5.5"), "!is not a whole number, as INT4 requires.");
        QCOMPARE(parsed("FLTP", "0.1"), "0.1");
        QCOMPARE(parsed("FLTP", "1,2500000000000000E-01-", {.decimal = DecimalMark::Comma}), "-0.125");
    }

    void refusesKeysThatASpreadsheetShortened() {
        for (const char* type : {"NUMC 12", "ALPHA 12", "INT8"}) {
            VERIFY_CONTAINS(parsed(type, "1.23E+11"), "lost digits");
        }
        QCOMPARE(parsed("DEC 17.2", "1.23E+11"), "123000000000.00");
    }

    void fillsDigitsWithZeros() {
        QCOMPARE(parsed("NUMC 6", " 10"), "000010");
        QCOMPARE(parsed("NUMC 6", "0000000010"), "000010");
        QCOMPARE(parsed("NUMC 6", "1,000.0"), "001000");
        QCOMPARE(parsed("NUMC 2", "100"), "!is too long for NUMC 2.");
        VERIFY_CONTAINS(parsed("NUMC 6", "-1"), "not made of digits");
        QCOMPARE(parsed("ALPHA 8", "1234"), "00001234");
        QCOMPARE(parsed("ALPHA 8", "12A"), "12A");
        QCOMPARE(parsed("ALPHA 8", ""), "");
    }

    void measuresTextInCharacters() {
        QCOMPARE(parsed("CHAR 4", " ä表😀  "), " ä表😀");
        QCOMPARE(parsed("CHAR 3", "äöüß"), "!is too long for CHAR 3.");
        QCOMPARE(parsed("STRING", "a "), "a ");
        QCOMPARE(parsed("CUKY", " eur"), "EUR");
        VERIFY_CONTAINS(parsed("CHAR 4", QString("a") + QChar(0)), "NUL");
    }

    void readsDates() {
        for (const char* text :
             {"20240229", "2024-02-29", "2024/2/29", "29.02.2024", "29.2.24", "2/29/2024", "29 Feb 2024", "29-FEB-24",
              "February 29, 2024", "29. Februar 2024", "2024-02-29T00:00:00Z", "2/29/2024 12:00 AM"}) {
            QCOMPARE(parsed("DATS", text), "20240229");
        }
        for (const char* text : {"", "0", "00000000", "00.00.0000", "0000-00-00"}) {
            QCOMPARE(parsed("DATS", text), "00000000");
        }
        for (const char* text : {"20230229", "19000229", "20241301", "45351", "2024-02", "01/02/2024", "31.12.99",
                                 "2024-02-29 10:30", "1.2-2024", "00000101"}) {
            QVERIFY2(parsed("DATS", text).startsWith("!is not a date"), text);
        }
        QCOMPARE(parsed("DATS", "01/02/2024", {.dateOrder = DateOrder::Dmy}), "20240201");
        QCOMPARE(parsed("DATS", "01/02/2024", {.dateOrder = DateOrder::Mdy}), "20240102");
        VERIFY_ERROR(cellFrom(typeNamed("DATS"), "01/02/2024"), "day or the month first");
    }

    void readsTimes() {
        for (const char* text : {"093000", "93000", "9:30", "09:30:00", "9:30 am", "09:30:00.000"}) {
            QCOMPARE(parsed("TIMS", text), "093000");
        }
        QCOMPARE(parsed("TIMS", "12:05 PM"), "120500");
        for (const char* text : {"930", "25:00", "09:60", "13:00 PM", "09:30:00.5"}) {
            QVERIFY2(parsed("TIMS", text).startsWith("!is not a time"), text);
        }
    }

    void convertsBetweenTypes() {
        QCOMPARE(converted("DEC 9.3", "-1.005", "CURR 17.2"), "~-1.01");
        QCOMPARE(converted("DEC 9.1", "2.5", "INT4"), "~3");
        QCOMPARE(converted("INT4", "1000", "DEC 5.2"), "!is too large for DEC 5.2.");
        QCOMPARE(converted("FLTP", "2.675", "DEC 5.2"), "~2.68");
        QCOMPARE(converted("FLTP", "1e15", "INT8"), "1000000000000000");
        QCOMPARE(converted("FLTP", "100000", "NUMC 8"), "00100000");
        QCOMPARE(converted("DEC 9.2", "0.1", "FLTP"), "0.1");
        QCOMPARE(converted("DEC 9.2", "7", "CHAR 10"), "7.00");
        QCOMPARE(converted("NUMC 6", "42", "INT4"), "42");
        QCOMPARE(converted("ALPHA 10", "42", "ALPHA 4"), "0042");
        QCOMPARE(converted("INT4", "930", "TIMS"), "000930");
        QCOMPARE(converted("INT4", "20240229", "DATS"), "20240229");
        QCOMPARE(converted("DEC 9.2", "0", "DATS"), "00000000");
        QCOMPARE(converted("DATS", "", "CHAR 8"), "");
        QCOMPARE(converted("CHAR 8", "", "NUMC 3"), "000");
    }

    /// A plus sign takes a number off the fast path, so the two paths check each other.
    void everyExactValueComesBackFromItsText() {
        QRandomGenerator random(1);
        for (int round = 0; round < 3000; ++round) {
            FieldType type{.data = DataType::Dec, .length = random.bounded(1, FieldType::maxDigits + 1)};
            type.decimals = random.bounded(std::min(type.length, FieldType::maxDecimals) + 1);
            Int128 value = 0;
            for (int digits = random.bounded(type.length + 1); digits > 0; --digits) {
                value = value * 10 + random.bounded(10);
            }
            std::string text;
            appendDecimalText(text, value, type.decimals);
            const QString plain = QString::fromStdString(text);
            QVERIFY2(exactOf(cellFrom(type, plain)) == value, text.c_str());
            QVERIFY2(exactOf(cellFrom(type, '+' + plain)) == value, text.c_str());
            QVERIFY2(exactOf(cellFrom(type, '-' + plain)) == -value, text.c_str());
        }
    }
};

TRIBUTARY_TEST(ParseTest);

} // namespace
} // namespace tributary

#include "parse_test.moc"
