#include "model/project/definitions.h"
#include "model/store/connection.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tributary {
namespace {

class OpenHubTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Workspace> m_space;

    QString path(const QString& name) const { return m_space->scratch().path(name); }
    QStringList filesIn(const QString& folder) const {
        return QDir(path(folder)).entryList(QDir::Files | QDir::Hidden);
    }

    /// An ADSO with one active row, and the DTP SEND from it to a destination with these options.
    void build(const QString& options, const QString& mode) {
        m_space = std::make_unique<testing::Workspace>();
        m_space->perform("adso ORDERS key DOC:CHAR4 data AMOUNT:DEC31.2\nopenHub OUT " + options +
                         " DOC:CHAR4 AMOUNT:DEC31.2\nflow SEND ORDERS OUT " + mode + " DOC AMOUNT");
        change("007,1");
    }
    void change(const QString& row) const {
        m_space->perform("load ORDERS\n  DOC,AMOUNT\n  " + row + "\nactivate ORDERS");
    }
    void send() const { m_space->perform("run SEND"); }
    QString textIn(const QString& file, const QString& sql) const {
        Database database(path(file));
        Statement row = database.query(sql);
        return row.step() ? row.text(0) : QString();
    }
    void prepareDatabase(const QString& sql) const { Database(m_space->scratch().write("out.db", "")).script(sql); }

private Q_SLOTS:
    void sqliteValuesAreExact() {
        build("to=out.db table=a\"b", "full");
        change("007,12345678901234567890123456789.01");
        send();
        QCOMPARE(textIn("out.db", R"(SELECT DOC || ' ' || AMOUNT FROM "a""b")"),
                 "007 12345678901234567890123456789.01");
    }

    void leavesForeignFilesAlone() {
        for (const auto& [options, message] :
             std::map<QString, QString>{{"to=test.trib", "belongs to the project"},
                                        {"to=test.trib-wal", "belongs to the project"},
                                        {"to=link table=T", "belongs to the project"},
                                        {"to=other.trib table=T", "is a Tributary project"},
                                        {"to=notes.txt", "has not written it"},
                                        {"to=notes.txt table=T", "not a database"},
                                        {"to=data.csv", "has not written it"}}) {
            build(options, "full");
            m_space->scratch().write("notes.txt", "Call Ann about the orders of last week.\n");
            QVERIFY(QFile::link(path("test.trib"), path("link")));
            ProjectFile::create(path("other.trib"));
            const auto contents = [&] {
                return testing::contentOf(path("notes.txt")) + testing::contentOf(path("data.csv")) +
                       testing::contentOf(path("other.trib"));
            };
            const QByteArray before = contents();
            VERIFY_ERROR(send(), message);
            QCOMPARE(contents(), before);
        }
    }

    void leavesForeignTablesAlone() {
        for (const char* schema :
             {"CREATE TABLE out(x)", "CREATE TABLE OUT(DOC TEXT, AMOUNT NUMERIC)", "CREATE VIEW OUT AS SELECT 1",
              "CREATE TABLE OUT(DOC TEXT, AMOUNT TEXT); INSERT INTO OUT VALUES ('a', 'b')"}) {
            build("to=out.db table=OUT", "full");
            prepareDatabase(schema);
            const QByteArray before = testing::contentOf(path("out.db"));
            VERIFY_ERROR(send(), "that no Open Hub destination has written");
            QCOMPARE(testing::contentOf(path("out.db")), before);
        }
    }

    void fillsAnEmptyTableThatWasMadeForIt() {
        build("to=out.db table=OUT", "full");
        prepareDatabase("CREATE TABLE out(doc text PRIMARY KEY, amount text); CREATE TABLE theirs(x); INSERT INTO "
                        "theirs VALUES (5)");
        send();
        send();
        QCOMPARE(textIn("out.db", "SELECT group_concat(doc || amount || x) FROM out, theirs"), "0071.005");
        VERIFY_CONTAINS(textIn("out.db", "SELECT sql FROM sqlite_schema WHERE name = 'out'"), "PRIMARY KEY");
    }

    void aFullFileKeepsItsPermissions() {
        build("to=out/a.csv", "full");
        send();
        const QFile::Permissions own = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(QFile::setPermissions(path("out/a.csv"), own));
        send();
        QCOMPARE(QFile::permissions(path("out/a.csv")), own);
        QCOMPARE(filesIn("out"), QStringList("a.csv"));
    }

