#include "model/project/chains.h"
#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/sales_model.h"
#include "tests/views/widgets.h"
#include "views/chains/chain_editor.h"
#include "views/chains/chain_layout.h"
#include "views/chains/chain_view.h"
#include "views/navigator/navigator_model.h"

#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTreeWidget>

namespace tributary {
using namespace testing;

class ChainEditorTest : public QObject {
    Q_OBJECT

    static QByteArray modelWith(const QByteArray& steps) {
        return QByteArray(salesModel) + R"(, {"type": "processChain", "name": "NIGHT", "steps": [)" + steps + "]}";
    }
    static QByteArray loadingModel() {
        return modelWith(R"({"kind": "dtp", "object": "LOAD_ORDERS"}, {"kind": "activate", "object": "ORDERS"})");
    }
    static QString links(const OpenProject& project) {
        QStringList texts;
        for (const ChainLink& link : project.object("NIGHT").as<ProcessChain>()->links) {
            texts << link.from.text() + ' ' + keyword(link.on) + ' ' + link.to.text();
        }
        texts.sort();
        return texts.join(", ");
    }
    static ChainPart step(const char* name) { return {.step = Name(name)}; }
    static StepLook lookOf(const ChainView& view, const char* name) {
        const auto* item = dynamic_cast<const StepItem*>(view.itemOf(step(name)));
        return item != nullptr ? item->look() : StepLook();
    }
    static bool pick(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
            if (action->text().remove('&').startsWith(text)) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                return true;
            }
        }
        return false;
    }
    static bool refocus(QWidget& editor, ChainView& view) {
        editor.activateWindow();
        view.setFocus();
        return QTest::qWaitFor([&] { return view.hasFocus(); });
    }

