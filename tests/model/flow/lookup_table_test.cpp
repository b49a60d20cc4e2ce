// A look-up finds the same by single keys as by reading everything, and goes to its provider seldom.
#include "model/flow/lookup_table.h"
#include "model/store/connection.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <random>

namespace tributary::testing {

class LookupTableTest : public QObject {
    Q_OBJECT

    static constexpr int keys = 400;

    static std::string keyOf(int number) { return QString::number(number).rightJustified(4, '0').toStdString(); }

private Q_SLOTS:
    void readsFewKeysSinglyAndManyAtOnce() {
        QString script = "adso NAMES key ID:NUMC4 data NAME:CHAR9 partitions ID 100,200\nload NAMES\n  ID,NAME\n";
        for (int number = 0; number < keys; number += 2) {
            script += QString("  %1,%2\n").arg(number).arg(number == 0 ? QString() : "n" + QString::number(number));
        }
        Workspace workspace;
        PLAY(workspace, script + "activate NAMES");
        Reader reader(workspace.project());
        LookupTable table(reader, workspace.id("NAMES"), Name("NAME"), {});
        const auto find = [&](int number) {
            const std::string key = keyOf(number);
            const auto found = table.find(std::array{Cell(key)}, {});
            return found ? QString::fromUtf8(QByteArrayView(*found)) : "miss";
        };
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(QStringList({find(0), find(1), find(202)}), QStringList({"", "miss", "n202"}));
        }
        QCOMPARE(table.reads(), 3);
        for (int number = 1; number < keys; ++number) {
            QCOMPARE(find(number), number % 2 == 0 ? "n" + QString::number(number) : "miss");
        }
        QVERIFY(table.reads() < keys / 10);
    }

    void findsTheIntervalOfADate() {
        QString script = "infoObject TEAM:NUMC4 attributes LEAD:CHAR9:timeDependent\nload TEAM|ATTRIBUTES\n  "
                         "TEAM,DATEFROM,DATETO,LEAD\n";
        for (int number = 0; number < keys; ++number) {
            script += QString("  %1,20250101,20251231,a%1\n  %1,20270101,20271231,b%1\n").arg(number);
        }
        Workspace workspace;
        PLAY(workspace, script);
        Reader reader(workspace.project());
        LookupTable table(reader, workspace.id("TEAM|ATTRIBUTES"), Name("LEAD"), {});
        std::mt19937 random(1);
        for (int trial = 0; trial < keys * 2; ++trial) {
            const int number = static_cast<int>(random() % keys);
            const std::string key = keyOf(number);
            QCOMPARE(table.find(std::array{Cell(key)}, "20251231").value_or("miss"), "a" + std::to_string(number));
            QCOMPARE(table.find(std::array{Cell(key)}, "20260101").value_or("miss"), "miss");
            QCOMPARE(table.find(std::array{Cell(key)}, "20270101").value_or("miss"), "b" + std::to_string(number));
        }
        QVERIFY(table.reads() < keys / 2);
    }
};
TRIBUTARY_TEST(LookupTableTest);

} // namespace tributary::testing

#include "lookup_table_test.moc"
