#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/widgets.h"
#include "views/document/job_strip.h"
#include "views/panels/jobs_panel.h"

#include <QSemaphore>
#include <QTreeWidget>

namespace tributary {
using namespace testing;

class JobsTest : public QObject {
    Q_OBJECT

    static void runUntilStopped(const Job& job) {
        for (;;) {
            job.report("Spinning", 1, 2);
            QThread::msleep(1);
        }
    }

private Q_SLOTS:
    void writesRunInOrderOffTheWindowsThread() {
        Jobs jobs;
        QList<int> order;
        for (int number = 0; number < 5; ++number) {
            const auto work = [number](const Job&) {
                QThread::msleep(static_cast<unsigned long>(5 - number));
                return QThread::currentThread();
            };
            jobs.write({}, this, work, [&, number](const QThread* used) { order << (used == thread() ? -1 : number); });
        }
        QTRY_VERIFY(jobs.isIdle());
        QCOMPARE(order, (QList{0, 1, 2, 3, 4}));
    }

    void cancelledIsAnOutcomeOfItsOwn() {
        Jobs jobs;
        const JobsPanel panel(jobs);
        JobStrip strip(jobs, this);
        bool called = false;
        const Task* task =
            jobs.write("Load", this, runUntilStopped, [&] { called = true; }, [&](const Error&) { called = true; });
        QTRY_COMPARE(task->progress().step, "Spinning");
        QVERIFY(strip.isVisible());
        click(strip, "cancelJob");
        QTRY_VERIFY(jobs.isIdle());
        QVERIFY(!called);
        QVERIFY(!strip.isVisible());
        QCOMPARE(child<QTreeWidget>(panel, "jobs").topLevelItem(0)->text(2), "Cancelled");
    }

    void aStaleResultIsDropped() {
        Jobs jobs;
        LatestTask latest;
        QSemaphore started;
        QSemaphore go;
        QList<int> seen;
        const auto slow = [&](const Job&) {
            started.release();
            go.acquire();
            return 1;
        };
        latest = jobs.read({}, this, slow, [&](int value) { seen << value; });
        started.acquire();
        latest = jobs.read({}, this, [](const Job&) { return 2; }, [&](int value) { seen << value; });
        go.release();
        QTRY_VERIFY(jobs.isIdle());
        QCOMPARE(seen, QList{2});
    }

    void aDeadContextStopsAReadButNotAWrite() {
        Jobs jobs;
        auto context = std::make_unique<QObject>();
        QSemaphore go;
        bool written = false;
        bool called = false;
        const auto write = [&](const Job& job) {
            go.acquire();
            job.checkStop();
            written = true;
        };
        jobs.read({}, context.get(), runUntilStopped, [&] { called = true; });
        jobs.write({}, context.get(), write, [&] { called = true; });
        context.reset();
        go.release();
        QTRY_VERIFY(jobs.isIdle());
        QVERIFY(written);
        QVERIFY(!called);
    }

    void anErrorIsShownAsPlainText() {
        Jobs jobs;
        jobs.write("Load", this, [](const Job&) { throw Error(Error::Code::BadValue, "<b>x</b> &amp; y"); }, [] {});
        QCOMPARE(answerBox("OK"), "Load failed.\n<b>x</b> &amp; y");
    }

    void aConfirmationRepeatsTheWorkOrEndsIt() {
        Jobs jobs;
        int confirmedRuns = 0;
        const auto work = [&](const Job&, bool confirmed) {
            if (!confirmed) {
                throw Error(Error::Code::NeedsConfirmation, "3 values would be lost.");
            }
            ++confirmedRuns;
        };
        for (const auto& [button, runs] : {std::pair("Cancel", 0), std::pair("Go On", 1)}) {
            jobs.write("Deploy", this, work, [] {});
            VERIFY_CONTAINS(answerBox(button), "3 values would be lost.");
            QTRY_VERIFY(jobs.isIdle());
            QCOMPARE(confirmedRuns, runs);
        }
    }
};

TRIBUTARY_TEST(JobsTest);

} // namespace tributary

#include "jobs_test.moc"
