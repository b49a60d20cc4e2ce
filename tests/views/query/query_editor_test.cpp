#include "tests/support/suite.h"
#include "tests/views/query/sales_query.h"
#include "views/code/code_edit.h"
#include "views/query/element_tree.h"
#include "views/query/key_figure_editor.h"
#include "views/query/query_editor.h"
#include "views/query/restriction_dialog.h"
#include "views/query/restriction_texts.h"
#include "views/query/workbook_editor.h"

#include <QLabel>
#include <QMimeData>
#include <QTabWidget>

namespace tributary::testing {
namespace {

constexpr auto onlyPieces = R"("keyFigures": [{"name": "PIECES", "keyFigure": "PIECES"}])";

struct Designer : SalesQuery {
    explicit Designer(const QByteArray& members = onlyPieces)
        : SalesQuery(members), editor(project.document(), project.id("Q")) {}

    ElementTree& outline() const { return child<ElementTree>(editor, "outline"); }
    ElementTree& offers() const { return child<ElementTree>(editor, "offers"); }
    bool drop(ElementTree& from, const DesignElement& element, DesignArea area, int row = -1) const {
        if (!from.select(element)) {
            return false;
        }
        const std::unique_ptr<QMimeData> dragged(from.model()->mimeData({from.currentIndex()}));
        QAbstractItemModel& target = *outline().model();
        return target.dropMimeData(dragged.get(), Qt::CopyAction, row, row < 0 ? -1 : 0,
                                   target.index(static_cast<int>(area), 0));
    }
    QString listed(DesignArea area) const {
        return columnText(*outline().model(), 0, outline().model()->index(static_cast<int>(area), 0));
    }

    QueryEditor editor;
};

} // namespace

class QueryEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dropsBuildTheQueryAndUndoTakesThemBack() {
        Designer designer;
        QVERIFY(showChecked(designer.editor));
        QVERIFY(designer.drop(designer.offers(), {.name = Name("LAND")}, DesignArea::Rows));
        QVERIFY(designer.drop(designer.offers(), {.name = Name("ITEM")}, DesignArea::Rows, 0));
        QCOMPARE(designer.listed(DesignArea::Rows), "ITEM,LAND");
        QVERIFY(!designer.drop(designer.offers(), {.name = Name("DOC")}, DesignArea::KeyFigures));
        QVERIFY(!designer.drop(designer.offers(), {.name = Name("AMOUNT")}, DesignArea::Filter));
        QVERIFY(designer.drop(designer.outline(), {DesignArea::Rows, Name("LAND")}, DesignArea::Columns));
        QTRY_COMPARE(resultIn(designer.editor), "Ink=1,,1; Pen=2,4,6; Total=3,4,7");
        QVERIFY(designer.drop(designer.offers(), {.name = Name("AMOUNT")}, DesignArea::Rows));
        QCOMPARE(designer.listed(DesignArea::KeyFigures), "PIECES,AMOUNT");
        QVERIFY(designer.query().keyFiguresInRows);
        designer.project->undoStack().setIndex(0);
        QTRY_COMPARE(resultIn(designer.editor), "=7");
    }

