#include "app/window/recent_projects.h"
#include "tests/app/window_fixture.h"
#include "tests/support/suite.h"
#include "tests/views/sales_model.h"
#include "views/editors/field_grid.h"
#include "views/panels/panel_area.h"

#include <QStatusBar>

namespace tributary {
using namespace testing;

class MainWindowTest : public QObject {
    Q_OBJECT

    std::optional<OpenProject> m_project;
    std::unique_ptr<MainWindow> m_window;

    QString path() { return m_project->document().project().path(); }
    Catalog stored() { return readDefinitions(m_project->document().project()).saved; }
    void startTypingAFieldName(const QString& text) const {
        const auto& grid = child<FieldGrid>(openByName(*m_window, "ORDERS"));
        typeInCell(grid.table(), 1, grid.model().columnOf(Property::Name), text);
    }

private Q_SLOTS:
    void init() {
        m_project.emplace(salesModel);
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        m_window->openProject(path());
        QVERIFY(settle(*m_window));
    }
    void cleanup() {
        m_window.reset();
        m_project.reset();
    }

    void closingSavesACellThatIsStillBeingTyped() {
        startTypingAFieldName("buyer");
        m_window->close();
        VERIFY_CONTAINS(answerBox("Save"), "ADSO ORDERS");
        QTRY_VERIFY(!m_window->isVisible());
        QCOMPARE(stored().named("ORDERS").fields()[1].name.text(), "BUYER");
    }

    void closingCanBeCancelledOrDiscardTheEdits() {
        retype(child<QLineEdit>(openByName(*m_window, "ORDERS"), "name"), "DOCUMENTS");
        m_window->close();
        VERIFY_CONTAINS(answerBox("Cancel"), "ADSO DOCUMENTS");
        QVERIFY(m_window->isVisible() && m_window->isWindowModified());

        trigger(*m_window, "closeProject");
        QVERIFY(!answerBox("Discard").isEmpty());
        QTRY_VERIFY(m_window->document() == nullptr);
        click(*m_window, "recentProject");
        QVERIFY(settle(*m_window));
        QVERIFY(m_window->document()->drafts().empty());
    }

    void closingATabKeepsWhatWasTyped() {
        startTypingAFieldName("buyer");
        trigger(*m_window, "closeTab");
        QCOMPARE(m_window->workbench()->tabs().count(), 0);
        QCOMPARE(m_window->document()->working().named("ORDERS").fields()[1].name.text(), "BUYER");
        trigger(*m_window, "undo");
        QVERIFY(!m_window->isWindowModified());
    }

    void deployTakesACellThatIsStillBeingTyped() {
        startTypingAFieldName("buyer");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_D, Qt::ControlModifier);
        QVERIFY(settle(*m_window));
        QCOMPARE(m_window->document()->deployed().named("ORDERS").fields()[1].name.text(), "BUYER");
    }

    void closingAsksAboutARunningJob() {
        const auto endless = [](const Job& job) {
            for (;; QThread::msleep(1)) {
                job.checkStop();
            }
        };
        m_window->document()->jobs().write("Long load", this, endless, [] {});
        m_window->close();
        VERIFY_CONTAINS(answerBox("Stop and Close"), "Long load");
        QTRY_VERIFY(!m_window->isVisible());
    }

    void aFileThatCannotBeOpenedLeavesTheProjectOpen() {
        const QString other = m_project->scratch().write("notes.trib", "not a project");
        m_window->openProject(other);
        VERIFY_CONTAINS(answerBox("OK"), "notes.trib");
        m_window->createProject(other);
        VERIFY_CONTAINS(answerBox("OK"), "could not be created");
        QCOMPARE(contentOf(other), "not a project");
        QCOMPARE(m_window->document()->project().path(), path());
        QVERIFY(!recentProjects().contains(other));
    }

