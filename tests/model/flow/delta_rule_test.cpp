// The delta rule on random histories: whatever the rules, a target fed by deltas equals its rebuild.
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <random>

namespace tributary::testing {
namespace {

constexpr auto itemsModel = R"(
adso ITEMS key DOC:NUMC2 data BUYER:CHAR1 NET:CURR9.2 PIECES:INT4
adso BUYERS key BUYER:CHAR1 data LAND:CHAR2
load BUYERS
  BUYER,LAND
  A,DE
  B,FR
activate BUYERS
)";

/// Rows whose sums are all zero are the one difference that the rule allows.
QStringList withoutZeros(QStringList rows) {
    rows.removeIf([](const QString& row) { return row.endsWith(",0.00,0"); });
    return rows;
}

QString randomLoad(std::mt19937& random) {
    const auto below = [&](unsigned bound) { return static_cast<int>(random() % bound); };
    QString load = "load ITEMS\n  DOC,BUYER,NET,PIECES,RECORDMODE\n";
    for (int records = 1 + below(8); records > 0; --records) {
        load += QString("  %1,%2,%3,%4,%5\n")
                    .arg(below(9))
                    .arg(QChar('A' + below(3)))
                    .arg((below(9000) - 3000) / 100.0)
                    .arg(below(4))
                    .arg(below(5) == 0 ? "D" : "");
    }
    return load + "activate ITEMS\n";
}

} // namespace

class DeltaRuleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holds_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("rules");
        const QString sums = "key K:CHAR5 data NET:CURR17.2:sum COUNT:INT4:sum";
        const QString rows = "key K:NUMC2 data NET:CURR17.2 COUNT:INT4";
        QTest::newRow("formulas") << sums
                                  << "COUNT='1'\n  K = IF(NET < 0, 'MINUS', BUYER)\n  NET = ABS(NET) / 3 + PIECES ** 2";
        QTest::newRow("filter on an amount")
            << sums << "K=BUYER NET COUNT=PIECES\n  filter NET=-5..30\n  filter BUYER!=C";
        QTest::newRow("skips") << sums << "K=BUYER COUNT='1'\n  NET = IF(PIECES = 0, SKIP_RECORD(), NET / PIECES)";
        QTest::newRow("groups") << sums << "K=BUYER NET COUNT='1'\n  K@ALL = 'ALL'\n  NET@ALL = CEIL(NET)";
        QTest::newRow("look-up") << sums << R"(NET COUNT='1'
  K lookup "provider": "BUYERS", "field": "LAND", "keys": [{"field": "BUYER", "value": "BUYER"}], "otherwise": "?")";
        QTest::newRow("routines") << sums
                                  << "K=BUYER NET COUNT='1'\n  start outTab = SELECT * FROM :inTab WHERE NET > 1;\n"
                                     "  end outTab = SELECT RECORD, max(NET, 20) AS NET FROM :inTab;";
        QTest::newRow("a routine that adds up")
            << sums
            << "\n  dtp \"packageSize\": 3, \"semanticKey\": [\"BUYER\"]\n"
               "  expert outTab = SELECT BUYER AS K, sum(NET) AS NET, count(*) AS COUNT FROM :inTab GROUP BY BUYER;";
        QTest::newRow("overwrite") << rows << "K=DOC COUNT=PIECES\n  NET = NET * NET\n  filter DOC<7";
        QTest::newRow("overwrite, regrouped") << rows
                                              << "\n  dtp \"packageSize\": 2, \"semanticKey\": [\"BUYER\"]\n"
                                                 "  expert outTab = SELECT RECORD, DOC AS K, NET, count(*) OVER "
                                                 "(PARTITION BY RECORD) AS COUNT FROM :inTab;";
        // Whatever has no pieces waits, with the later records of its row, until the rule is mended.
        QTest::newRow("error stack") << rows
                                     << "K=DOC NET\n  dtp \"errorStack\": true\n  COUNT = PIECES * PIECES / PIECES";
    }

    void holds() {
        QFETCH(const QString, target);
        QFETCH(const QString, rules);
        const QString mended = QString(rules).replace("PIECES * PIECES / PIECES", "PIECES");
        for (unsigned seed = 1; seed <= 3; ++seed) {
            std::mt19937 random(seed);
            QString script =
                itemsModel +
                QString("adso FED %1\nadso REBUILT %1\nflow FEED ITEMS FED %2\nflow REBUILD ITEMS REBUILT full %3\n")
                    .arg(target, rules, mended);
            for (int round = 0; round < 8; ++round) {
                script += randomLoad(random) + (random() % 6 == 0 ? "rollback ITEMS dependants\n" : "") +
                          (random() % 3 != 0 ? "run FEED\n" : "") + (random() % 2 == 0 ? "activate FED\n" : "");
            }
            Workspace workspace;
            PLAY(workspace, script + "run FEED\nflow FEED ITEMS FED " + mended +
                                "\npost FEED\nactivate FED\nrun REBUILD\nactivate REBUILT\nexpect errors FEED");
            const QStringList rebuilt = withoutZeros(workspace.perform("expect active REBUILT"));
            QVERIFY(!rebuilt.isEmpty());
            QCOMPARE(withoutZeros(workspace.perform("expect active FED")), rebuilt);
        }
    }
};
TRIBUTARY_TEST(DeltaRuleTest);

} // namespace tributary::testing

#include "delta_rule_test.moc"
