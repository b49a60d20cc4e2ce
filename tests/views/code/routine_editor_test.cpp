#include "model/catalog/sql_names.h"
#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "views/code/routine_editor.h"
#include "views/code/sql_edit.h"

#include <QSignalSpy>

namespace tributary::testing {
namespace {

constexpr auto routineObjects = R"(
    {"type": "adso", "name": "ITEMS", "keys": ["DOC"],
     "fields": [{"name": "DOC", "type": "CHAR", "length": 9}, {"name": "NET", "type": "DEC", "length": 9, "decimals": 2}]},
    {"type": "adso", "name": "PRICES", "keys": ["ORDER"],
     "fields": [{"name": "ORDER", "type": "CHAR", "length": 9}, {"name": "PRICE", "type": "INT4"}]},
    {"type": "infoObject", "name": "0PLANT", "dataType": "CHAR", "length": 4, "texts": true})";

RoutineSignature endRoutineOf(const OpenProject& project) {
    return signatureOf(RoutineKind::End, project.object("ITEMS").fields(), project.object("ITEMS").fields());
}

} // namespace

class RoutineEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void offersATemplateAndUnderlinesTheError() {
        OpenProject project(routineObjects);
        RoutineEditor editor;
        editor.setContext(project->working(), endRoutineOf(project));
        editor.show();
        QSignalSpy edited(&editor, &RoutineEditor::edited);
        QSignalSpy checked(&editor, &RoutineEditor::checked);
        const auto& edit = *editor.findChild<CodeEdit*>();
        const auto& status = *editor.findChild<QLabel*>("routineStatus");
        auto& start = *editor.findChild<QPushButton*>("routineTemplate");

        start.click();
        QVERIFY(checked.wait());
        QCOMPARE(edited.size(), 1);
        QCOMPARE(status.text(), "Sets no field.");
        QVERIFY(!start.isVisible());

        editor.setCode("outTab = SELECT RECORD,\n  PRIZE AS NET FROM :inTab JOIN PRICES");
        QVERIFY(checked.wait());
        QCOMPARE(status.text(), "Line 2: There is no column PRIZE.");
        QCOMPARE(edit.extraSelections().at(0).cursor.selectedText(), "PRIZE");

        editor.setCode(editor.code().replace("PRIZE", "PRICE"));
        QVERIFY(checked.wait());
        QCOMPARE(status.text(), "Sets NET. Reads PRICES.");
        QVERIFY(edit.extraSelections().isEmpty());
        QCOMPARE(edited.size(), 1);
    }

    void highlightsAcrossLines() {
        RoutineEditor editor;
        editor.setCode("a = SELECT /* one\nFROM */ 'two\nFROM' FROM b");
        const auto styleAt = [&](int line, int column) {
            const QTextBlock block = editor.findChild<CodeEdit*>()->document()->findBlockByNumber(line);
            for (const QTextLayout::FormatRange& range : block.layout()->formats()) {
                if (column >= range.start && column < range.start + range.length) {
                    return range.format;
                }
            }
            return QTextCharFormat();
        };
        QTRY_COMPARE(styleAt(1, 0), formatOf(CodeStyle::Comment));
        QCOMPARE(styleAt(2, 0), formatOf(CodeStyle::Text));
        QCOMPARE(styleAt(2, 6), formatOf(CodeStyle::Keyword));
    }

    void completesWhatFitsThePlace() {
        OpenProject project(routineObjects);
        const RoutineSignature signature = endRoutineOf(project);
        // The cursor stands at the bar.
        const auto offered = [&](QString code) {
            const int position = static_cast<int>(code.indexOf('|'));
            QStringList texts;
            for (const Completion& each :
                 sqlCompletions(code.remove('|'), position, {&project->working(), &signature})) {
                texts << (each.insertion.isEmpty() ? each.name : each.insertion);
            }
            return texts.join(' ');
        };
        QCOMPARE(offered("outTab = SELECT p.| FROM :inTab i, PRICES p"), "\"ORDER\" PRICE");
        QCOMPARE(offered("outTab = SELECT i.| FROM :inTab AS i, PRICES p"), "DOC NET RECORD RECORDMODE");
        QCOMPARE(offered("outTab = SELECT * FROM texts.|"), "\"0PLANT\"");
        const QString tables = offered("first = SELECT 1; outTab = SELECT * FROM |");
        VERIFY_CONTAINS(tables, ":inTab :first ");
        VERIFY_CONTAINS(tables, " ITEMS inbound.ITEMS ");
        VERIFY_CONTAINS(offered("outTab = SELECT | FROM :inTab, PRICES"), "RECORDMODE \"ORDER\" PRICE SELECT");
        QCOMPARE(offered("outTab = SELECT 'a |b'"), "");
        QCOMPARE(offered("-- a |b"), "");
        QCOMPARE(offered("outTab = SELECT * FROM :inTab |i"), "");
    }
};
TRIBUTARY_TEST(RoutineEditorTest);

} // namespace tributary::testing

#include "routine_editor_test.moc"