private Q_SLOTS:
    void aChainIsBuiltFromTheKeyboard() {
        OpenProject project(modelWith({}));
        ChainEditor editor(project.document(), project.id("NIGHT"));
        QVERIFY(showChecked(editor));
        auto& view = child<ChainView>(editor, "steps");
        QVERIFY(refocus(editor, view));
        QTest::keyClick(&view, Qt::Key_Insert);
        QVERIFY(pick("Run a DTP"));
        choose(child<QComboBox>(child<QDialog>(editor), "stepObject"), "LOAD_ORDERS");
        click(child<QDialog>(editor), "accept");
        const QString built = "LOAD_ORDERS success ACTIVATE_ORDERS, START success LOAD_ORDERS";
        QCOMPARE(links(project), built);

        QVERIFY(refocus(editor, view));
        QTest::keyClick(&view, Qt::Key_Up);
        QTest::keyClick(&view, Qt::Key_Space);
        QTest::keyClick(&view, Qt::Key_A);
        QCOMPARE(links(project), "LOAD_ORDERS always ACTIVATE_ORDERS, START success LOAD_ORDERS");
        QTest::keyClick(&view, Qt::Key_Delete);
        QTRY_VERIFY(lookOf(view, "ACTIVATE_ORDERS").badge == Icon::Error);
        VERIFY_CONTAINS(lookOf(view, "ACTIVATE_ORDERS").toolTip, "would never run");
        QTest::keyClick(&view, Qt::Key_L);
        QVERIFY(pick("ACTIVATE_ORDERS"));
        QCOMPARE(links(project), built);

        QVERIFY(refocus(editor, view));
        QTest::keyClick(&view, Qt::Key_Down);
        QTest::keyClick(&view, Qt::Key_F2);
        retype(child<QLineEdit>(editor, "stepName"), "load orders");
        QTest::keyClick(&child<QLineEdit>(editor, "stepName"), Qt::Key_Return);
        QCOMPARE(links(project), "LOAD_ORDERS success LOAD_ORDERS_2, START success LOAD_ORDERS");
        QCOMPARE(project->undoStack().count(), 5);
        project->undoStack().setIndex(0);
        QVERIFY(view.itemOf(step("LOAD_ORDERS")) == nullptr);
    }

    void objectsAreDroppedAndLinksAreDragged() {
        OpenProject project(modelWith({}));
        ChainEditor editor(project.document(), project.id("NIGHT"));
        QVERIFY(showChecked(editor));
        auto& view = child<ChainView>(editor, "steps");
        const NavigatorModel navigator(project.document(), nullptr);
        const auto dropOnStart = [&](const QString& name) {
            const std::unique_ptr<QMimeData> data(navigator.mimeData({navigator.indexOf(project.id(name))}));
            const QPoint point = view.pointOf(step("START"));
            QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QApplication::sendEvent(view.viewport(), &enter);
            return enter.isAccepted() && QApplication::sendEvent(view.viewport(), &drop);
        };
        QVERIFY(!dropOnStart("DS_ORDERS") && !dropOnStart("NIGHT"));
        QVERIFY(dropOnStart("ORDERS"));
        QVERIFY(QTest::qWaitFor([] { return pick("Everything that loads ORDERS"); }));
        QVERIFY(dropOnStart("ORDERS"));
        QVERIFY(QTest::qWaitFor([] { return pick("Clean change log"); }));

        const auto drag = [&](const char* from, const char* to) {
            QTest::mousePress(view.viewport(), Qt::LeftButton, {}, view.pointOf(step(from)));
            QTest::mouseMove(view.viewport(), view.pointOf(step(to)));
            QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, view.pointOf(step(to)));
        };
        drag("ACTIVATE_ORDERS", "LOAD_ORDERS"); // A circle.
        drag("ACTIVATE_ORDERS", "CLEAN_ORDERS");
        choose(child<QComboBox>(editor, "condition"), "On error");
        QCOMPARE(links(project), "ACTIVATE_ORDERS error CLEAN_ORDERS, LOAD_ORDERS success ACTIVATE_ORDERS, "
                                 "START success LOAD_ORDERS");
    }

    void aFailedRunIsShownAndRestarted() {
        OpenProject project(loadingModel());
        ChainEditor editor(project.document(), project.id("NIGHT"));
        QVERIFY(showChecked(editor));
        const auto& view = child<ChainView>(editor, "runSteps");
        project->edit(project.id("NIGHT"), "Describe", [](Object& chain) { chain.descriptions[Language("en")] = "x"; });
        QVERIFY(!child<QAbstractButton>(editor, "restartChain").isEnabled());
        click(editor, "runChain");
        VERIFY_CONTAINS(answerBox("Deploy and Go On"), "NIGHT");
        QTRY_VERIFY(lookOf(view, "LOAD_ORDERS").badge == Icon::Error);
        QCOMPARE(lookOf(view, "ACTIVATE_ORDERS").caption, "Skipped");
        VERIFY_CONTAINS(child<QPlainTextEdit>(editor, "messages").toPlainText(), "orders.csv");

        project.scratch().write("orders.csv", ordersFile);
        QVERIFY(settle(project.document()));
        click(editor, "restartChain");
        QTRY_VERIFY(lookOf(view, "ACTIVATE_ORDERS").badge == Icon::Done);
        QCOMPARE(columnText(*child<QTreeWidget>(editor, "runs").model(), 1), "Succeeded");
        const QSignalSpy opened(&project.document(), &Document::openRequested);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.pointOf(step("LOAD_ORDERS")));
        VERIFY_CONTAINS(child<QPlainTextEdit>(editor, "messages").toPlainText(), "Before the restart");
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, view.pointOf(step("LOAD_ORDERS")));
        QVERIFY(opened.size() == 1 && opened[0][1].value<ObjectId>() == project.id("LOAD_ORDERS"));
    }

    void anotherProgramsRunAppearsAndAQuestionIsAskedAfterwards() {
        OpenProject project(loadingModel().replace(R"("source": "AMOUNT")", R"("source": "AMOUNT", "update": "sum")"));
        project.scratch().write("orders.csv", ordersFile);
        ChainEditor editor(project.document(), project.id("NIGHT"));
        QVERIFY(showChecked(editor) && settle(project.document()));
        const QAbstractItemModel& runs = *child<QTreeWidget>(editor, "runs").model();
        runChain(project->project(), project.id("NIGHT"), {}, {});
        QTRY_COMPARE(columnText(runs, 1), "Succeeded");
        editor.run();
        VERIFY_CONTAINS(answerBox("Confirm and Restart"), "a second time");
        QTRY_COMPARE(columnText(runs, 1), "Succeeded,Succeeded");
    }

    void linksPassBesideTheSteps() {
        ProcessChain chain;
        const ChainStep collector{.kind = StepKind::Or};
        const Name last = addSteps(chain, {collector, collector, collector}, {});
        linkSteps(chain, Name("START"), last);
        linkSteps(chain, Name("OR"), last);
        const ChainLayout layout(ChainGraph(chain), std::vector<double>(chain.steps.size(), 200));
        QCOMPARE(layout.links.size(), 5U);
        for (const ChainLayout::Link& link : layout.links) {
            QVERIFY(link.points.first().y() < link.points.last().y());
            for (int percent = 1; percent < 100; ++percent) {
                const QPointF point = curveThrough(link.points).pointAtPercent(percent / 100.0);
                QVERIFY(std::ranges::none_of(layout.boxes, [&](const QRectF& box) { return box.contains(point); }));
            }
        }
    }
};

TRIBUTARY_TEST(ChainEditorTest);

} // namespace tributary

#include "chain_editor_test.moc"
