// Two filters count as disjoint only where no value passes both.
#include "model/catalog/filter_overlap.h"
#include "model/values/parse.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <random>

namespace tributary::testing {

class FilterOverlapTest : public QObject {
    Q_OBJECT

    std::vector<Field> m_fields{{.name = Name("F"), .type = {.data = DataType::Char, .length = 3}},
                                {.name = Name("N"), .type = {.data = DataType::Int4}}};

    static Filter filterOf(const QString& conditions) {
        Filter filter;
        for (const QString& text : conditions.split(' ', Qt::SkipEmptyParts)) {
            filter.push_back(Condition::parse(text));
        }
        return filter;
    }

private Q_SLOTS:
    void knowsTheUsualSplits() {
        for (const QString pair : {"F=A|F=B", "F=A|F!=A", "N<5|N>=5", "N=1..4 F=A|N=5..9 F=A", "F=A*|F=B*",
                                   "F=A*|F!=A*", "F=A*|F=B", "N=-3|N=3"}) {
            QVERIFY2(areDisjoint(filterOf(pair.section('|', 0, 0)), filterOf(pair.section('|', 1)), m_fields),
                     qPrintable(pair));
        }
        for (const QString pair :
             {"|", "F=A|", "F=A|N=1", "N<=5|N>=5", "F=A*|F=a", "F=*A|F=B*", "F!=A|F!=B", "N=x|N=1"}) {
            QVERIFY2(!areDisjoint(filterOf(pair.section('|', 0, 0)), filterOf(pair.section('|', 1)), m_fields),
                     qPrintable(pair));
        }
    }

    void neverMissesAnOverlap() {
        const QStringList values{"", "A", "AA", "AB", "ABB", "B", "BA", "BB", "C", "a"};
        const QStringList forms{"F=%1", "F!=%1", "F<%1", "F<=%1", "F=%1*", "F!=%1*", "F=*%1", "F=%1..BA", "F!=%1..C"};
        std::mt19937 random(1);
        const auto draw = [&](const QStringList& list) {
            return list[static_cast<qsizetype>(random() % static_cast<std::size_t>(list.size()))];
        };
        const auto condition = [&] { return draw(forms).arg(draw(values.mid(1))); };
        int disjoint = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const QString one = condition() + ' ' + (trial % 2 == 0 ? condition() : QString());
            const QString other = condition();
            if (!areDisjoint(filterOf(one), filterOf(other), m_fields)) {
                continue;
            }
            ++disjoint;
            for (const QString& value : values) {
                const std::string cell = value.toStdString();
                const std::array row{Cell(cell), Cell()};
                QVERIFY2(!RowFilter(filterOf(one), m_fields).accepts(row) ||
                             !RowFilter(filterOf(other), m_fields).accepts(row),
                         qPrintable(one + " | " + other));
            }
        }
        QVERIFY(disjoint > 100);
    }
};
TRIBUTARY_TEST(FilterOverlapTest);

} // namespace tributary::testing

#include "filter_overlap_test.moc"
