// tests/fixtures/format1.trib was written by the first version, and is never written again: every later version must
// open it whole. format1.txt says what it holds, and goes on working with it.
#include "model/project/definitions.h"
#include "tests/model/project/workspace.h"
#include "tests/support/suite.h"

namespace tributary::testing {

class FormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensFormat1() {
        Workspace workspace(sourcePath("tests/fixtures/format1.trib"));
        const Definitions definitions = readDefinitions(workspace.project());
        QCOMPARE(definitions.deployed.size(), 21U);
        QCOMPARE(definitions.saved.changedSince(definitions.deployed), std::vector{workspace.id("DIRECT")});
        QCOMPARE(textIn(definitions.saved.named("DIRECT").descriptions, Language("de")), "Entwurf für später");
        PLAY(workspace, QString::fromUtf8(contentOf(sourcePath("tests/fixtures/format1.txt"))));
        QVERIFY(readDefinitions(workspace.project()).saved.named("DIRECT") == definitions.saved.named("DIRECT"));
    }
};

TRIBUTARY_TEST(FormatTest);

} // namespace tributary::testing

#include "format_test.moc"
