#include "model/project/managing.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"
#include "tests/views/fixture.h"
#include "views/editors/field_grid.h"
#include "views/sources/data_source_editor.h"
#include "views/sources/file_bar.h"
#include "views/sources/load_file_dialog.h"
#include "views/sources/open_hub_editor.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QRadioButton>
#include <QSignalSpy>

namespace tributary {
namespace {

const char* const itemsFile = "Order;Item;Net value;Currency\n0001;10;1,5;EUR\n0001;20;2;EUR\n0002;10;3,25;CHF\n";

QString labelIn(const QWidget& widget, const char* name) {
    return widget.findChild<QLabel*>(name)->text();
}

void chooseWord(const QWidget& widget, const char* name, const QString& word) {
    auto* box = widget.findChild<QComboBox*>(name);
    box->setCurrentIndex(box->findData(word));
    Q_EMIT box->activated(box->currentIndex());
}

void setFieldCell(const QWidget& widget, int row, Property property, const QString& text) {
    FieldModel& model = widget.findChild<FieldGrid*>()->model();
    model.setData(model.index(row, model.columnOf(property)), text, Qt::EditRole);
}

class SourcesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::OpenProject> m_project;
    std::unique_ptr<QWidget> m_window;

    Document& document() { return m_project->document(); }
    const Adso& adso(const QString& name) { return std::get<Adso>(m_project->object(name).definition); }
    std::int64_t rowsIn(const QString& name, Table table) {
        return statusOf(document().project(), m_project->id(name)).rows[table];
    }

    LoadFileDialog& dialogFor(const QByteArray& content) {
        m_project->scratch().write("items.csv", content);
        auto* dialog = new LoadFileDialog(document(), "items.csv", Name("SALES"), m_window.get());
        dialog->open();
        return *dialog;
    }
    static QPushButton& loadButton(const QDialog& dialog) { return *dialog.findChild<QPushButton*>("load"); }

private Q_SLOTS:
    void init() {
        m_project = std::make_unique<testing::OpenProject>(R"({"type": "infoArea", "name": "SALES"})");
        m_window = std::make_unique<QWidget>();
    }

    void cleanup() {
        m_window.reset();
        m_project.reset();
    }

    void previewFollowsFieldsSettingsAndUndo() {
        m_project->scratch().write("items.csv", itemsFile);
        addDataSourceFromFile(document(), "items.csv", Name("SALES"));
        QVERIFY(testing::settle(document()));
        DataSourceEditor editor(document(), m_project->id("DS_ITEMS"));
        QAbstractItemModel* preview = editor.findChild<QTableView*>("preview")->model();
        const QAbstractItemModelTester tester(preview);
        editor.show();
        QVERIFY(testing::settle(document()));
        QCOMPARE(preview->index(2, 2).data().toString(), "3,25");
        QCOMPARE(editor.findChild<QComboBox*>("separator")->currentText(), "Automatic: Semicolon");

        setFieldCell(editor, 2, Property::Type, "INT4");
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(editor, "previewStatus"), "Line 2: \"1,5\" is not a whole number");
        QVERIFY(preview->index(0, 2).data(Qt::BackgroundRole).isValid());
        QVERIFY(!preview->index(1, 2).data(Qt::BackgroundRole).isValid());

        editor.findChild<QAction*>("proposeFields")->trigger();
        QVERIFY(testing::settle(document()));
        QCOMPARE(m_project->object("DS_ITEMS").fields()[2].type.text(), "CURR 17.2");

        setFieldCell(editor, 1, Property::Name, "POSNR");
        QCOMPARE(m_project->object("DS_ITEMS").fields()[1].column, "Item");

