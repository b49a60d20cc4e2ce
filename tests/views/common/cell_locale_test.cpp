#include "model/values/parse.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "views/common/cell_locale.h"

namespace tributary::testing {
namespace {

const Field amountField{.name = Name("AMOUNT"), .type = {.data = DataType::Dec, .length = 31, .decimals = 2}};
const Field dayField{.name = Name("DAY"), .type = {.data = DataType::Dats}};

QString shownIn(const char* locale, const Field& field, const QString& exact) {
    return CellLocale(QLocale(locale)).shown(field, cellFrom(field.type, exact));
}

} // namespace

class CellLocaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersKeepEveryDigit() {
        const QString exact = "-12345678901234567890123456789.01";
        QCOMPARE(shownIn("en_US", amountField, exact), "-12,345,678,901,234,567,890,123,456,789.01");
        QCOMPARE(shownIn("de_DE", amountField, exact), "-12.345.678.901.234.567.890.123.456.789,01");
        QCOMPARE(shownIn("de_DE", amountField, "-123"), "-123,00");
        QCOMPARE(shownIn("en_US", {.type = {.data = DataType::Int4}, .role = Role::Characteristic}, "2026"), "2026");
    }

    void datesShowTheirCentury() {
        QCOMPARE(shownIn("en_US", dayField, "99990102"), "01/02/9999");
        QCOMPARE(shownIn("de_DE", dayField, "99990102"), "02.01.9999");
        QCOMPARE(shownIn("de_DE", dayField, "00000000"), "");
        QCOMPARE(shownIn("de_DE", {.type = {.data = DataType::Tims}}, "080910"), "08:09:10");
    }

    void whatIsShownCanBeTypedInEveryLocale() {
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            for (const auto& [field, exact] :
                 {std::pair(amountField, "-1234567.50"), std::pair(dayField, "20260102")}) {
                const CellLocale cells(locale);
                const QString shown = cells.shown(field, cellFrom(field.type, exact));
                QString typed;
                QCOMPARE(errorOf([&, &field = field] { typed = cells.exact(field, shown); }), "");
                QCOMPARE(typed, exact);
            }
        }
    }

    void conditionsFollowTheLocale() {
        const CellLocale german(QLocale("de_DE"));
        const Filter filter = german.conditions(amountField, "1.000..2.000,5; !1500");
        QCOMPARE(filter.size(), 2);
        QCOMPARE(filter[0].text(), "AMOUNT=1000.00..2000.50");
        QCOMPARE(filter[1].text(), "AMOUNT!=1500.00");
        QCOMPARE(german.conditions(dayField, ">=2.1.2026").at(0).text(), "DAY>=20260102");
        VERIFY_ERROR(german.conditions(amountField, "1,005"), "more decimals");
        VERIFY_ERROR(german.conditions(amountField, "1.5"), "Field AMOUNT");
    }
};
TRIBUTARY_TEST(CellLocaleTest);

} // namespace tributary::testing

#include "cell_locale_test.moc"
