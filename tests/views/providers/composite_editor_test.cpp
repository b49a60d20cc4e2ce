#include "model/catalog/composite_parts.h"
#include "tests/support/suite.h"
#include "tests/views/providers/shop_project.h"
#include "views/common/object_drag.h"
#include "views/editors/field_columns.h"
#include "views/providers/composite_editor.h"
#include "views/providers/scenario_view.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace tributary {
using namespace testing;

class CompositeEditorTest : public QObject {
    Q_OBJECT

    static const Composite& definition(const Tab& editor) { return *editor.object()->as<Composite>(); }
    static ScenarioView& scenario(const Tab& editor) { return child<ScenarioView>(editor); }
    static QTableView& sources(const Tab& editor) { return child<QTableView>(editor, "sourceFields"); }
    static QTableView& targets(const Tab& editor) { return child<QTableView>(editor, "targetFields"); }

    /// "innerJoin[DOC=DOC](ORDERS RETURNS)".
    static QString outline(const CompositePart& part) {
        QString text = part.kind == PartKind::Provider ? part.provider.text() : keyword(part.kind);
        for (const auto& [left, right] : part.on) {
            text += '[' + left.text() + '=' + right.text() + ']';
        }
        QStringList parts;
        for (const CompositePart& inner : part.parts) {
            parts << outline(inner);
        }
        return part.kind == PartKind::Provider ? text : text + '(' + parts.join(' ') + ')';
    }
    static QString outline(const Tab& editor) { return outline(definition(editor).root); }

    /// Onto the current card; false if the scenario refuses it.
    static bool drop(const Tab& editor, ObjectId object) {
        ScenarioView& view = scenario(editor);
        const std::unique_ptr<QMimeData> data(dragOf(object));
        const QPoint point = view.visualItemRect(view.currentItem()).center();
        QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(view.viewport(), &enter);
        QDropEvent release(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        return enter.isAccepted() && QApplication::sendEvent(view.viewport(), &release);
    }
    static void press(const Tab& editor, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QApplication::setActiveWindow(editor.window());
        scenario(editor).setFocus();
        QTest::keyClick(&scenario(editor), key, modifiers);
    }

private Q_SLOTS:
    void aUnionMatchesByNameAndInfoObject() {
        ShopProject project;
        CompositeEditor editor(project.document(), project.propose(ObjectType::CompositeProvider));
        QVERIFY(showChecked(editor));
        press(editor, Qt::Key_Insert);
        answerWithProvider(editor, "ORDERS");
        QCOMPARE(namesIn(definition(editor).fields), "DOC,CUSTOMER,AMOUNT,CURRENCY");
        QVERIFY(!drop(editor, project.id("STAGE")));
        QVERIFY(!drop(editor, editor.objectId()));
        QVERIFY(drop(editor, project.id("RETURNS")));
        QCOMPARE(outline(editor), "union(ORDERS RETURNS)");
        QCOMPARE(columnText(*targets(editor).model(), 3), "DOC,BUYER,AMOUNT,CURRENCY");
        QCOMPARE(project.errors(), "");
        QCOMPARE(project.shown(editor, "AMOUNT"), "-1.00,1.00,2.00,3.00");

        project->undoStack().undo();
        QCOMPARE(outline(editor), "union(ORDERS)");
        QCOMPARE(project.shown(editor, "0INFOPROV"), "ORDERS,ORDERS,ORDERS");
    }

    void aJoinIsProposedOnKeysAndKeepsCurrenciesApart() {
        ShopProject project;
        CompositeEditor editor(project.document(), project.propose(ObjectType::CompositeProvider, "ORDERS"));
        QVERIFY(showChecked(editor));
        press(editor, Qt::Key_J, Qt::ControlModifier);
        QVERIFY(drop(editor, project.id("RETURNS")));
        QCOMPARE(outline(editor), "union(innerJoin[DOC=DOC](ORDERS RETURNS))");
        QCOMPARE(namesIn(definition(editor).fields),
                 "DOC,CUSTOMER,AMOUNT,CURRENCY,BUYER,RETURNS_AMOUNT,RETURNS_CURRENCY");
        QCOMPARE(definition(editor).fields[5].unitField.text(), "RETURNS_CURRENCY");
        QCOMPARE(project.errors(), "");
        QCOMPARE(project.shown(editor, "DOC"), "1");

        choose(child<QComboBox>(editor, "joinKind"), "Left");
        QCOMPARE(project.shown(editor, "DOC"), "1,2,3");
        dragRow(sources(editor), 1, targets(editor), 1);
        clickCell(targets(editor), 0, 0);
        click(editor, "disconnect");
        click(editor, "swapSides");
        QCOMPARE(outline(editor), "union(leftJoin[BUYER=CUSTOMER](RETURNS ORDERS))");

        scenario(editor).choose({0, 0});
        press(editor, Qt::Key_Delete);
        QCOMPARE(outline(editor), "union(ORDERS)");
    }

    void conditionsFollowASideIntoAUnionAndOutAgain() {
        ShopProject project;
        CompositeEditor editor(project.document(), project.propose(ObjectType::CompositeProvider, "ORDERS"));
        QVERIFY(showChecked(editor));
        click(editor, "wrapInJoin");
        QVERIFY(drop(editor, project.id("RETURNS")));
        scenario(editor).choose({0, 1});
        QVERIFY(drop(editor, project.id("ORDERS")));
        QCOMPARE(outline(editor), "union(innerJoin[DOC=RETURNS_DOC](ORDERS union(RETURNS ORDERS)))");
        QCOMPARE(project.errors(), "");
        QCOMPARE(project.shown(editor, "RETURNS_DOC"), "1,1,2,3");
        click(editor, "removePart");
        click(editor, "removePart");
        QCOMPARE(outline(editor), "union(innerJoin[DOC=DOC](ORDERS RETURNS))");
    }

    void assignsNavigationAttributesConstantsAndFormulas() {
        ShopProject project;
        CompositeEditor editor(project.document(), project.propose(ObjectType::CompositeProvider, "ORDERS"));
        QVERIFY(showChecked(editor));
        QCOMPARE(columnText(*sources(editor).model(), 0), "DOC,CUSTOMER,AMOUNT,CURRENCY,CUSTOMER__REGION");
        clickCell(sources(editor), 4, 0);
        click(editor, "createOutputFields");
        QCOMPARE(definition(editor).fields.back().infoObject.text(), "REGION");

        editor.reveal(Name("DOC"));
        choose(child<QComboBox>(editor, "ruleKind"), "Formula");
        auto& code = child<QPlainTextEdit>(editor);
        QCOMPARE(code.toPlainText(), "DOC");
        code.moveCursor(QTextCursor::End);
        code.insertPlainText(" & CURRENCY");
        choose(child<QComboBox>(editor, "ruleKind"), "Constant");
        const int steps = project->undoStack().count();
        retype(child<QLineEdit>(editor, "ruleValue"), "ALL");
        QCOMPARE(project->undoStack().count(), steps + 1);
        QCOMPARE(project.shown(editor, "DOC"), "ALL,ALL,ALL");
        choose(child<QComboBox>(editor, "ruleKind"), "Formula");
        QCOMPARE(project.shown(editor, "DOC"), "1EUR,2EUR,3EUR");
    }

    void aProblemIsShownAtItsPart() {
        ShopProject project;
        CompositeEditor editor(project.document(), project.propose(ObjectType::MultiProvider, "ORDERS"));
        QVERIFY(showChecked(editor));
        QVERIFY(editor.findChild<QAction*>("wrapInJoin") == nullptr);
        QVERIFY(drop(editor, project.id("RETURNS")));
        dragRow(sources(editor), 0, targets(editor), 2);
        QTRY_VERIFY(scenario(editor).currentItem()->toolTip(0).contains("does not match"));
        QVERIFY(child<QLabel>(editor, "ruleProblem").text().contains("RETURNS.DOC"));
        const auto problems = problemsByPart(*editor.object(), project->working());
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems.contains({1}));

        scenario(editor).choose({0});
        editor.reveal(Name("AMOUNT"));
        QVERIFY(scenario(editor).current() == PartPath{1});
    }

