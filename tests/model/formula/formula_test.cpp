#include "model/formula/functions.h"
#include "model/formula/syntax.h"
#include "model/formula/time_conversion.h"
#include "model/formula/units.h"
#include "tests/model/formula/formula_record.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

namespace tributary {
using namespace testing;

class FormulaTest : public QObject {
    Q_OBJECT

    static FormulaRecords order() {
        FormulaRecords record;
        record.add("NET", decimalType(17, 2), {"100.50"})
            .add("RATE", decimalType(5, 1), {"19"})
            .add("ZERO", {.data = DataType::Int4}, {"0"})
            .add("WEIGHT", {.data = DataType::Fltp}, {"2.675"})
            .add("CITY", {.data = DataType::Char, .length = 20}, {"Köln 東京😀"})
            .add("BLANK", {.data = DataType::Char, .length = 1}, {""})
            .add("ITEM", {.data = DataType::Numc, .length = 4}, {"10"})
            .add("0MATERIAL", {.data = DataType::Char, .length = 8, .alpha = true}, {"1234"})
            .add("/BIC/ZQTY", {.data = DataType::Int4}, {"6"})
            .add("DAY", {.data = DataType::Dats}, {"20241231"})
            .add("NEVER", {.data = DataType::Dats}, {""})
            .add("CLOCK", {.data = DataType::Tims}, {"093000"})
            .add("DIV", {.data = DataType::Int4}, {"7"})
            .add("odd \"name\"", {.data = DataType::Int4}, {"3"});
        record.context.fiscalVariant = [](const QString& name) -> std::optional<FiscalVariant> {
            if (name == "V3" || name == "V9") {
                return name == "V3" ? FiscalVariant{4, false} : FiscalVariant{10, true};
            }
            return std::nullopt;
        };
        record.context.calendar = [](const QString& name) {
            const FactoryCalendar calendar{.holidays = {{2024, 12, 31}, {2024, 1, 1}, {2024, 12, 30}}};
            return name == "DE" ? std::optional(calendar) : std::nullopt;
        };
        return record;
    }

    /// The message, after the part of the text that it points to.
    static QString objectionTo(const QString& text) {
        try {
            const Formula formula(text, order().context);
        } catch (const FormulaError& error) {
            return QString("%1:[%2] %3")
                .arg(QString::number(error.range().position), text.mid(error.range().position, error.range().length),
                     error.message());
        }
        return {};
    }

    /// Reads lines of `formula => expectation` from a file of the fixtures.
    static void addCases(const QString& file) {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("expected");
        const QString cases = QString::fromUtf8(contentOf(sourcePath("tests/fixtures/" + file)));
        QVERIFY(!cases.isEmpty());
        for (const QString& line : cases.split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#')) {
                QTest::newRow(qPrintable(line)) << line.section(" =>", 0, 0) << line.section(" =>", 1).mid(1);
            }
        }
    }

private Q_SLOTS:
    void gives_data() { addCases("formula_results.txt"); }
    void gives() {
        QFETCH(QString, formula);
        QFETCH(QString, expected);
        QCOMPARE(order().result(formula), expected);
    }

    void errorsPointToTheirCause_data() { addCases("formula_errors.txt"); }
    void errorsPointToTheirCause() {
        QFETCH(QString, formula);
        QFETCH(QString, expected);
        QCOMPARE(objectionTo(formula).left(expected.size()), expected);
    }

    void theLibraryGivesItsExamplesAndIsInTheManual() {
        const QString manual = QString::fromUtf8(contentOf(sourcePath("docs/formulas.md")));
        for (const formula::Function& function : formula::allFunctions()) {
            QVERIFY2(manual.contains('`' + function.signature() + '`'), qPrintable(function.signature()));
            if (!function.example.isEmpty()) {
                QCOMPARE(FormulaRecords().result(function.example), function.exampleResult);
            }
        }
        for (const QString& code : unitCodes()) {
            QVERIFY2(manual.contains(' ' + code + ' '), qPrintable(code));
        }
    }

