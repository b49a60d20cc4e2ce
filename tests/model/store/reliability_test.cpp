// Whatever interrupts an operation, the project holds the old state or the new one, and works on.
// TRIBUTARY_MOMENTS sets at how many moments each operation is interrupted.
#include "model/project/definitions.h"
#include "model/store/connection.h"
#include "tests/model/project/workspace.h"
#include "tests/model/store/faulty_disk.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>

namespace tributary::testing {
namespace {

QString ordersFile(int first, int count, int amount) {
    QString text = "\n  DOC,CUSTOMER,NOTE,AMOUNT";
    for (int doc = first; doc < first + count; ++doc) {
        text += QString("\n  %1,%2,%3,%4").arg(doc).arg(doc % 7).arg(qHash(doc + amount)).arg(amount);
    }
    return text + '\n';
}

/// Some of the numbers below `count`, spread evenly, with the first and the last.
std::set<int> momentsOf(int count) {
    const int wanted = std::max(4, qEnvironmentVariableIntValue("TRIBUTARY_MOMENTS"));
    std::set<int> moments;
    for (int index = 0; index < wanted && count > 0; ++index) {
        moments.insert(index * (count - 1) / (wanted - 1));
    }
    return moments;
}

/// An operation, as it runs undisturbed.
struct Rehearsal {
    Rehearsal(const Workspace& original, QString steps)
        : path(original.project().path()), operation(std::move(steps)), before(original.state()) {
        Workspace workspace(path);
        {
            std::vector<int> syncs;
            const FaultyDisk disk([&](int number, FaultyDisk::Call call) {
                if (call == FaultyDisk::Call::Sync) {
                    syncs.push_back(number);
                }
                return SQLITE_OK;
            });
            workspace.perform(operation, {.sink = [&](const Progress&) { ++reports; }});
            calls = momentsOf(disk.calls());
            calls.insert(syncs.begin(), syncs.end());
        }
        after = workspace.state();
    }

    /// True if it finds the old state; the operation must then go through.
    bool foundOldState(Workspace& workspace) const {
        ProjectFile::open(workspace.project().path());
        Reader reader(workspace.project());
        if (reader.integer("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'") > 0) {
            throw reader.damaged("SQLite's integrity check fails");
        }
        reader.rollBack();
        const QStringList found = workspace.state();
        const bool isOld = found == before;
        workspace.perform(isOld ? operation : "compact");
        if ((isOld ? workspace.state() : found) != after) {
            throw reader.damaged("it holds neither the old state nor the new one");
        }
        return isOld;
    }

    QString path;
    QString operation;
    QStringList before;
    QStringList after;
    int reports = 0;
    std::set<int> calls;
};

void addOperations() {
    QTest::addColumn<QString>("operation");
    QTest::newRow("load") << "load ORDERS" + ordersFile(0, 120, 9);
    QTest::newRow("delta") << "run COPY_ORDERS";
    QTest::newRow("activation") << "activate ORDERS";
    QTest::newRow("rollback") << "rollback ORDERS dependants";
    QTest::newRow("deletion") << "delete-rows ORDERS CUSTOMER=3";
    QTest::newRow("remodelling")
        << "adso ORDERS key DOC:NUMC8 data CUSTOMER:INT4:characteristic NOTE:CHAR20 AMOUNT:DEC25.2 index CUSTOMER";
}

} // namespace

class ReliabilityTest : public QObject {
    Q_OBJECT

    std::optional<Workspace> m_original;

private Q_SLOTS:
    void initTestCase() {
        PLAY(m_original.emplace(),
             "adso ORDERS key DOC:NUMC6 data CUSTOMER:INT4:characteristic NOTE:CHAR20 AMOUNT:DEC9.2 index CUSTOMER\n"
             "adso TOTALS key CUSTOMER:INT4 data AMOUNT:DEC17.2:sum\nadso COPY directUpdate key DOC:NUMC6\n"
             "flow FEED ORDERS TOTALS CUSTOMER AMOUNT\nflow COPY_ORDERS ORDERS COPY DOC\nload ORDERS" +
                 ordersFile(0, 120, 1) + "activate ORDERS\nrun FEED\nactivate TOTALS\nload ORDERS" +
                 ordersFile(100, 60, 2) + "activate ORDERS\nrun FEED\nactivate TOTALS\nload ORDERS" +
                 ordersFile(140, 60, 3));
    }
    void cleanupTestCase() { m_original.reset(); }

