#include "model/catalog/proposal.h"
#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/flows/trade_model.h"
#include "tests/views/widgets.h"
#include "views/editors/new_object.h"
#include "views/flows/mapping_model.h"
#include "views/flows/transformation_editor.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabWidget>

namespace tributary {
using namespace testing;

class RuleEditingTest : public QObject {
    Q_OBJECT

    static QTableView& sources(const QWidget& editor) { return child<QTableView>(editor, "sourceFields"); }
    static QTableView& targets(const QWidget& editor) { return child<QTableView>(editor, "targetFields"); }
    static const Transformation& definition(const Tab& editor) { return *editor.object()->as<Transformation>(); }
    static RuleLogic logicOf(const Tab& editor, const char* field, const char* group = "") {
        const Rule* rule = definition(editor).ruleFor(Name(field), Name(group));
        return rule != nullptr ? rule->logic : NoUpdateRule();
    }
    static void chooseKind(const QWidget& editor, const char* kind) {
        choose(child<QComboBox>(editor, "ruleKind"), kind);
    }
    static void typeOperand(const QWidget& editor, const char* name, const QString& formula) {
        retype(*child<QComboBox>(editor, name).lineEdit(), formula);
    }
    static void typeCode(const QWidget& editor, const QString& code) {
        auto& edit = child<QPlainTextEdit>(editor);
        edit.selectAll();
        edit.insertPlainText(code);
    }
    static bool hasErrors(OpenProject& project) {
        return std::ranges::any_of(problemsOf(project->working()), &Problem::isError);
    }

private Q_SLOTS:
    void switchingTheKindKeepsWhatWasWritten() {
        OpenProject project(tradeModel);
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        editor.reveal(Name("AMOUNT"));
        chooseKind(editor, "Formula");
        QVERIFY(logicOf(editor, "AMOUNT") == RuleLogic(FormulaRule{"AMOUNT"}));
        typeCode(editor, "AMOUNT * 2");
        chooseKind(editor, "Initial");
        chooseKind(editor, "Formula");
        QVERIFY(logicOf(editor, "AMOUNT") == RuleLogic(FormulaRule{"AMOUNT * 2"}));

        editor.reveal(Name("CURRENCY"));
        chooseKind(editor, "Formula");
        QVERIFY(logicOf(editor, "CURRENCY") == RuleLogic(FormulaRule{"'EUR'"}));
        QVERIFY(logicOf(editor, "AMOUNT") == RuleLogic(FormulaRule{"AMOUNT * 2"}));
    }

    void aFormulaIsTriedOnRecordsOfTheSource() {
        OpenProject project(tradeModel);
        project.scratch().write("items1.csv", QByteArray(itemsHeading) + "1,ANNA,20260105,10.25,USD\n");
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        editor.reveal(Name("CUSTOMER"));
        chooseKind(editor, "Formula");
        typeCode(editor, "CUSTOMER & '-' & DOC");
        const auto showsResult = [&] {
            return std::ranges::any_of(editor.findChildren<QTableView*>(), [](const QTableView* table) {
                return std::ranges::any_of(std::views::iota(0, table->model()->columnCount()), [&](int column) {
                    return table->model()->index(0, column).data() == "ANNA-1";
                });
            });
        };
        QTRY_VERIFY(showsResult());
    }

    void aLookUpIsProposedWithItsKeysAndDate() {
        OpenProject project(tradeModel);
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        editor.reveal(Name("REGION"));
        chooseKind(editor, "Look-up");
        LookupRule expected{.provider = Reference::parse("CUSTOMER|ATTRIBUTES"),
                            .field = Name("REGION"),
                            .keys = {{Name("CUSTOMER"), "CUSTOMER"}},
                            .keyDate = "DAY"};
        QVERIFY(logicOf(editor, "REGION") == RuleLogic(expected));
        QVERIFY(!hasErrors(project));

        typeOperand(editor, "key-CUSTOMER", "TOUPPER(CUSTOMER)");
        choose(child<QComboBox>(editor, "lookupMiss"), "Use a constant");
        retype(child<QLineEdit>(editor, "lookupOtherwise"), "NONE");
        choose(child<QComboBox>(editor, "lookupProvider"), "CUSTOMER|TEXTS");
        expected = {.provider = Reference::parse("CUSTOMER|TEXTS"),
                    .field = Name("TXTMD"),
                    .keys = {{Name("CUSTOMER"), "TOUPPER(CUSTOMER)"}, {Name("LANGU"), "'en'"}},
                    .otherwise = "NONE"};
        QVERIFY(logicOf(editor, "REGION") == RuleLogic(expected));
        QVERIFY(!child<QComboBox>(editor, "keyDate").isVisible());
    }

    void aLineFromADateToAMonthConvertsTheTime() {
        OpenProject project(tradeModel);
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        dragRow(sources(editor), 2, targets(editor), 6);
        QVERIFY(logicOf(editor, "CALMONTH") == RuleLogic(TimeRule{.source = Name("DAY"), .to = TimeUnit::Month}));
        choose(child<QComboBox>(editor, "timeTo"), "Week (");
        QCOMPARE(std::get<TimeRule>(logicOf(editor, "CALMONTH")).to, TimeUnit::Week);
    }