    void aProviderIsReplacedAndItsRowsFiltered() {
        ShopProject project;
        CompositeEditor editor(project.document(), project.propose(ObjectType::CompositeProvider, "RETURNS"));
        QVERIFY(showChecked(editor));
        child<QAction>(editor, "replaceProvider").trigger();
        answerWithProvider(editor, "ORDERS");
        VERIFY_CONTAINS(project.errors(), "ORDERS has no field \"BUYER\"");
        dragRow(sources(editor), 1, targets(editor), 1);
        QCOMPARE(project.shown(editor, "DOC"), "1,2,3");
        for (const auto& [typed, docs] : {std::pair(">=2", "1,3"), std::pair("lots", ""), std::pair("", "1,2,3")}) {
            auto& filter = child<QLineEdit>(editor, "filter AMOUNT");
            filter.setText(typed);
            QTest::keyClick(&filter, Qt::Key_Return);
            QCOMPARE(project.shown(editor, "DOC"), docs);
        }
    }

    void anInfoSetGrowsByJoins() {
        ShopProject project;
        CompositeEditor editor(project.document(), project.propose(ObjectType::InfoSet, "ORDERS"));
        QVERIFY(showChecked(editor));
        QVERIFY(editor.findChild<QAction*>("wrapInUnion") == nullptr);
        QVERIFY(drop(editor, project.id("RETURNS")));
        QVERIFY(drop(editor, project.id("CUSTOMER")));
        QVERIFY(outline(editor).startsWith("innerJoin[CUSTOMER=CUSTOMER](innerJoin[DOC=DOC](ORDERS RETURNS) CUSTOMER"));
        QCOMPARE(project.errors(), "");
    }

    void assignmentsFollowTheOutputFields() {
        ShopProject project;
        Object composite = project->working().get(project.propose(ObjectType::CompositeProvider, "ORDERS"));
        setCellText(composite, 0, {.property = Property::Name}, "DOCUMENT");
        setCellText(composite, 2, {.property = Property::Aggregation}, "max");
        QVERIFY(composite.fields()[2].aggregation == Aggregation::Max);
        removeField(composite, 1);
        QVERIFY(assignedBy(composite.as<Composite>()->root) ==
                (std::set{Name("DOCUMENT"), Name("AMOUNT"), Name("CURRENCY")}));
    }
};

TRIBUTARY_TEST(CompositeEditorTest);

} // namespace tributary

#include "composite_editor_test.moc"