    void anErrorUnfoldsTheProblemsAndLeadsToItsField() {
        const PanelArea& panels = m_window->workbench()->panels();
        QVERIFY(panels.isFolded());
        startTypingAFieldName("not valid");
        trigger(*m_window, "closeTab");
        QTRY_VERIFY(!panels.isFolded());
        auto& problems = child<QAbstractItemView>(panels, "problems");
        problems.setCurrentIndex(problems.model()->index(0, 0));
        QTest::keyClick(&problems, Qt::Key_Return);
        QCOMPARE(child<FieldGrid>(*m_window).table().currentIndex().data().toString(), "not valid");

        trigger(*m_window, "problems");
        startTypingAFieldName("still not valid");
        trigger(*m_window, "save");
        QVERIFY(settle(*m_window));
        QVERIFY(panels.isFolded());
    }

    void aRuleBeingWrittenLeavesTheProblemsFolded() {
        const PanelArea& panels = m_window->workbench()->panels();
        Document& document = *m_window->document();
        const auto objects = document.working().objects();
        const ObjectId id = (*std::ranges::find(objects, ObjectType::Transformation, &Object::type))->id;
        document.edit(id, "Type",
                      [](Object& object) { object.as<Transformation>()->rules.front().logic = FormulaRule{"1 +"}; });
        QTRY_VERIFY(std::ranges::any_of(document.problems(), &Problem::isError));
        QVERIFY(panels.isFolded());
        trigger(*m_window, "save");
        QTRY_VERIFY(!panels.isFolded());
    }

    void theProblemsFoldAgainOnceTheyAreSolvedAndSaved() {
        const PanelArea& panels = m_window->workbench()->panels();
        startTypingAFieldName("not valid");
        trigger(*m_window, "closeTab");
        QTRY_VERIFY(!panels.isFolded());
        startTypingAFieldName("valid");
        trigger(*m_window, "closeTab");
        QTRY_VERIFY(m_window->document()->problems().empty());
        QVERIFY(!panels.isFolded());
        trigger(*m_window, "save");
        QTRY_VERIFY(panels.isFolded());
    }

    void aDeletedObjectsTabCloses() {
        openByName(*m_window, "TO_ORDERS");
        openByName(*m_window, "SALES");
        openByName(*m_window, "ORDERS");
        trigger(*m_window, "deleteObject");
        VERIFY_CONTAINS(answerBox("Delete"), "Transformation TO_ORDERS");
        QCOMPARE(m_window->workbench()->tabs().count(), 1);
    }

    void everyProviderIsCreatedShownAndDeleted() {
        for (const QString type : {"ClassicDso", "InfoCube", "OpenOdsView", "HanaArtifact", "CompositeProvider",
                                   "MultiProvider", "InfoSet", "HybridProvider", "AggregationLevel"}) {
            openByName(*m_window, "ORDERS");
            trigger(*m_window, "new" + type);
            QDialog* dialog = awaitDialog();
            QVERIFY(dialog != nullptr);
            click(*dialog, "create");
            QVERIFY(settle(*m_window));
            const TabArea& tabs = m_window->workbench()->tabs();
            const ObjectId created = tabs.currentTab()->objectId();
            QCOMPARE(keyword(tabs.currentTab()->object()->type()).toLower(), type.toLower());
            trigger(*m_window, "showData");
            QVERIFY(tabs.currentTab()->objectId() == created && tabs.currentTab()->title().endsWith("Data"));
            trigger(*m_window, "deleteObject");
            QVERIFY(!answerBox("Delete").isEmpty());
            QVERIFY(settle(*m_window));
            QVERIFY(m_window->document()->working().find(created) == nullptr);
        }
    }

    void compactingSaysFirstWhatItFrees() {
        trigger(*m_window, "compact");
        VERIFY_CONTAINS(answerBox("Compact"), "The file takes");
        QVERIFY(settle(*m_window));
        VERIFY_CONTAINS(m_window->statusBar()->currentMessage(), "The file went from");
    }

    void everyObjectOfTheExampleOpens() {
        trigger(*m_window, "openExample");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->windowTitle().startsWith("Example"), 20'000);
        for (const Object* object : m_window->document()->working().objects()) {
            QCOMPARE(openByName(*m_window, object->name.text()).objectId(), object->id);
        }
        QVERIFY(settle(*m_window));
        QVERIFY(!m_window->isWindowModified());
    }
};

TRIBUTARY_TEST(MainWindowTest);

} // namespace tributary

#include "main_window_test.moc"