    void cancel_data() { addOperations(); }
    void cancel() {
        QFETCH(const QString, operation);
        const Rehearsal rehearsal(*m_original, operation);
        // A stop before the start, at each progress report, and amid the writing.
        std::vector<std::pair<int, int>> moments{{-1, -1}};
        for (const int report : momentsOf(rehearsal.reports)) {
            moments.emplace_back(report, -1);
        }
        for (const int call : {*rehearsal.calls.begin(), *rehearsal.calls.rbegin()}) {
            moments.emplace_back(-1, call);
        }
        for (const auto& moment : moments) {
            Workspace workspace(rehearsal.path);
            const std::stop_source source;
            const auto stopIf = [&](bool now) { return now && std::stop_source(source).request_stop(); };
            const bool stoppedEarly = stopIf(moment == moments.front());
            int reports = 0;
            QString error;
            {
                const FaultyDisk disk([&](int number, FaultyDisk::Call) {
                    stopIf(number == moment.second);
                    return SQLITE_OK;
                });
                const Job job{source.get_token(), [&](const Progress&) { stopIf(reports++ == moment.first); }};
                error = errorOf([&] { workspace.perform(operation, job); });
            }
            QVERIFY2(error.isEmpty() || error.contains("Cancelled"), qPrintable(error));
            QVERIFY(!error.isEmpty() || (!stoppedEarly && moment.first < 0));
            QCOMPARE(errorOf([&] { QCOMPARE(rehearsal.foundOldState(workspace), !error.isEmpty()); }), QString());
        }
    }

    void failingDisk_data() { addOperations(); }
    void failingDisk() {
        QFETCH(const QString, operation);
        const Rehearsal rehearsal(*m_original, operation);
        int failures = 0;
        for (const int moment : rehearsal.calls) {
            // A disk stays full; an error may pass.
            for (const bool isFull : {true, false}) {
                Workspace workspace(rehearsal.path);
                QString error;
                {
                    const FaultyDisk disk([&](int number, FaultyDisk::Call call) {
                        return isFull ? (number >= moment && call == FaultyDisk::Call::Write ? SQLITE_FULL : SQLITE_OK)
                                      : (number == moment ? SQLITE_IOERR : SQLITE_OK);
                    });
                    error = errorOf([&] { workspace.perform(operation); });
                }
                if (!error.isEmpty()) {
                    ++failures;
                    VERIFY_CONTAINS(error, isFull ? "The disk is full." : "could not be read or written");
                }
                const QString wrong = errorOf([&] { QCOMPARE(rehearsal.foundOldState(workspace), !error.isEmpty()); });
                QVERIFY2(wrong.isEmpty(), qPrintable(QString("call %1: %2").arg(QString::number(moment), wrong)));
            }
        }
        QVERIFY(failures >= 3);
    }

