// Sizes and combinations that are too many for a scenario.
#include "model/store/sqlite.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

namespace tributary::testing {
namespace {

QString sums(const QString& name, const QString& kind) {
    return "adso " + name + ' ' + kind + " key K:CHAR1 data V:INT4:sum\n";
}

void addKindChanges(const QStringList& kinds) {
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    for (const QString& from : kinds) {
        for (const QString& to : kinds) {
            if (from != to) {
                QTest::newRow(qPrintable(from + '-' + to)) << from << to;
            }
        }
    }
}

} // namespace

class LargeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Every key comes in more than one package, and the last record must win.
    void crossesBlocksAndPackages() {
        constexpr int keys = 26'000;
        std::vector<std::pair<int, int>> rows(keys);
        const auto load = [&](int records, int first) {
            QString text = "load A\n  K,LAST,COUNT";
            for (int record = first; record < first + records; ++record) {
                const auto key = static_cast<std::size_t>(record * 7919LL % keys);
                rows[key] = {record, rows[key].second + 1};
                text += "\n  " + QString::number(key) + ',' + QString::number(record) + ",1";
            }
            return text + '\n';
        };
        const auto expected = [&] {
            QStringList lines{"K,LAST,COUNT"};
            for (const auto& [last, count] : rows) {
                lines << QString::number(lines.size() - 1) + ',' + QString::number(last) + ',' + QString::number(count);
            }
            return lines;
        };
        Workspace workspace;
        workspace.perform("adso A key K:INT4 data LAST:INT4 COUNT:INT4:sum\n" + load(52'001, 1));
        const QStringList afterFirst = expected();
        workspace.perform(load(keys, 60'000));
        const QStringList afterSecond = expected();
        PLAY(workspace, "expect sql SELECT DATAPAKID, RECORD, LAST FROM inbound.A LIMIT 2 OFFSET 49999\n"
                        "  000001,50000,50000\n  000002,1,50001");

        Workspace together(workspace.project().path());
        together.perform("activate A serial");
        QCOMPARE(together.show("A", Table::Active), afterSecond);
        workspace.perform("activate A each");
        QCOMPARE(workspace.show("A", Table::Active), afterSecond);
        QCOMPARE(workspace.perform("expect sql SELECT count(*), sum(COUNT), max(DATAPAKID) FROM changelog.A"),
                 QStringList{"78000,78001,000002"});
        workspace.perform("rollback A");
        QCOMPARE(workspace.show("A", Table::Active), afterFirst);
        workspace.perform("adso A key K:DEC20 data LAST:INT8 COUNT:INT8:sum");
        QCOMPARE(workspace.show("A", Table::Active), afterFirst);
    }

    void takes120Keys() {
        QStringList names;
        for (int key = 1; key <= 120; ++key) {
            names << "K" + QString::number(key);
        }
        const QString definition = "adso A key " + names.join(":NUMC1 ") + ":NUMC1 ";
        const QString header = "load A\n  " + names.join(',') + ",V";
        const QString row = "\n  " + QString("1,").repeated(119);
        Workspace workspace;
        PLAY(workspace, definition + "K121:NUMC1\nfails InvalidModel at most 120");
        PLAY(workspace, definition + "data V:INT4:sum partitions K120 2\n" + header + row + "2,5" + row + "1,7\n" +
                            header + row + "2,1\nactivate A each\nexpect active A" + row + "1,7" + row + "2,6");
        PLAY(workspace, "delete-rows A K120=1\nexpect active A" + row + "2,6\nrollback A 2\nexpect active A" + row +
                            "1,7" + row + "2,5");
    }

    void changesKind_data() { addKindChanges(allKeywords<AdsoKind>() << "noLog"); }

    /// Activated and waiting data both arrive, and only dropping a log or a kept inbound table asks first.
    void changesKind() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        Workspace workspace;
        workspace.perform(sums("S", "stagingInbound") + sums("A", from) +
                          "flow FEED S A K V\nload S\n  K,V\n  a,1\n  b,2\nrun FEED\nactivate A\n"
                          "load S\n  K,V\n  a,4\n  c,8\nrun FEED");
        if (from == "standard" || (from == "stagingReporting" && to != "stagingInbound")) {
            PLAY(workspace, sums("A", to) + "fails NeedsConfirmation " +
                                (from == "standard" ? "change log would be dropped" : "would leave the inbound table"));
            workspace.perform("confirm " + sums("A", to));
        } else {
            workspace.perform(sums("A", to));
        }
        workspace.perform("load S\n  K,V\n  b,16\nrun FEED\nactivate A" +
                          QString(to == "stagingReporting" ? "\nrebuild A" : ""));
        const QString table = to == "stagingInbound" ? "inbound" : "active";
        PLAY(workspace, "expect sql SELECT K, sum(V) FROM " + table + ".A GROUP BY K\n  a,5\n  b,18\n  c,8");
    }

    void targetSurvivesKindChange_data() {
        addKindChanges({"standard", "stagingInbound", "stagingCompress", "stagingReporting", "dataMart"});
    }

    /// The target gets each record once, or the change has said beforehand that its delta ends.
    void targetSurvivesKindChange() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        const auto load = [](int value) { return QString("load A\n  K,V\n  a,%1\n").arg(value); };
        const QString deliver = "run FEED\nactivate A\nrun FEED\n";
        Workspace start;
        start.perform(sums("A", from) + sums("B", "standard") + "flow FEED A B K V\n" + load(1) + deliver + load(2));
        for (const QString& progress : {QString("# not fetched"), QString("run FEED"), deliver}) {
            Workspace workspace(start.project().path());
            workspace.perform(progress);
            const QString losses = errorOf([&] { workspace.perform(sums("A", to)); });
            workspace.perform("confirm " + sums("A", to) + load(4));
            if (losses.contains("B would take no more delta")) {
                PLAY(workspace, "run FEED\nfails Refused Delete all data of B\ndelete-data B");
            }
            PLAY(workspace, deliver + "activate B\nexpect active B\n  a,7");
        }
    }

    void tsnsRiseWhenTheClockGoesBack() {
        Workspace workspace;
        const Tsn future = tsnFrom("29990101000000000000000").value_or(Tsn{});
        Database(workspace.project().path()).execute("UPDATE trib$project SET last_tsn = ?", future);
        workspace.perform("adso A key K:CHAR1\nload A\n  K\n  a\nactivate A");
        const std::vector<Request> requests = statusOf(workspace.project(), workspace.id("A")).requests;
        QVERIFY(future < requests.at(0).tsn && requests.at(0).tsn < requests.at(1).tsn);
        QVERIFY(textOf(requests.at(1).tsn).startsWith("29990101"));
    }
};

TRIBUTARY_TEST(LargeTest);

} // namespace tributary::testing

#include "large_test.moc"