    void theResultIsRoundedOnceToItsTarget() {
        FormulaRecords record = order();
        QCOMPARE(record.result("NET * (1 + RATE / 100)", decimalType(17, 2)), "119.60");
        QCOMPARE(record.rounded, 1);
        QCOMPARE(record.result("-NET * 1.19", decimalType(17, 2)), "-119.60");
        QCOMPARE(record.result("0.015 / 3 * 3", decimalType(5, 2)), "0.02");
        QCOMPARE(record.result("NET / 7 * 7", decimalType(17, 2)), "100.50");
        QCOMPARE(record.rounded, 0);
        QCOMPARE(record.result("WEIGHT", decimalType(5, 2)), "2.68");
        QCOMPARE(record.result("NET", {.data = DataType::Int4}), "101");
        QCOMPARE(record.result("1 / 3", {.data = DataType::Fltp}), "0.3333333333333333");
        QCOMPARE(record.result("ITEM + 5", {.data = DataType::Numc, .length = 6}), "000015");
        QCOMPARE(record.result("NET * 2", {.data = DataType::Char, .length = 6}), "201.00");
        QCOMPARE(record.result("'12'", {.data = DataType::Char, .length = 4, .alpha = true}), "0012");
        QCOMPARE(record.result("DATE_MONTH2(DAY)", {.data = DataType::Int4}), "12");
        QCOMPARE(record.result("NET > 1", {.data = DataType::Int4}), "1");
        QCOMPARE(record.result("0", {.data = DataType::Dats}), "00000000");
        QCOMPARE(record.result("93000", {.data = DataType::Tims}), "093000");
        QCOMPARE(record.result("NET * 10", decimalType(5, 2)), "error: \"1005.00\" is too large for DEC 5.2.");
        QCOMPARE(record.result("10 ** 31 - 0.6", decimalType(31, 0)), QString(31, '9'));
        VERIFY_CONTAINS(record.result("10 ** 31 - 0.5", decimalType(31, 0)), "too large for DEC 31.0");
        VERIFY_CONTAINS(record.result("10 ** 400", {.data = DataType::Fltp}), "too large for FLTP");
        VERIFY_CONTAINS(record.result("CITY", {.data = DataType::Char, .length = 7}), "too long for CHAR 7");
        VERIFY_CONTAINS(record.result("NET", {.data = DataType::Numc, .length = 7}), "not made of digits");
    }

    void eachRecordGoesItsOwnWay() {
        QStringList values;
        QStringList expected;
        for (int row = 0; row < 1000; ++row) {
            values << QString::number(row);
            const std::array<QString, 5> outcomes{"error: The formula divides by zero.", "skip: one",
                                                  "abort: at " + values.back(), "error: three",
                                                  "<" + values.back() + ">"};
            expected << outcomes.at(static_cast<std::size_t>(row % 5));
        }
        QCOMPARE(
            FormulaRecords()
                .add("N", {.data = DataType::Int4}, values)
                .results("'<' & IF(4 / (N MOD 5) = 4, SKIP_RECORD('one'), IF(N MOD 5 = 2, ABORT_PACKAGE('at ' & N), "
                         "IF(N MOD 5 = 3 AND N > 0, SKIP_RECORD_AS_ERROR('three'), N))) & '>'"),
            expected);
    }

    void itKnowsWhatItReads() {
        const Formula formula("IF(day > SYST-DATUM, Net, NET * 2)", order().context);
        QVERIFY(formula.usesToday());
        QCOMPARE(formula.inputs(), (std::vector<std::size_t>{9, 0}));
        QVERIFY(!Formula("'SYST-DATUM'", {}).usesToday());
    }