    void killed_data() { addOperations(); }
    void killed() {
        QFETCH(const QString, operation);
        const Rehearsal rehearsal(*m_original, operation);
        std::set<bool> outcomes;
        for (const int moment : rehearsal.calls) {
            Workspace workspace(rehearsal.path);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                const FaultyDisk disk(
                    [&](int number, FaultyDisk::Call) { return number == moment ? raise(SIGKILL) : SQLITE_OK; });
                errorOf([&] { workspace.perform(operation); });
                _exit(0);
            }
            int status = 0;
            QCOMPARE(waitpid(child, &status, 0), child);
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
            QCOMPARE(errorOf([&] { outcomes.insert(rehearsal.foundOldState(workspace)); }), QString());
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void secondWriterWaitsThenGivesUp() {
        Workspace workspace(m_original->project().path());
        const QStringList before = workspace.state();
        std::optional<Writer> first(std::in_place, workspace.project(), Job{});
        // However old the lock is, it is not taken from a writer that lives.
        QFile lock(workspace.project().path() + ".lock");
        QVERIFY(lock.open(QIODevice::ReadOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFileDevice::FileModificationTime));
        QElapsedTimer timer;
        timer.start();
        PLAY(workspace, "activate ORDERS\nfails Busy test.trib ... Another program is writing");
        QVERIFY(timer.elapsed() >= 500);
        QCOMPARE(workspace.state(), before);

        auto second = std::async(std::launch::async, [&] { return workspace.play("activate ORDERS"); });
        QCOMPARE(second.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
        first.reset();
        QCOMPARE(second.get(), QString());
        PLAY(workspace, "expect inbound ORDERS");
    }

    void readerKeepsItsView() {
        Workspace workspace(m_original->project().path());
        Reader reader(workspace.project());
        const QString count = "SELECT count(*) FROM trib$requests";
        const std::int64_t requests = reader.integer(count);
        PLAY(workspace, "activate ORDERS");
        QCOMPARE(reader.integer(count), requests);
        QCOMPARE(Reader(workspace.project()).integer(count), requests + 1);
    }

    void damagedBlock_data() {
        QTest::addColumn<QString>("damage");
        QTest::newRow("changed") << "UPDATE trib$blocks SET data = CAST(substr(data, 1, 40) || 'oops' || "
                                    "substr(data, 45) AS BLOB)";
        QTest::newRow("cut") << "UPDATE trib$blocks SET data = substr(data, 1, 3)";
        QTest::newRow("lost") << "DELETE FROM trib$blocks";
    }
    void damagedBlock() {
        QFETCH(const QString, damage);
        Workspace workspace(m_original->project().path());
        const QStringList active = workspace.show("ORDERS", Table::Active);
        Database(workspace.project().path()).script(damage);
        for (const char* step : {"activate ORDERS", "rollback ORDERS dependants", "expect changelog ORDERS"}) {
            VERIFY_ERROR(workspace.perform(step), "damaged");
        }
        QCOMPARE(workspace.show("ORDERS", Table::Active), active);
        PLAY(workspace, "delete-data TOTALS\ndelete-data ORDERS\nexpect inbound ORDERS");
    }

    void otherFilesAreRefusedAndLeftAlone() {
        const Scratch scratch;
        const QString foreign = scratch.write("foreign.db", "");
        Database(foreign).script("CREATE TABLE t(x); PRAGMA user_version = 1");
        const QByteArray project = contentOf(m_original->project().path());
        const QString newer = scratch.write("newer.trib", project);
        Database(newer).script("PRAGMA user_version = 999");
        const std::map<QString, QString> messages{
            {foreign, "not a Tributary project"},
            {scratch.write("empty.trib", ""), "not a Tributary project"},
            {scratch.write("text.trib", QByteArray("DOC,AMOUNT\n").repeated(50)), "not a Tributary project"},
            {scratch.write("cut.trib", project.left(project.size() / 2)), "damaged"},
            {newer, "newer version"},
            {scratch.path("missing.trib"), "no such project"}};
        for (const auto& entry : messages) {
            const QByteArray content = contentOf(entry.first);
            const QString error = errorOf([&] { readDeployed(ProjectFile::open(entry.first)); });
            VERIFY_CONTAINS(error, entry.second);
            VERIFY_CONTAINS(error, QFileInfo(entry.first).fileName());
            QCOMPARE(contentOf(entry.first), content);
        }
        QCOMPARE(QDir(scratch.path("")).entryList(QDir::Files).size(), 5);
    }
};

TRIBUTARY_TEST(ReliabilityTest);

} // namespace tributary::testing

#include "reliability_test.moc"
