#include "model/lineage/layout.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QLineF>
#include <QRandomGenerator>

namespace tributary::testing {
namespace {

const LayoutTask diamond{.boxes = {{200, 50}, {40, 40}, {120, 150}, {200, 50}},
                         .arcs = {{0, 1}, {0, 2}, {1, 3}, {2, 3}}};

LayoutTask tangledTask(quint32 seed) {
    constexpr int count = 30;
    QRandomGenerator random(seed);
    LayoutTask task;
    for (int index = 0; index < count; ++index) {
        task.boxes << QSizeF(random.bounded(40, 260), random.bounded(30, 160));
        task.arcs << Arc{.source = random.bounded(quint32{count}), .target = random.bounded(quint32{count})};
    }
    task.arcs << Arc{.source = 0, .target = 1} << Arc{.source = 1, .target = 0};
    return task;
}

/// Boxes keep their sizes and do not overlap; routes run from the source's right side to the target's left side.
bool isSound(const GraphLayout& layout, const LayoutTask& task) {
    bool sound = layout.boxes.size() == task.boxes.size() && layout.routes.size() == task.arcs.size();
    for (qsizetype index = 0; sound && index < task.boxes.size(); ++index) {
        const QRectF box = layout.boxes[index];
        sound = box.size() == task.boxes[index] &&
                std::ranges::count_if(layout.boxes, [&](const QRectF& other) { return other.intersects(box); }) == 1;
    }
    for (qsizetype index = 0; sound && index < task.arcs.size(); ++index) {
        const QRectF from = layout.boxes[task.arcs[index].source];
        const QRectF to = layout.boxes[task.arcs[index].target];
        sound = QLineF(layout.routes[index].first(), {from.right(), from.center().y()}).length() < 3 &&
                QLineF(layout.routes[index].last(), {to.left(), to.center().y()}).length() < 3;
    }
    return sound;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dataFlowsFromLeftToRight() {
        for (const GraphLayout& layout : {layOut(diamond, {}, {}), plainLayout(diamond)}) {
            QCOMPARE(layout.fallbackReason, "");
            QVERIFY(isSound(layout, diamond));
            for (const Arc& arc : diamond.arcs) {
                QVERIFY(layout.boxes[arc.source].right() < layout.boxes[arc.target].left());
            }
        }
    }

    void loopsAndLooseBoxesFindAPlace() {
        for (quint32 seed = 1; seed <= 5; ++seed) {
            const LayoutTask task = tangledTask(seed);
            const GraphLayout layout = layOut(task, {}, {});
            QCOMPARE(layout.fallbackReason, "");
            QVERIFY(isSound(layout, task));
            QVERIFY(isSound(plainLayout(task), task));
        }
    }

    void fallsBack_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("reason");
        QTest::newRow("missing") << QStringList{"./no-such-program"} << "could not be started";
        QTest::newRow("fails") << QStringList{"false"} << "could not lay out";
        QTest::newRow("says nothing") << QStringList{"true"} << "could not lay out";
        QTest::newRow("talks nonsense") << QStringList{"echo", "this is no layout"} << "could not lay out";
        QTest::newRow("hangs") << QStringList{"sleep", "60"} << "too long";
    }
    void fallsBack() {
        QFETCH(const QStringList, command);
        QFETCH(const QString, reason);
        const std::chrono::milliseconds deadline(command.first() == "sleep" ? 50 : 30000);
        const GraphLayout layout =
            layOut(diamond, {.path = command.first(), .arguments = command.mid(1), .deadline = deadline}, {});
        VERIFY_CONTAINS(layout.fallbackReason, reason);
        QCOMPARE(layout.boxes, plainLayout(diamond).boxes);
    }

    void canBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        const LayoutProgram endless{.path = "sleep", .arguments = {"600"}, .deadline = std::chrono::minutes(10)};
        VERIFY_ERROR(layOut(diamond, endless, {.stop = stop.get_token()}), "Cancelled");
    }
};
TRIBUTARY_TEST(LayoutTest);

} // namespace tributary::testing

#include "layout_test.moc"
