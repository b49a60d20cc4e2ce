#include "model/values/parse.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/views/widgets.h"
#include "views/code/code_edit.h"
#include "views/code/formula_editor.h"

#include <QLabel>
#include <QMenu>
#include <QSignalSpy>
#include <QTableView>
#include <QTextBlock>
#include <QToolButton>

namespace tributary {
using namespace testing;

class FormulaEditorTest : public QObject {
    Q_OBJECT

    static constexpr FieldType amount{.data = DataType::Dec, .length = 9, .decimals = 2};

    struct Shown {
        FormulaEditor editor;
        CodeEdit& code = child<CodeEdit>(editor);
        QTableView& table = child<QTableView>(editor, "formulaSamples");

        Shown() {
            editor.setContext({.fields = {{"NET", amount, "Net value"}, {"QUANTITY", amount}, {"<b>", {.length = 5}}},
                               .target = amount});
        }
        /// Keys go to the popup while it is open, as a user's do.
        void type(const QString& text) {
            for (const QChar key : text) {
                QWidget* receiver = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &code;
                key == u'\n' ? QTest::keyClick(receiver, Qt::Key_Return) : QTest::keyClick(receiver, key.toLatin1());
            }
        }
        QString results() const { return columnText(*table.model(), table.model()->columnCount() - 1); }
        QString label(const char* name) const { return child<QLabel>(editor, name).text(); }
    };

    static Batch samples() {
        Batch batch;
        batch.reset(3);
        for (const auto& [net, quantity] : {std::pair("10", "4"), std::pair("5", "0")}) {
            batch.columns[0].append(cellFrom(amount, net));
            batch.columns[1].append(cellFrom(amount, quantity));
            batch.columns[2].append("");
            batch.modes.push_back(RecordMode::After);
        }
        return batch;
    }

private Q_SLOTS:
    void fieldsAndFunctionsAreCompleted() {
        Shown shown;
        QVERIFY(showChecked(shown.editor));
        QSignalSpy edits(&shown.editor, &FormulaEditor::edited);
        shown.type("rou\nNET / qua\n, ");
        QCOMPARE(shown.editor.text(), "ROUND(NET / QUANTITY, )");
        QCOMPARE(edits.last().first().toString(), shown.editor.text());
        VERIFY_CONTAINS(shown.label("formulaHelp"), "ROUND(number, <b>[decimals]</b>)");
        shown.type("syst-datu\n");
        QCOMPARE(shown.editor.text(), "ROUND(NET / QUANTITY, SYST-DATUM)");
        shown.type(" & 'qua");
        QVERIFY(QApplication::activePopupWidget() == nullptr);
    }

    void theMenusInsertAtTheCursor() {
        Shown shown;
        QVERIFY(showChecked(shown.editor));
        const auto opened = [&](const char* name) {
            QMenu* menu = child<QToolButton>(shown.editor, name).menu();
            Q_EMIT menu->aboutToShow();
            return menu->actions();
        };
        opened("insertFunction")[2]->menu()->actions()[0]->trigger();
        opened("insertField")[2]->trigger();
        QCOMPARE(shown.editor.text(), "LEFT(\"<b>\")");
    }

    void anErrorIsUnderlinedUntilItIsFixed() {
        Shown shown;
        QVERIFY(showChecked(shown.editor));
        QSignalSpy edits(&shown.editor, &FormulaEditor::edited);
        QSignalSpy finished(&shown.editor, &FormulaEditor::editingFinished);
        shown.editor.setText("1 +\n  NETT");
        QCOMPARE(shown.code.extraSelections().constFirst().cursor.selectedText(), "NETT");
        VERIFY_CONTAINS(shown.label("formulaError"), "There is no field NETT.");
        QCOMPARE(edits.size(), 0);
        shown.code.setFocus();
        shown.code.moveCursor(QTextCursor::End);
        QTest::keyClick(&shown.code, Qt::Key_Backspace);
        QVERIFY(shown.code.extraSelections().isEmpty());
        QCOMPARE(shown.label("formulaError"), "");
        shown.code.clearFocus();
        QCOMPARE(edits.size(), 1);
        QCOMPARE(finished.size(), 1);
    }

    void aQuoteColoursTheLinesAfterIt() {
        Shown shown;
        QVERIFY(showChecked(shown.editor));
        shown.editor.setText("NET &\n\nNET");
        const auto lastColor = [&] {
            return shown.code.document()->lastBlock().layout()->formats().value(0).format.foreground();
        };
        QCOMPARE(lastColor(), formatOf(CodeStyle::Field).foreground());
        shown.code.moveCursor(QTextCursor::Start);
        shown.type("'");
        QCOMPARE(lastColor(), formatOf(CodeStyle::Text).foreground());
    }

    void theResultFollowsTextAndSamples() {
        Shown shown;
        QVERIFY(showChecked(shown.editor));
        shown.editor.setText("NET / QUANTITY + 1");
        QCOMPARE(shown.results(), "1.00");
        shown.editor.setSamples(samples());
        QCOMPARE(shown.results(), "3.50,The formula divides by zero.");
        const auto typeOver = [&](const QString& text) {
            typeInCell(shown.table, 1, 1, text);
            QTest::keyClick(&child<QLineEdit>(shown.table), Qt::Key_Return);
        };
        typeOver("2");
        QTRY_COMPARE(shown.results(), "3.50,3.50");
        typeOver("two");
        QTRY_COMPARE(shown.results(), "3.50,\"two\" is not a number.");
        shown.editor.setText("NET *");
        QCOMPARE(columnText(*shown.table.model(), 0), "10.00,5.00");
        QCOMPARE(shown.results(), ",");
        shown.editor.setText("NET");
        shown.editor.setContext({.fields = {{"NET", {.data = DataType::Int4}}}, .target = amount});
        QCOMPARE(shown.results(), "0.00");
    }
};

TRIBUTARY_TEST(FormulaEditorTest);

} // namespace tributary

#include "formula_editor_test.moc"
