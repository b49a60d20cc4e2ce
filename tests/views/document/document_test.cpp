#include "model/project/managing.h"
#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/sales_model.h"
#include "views/document/recovery_file.h"
#include "views/document/running.h"

#include <QSignalSpy>

namespace tributary {
using namespace testing;

class DocumentTest : public QObject {
    Q_OBJECT

    static void describe(OpenProject& project, const QString& name, const QString& text, const QString& mergeKey = {}) {
        project->edit(
            project.id(name), "Describe", [&](Object& object) { setText(object.descriptions, Language("en"), text); },
            mergeKey);
    }
    static QString english(const Catalog& catalog, const QString& name) {
        return textIn(catalog.named(name).descriptions, Language("en"));
    }
    static void loadOrders(OpenProject& project) {
        project.scratch().write("orders.csv", ordersFile);
        startDtp(project.document(), {.dtp = project.id("LOAD_ORDERS"), .activate = true}, &project.document());
    }

private Q_SLOTS:
    void aRenameAndWhatFollowsItAreOneStep() {
        OpenProject project(salesModel);
        const Catalog before = project->working();
        std::size_t changed = 0;
        connect(&project.document(), &Document::changed, this,
                [&](const Change& change) { changed = change.changed.size(); });
        project->edit(project.id("ORDERS"), "Rename", [](Object& object) {
            object.name = Name("SALES_ORDERS");
            object.as<Adso>()->renameField(2, Name("NET"));
        });
        QCOMPARE(changed, 3U);
        QVERIFY(project.object("TO_ORDERS").as<Transformation>()->ruleFor(Name("NET")) != nullptr);
        QCOMPARE(project->stateOf(project.id("LOAD_ORDERS")), DraftState::Changed);
        const Catalog after = project->working();

        project->undoStack().undo();
        QVERIFY(project->working().changedSince(before).empty());
        QVERIFY(!project->isModified());
        project->undoStack().redo();
        QVERIFY(project->working().changedSince(after).empty());
    }

    void typingMergesAndNoChangeIsNoStep() {
        OpenProject project(salesModel);
        describe(project, "ORDERS", "Orders");
        QCOMPARE(project->undoStack().count(), 0);
        describe(project, "ORDERS", "A", "text");
        describe(project, "ORDERS", "AB", "text");
        describe(project, "SALES", "C", "text");
        QCOMPARE(project->undoStack().count(), 2);
        project->undoStack().setIndex(0);
        QCOMPARE(english(project->working(), "ORDERS"), "Orders");
        project->undoStack().redo();
        QCOMPARE(english(project->working(), "ORDERS"), "AB");
    }

    void aCrashLosesNoEdit() {
        OpenProject project(salesModel);
        describe(project, "ORDERS", "Edited");
        project->add({.name = Name("EMPTY"), .definition = Adso()});
        project->change("More", [&](Catalog& catalog) {
            catalog.remove(project.id("LOAD_ORDERS"));
            catalog.setLanguages({Language("ja")});
        });
        const Catalog edited = project->working();
        project.reopen();
        QVERIFY(CatalogPatch::between(edited, project->working()).isEmpty());
        QVERIFY(QSignalSpy(&project.document(), &Document::noticed).wait());

        project->undoStack().undo();
        project.reopen();
        QVERIFY(!project->isModified());
    }

    void aSecondWindowLeavesTheFirstOnesEditsAlone() {
        OpenProject project(salesModel);
        describe(project, "ORDERS", "Edited");
        QVERIFY(!Document(OpenedProject(project->project())).isModified());
        project.reopen();
        QCOMPARE(english(project->working(), "ORDERS"), "Edited");
    }

    void aDamagedRecoveryFileIsReportedAndKept() {
        const Scratch scratch;
        const ProjectFile file = ProjectFile::create(scratch.path("p.trib"));
        QFile damaged(RecoveryFile(file.path()).path());
        QVERIFY(damaged.open(QIODevice::WriteOnly) && damaged.write("{\"obj") > 0);
        damaged.close();
        Document document{OpenedProject(file)};
        QSignalSpy notices(&document, &Document::noticed);
        QVERIFY(notices.wait());
        VERIFY_CONTAINS(notices[0][0].toString(), "could not be recovered");
        QCOMPARE(contentOf(damaged.fileName() + ".damaged"), "{\"obj");
    }

    void saveKeepsADraftThatDeployRefuses() {
        OpenProject project(salesModel);
        const ObjectId id = project->add({.name = Name("EMPTY"), .definition = Adso()});
        project->save();
        QVERIFY(settle(project.document()));
        project.reopen();
        QVERIFY(!project->isModified());
        QTRY_VERIFY(!project->problemsOf(id).empty());
        project->deploy({id});
        VERIFY_CONTAINS(answerBox("OK"), "EMPTY");
        QCOMPARE(project->stateOf(id), DraftState::New);
    }