    void limitsAreStated() {
        const auto nested = [](int depth) { return QString("ABS(").repeated(depth) + "NET" + QString(depth, ')'); };
        QCOMPARE(order().result(nested(formula::maxNesting)), "100.50");
        VERIFY_CONTAINS(objectionTo(nested(formula::maxNesting + 1)), "nested more than 200");
        QCOMPARE(order().result("NET" + QString("+NET").repeated(formula::maxChain - 1)), "100500.00");
        VERIFY_CONTAINS(objectionTo("NET" + QString("+NET").repeated(formula::maxChain)), "more than 1,000");
        VERIFY_CONTAINS(objectionTo(QString(60'000, '-') + '1'), "more than 1,000");
        VERIFY_CONTAINS(objectionTo(QString(formula::maxLength + 1, '1')), "longer than 65,536");
        VERIFY_CONTAINS(objectionTo(QString(20'000, '1')), "more than 10,000");
        VERIFY_CONTAINS(order().result("9 ** 9 ** 9"), "more than 10,000");
        VERIFY_CONTAINS(order().result("ROUND(1, 10 ** 12)"), "more than 10,000");
        VERIFY_CONTAINS(order().result("SHIFT_RIGHT(10 ** 12, CITY)"), "more than 1,000,000");
        VERIFY_CONTAINS(order().result("REPLACE_ALL(' ', SHIFT_RIGHT(9999, ''), SHIFT_RIGHT(9999, ''))"),
                        "more than 1,000,000");
        QCOMPARE(mentionsIn(QString("IF(").repeated(20'000) + 'A').size(), 1U);
    }

    void longTextsAreBuiltForFewerRowsAtATime() {
        FormulaRecords records;
        records.add("N", {.data = DataType::Int4}, QStringList(100, "900000"));
        QCOMPARE(records.results("IS_INITIAL(LEFT(1, SHIFT_RIGHT(N, 'a')))"), QStringList(100, "X"));
        VERIFY_CONTAINS(order().result("0" + QString("+CONTAINS(' ', SHIFT_RIGHT(900000, CITY))").repeated(80)),
                        "too much memory");
    }

    void mentionsAreFoundEvenInBrokenText() {
        const auto listed = [](const QString& text) {
            QStringList names;
            for (const Mention& mention : mentionsIn(text)) {
                names << std::array{"", "variant ", "calendar "}.at(static_cast<std::size_t>(mention.kind)) +
                             mention.name + (mention.steers ? "?" : "");
            }
            return names.join(',');
        };
        QCOMPARE(listed("IF(LEFT(1, a) = 'b' AND (c), 0d * /NS/E, f/g/h) /* i */ + SYST-DATUM"),
                 "a?,c?,0d,/NS/E,f,g,h");
        QCOMPARE(listed("IF(A, SKIP_RECORD, ABORT_PACKAGE(B)) DIV DIV"), "A?,B?,DIV");
        QCOMPARE(listed("DATE_FISCPER('20260101', 'V3') & last_workingday_year(D, 'DE')"), "variant V3,D,calendar DE");
        QCOMPARE(listed(") A $ + NOPE(B, , \"c d\" 'E"), "A,B,c d");
    }

    void renamingKeepsTheRestAsTyped() {
        const auto newName = [](const Mention& mention) {
            const std::map<QString, QString> names{{"A", "/NS/B"}, {"C", "100"}, {"V3", "V4"}, {"D E", "F"}};
            const auto found = names.find(mention.name.toUpper());
            return found == names.end() ? QString() : found->second;
        };
        QCOMPARE(withRenamed("ab/a  &'A' & c & DATE_FISCPER(\"d e\",'v3') & 1 MOD\"d e\" &", newName),
                 "ab//NS/B  &'A' & \"100\" & DATE_FISCPER(F,'V4') & 1 MOD F &");
        for (const QString name :
             {"NOT", "1", "1.5", "a b", "SKIP_RECORD", "SYST-DATUM", "\"", "AND", "LEFT", "Größe"}) {
            QCOMPARE(FormulaRecords().add(name, {.data = DataType::Int4}, {"4"}).result("2*" + fieldInFormula(name)),
                     "8");
        }
    }

    void timeIsConvertedToWhatItDetermines() {
        const auto converted = [](TimeUnit from, const QString& value) {
            FormulaRecords record = order();
            record.add("T", {.data = from == TimeUnit::Date ? DataType::Dats : DataType::String}, {value});
            QStringList results;
            for (const TimeUnit to : allValues<TimeUnit>()) {
                const auto text = timeConversionFormula("T", from, to, "V9");
                results << (text ? record.result(*text) : "-");
            }
            return results.join(' ');
        };
        QCOMPARE(converted(TimeUnit::Date, "20241230"), "20241230 1 202501 202412 12 20244 4 2 2024 2025003 003 2025");
        QCOMPARE(converted(TimeUnit::Week, "202501"), "- - 202501 - - - - - - - - -");
        QCOMPARE(converted(TimeUnit::Month, "202409"), "- - - 202409 09 20243 3 2 2024 2024012 012 2024");
        QCOMPARE(converted(TimeUnit::Quarter, "20242"), "- - - - - 20242 2 1 2024 - - -");
        QCOMPARE(converted(TimeUnit::FiscalPeriod, "2025001"), "- - - 202410 10 20244 4 2 2024 2025001 001 2025");
        QCOMPARE(converted(TimeUnit::Date, ""), " 0 000000 000000 00 00000 0 0 0000 0000000 000 0000");
    }

    void datesAgreeWithQt() {
        QStringList days;
        QStringList expected;
        for (QDate day(1, 1, 1); day.year() < 9999; day = day.addDays(day.year() / 30 == 67 ? 3 : 1009)) {
            int year = 0;
            const int week = day.weekNumber(&year);
            days << day.toString(u"yyyyMMdd");
            expected << QString::asprintf("%04d%02d %d ", year, week, day.dayOfWeek()) +
                            day.addDays(1 - day.dayOfWeek()).toString(u"yyyyMMdd ") +
                            day.addDays(45).toString(u"yyyyMMdd");
        }
        QCOMPARE(
            FormulaRecords()
                .add("D", {.data = DataType::Dats}, days)
                .results("DATE_WEEK(D) & ' ' & DATE_WEEKDAY1(D) & ' ' & WEEK_FIRST_DAY(DATE_WEEK(D)) & ' ' & D + 45"),
            expected);
    }
};

TRIBUTARY_TEST(FormulaTest);

} // namespace tributary

#include "formula_test.moc"