        chooseWord(editor, "decimal", ".");
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(editor, "previewStatus"), "does not fit the decimal mark");
        document().undoStack().undo();
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(editor, "previewStatus"), "Preview of the whole file");

        m_project->scratch().write("items.csv", "Order;Item\n1;1\n");
        QTRY_COMPARE(labelIn(editor, "previewStatus"), "The file has no column for NET_VALUE, CURRENCY.");
    }

    void loadsAFileIntoANewAdsoAsOneUndoStep() {
        const QSignalSpy opened(&document(), &Document::openRequested);
        const LoadFileDialog& dialog = dialogFor(itemsFile);
        QVERIFY(!loadButton(dialog).isEnabled());
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "the key ORDER, ITEM is unique");
        setFieldCell(dialog, 3, Property::Name, "MONEY");
        dialog.findChild<QRadioButton*>("whole")->click();
        QVERIFY(testing::settle(document()));
        loadButton(dialog).click();
        QVERIFY(testing::settle(document()));

        QCOMPARE(rowsIn("ITEMS", Table::Active), 3);
        QVERIFY(adso("ITEMS").snapshot);
        QCOMPARE(adso("ITEMS").fields[2].unitField.text(), "MONEY");
        QCOMPARE(m_project->object("DS_ITEMS").fields()[3].column, "CURRENCY");
        QCOMPARE(m_project->object("LOAD_ITEMS").infoArea.text(), "SALES");
        QVERIFY(document().drafts().empty());
        QCOMPARE(opened.size(), 1);
        QVERIFY(opened[0][0].value<View>() == View::Data);
        document().undoStack().undo();
        QCOMPARE(document().working().size(), 1U);
    }

    void asksBeforeAKeyMergesRows() {
        const LoadFileDialog& dialog = dialogFor(itemsFile);
        QVERIFY(testing::settle(document()));
        setFieldCell(dialog, 1, Property::Key, "");
        QVERIFY(testing::settle(document()));
        loadButton(dialog).click();
        VERIFY_CONTAINS(testing::answerBox("Load"), "would be merged");
        QTRY_COMPARE(document().working().size(), 5U);
        QVERIFY(testing::settle(document()));
        QCOMPARE(rowsIn("ITEMS", Table::Active), 2);
    }

    void keepsEveryRowWhereThereIsNoKey() {
        const LoadFileDialog& dialog = dialogFor("Shop,Pieces\nA,1\nA,1\n");
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "There is no key");
        loadButton(dialog).click();
        QVERIFY(testing::settle(document()));
        QCOMPARE(rowsIn("ITEMS", Table::Inbound), 2);
    }

    void asksWhetherThereIsAHeader() {
        const LoadFileDialog& dialog = dialogFor("A,1\nB,2\n");
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "Set whether the file has a header row");
        chooseWord(dialog, "header", "false");
        QVERIFY(testing::settle(document()));
        setFieldCell(dialog, 0, Property::Name, "SHOP");
        QVERIFY(testing::settle(document()));
        loadButton(dialog).click();
        QVERIFY(testing::settle(document()));
        QCOMPARE(rowsIn("ITEMS", Table::Active), 2);
    }

    void takesADroppedWorkbookAndOffersItsSheets() {
        using testing::sheetRow;
        const testing::TestWorkbook workbook{.sheets = {{"Jan", sheetRow("ID") + sheetRow("1")},
                                                        {"Feb", sheetRow("ID") + sheetRow("2") + sheetRow("3")}}};
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(testing::writeArchive(m_project->scratch().path("year.xlsx"), workbook.parts()))});
        const LoadFileDialog& dialog = dialogFor(itemsFile);
        auto* bar = dialog.findChild<FileBar*>();
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(bar, &enter);
        QCoreApplication::sendEvent(bar, &drop);
        QTRY_COMPARE(bar->file(), "year.xlsx");
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "Several sheets could be meant");
        QVERIFY(dialog.findChild<QComboBox*>("sheet")->isVisibleTo(&dialog));
        chooseWord(dialog, "sheet", "Feb");
        QVERIFY(testing::settle(document()));
        loadButton(dialog).click();
        QVERIFY(testing::settle(document()));
        QCOMPARE(rowsIn("YEAR", Table::Active), 2);
    }

    void showsTheFilesOfAPatternAndPreviewsTheFirst() {
        m_project->scratch().write("day10.csv", "ID\n10\n");
        m_project->scratch().write("day2.csv", "ID\n2\n");
        addDataSourceFromFile(document(), "day*.csv", {});
        QVERIFY(testing::settle(document()));
        DataSourceEditor editor(document(), m_project->id("DS_DAY"));
        editor.show();
        QVERIFY(testing::settle(document()));
        QCOMPARE(labelIn(editor, "previewStatus"), "Preview of the first file, day2.csv");
        VERIFY_CONTAINS(labelIn(editor, "matches"), ": day2.csv, day10.csv");
        m_project->scratch().write("day3.csv", "ID\n3\n");
        QTRY_VERIFY(labelIn(editor, "matches").endsWith("day2.csv, day3.csv, day10.csv"));
        editor.close();
    }

    void anOpenHubTakesTheFieldsOfASourceAndADestination() {
        m_project->scratch().write("items.csv", itemsFile);
        addDataSourceFromFile(document(), "items.csv", {});
        QVERIFY(testing::settle(document()));
        const OpenHub start{.fields = {{.name = Name("ITEM"), .type = FieldType::usual(DataType::Char)}}};
        OpenHubEditor editor(document(), document().add({.name = Name("OUT"), .definition = start}));
        const auto hub = [&] { return std::get<OpenHub>(m_project->object("OUT").definition); };

        editor.findChild<QAction*>("takeFields")->trigger();
        dynamic_cast<ObjectBox&>(*editor.findChild<QComboBox*>("provider")).setReference({.name = Name("DS_ITEMS")});
        editor.findChild<QPushButton*>("accept")->click();
        QCOMPARE(hub().fields.size(), 4U);
        QCOMPARE(hub().fields[0].type, start.fields[0].type);
        QCOMPARE(hub().fields[2].unitField.text(), "CURRENCY");

        auto* file = editor.findChild<QLineEdit*>("file");
        QTest::keyClicks(file, "out/items.csv");
        QTest::keyClick(file, Qt::Key_Return);
        chooseWord(editor, "separator", ";");
        QVERIFY(hub().file == "out/items.csv" && hub().separator == ';');
        document().undoStack().undo();
        QCOMPARE(editor.findChild<QComboBox*>("separator")->currentText(), "Comma");
    }

    void waitsForWhatTheFileLeavesOpen() {
        const LoadFileDialog& dialog = dialogFor("ID,Day,Name\n1,01/02/2026,Zo\xEB\n");
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "not valid UTF-8");
        chooseWord(dialog, "encoding", "windows-1252");
        QVERIFY(testing::settle(document()));
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "Set the date order");
        QVERIFY(!loadButton(dialog).isEnabled());
        chooseWord(dialog, "dateOrder", "dmy");
        QVERIFY(testing::settle(document()));
        QVERIFY(loadButton(dialog).isEnabled());

        auto* name = dialog.findChild<QLineEdit*>("name");
        name->selectAll();
        QTest::keyClicks(name, "sales");
        VERIFY_CONTAINS(labelIn(dialog, "verdict"), "The name is taken");
        QVERIFY(!loadButton(dialog).isEnabled());
    }
};

TRIBUTARY_TEST(SourcesTest);

} // namespace
} // namespace tributary

#include "sources_test.moc"