    void anUndoDuringASaveStays() {
        OpenProject project(salesModel);
        describe(project, "ORDERS", "Edited");
        project->save();
        project->undoStack().undo();
        QVERIFY(settle(project.document()));
        QCOMPARE(english(project->saved(), "ORDERS"), "Edited");
        QCOMPARE(english(project->working(), "ORDERS"), "Orders");
        QVERIFY(project->isModified());
    }

    void runningOffersToDeployOnlyWhatItNeeds() {
        OpenProject project(salesModel);
        describe(project, "TO_ORDERS", "Edited");
        const ObjectId other = project->add({.name = Name("EMPTY"), .definition = Adso()});
        const QSignalSpy dataChanges(&project.document(), &Document::dataChanged);
        loadOrders(project);
        QVERIFY(answerBox("Deploy and Go On").endsWith("\nTransformation TO_ORDERS"));
        QVERIFY(settle(project.document()));
        QCOMPARE(project->drafts(), std::vector{other});
        QCOMPARE(statusOf(project->project(), project.id("ORDERS")).rows.at(Table::Active), 2);
        QVERIFY(!dataChanges.isEmpty());
        QVERIFY(project->undoStack().canUndo());
    }

    void deployAsksBeforeItLosesData() {
        OpenProject project(salesModel);
        loadOrders(project);
        QVERIFY(settle(project.document()));
        project->edit(project.id("ORDERS"), "Drop", [](Object& object) { object.as<Adso>()->removeField(2); });
        project->edit(project.id("TO_ORDERS"), "Drop",
                      [](Object& object) { object.as<Transformation>()->rules.pop_back(); });
        for (const auto& [button, fields] : {std::pair("Cancel", 3U), std::pair("Deploy and Lose Data", 2U)}) {
            project->deploy(project->drafts());
            VERIFY_CONTAINS(answerBox(button), "AMOUNT");
            QVERIFY(settle(project.document()));
            QCOMPARE(readDeployed(project->project()).named("ORDERS").fields().size(), fields);
        }
    }

    void deployingARenameLeavesADependantsOwnEditsAsADraft() {
        OpenProject project(salesModel);
        const QSignalSpy notices(&project.document(), &Document::noticed);
        describe(project, "TO_ORDERS", "Edited");
        project->edit(project.id("ORDERS"), "Rename", [](Object& object) { object.name = Name("DOCUMENTS"); });
        project->deploy({project.id("DOCUMENTS")});
        QVERIFY(settle(project.document()));
        QCOMPARE(project->drafts(), std::vector{project.id("TO_ORDERS")});
        QCOMPARE(english(project->working(), "TO_ORDERS"), "Edited");
        QVERIFY(notices.isEmpty());
    }

    void aNameThatIsUsedAnewFreesItself() {
        OpenProject project(salesModel);
        const ObjectId old = project.id("LOAD_ORDERS");
        Object twin = project.object("LOAD_ORDERS");
        twin.id = {};
        project->change("Delete", [old](Catalog& catalog) { catalog.remove(old); });
        project->deploy({project->add(twin)});
        QVERIFY(settle(project.document()));
        QVERIFY(project->drafts().empty());
        QVERIFY(project->deployed().find(old) == nullptr);
    }

    void anotherProcessesChangesArriveBesideLocalEdits() {
        OpenProject project(salesModel);
        describe(project, "ORDERS", "Mine");
        project.applyOutside(R"({"type": "infoArea", "name": "SALES", "descriptions": {"en": "Theirs"}})");
        QTRY_COMPARE(english(project->working(), "SALES"), "Theirs");
        QCOMPARE(english(project->working(), "ORDERS"), "Mine");
        QCOMPARE(project->drafts(), std::vector{project.id("ORDERS")});
        QVERIFY(project->undoStack().canUndo());
    }

    void aContestedObjectKeepsTheLocalEdit() {
        OpenProject project(salesModel);
        describe(project, "SALES", "Mine");
        QSignalSpy notices(&project.document(), &Document::noticed);
        project.applyOutside(R"({"type": "infoArea", "name": "SALES", "descriptions": {"en": "Theirs"}})");
        project->refresh();
        QVERIFY(notices.wait());
        VERIFY_CONTAINS(notices[0][0].toString(), "InfoArea SALES");
        QCOMPARE(english(project->working(), "SALES"), "Mine");
        QCOMPARE(english(project->deployed(), "SALES"), "Theirs");
    }

    void aMissingDescriptionFallsBackVisibly() {
        OpenProject project;
        project->setLanguage(Language("de"));
        QCOMPARE(project->textOf({{Language("en"), "Orders"}}), "Orders [en]");
        project->change("Languages", [](Catalog& catalog) { catalog.setLanguages({Language("en")}); });
        QCOMPARE(project->textOf({{Language("en"), "Orders"}}), "Orders");
    }
};

TRIBUTARY_TEST(DocumentTest);

} // namespace tributary

#include "document_test.moc"