    void aCurrencyConversionCreatesItsTables() {
        OpenProject project(tradeModel);
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        editor.reveal(Name("AMOUNT"));
        chooseKind(editor, "Currency");
        QVERIFY(hasErrors(project));
        click(editor, "createRates");
        const CurrencyRule expected{.source = Name("AMOUNT"),
                                    .to = "'EUR'",
                                    .date = "DAY",
                                    .rates = {.name = Name("TCURR")},
                                    .factors = {.name = Name("TCURF")}};
        QVERIFY(logicOf(editor, "AMOUNT") == RuleLogic(expected));
        QVERIFY(!hasErrors(project));
        project->undoStack().undo();
        QCOMPARE(project->drafts(), std::vector{editor.objectId()});
    }

    void aProblemShowsAtItsRule() {
        OpenProject project(tradeModel);
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        editor.reveal(Name("RECORDMODE"));
        chooseKind(editor, "Constant");
        retype(child<QLineEdit>(editor, "ruleValue"), "Q");
        QVERIFY(settle(project.document()));
        VERIFY_CONTAINS(child<QLabel>(editor, "ruleProblem").text(), "record mode");
        retype(child<QLineEdit>(editor, "ruleValue"), "D");
        QVERIFY(settle(project.document()));
        QVERIFY(!child<QLabel>(editor, "ruleProblem").isVisible());
    }

    void aGroupInheritsAllButKeyFigures() {
        OpenProject project(tradeModel);
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        const auto nameGroup = [&](const char* button, const char* name) {
            click(editor, button);
            retype(child<QLineEdit>(editor, "groupName"), name);
            click(editor, "accept");
            QTest::qWait(1);
        };
        nameGroup("addGroup", "plan");
        QCOMPARE(columnText(*targets(editor).model(), MappingModel::RuleText), "DOC,CUSTOMER,DAY,,= 'EUR',,,");
        QVERIFY(targets(editor).model()->index(0, MappingModel::RuleText).data(Qt::FontRole).value<QFont>().italic());
        QCOMPARE(child<QComboBox>(editor, "ruleKind").currentText(), "As the standard group");
        dragRow(sources(editor), 1, targets(editor), 0);
        QVERIFY(logicOf(editor, "DOC") == RuleLogic(DirectRule{Name("DOC")}));
        nameGroup("renameGroup", "budget");
        QVERIFY(logicOf(editor, "DOC", "BUDGET") == RuleLogic(DirectRule{Name("CUSTOMER")}));
        click(editor, "removeGroup");
        VERIFY_CONTAINS(answerBox("Remove"), "1 rule");
        QVERIFY(project->drafts().empty());
        QCOMPARE(child<QComboBox>(editor, "ruleGroup").count(), 1);
    }

    void aRoutineMarksItsPage() {
        OpenProject project(tradeModel);
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        auto& pages = child<QTabWidget>(editor, "pages");
        pages.setCurrentIndex(3);
        typeCode(editor, "outTab = SELECT * FROM :inTab;");
        QCOMPARE(definition(editor).expertRoutine, "outTab = SELECT * FROM :inTab;");
        QVERIFY(!pages.tabIcon(3).isNull() && pages.tabIcon(1).isNull());
        pages.setCurrentIndex(0);
        VERIFY_CONTAINS(child<QLabel>(editor, "remark").text(), "instead of these rules");
        pages.setCurrentIndex(3);
        click(editor, "removeRoutine");
        QVERIFY(project->drafts().empty() && pages.tabIcon(3).isNull());
    }

    void aSearchKeepsBothEndsOfTheLines() {
        OpenProject project(tradeModel);
        project->edit(project.id("TO_ITEMS"), "Add", [](Object& object) {
            object.as<Transformation>()->setRule(Name("CALMONTH"), FormulaRule{"DATE_MONTH(DAY)"});
        });
        TransformationEditor editor(project.document(), project.id("TO_ITEMS"));
        QVERIFY(showChecked(editor));
        retype(child<QLineEdit>(editor, "findField"), "month");
        QCOMPARE(columnText(*targets(editor).model(), 0), "CALMONTH");
        QCOMPARE(columnText(*sources(editor).model(), 0), "DAY");
        editor.reveal(Name("DOC"));
        QCOMPARE(targets(editor).currentIndex().data().toString(), "DOC");
    }

    void proposalsKeepTheDeltaRule() {
        OpenProject project(tradeModel);
        const QSignalSpy notices(&project.document(), &Document::noticed);
        const Ends ends{.source = &project.object("ITEMS"), .target = &project.object("SALES")};
        createAndOpen(project.document(), proposedObject(ObjectType::Transformation, ends, project->working()));
        TransformationEditor editor(project.document(), project.id("ITEMS_TO_SALES"));
        QVERIFY(showChecked(editor));
        QCOMPARE(columnText(*targets(editor).model(), MappingModel::RuleText), "CUSTOMER,,AMOUNT,");
        QCOMPARE(definition(editor).ruleFor(Name("AMOUNT"))->update, Update::Sum);
        VERIFY_CONTAINS(notices.value(0).value(0).toString(), "DAY");
        click(editor, "dtp");
        QVERIFY(problemsOf(project.object("LOAD_SALES"), project->working()).empty());

        // A line that the user draws stays, with the DTP's warning beside it.
        dragRow(sources(editor), 2, targets(editor), 1);
        QVERIFY(settle(project.document()));
        VERIFY_CONTAINS(child<QLabel>(editor, "ruleProblem").text(), "LOAD_SALES");
    }
};

TRIBUTARY_TEST(RuleEditingTest);

} // namespace tributary

#include "rule_editing_test.moc"
