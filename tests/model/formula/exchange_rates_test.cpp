#include "model/formula/exchange_rates.h"
#include "tests/model/formula/formula_record.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

namespace tributary {
using namespace testing;

class ExchangeRatesTest : public QObject {
    Q_OBJECT

    /// Lines of TCURR or TCURF, without the client.
    static void feed(ExchangeRates& rates, const QByteArrayList& lines, bool areFactors = false) {
        for (QByteArray line : lines) {
            const QByteArrayList cells = line.replace('"', "").trimmed().split(',');
            const ExchangeRates::Key key{cells[0].constData(), cells[1].constData(), cells[2].constData(),
                                         cells[3].constData()};
            const qsizetype first = areFactors ? 4 : 5;
            const ExchangeRates::Factors factors{cells.value(first).toLongLong(), cells.value(first + 1).toLongLong()};
            if (areFactors) {
                rates.addFactors(key, factors);
            } else {
                rates.addRate(key, decimalType(9, 5), cellFrom(decimalType(9, 5), cells[4]), factors);
            }
        }
    }

    static QString converted(ExchangeRates& rates, const QString& amount, Cell from, Cell to, Cell date = "20260315") {
        const FieldType type = decimalType(17, 2);
        std::string cell;
        const auto outcome = rates.convert(cell, type, type, cellFrom(type, amount), {"M", from, to, date});
        return outcome.failure.isEmpty() ? textOf(type, cell) + (outcome.rounded ? " rounded" : "") : outcome.failure;
    }

private Q_SLOTS:
    void theLatestRateOnOrBeforeTheDateCounts() {
        ExchangeRates rates;
        feed(rates,
             {"M,EUR,USD,20260316,1.3", "M,EUR,USD,79739898,1.1", "M,EUR,USD,20260315,1.2", "B,EUR,USD,20250101,9"});
        QCOMPARE(converted(rates, "100", "EUR", "USD"), "120.00");
        QCOMPARE(converted(rates, "-0.05", "EUR", "USD", "20260101"), "-0.06 rounded");
        QCOMPARE(converted(rates, "120", "USD", "EUR"), "100.00");
        QCOMPARE(converted(rates, "100", "EUR", "USD", "20251231"),
                 "There is no exchange rate from \"EUR\" to \"USD\" of type M on or before 2025-12-31.");
        QCOMPARE(converted(rates, "100", "CHF", "CHF", "00000000"), "100.00");
        QCOMPARE(converted(rates, "0", "", "USD"), "0.00");
        VERIFY_CONTAINS(converted(rates, "1", "EUR", "USD", "00000000"), "is not a date");
        VERIFY_CONTAINS(converted(rates, "999999999999999", "EUR", "USD"), "too large for DEC 17.2");
        VERIFY_ERROR(feed(rates, {"M,EUR,USD,20261301,1"}), "neither a date nor an inverted date");
    }

    void factorsAndIndirectRatesApply() {
        ExchangeRates rates;
        feed(rates, {"M,JPY,EUR,20200101,0.6", "M,JPY,USD,20200101,0.7,1000,10", "M,JPY,CHF,20200101,-1.6",
                     "M,GBP,JPY,20200101,1.9"});
        feed(rates,
             {"M,JPY,EUR,20210101,100,1", "M,JPY,USD,20200101,5,1", "M,JPY,CHF,20200101,100,1",
              "M,JPY,GBP,20200101,100,1"},
             true);
        QCOMPARE(converted(rates, "1000", "JPY", "EUR"), "6.00");
        QCOMPARE(converted(rates, "6", "EUR", "JPY"), "1000.00");
        QCOMPARE(converted(rates, "1000", "JPY", "USD"), "7.00");
        QCOMPARE(converted(rates, "1600", "JPY", "CHF"), "10.00");
        QCOMPARE(converted(rates, "1", "GBP", "JPY"), "190.00");
        VERIFY_CONTAINS(converted(rates, "1", "JPY", "EUR", "20201231"), "only start after 2020-12-31");
    }

    void contradictingRatesAreNotChosenFrom() {
        ExchangeRates rates;
        feed(rates,
             {"M,EUR,USD,20260101,1.1", "M,EUR,USD,20260101,1.10", "M,EUR,CHF,20260101,1", "M,EUR,CHF,20260101,2"});
        QCOMPARE(converted(rates, "10", "EUR", "USD"), "11.00");
        VERIFY_CONTAINS(converted(rates, "10", "EUR", "CHF"), "Two different exchange rates");
    }

    void sapsSampleTablesConvert() {
        const auto linesOf = [](const QString& table) {
            QByteArrayList lines = contentOf(sharedPath("samples/currency/" + table)).trimmed().split('\n');
            for (QByteArray& line : lines) {
                line.remove(0, line.indexOf(',') + 1);
            }
            return lines;
        };
        if (!QFile::exists(sharedPath("samples/currency"))) {
            QSKIP("The samples are absent.");
        }
        ExchangeRates rates;
        feed(rates, linesOf("TCURR.csv"));
        feed(rates, linesOf("TCURF.csv").mid(1), true);
        QCOMPARE(converted(rates, "100", "USD", "JPY"), "11475.00");
        QCOMPARE(converted(rates, "10000", "JPY", "USD"), "87.15 rounded");
        QCOMPARE(converted(rates, "10000", "JPY", "CHF"), "140.00");
        QCOMPARE(converted(rates, "100", "JPY", "TRL"), "581500.00");
        VERIFY_CONTAINS(converted(rates, "100", "USD", "JPY", "20001231"), "There is no exchange rate");
    }
};

TRIBUTARY_TEST(ExchangeRatesTest);

} // namespace tributary

#include "exchange_rates_test.moc"
