// Random arithmetic against schoolbook fractions on decimal digits, which share nothing with the product's.
#include "tests/model/formula/formula_record.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <random>

namespace tributary {
using namespace testing;
namespace {

/// Decimal digits, lowest first, each with a sign of its own.
using Polynomial = std::vector<std::int64_t>;

Polynomial operator*(const Polynomial& left, const Polynomial& right) {
    Polynomial product(left.size() + right.size());
    for (std::size_t i = 0; i < left.size(); ++i) {
        for (std::size_t j = 0; j < right.size(); ++j) {
            product[i + j] += left[i] * right[j];
        }
    }
    std::int64_t carry = 0;
    for (std::int64_t& digit : product) {
        carry += digit;
        digit = carry % 10;
        carry /= 10;
    }
    product.push_back(carry);
    while (!product.empty() && product.back() == 0) {
        product.pop_back();
    }
    return product;
}

Polynomial operator+(Polynomial left, const Polynomial& right) {
    left.resize(std::max(left.size(), right.size()));
    std::ranges::transform(right, left, left.begin(), std::plus());
    return left * Polynomial{1};
}

/// After a product, digits are within ±9, so the highest one decides.
int signOf(const Polynomial& number) {
    return number.empty() ? 0 : number.back() < 0 ? -1 : 1;
}

struct Fraction {
    Polynomial above;
    Polynomial below{1};

    static Fraction of(const QString& text) {
        Fraction value;
        for (const QChar character : text | std::views::reverse) {
            if (character == u'.') {
                value.below.insert(value.below.begin(), value.above.size(), 0);
            } else if (character.isDigit()) {
                value.above.push_back(character.digitValue());
            }
        }
        value.above = value.above * Polynomial{text.startsWith('-') ? -1 : 1};
        return value;
    }

    int sign() const { return signOf(above) * signOf(below); }
    Fraction with(char symbol, const Fraction& other) const {
        switch (symbol) {
        case '*': return {above * other.above, below * other.below};
        case '/': return {above * other.below, below * other.above};
        default:
            return {above * other.below + other.above * below * Polynomial{symbol == '-' ? -1 : 1},
                    below * other.below};
        }
    }
};

} // namespace

class ArithmeticTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{20260315};

    int upTo(int last) { return static_cast<int>(m_random() % static_cast<unsigned>(last + 1)); }

    /// Never 0; often with nines or a final five, which carry and tie.
    QString randomNumber(const FieldType& type) {
        QString digits;
        const int style = upTo(3);
        for (int count = upTo(type.length - 1); count > 0; --count) {
            digits += QString::number(style == 0 ? 9 : style == 1 ? 0 : upTo(9));
        }
        digits = (digits + QString::number(style == 1 ? 5 : 1 + upTo(8))).rightJustified(type.decimals + 1, '0');
        return (upTo(2) == 0 ? "-" : "") + digits.insert(digits.size() - type.decimals, '.') + '0';
    }

    /// Whether `result` is within half a unit of `exact`, with a tie only away from zero.
    static bool isRoundingOf(const QString& result, const Fraction& exact, int decimals) {
        const Fraction half = Fraction::of("0." + QString(decimals, '0') + '5');
        const Fraction excess = Fraction::of(result).with('-', exact);
        const int belowTop = half.with('-', excess).sign();
        const int aboveBottom = half.with('+', excess).sign();
        return exact.sign() < 0 ? belowTop > 0 && aboveBottom >= 0 : belowTop >= 0 && aboveBottom > 0;
    }

private Q_SLOTS:
    void resultsAreTheExactValueRoundedOnce() {
        constexpr int rows = 12;
        int checked = 0;
        for (int round = 0; round < 120; ++round) {
            FormulaRecords records;
            QString text;
            std::vector<Fraction> exact(rows);
            for (int term = 0, terms = 2 + upTo(4); term < terms; ++term) {
                const int length = upTo(1) == 0 ? 1 + upTo(5) : 1 + upTo(30);
                const FieldType type = decimalType(length, upTo(std::min(length, 14)));
                const char symbol = term == 0 ? '+' : "+-*/"[upTo(3)];
                const QString name = QString("F%1").arg(term);
                QStringList values;
                for (Fraction& value : exact) {
                    values << randomNumber(type);
                    value = value.with(symbol, Fraction::of(values.back()));
                }
                records.add(name, type, values);
                text = (term == 0 ? QString() : '(' + text + ')') + symbol + name;
            }
            const FieldType target = decimalType(31, upTo(14));
            const QStringList stored = records.results(text, target);
            const QStringList unbounded = records.results(QString("ROUND(%1, %2)").arg(text).arg(target.decimals));
            for (int row = 0; row < rows; ++row) {
                const QString& result = unbounded[row];
                QVERIFY2(isRoundingOf(result, exact[static_cast<std::size_t>(row)], target.decimals),
                         qPrintable(QString("round %1: %2 gives %3").arg(round).arg(text, result)));
                if (std::ranges::count_if(result, [](QChar each) { return each.isDigit(); }) > target.length) {
                    VERIFY_CONTAINS(stored[row], "is too large for DEC 31");
                } else {
                    QCOMPARE(stored[row], result);
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 800);
    }
};

TRIBUTARY_TEST(ArithmeticTest);

} // namespace tributary

#include "arithmetic_test.moc"
