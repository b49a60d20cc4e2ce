// What scenarios cannot say about chains: kills, Cancel, locks, limits, and the editing functions.
#include "model/catalog/chain_editing.h"
#include "model/catalog/model_json.h"
#include "model/catalog/problem.h"
#include "model/project/chains.h"
#include "model/project/definitions.h"
#include "model/store/connection.h"
#include "tests/model/project/workspace.h"
#include "tests/model/store/faulty_disk.h"
#include "tests/support/suite.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace tributary::testing {
namespace {

constexpr auto chainedSums = R"(apply
  source S K:CHAR1 N:INT4
  adso A key K:CHAR1 data N:INT4:sum
  adso B key K:CHAR1 data N:INT4:sum
  flow LOAD_A S A full K N
  flow LOAD_B A B delta K N
source-file S
  K,N
  x,5
chain SUB
  dtp LOAD_A
  activate A
chain P
  chain SUB
  dtp LOAD_B
  activate B)";

QString linksText(const ProcessChain& chain) {
    QStringList links;
    for (const ChainLink& link : chain.links) {
        links << link.from.text() + '>' + link.to.text() +
                     (link.on == LinkCondition::Success ? "" : ':' + keyword(link.on));
    }
    links.sort();
    return links.join(' ');
}

ChainStep dtpStep(const char* name) {
    return {.kind = StepKind::Dtp, .object = {Name(name)}};
}

} // namespace

class ChainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void killedAnywhereAndRestartedItLoadsOnce() {
        int calls = 0;
        {
            Workspace rehearsal;
            PLAY(rehearsal, chainedSums);
            const FaultyDisk disk([&](int number, FaultyDisk::Call) {
                calls = number;
                return SQLITE_OK;
            });
            rehearsal.perform("run-chain P");
        }
        int foundComplete = 0;
        for (int moment = 1; moment <= calls; moment += 1 + (calls / 60)) {
            Workspace workspace;
            PLAY(workspace, chainedSums);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                const FaultyDisk disk(
                    [&](int number, FaultyDisk::Call) { return number == moment ? raise(SIGKILL) : SQLITE_OK; });
                errorOf([&] { workspace.perform("run-chain P"); });
                _exit(0);
            }
            QCOMPARE(waitpid(child, nullptr, 0), child);
            // Confirmed, so that the guard against loading a file twice is not what keeps the sums right.
            const QStringList runs = workspace.perform("expect runs P");
            if (runs.isEmpty()) {
                PLAY(workspace, "confirm run-chain P");
            } else if (runs != QStringList("1,succeeded,0")) {
                QCOMPARE(runs, QStringList("1,interrupted,0"));
                PLAY(workspace, "confirm restart P\nexpect runs P\n  1,succeeded,1");
            }
            PLAY(workspace, "expect active B\n  x,5");
            const ChainRun run = readChainLog(workspace.project(), workspace.id("P")).chosen.value_or(ChainRun());
            for (const StepRun& step : run.steps) {
                foundComplete += step.log.join(' ').contains("from before the restart") ? 1 : 0;
            }
        }
        QVERIFY(foundComplete > 0);
    }

    void cancelTakesNoLinkAndCanBeRestarted() {
        Workspace workspace;
        PLAY(workspace, chainedSums);
        PLAY(workspace, "chain P\n  chain SUB\n  dtp LOAD_B\n  START > SUB\n  SUB > LOAD_B always");
        std::stop_source cancel;
        const auto sink = [&](const Progress& progress) {
            if (progress.step.startsWith("SUB.ACTIVATE_A")) {
                cancel.request_stop();
            }
        };
        QCOMPARE(workspace.perform("run-chain P", {cancel.get_token(), sink}).last(), "Run 1 was cancelled.");
        PLAY(workspace, "expect steps P\n  SUB,cancelled\n  SUB.LOAD_A,succeeded\n  SUB.ACTIVATE_A,cancelled\n"
                        "  LOAD_B,skipped\nrestart P\nactivate B\nexpect active B\n  x,5");
    }

    void aRunIsSeenAsItGoesAndRunsAlone() {
        Workspace workspace;
        PLAY(workspace, chainedSums);
        QString wrong = "no progress";
        const auto sink = [&, seen = false](const Progress& progress) mutable {
            if (progress.step.startsWith("LOAD_B") && !std::exchange(seen, true)) {
                wrong =
                    workspace.play("expect runs P\n  1,running,0\nexpect steps P\n  SUB,succeeded\n"
                                   "  SUB.LOAD_A,succeeded\n  SUB.ACTIVATE_A,succeeded\n  LOAD_B,running\n"
                                   "  ACTIVATE_B,waiting\nrun-chain P\nfails Busy P: This chain is running already\n"
                                   "run-chain SUB\nfails Busy SUB: This chain is running already");
            }
        };
        workspace.perform("run-chain P", {.sink = sink});
        QCOMPARE(wrong, QString());
        QCOMPARE(QDir(workspace.scratch().path("")).entryList({"*.lock"}), QStringList());
    }

    void itWaitsForAnotherWriter() {
        Workspace workspace;
        PLAY(workspace, chainedSums);
        auto other = std::make_unique<Writer>(workspace.project(), Job());
        const auto sink = [&](const Progress& progress) {
            if (progress.step.startsWith("Waiting for another program")) {
                other.reset();
            }
        };
        QCOMPARE(workspace.perform("run-chain P", {.sink = sink}).last(), "Run 1 succeeded.");
    }

    void historyIsBoundedAndGoesWithItsChain() {
        Workspace workspace;
        PLAY(workspace, "chain P\n  start");
        const ObjectId chain = workspace.id("P");
        for (int run = 0; run < ChainHistory::keptRuns + 2; ++run) {
            runChain(workspace.project(), chain, {}, {});
        }
        const auto rows = [&](const QString& table) {
            return Reader(workspace.project()).integer("SELECT count(*) FROM trib$chain_" + table);
        };
        QCOMPARE(readChainLog(workspace.project(), chain).runs.front().number, 3);
        QCOMPARE(rows("steps"), ChainHistory::keptRuns);
        PLAY(workspace, "remove P");
        QCOMPARE(rows("runs") + rows("steps"), 0);
    }

    void doublingSubChainsAreRefused() {
        Workspace workspace;
        PLAY(workspace, "chain C0\n  start");
        const auto doubling = [](int level) {
            return QString("chain C%1\n  chain C%2\n  chain C%2").arg(level).arg(level - 1);
        };
        for (int level = 1; level < 12; ++level) {
            PLAY(workspace, doubling(level));
        }
        PLAY(workspace, doubling(12) + "\nfails InvalidModel at most ... steps");
    }

    void exportSpellsOutWhatWasLeftOut() {
        Workspace workspace;
        PLAY(workspace, chainedSums);
        PLAY(workspace, "chain SUB\n  activate A\n  ACTIVATE_A=cleanLog A 3\n  activate A");
        const Catalog catalog = applyModelJson({}, modelToJson(readDeployed(workspace.project()))).catalog;
        const ProcessChain& chain = *catalog.named("SUB").as<ProcessChain>();
        QCOMPARE(linksText(chain), "ACTIVATE_A>ACTIVATE_A_3 ACTIVATE_A_2>ACTIVATE_A START>ACTIVATE_A_2");
        QCOMPARE(chain.steps[2].olderThanDays, 3);
    }

    void editsKeepAChainWhole() {
        ProcessChain chain;
        const Name start("START");
        addSteps(chain, {dtpStep("A"), dtpStep("B")}, {});
        addSteps(chain, {dtpStep("C")}, {.step = start});
        QCOMPARE(linksText(chain), "A>B START>A START>C");
        QVERIFY(linkTargetsOf(chain, Name("B")) == std::vector{Name("C")});
        chain.links[1].on = LinkCondition::Error;
        QCOMPARE(addSteps(chain, {dtpStep("A")}, {Name("A"), Name("B")}).text(), "A_2");
        QCOMPARE(linksText(chain), "A>A_2:error A_2>B START>A START>C");
        removePart(chain, {.step = Name("A_2")});
        removePart(chain, {.step = start});
        QCOMPARE(linksText(chain), "A>B:error START>A START>C");
        linkSteps(chain, Name("C"), Name("B"));
        QCOMPARE(linksText(chain), "A>AND:error AND>B C>AND START>A START>C");
        linkSteps(chain, Name("A"), Name("C"));
        QCOMPARE(linksText(chain), "A>AND:error A>C AND>B C>AND START>A");
    }

    void aDataFlowBecomesAChain() {
        Workspace workspace;
        PLAY(workspace, chainedSums);
        PLAY(workspace, "apply\n  adso C dataMart data K:CHAR1 N:INT4\n  flow A_TO_C A C delta K N\n"
                        "  flow B_TO_C B C delta K N");
        Catalog catalog = readDeployed(workspace.project());
        ProcessChain chain;
        QCOMPARE(addLoadOf(chain, workspace.id("C"), catalog, {}).text(), "ACTIVATE_C");
        QCOMPARE(linksText(chain), "ACTIVATE_A>A_TO_C ACTIVATE_A>LOAD_B ACTIVATE_B>B_TO_C AND>ACTIVATE_C A_TO_C>AND "
                                   "B_TO_C>AND LOAD_A>ACTIVATE_A LOAD_B>ACTIVATE_B START>LOAD_A");
        QVERIFY(problemsOf(catalog.put({.name = Name("ALL"), .definition = chain}), catalog).empty());
        QVERIFY(addLoadOf(chain, workspace.id("C"), catalog, {}).isEmpty());

        ProcessChain outer;
        addSteps(outer, {{.kind = StepKind::Chain, .object = {Name("SUB")}}}, {});
        addLoadOf(outer, workspace.id("B"), catalog, {});
        QCOMPARE(linksText(outer), "LOAD_B>ACTIVATE_B START>SUB SUB>LOAD_B");
    }
};

TRIBUTARY_TEST(ChainTest);

} // namespace tributary::testing

#include "chain_test.moc"
