#include "model/routine/sql_rewrite.h"
#include "model/routine/sql_sandbox.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <sqlite3.h>

#include <random>

namespace tributary::testing {
namespace {

/// The first row, with each value's type; or the error.
QString firstRowOf(SqlSandbox& sandbox, const QString& sql) {
    const SqlStatement statement = sandbox.prepare(sql.toUtf8().constData());
    if (!statement || sqlite3_step(statement.get()) != SQLITE_ROW) {
        return "failed: " + sandbox.failure();
    }
    QStringList values;
    for (int column = 0; column < sqlite3_column_count(statement.get()); ++column) {
        const int type = sqlite3_column_type(statement.get(), column);
        values << QString::number(type) + ':' +
                      QString::fromUtf8(QByteArrayView(bytesOf(sqlite3_column_value(statement.get(), column))));
    }
    return values.join(',');
}

/// On small integers, where SQLite's own arithmetic is exact too.
QString randomExpression(std::mt19937& random, int depth) {
    static const QStringList leaves{"1", "2", "7", "0", "a", "t.b", "\"a\"", "NULL", "'3'", "(SELECT -4)"};
    static const QStringList forms{"@ + @",
                                   "@ - @",
                                   "@*@",
                                   "@ / @",
                                   "@ % @",
                                   "- @",
                                   "(@)",
                                   "~ @",
                                   "(@ || 1)",
                                   "@ & @",
                                   "@ < @",
                                   "@ AND @",
                                   "(NOT @)",
                                   "(@ IS NOT @)",
                                   "(@ ISNULL)",
                                   "(@ NOT IN (@, @))",
                                   "(@ NOT LIKE (@))",
                                   "(@ BETWEEN (@) AND @)",
                                   "CASE WHEN @ THEN @ ELSE @ END",
                                   "CASE @ WHEN @ THEN @ END",
                                   "coalesce(@, @)",
                                   "CAST(@ AS INTEGER)",
                                   "(SELECT @ x ORDER BY 1 DESC LIMIT 2 - 1)",
                                   "EXISTS (SELECT * FROM t WHERE @)",
                                   "length(@)",
                                   "(@ COLLATE NOCASE)"};
    if (depth == 0) {
        return leaves[static_cast<qsizetype>(random() % leaves.size())];
    }
    QString result;
    for (const QChar character : forms[static_cast<qsizetype>(random() % forms.size())]) {
        result += character == '@' ? randomExpression(random, static_cast<int>(random() % depth)) : QString(character);
    }
    return result;
}

} // namespace

class SqlRewriteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheMeaningOfExpressions() {
        SqlSandbox sandbox;
        sandbox.define("CREATE TABLE t(a, b); INSERT INTO t VALUES (3, -5)");
        QStringList statements{
            "SELECT t.*, count(*) * 2, sum(a + 1) FILTER (WHERE b - 1 < 0) OVER (ROWS 1 + 1 PRECEDING) * 3 FROM t",
            ("SELECT DISTINCT -a b, sum(a) OVER w + 1 FROM t WINDOW w AS (ORDER BY a RANGE 0.5 PRECEDING) LIMIT -1 "
             "OFFSET -1"),
            "SELECT printf('%s-%03d%%', 'x', a),  printf('%.*c', a, 'x'), replace('abc', 'b', a + 1) FROM t",
            "SELECT '{\"a\":2}' ->> 'a' * 2, x'41' || 'b', 0x10 + 1, 1e2, '2 apples' + 1, '1,000' * 2, trim(' a ')",
            "SELECT value + 1 FROM json_each('[4]') WHERE (key, value) IN (VALUES (0, 2 + 2))",
            "SELECT a" + QString(" + a").repeated(400) + " FROM t"};
        std::mt19937 random(4);
        for (int count = 0; count < 1500; ++count) {
            statements << "SELECT " + randomExpression(random, 4) + " FROM t";
        }
        for (const QString& sql : statements) {
            const QString expected = firstRowOf(sandbox, sql);
            const QString rewritten = withExactArithmetic(sql, {});
            QVERIFY2(!expected.startsWith("failed"), qPrintable(sql + ' ' + expected));
            QVERIFY2(firstRowOf(sandbox, rewritten) == expected,
                     qPrintable(QStringList({sql, rewritten, expected, firstRowOf(sandbox, rewritten)}).join('\n')));
        }
    }

    void crowdedDecimalsKeepDigitsAndOrder() {
        std::mt19937 random(4);
        for (const SqlDecimal middle : {SqlDecimal{powerOfTen(17), 14}, SqlDecimal{powerOfTen(17), 2},
                                        SqlDecimal{powerOfTen(30), 2}, SqlDecimal{1234567890123456789, 14}}) {
            std::vector<SqlDecimal> ascending;
            for (int step = -1500; step <= 1500; ++step) {
                ascending.push_back({middle.scaled + step, middle.decimals});
            }
            SqlNumbers numbers;
            std::vector<SqlDecimal> shuffled = ascending;
            std::ranges::shuffle(shuffled, random);
            for (bool isOrdered = false; !isOrdered;) {
                for (const SqlDecimal value : shuffled) {
                    QVERIFY((numbers.toDecimal(numbers.toReal(-value)).value() + value).scaled == 0);
                }
                if (isOrdered = !numbers.isDisordered(); !isOrdered) {
                    numbers.reorder();
                }
            }
            for (std::size_t index = 1; index < ascending.size(); ++index) {
                QVERIFY(numbers.toReal(ascending[index - 1]) < numbers.toReal(ascending[index]));
            }
        }
    }
};
TRIBUTARY_TEST(SqlRewriteTest);

} // namespace tributary::testing

#include "sql_rewrite_test.moc"
