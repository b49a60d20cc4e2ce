#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace tributary::testing {

class ScenarioTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holds_data() {
        QTest::addColumn<QString>("path");
        const QDir folder(sourcePath("tests/scenarios"));
        QStringList paths;
        for (QDirIterator files(folder.path(), {"*.txt"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << files.next();
        }
        QVERIFY(!paths.isEmpty());
        paths.sort();
        for (const QString& path : paths) {
            QTest::newRow(qPrintable(folder.relativeFilePath(path).chopped(4))) << path;
        }
    }

    void holds() {
        QFETCH(const QString, path);
        PLAY(Workspace(), QString::fromUtf8(contentOf(path)));
    }

    void runnerNoticesWhatIsWrong() {
        Workspace workspace;
        PLAY(workspace, "adso A key K:CHAR1\nload A\n  K\n  x\nactivate A");
        VERIFY_CONTAINS(workspace.play("expect active A\n  y"), "got\n  x");
        VERIFY_CONTAINS(workspace.play("expect active A"), "got\n  x");
        VERIFY_CONTAINS(workspace.play("activate A\nfails Refused anything"), "did not fail");
        VERIFY_CONTAINS(workspace.play("activate A\nsays anything"), "it said");
        VERIFY_CONTAINS(workspace.play("rebuild A\nfails Refused other words"), "Refused A:");
        VERIFY_CONTAINS(workspace.play("rebuild A\nfails BadFile rebuild"), "Refused A:");
        VERIFY_CONTAINS(workspace.play("rebuild A\nfails Refused"), "needs its code and");
        VERIFY_CONTAINS(workspace.play("dance A"), "no step dance");
    }
};

TRIBUTARY_TEST(ScenarioTest);

} // namespace tributary::testing

#include "scenario_test.moc"