    void theKeyboardDoesTheSame() {
        Designer designer;
        QVERIFY(showChecked(designer.editor));
        for (const char* search : {"lan", "ite"}) {
            retype(child<QLineEdit>(designer.editor, "searchOffers"), search);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        }
        designer.outline().setFocus();
        QTest::keyClick(&designer.outline(), Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(designer.listed(DesignArea::Rows), "ITEM,LAND");
        QTest::keyClick(&designer.outline(), Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(designer.listed(DesignArea::Rows), "LAND,ITEM");
        QTest::keyClick(&designer.outline(), Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(designer.listed(DesignArea::Free), "ITEM");
        QTest::keyClick(&designer.outline(), Qt::Key_Delete);
        QVERIFY(designer.query().free.empty());

        designer.editor.reveal(Name("LAND"));
        QTRY_VERIFY(child<QComboBox>(designer.editor, "hierarchy").isEnabled());
        choose(child<QComboBox>(designer.editor, "hierarchy"), "GEO");
        click(designer.editor, "totals");
        QTRY_COMPARE(resultIn(designer.editor), "World=7; Alps=7");
    }

    void filtersTakeValuesNodesAndVariables() {
        Designer designer;
        QVERIFY(showChecked(designer.editor));
        QVERIFY(designer.drop(designer.offers(), {.name = Name("LAND")}, DesignArea::Filter));
        auto& land = child<RestrictionDialog>(designer.editor);
        auto& values = child<QTreeWidget>(land, "values");
        QTRY_COMPARE(columnText(*values.model(), 0), "AT · Austria,CH");
        clickCell(values, 1, 0);
        click(land, "exclude");
        child<QTabWidget>(land).setCurrentIndex(2);
        QTRY_COMPARE(columnText(*child<QTreeWidget>(land, "nodes").model(), 0), "World");
        clickCell(child<QTreeWidget>(land, "nodes"), 0, 0);
        click(land, "include");
        click(land, "accept");
        QCOMPARE(restrictionsText({}, designer.query().filter), "!CH; World (GEO)");
        QTRY_COMPARE(resultIn(designer.editor), "=3");

        QVERIFY(designer.drop(designer.offers(), {.name = Name("ITEM")}, DesignArea::Filter, 0));
        auto& item = child<RestrictionDialog>(designer.editor);
        child<QTabWidget>(item).setCurrentIndex(3);
        click(item, "accept");
        designer.editor.reveal(Name("VAR_ITEM"));
        for (const auto& [name, text] : {std::pair("defaults", "Pen"), std::pair("elementName", "what")}) {
            retype(child<QLineEdit>(designer.editor, name), text);
            QTest::keyClick(&child<QLineEdit>(designer.editor, name), Qt::Key_Return);
        }
        QCOMPARE(designer.listed(DesignArea::Variables), "WHAT");
        QCOMPARE(designer.query().filter.back().variable.text(), "WHAT");
        QTRY_COMPARE(resultIn(designer.editor), "=2");
    }

    void aFormulaShowsItsErrorAndFollowsRenames() {
        Designer designer;
        QVERIFY(showChecked(designer.editor));
        child<QAction>(designer.editor, "newFormula").trigger();
        auto& code = child<CodeEdit>(designer.editor, "formula");
        QVERIFY(code.hasFocus());
        code.insertCode("2 * PIECEZ");
        QCOMPARE(code.extraSelections().value(0).cursor.selectedText(), "PIECEZ");
        QTRY_VERIFY(designer.outline().currentItem()->toolTip(0).contains("no key figure", Qt::CaseInsensitive));
        code.selectAll();
        code.insertCode("2 * PIECES");
        QVERIFY(code.extraSelections().isEmpty());
        choose(child<QComboBox>(designer.editor, "decimals"), "1");
        QTRY_COMPARE(resultIn(designer.editor), "=7,14.0");

        designer.editor.reveal(Name("PIECES"));
        auto& name = child<QLineEdit>(designer.editor, "elementName");
        retype(name, "AMOUNT");
        QTest::keyClick(&name, Qt::Key_Return);
        QCOMPARE(child<QLabel>(designer.editor, "elementProblem").text(), "The name AMOUNT is taken.");
        retype(name, "SOLD");
        QTest::keyClick(&name, Qt::Key_Return);
        QCOMPARE(designer.query().keyFigures.back().measure.formula, "2 * SOLD");
        choose(child<QComboBox>(designer.editor, "exception"), "Maximum");
        choose(child<QComboBox>(designer.editor, "reference"), "ITEM");
        click(designer.editor, "hidden");
        QTRY_COMPARE(resultIn(designer.editor), "=12.0");
    }

    void valuesSurviveTheirText() {
        for (const char* text : {"A", "!A", "A..B", "!A*", ">=A", "=A*", "!=A..B", "#"}) {
            QCOMPARE(valueTextOf(Condition::parse({}, text)), text);
        }
        const Field day{.name = Name("DAY"), .type = {.data = DataType::Dats}};
        QCOMPARE(restrictionsText({}, typedRestrictions(day, "#; >=2024-02-29")), "#; >=20240229");
        VERIFY_ERROR(typedRestrictions(day, "2023-02-29"), "2023-02-29");
    }

    void aRestrictedKeyFigurePreviewsItsDraft() {
        SalesQuery sales(onlyPieces, R"(, {"type": "restrictedKeyFigure", "name": "PENS", "provider": "SALES",
                                           "keyFigure": "PIECES"})");
        KeyFigureEditor editor(sales.project.document(), sales.project.id("PENS"));
        QVERIFY(showChecked(editor));
        QTRY_COMPARE(resultIn(editor), "=7");
        auto& offers = child<ElementTree>(editor, "offers");
        QVERIFY(!offers.select({.name = Name("PENS")}) && offers.select({.name = Name("ITEM")}));
        QTest::keyClick(&offers, Qt::Key_Return);
        auto& dialog = child<RestrictionDialog>(editor);
        child<QTabWidget>(dialog).setCurrentIndex(1);
        retype(child<QLineEdit>(dialog, "condition"), "P*");
        click(dialog, "accept");
        QTRY_COMPARE(resultIn(editor), "=6");
    }

    void aWorkbookOrdersAndWritesItsQueries() {
        SalesQuery sales(onlyPieces, R"(, {"type": "workbook", "name": "BOOK", "queries": ["Q"]},
            {"type": "query", "name": "ASKS", "provider": "SALES", "variables": [{"name": "WHAT", "mandatory": true}],
             "keyFigures": [{"name": "PIECES", "keyFigure": "PIECES"}],
             "filter": [{"field": "ITEM", "variable": "WHAT"}]})");
        WorkbookEditor editor(sales.project.document(), sales.project.id("BOOK"));
        QVERIFY(showChecked(editor));
        choose(child<QComboBox>(editor, "addQuery"), "ASKS");
        click(editor, "moveUp");
        QCOMPARE(columnText(*child<QTreeWidget>(editor, "queries").model(), 0), "ASKS,Q");
        const QString path = sales.project.scratch().path("book.xlsx");
        editor.write(path);
        QVERIFY(answerBox("Deploy and Go On").contains("BOOK"));
        QTRY_VERIFY(editor.findChild<QLineEdit*>("WHAT") != nullptr);
        retype(child<QLineEdit>(editor, "WHAT"), "Pen");
        click(editor, "accept");
        QVERIFY(settle(sales.project.document()));
        QVERIFY(QFile::exists(path));
    }
};

TRIBUTARY_TEST(QueryEditorTest);

} // namespace tributary::testing

#include "query_editor_test.moc"