    void aFailedDeliveryIsCaughtUp_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QStringList>("amounts");
        QTest::newRow("full") << "full" << QStringList("2.00");
        QTest::newRow("delta") << "delta" << QStringList({"1.00", "-1.00", "2.00"});
    }

    void aFailedDeliveryIsCaughtUp() {
        const QFETCH(QString, mode);
        build("to=out/a.csv", mode);
        m_space->scratch().write("out", "a file where the folder should be");
        VERIFY_ERROR(send(), "The next run catches up.");
        change("007,2");
        QVERIFY(QFile::remove(path("out")));
        send();
        QStringList amounts;
        for (const QString& name : filesIn("out")) {
            for (const QByteArray& line : testing::contentOf(path("out/" + name)).trimmed().split('\n').mid(1)) {
                amounts << line.split(',').back();
            }
        }
        QTEST(amounts, "amounts");
        QCOMPARE(statusOf(m_space->project(), m_space->id("OUT")).rows[Table::Inbound], 0);
    }

    /// A crash leaves the project as it was at some moment, while the consumer goes on taking what arrives.
    void noCrashLosesOrDoublesADelta_data() {
        QTest::addColumn<bool>("toTable");
        QTest::newRow("files") << false;
        QTest::newRow("table") << true;
    }

    void noCrashLosesOrDoublesADelta() {
        const QFETCH(bool, toTable);
        const auto take = [&] {
            qsizetype rows = 0;
            if (toTable) {
                Database database(path("out/a"));
                rows = database.integer("SELECT count(*) FROM T");
                database.script("DELETE FROM T");
            }
            for (const QString& name : QDir(path("out")).entryList({"a_*"})) {
                rows += testing::contentOf(path("out/" + name)).count('\n') - 1;
                QFile::remove(path("out/" + name));
            }
            return rows;
        };
        // The writer's connection runs no triggers, so a constraint fails the commit that follows the step.
        const QString unsettled = "up_to < 0";
        for (const QString& allowed :
             toTable ? QStringList(unsettled) : QStringList({unsettled, "hidden_path != ''"})) {
            build(toTable ? "to=out/a table=T" : "to=out/a", "delta");
            const auto allow = [&](const QString& condition) {
                Database(path("test.trib"))
                    .script("ALTER TABLE trib$deliveries RENAME TO old; CREATE TABLE trib$deliveries(object INTEGER "
                            "PRIMARY KEY, "
                            "up_to, hidden_path, path, header, CHECK (" +
                            condition + ")); INSERT INTO trib$deliveries SELECT * FROM old; DROP TABLE old");
            };
            allow(allowed);
            VERIFY_ERROR(send(), "CHECK constraint failed");
            const qsizetype early = take();
            QCOMPARE(early, toTable || allowed != unsettled ? 1 : 0);
            allow("1");
            send();
            QCOMPARE(early + take(), 1);
        }
    }

    void aFileThatCouldNotBeNamedArrivesLater() {
        build("to=out/a.csv", "full");
        const Job blocking{.sink = [&](const Progress& progress) {
            if (progress.step.startsWith("Delivering")) {
                QDir().mkpath(path("out/a.csv/in the way"));
            }
        }};
        VERIFY_ERROR(m_space->perform("run SEND", blocking), "could not be written");
        QVERIFY(QDir(path("out/a.csv")).removeRecursively());
        send();
        QCOMPARE(testing::contentOf(path("out/a.csv")), "DOC,AMOUNT\n007,1.00\n");
        QCOMPARE(filesIn("out"), QStringList("a.csv"));
    }

    void cancellingLeavesTheOldContent() {
        build("to=out/a.csv", "full");
        send();
        change("007,2");
        std::stop_source stop;
        const Job job{.stop = stop.get_token(), .sink = [&](const Progress& progress) {
                          if (progress.step.startsWith("Delivering")) {
                              stop.request_stop();
                          }
                      }};
        VERIFY_ERROR(m_space->perform("run SEND", job), "Cancelled");
        QCOMPARE(testing::contentOf(path("out/a.csv")), "DOC,AMOUNT\n007,1.00\n");
        QCOMPARE(filesIn("out"), QStringList("a.csv"));
    }
};

TRIBUTARY_TEST(OpenHubTest);

} // namespace
} // namespace tributary

#include "open_hub_test.moc"
