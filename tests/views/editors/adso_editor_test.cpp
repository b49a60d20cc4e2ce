#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/sales_model.h"
#include "tests/views/widgets.h"
#include "views/common/messages.h"
#include "views/editors/adso_editor.h"
#include "views/editors/field_grid.h"
#include "views/editors/languages_dialog.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace tributary {
using namespace testing;

class AdsoEditorTest : public QObject {
    Q_OBJECT

    std::optional<OpenProject> m_project;
    std::unique_ptr<AdsoEditor> m_editor;

    const Adso& adso() const { return *m_editor->object()->as<Adso>(); }
    QTableView& table() const { return child<FieldGrid>(*m_editor).table(); }
    int column(Property property) const { return child<FieldGrid>(*m_editor).model().columnOf(property); }
    QString texts(Property property) const { return columnText(*table().model(), column(property)); }
    void showPage(int page) const { child<QTabWidget>(*m_editor, "pages").setCurrentIndex(page); }
    void enter(int row, Property property, const QString& text) const {
        typeInCell(table(), row, column(property), text);
        finishTyping();
    }
    void press(int row, Property property, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        table().setFocus();
        table().setCurrentIndex(table().model()->index(row, column(property)));
        QTest::keyClick(&table(), key, modifiers);
    }

private Q_SLOTS:
    void init() {
        m_project.emplace(salesModel);
        m_editor = std::make_unique<AdsoEditor>(m_project->document(), m_project->id("ORDERS"));
        QVERIFY(showChecked(*m_editor));
    }
    void cleanup() {
        m_editor.reset();
        m_project.reset();
    }

    void theHeaderRenamesAndRefusesATakenName() {
        auto& name = child<QLineEdit>(*m_editor, "name");
        retype(name, "sales");
        finishTyping();
        QCOMPARE(name.text(), "ORDERS");
        retype(name, "documents");
        finishTyping();
        QCOMPARE(m_project->object("LOAD_ORDERS").as<Dtp>()->target.text(), "DOCUMENTS");
        retype(child<QLineEdit>(*m_editor, "description-de"), "Belege");
        choose(child<QComboBox>(*m_editor, "infoArea"), "None");
        QCOMPARE(textIn(m_editor->object()->descriptions, Language("de")), "Belege");
        QVERIFY(m_editor->object()->infoArea.isEmpty());
        QCOMPARE(m_editor->document().undoStack().count(), 3);
        m_editor->document().undoStack().setIndex(0);
        QCOMPARE(name.text(), "ORDERS");
        QCOMPARE(child<QComboBox>(*m_editor, "infoArea").currentText(), "SALES");
    }

    void keysAreTickedAndOrdered() {
        press(1, Property::Key, Qt::Key_Space);
        QCOMPARE(texts(Property::Key), "1,2,");
        enter(1, Property::Key, "1");
        QCOMPARE(adso().keys, (std::vector{Name("CUSTOMER"), Name("DOC")}));
        press(1, Property::Key, Qt::Key_Space);
        QCOMPARE(texts(Property::Key), "1,,");
    }

    void aFieldIsRenamedWithItsKeyAndRuleButNeverToATwin() {
        enter(0, Property::Name, "amount");
        VERIFY_CONTAINS(child<QLabel>(*m_editor, "gridMessage").text(), "already a field AMOUNT");
        enter(0, Property::Name, "order");
        QCOMPARE(adso().keys, std::vector{Name("ORDER")});
        QVERIFY(m_project->object("TO_ORDERS").as<Transformation>()->ruleFor(Name("ORDER")) != nullptr);
    }

    void typesAndUpdatesComeFromLists() {
        press(2, Property::Update, Qt::Key_F2);
        choose(child<QComboBox>(table()), "Sum");
        QCOMPARE(adso().fields[2].update, Update::Sum);
        press(2, Property::Type, Qt::Key_F2);
        choose(child<QComboBox>(table()), "DATS");
        QCOMPARE(adso().fields[2].type.text(), "DATS");
        QVERIFY(!adso().fields[2].update);
    }

    void fieldsAreAddedMovedAndRemovedByKeyboard() {
        press(0, Property::Name, Qt::Key_Insert);
        QTest::keyClicks(QApplication::focusWidget(), "item");
        press(1, Property::Name, Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(texts(Property::Name), "DOC,CUSTOMER,ITEM,AMOUNT");
        QCOMPARE(table().currentIndex().row(), 2);
        press(0, Property::Name, Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(texts(Property::Name), "CUSTOMER,ITEM,AMOUNT");
        QVERIFY(adso().keys.empty());
        m_editor->document().undoStack().setIndex(0);
        QCOMPARE(texts(Property::Name), "DOC,CUSTOMER,AMOUNT");
    }

    void copiedFieldsPasteBackWhole() {
        enter(2, Property::Description, "=Net");
        press(0, Property::Alpha, Qt::Key_Space);
        Adso before = adso();
        table().selectAll();
        click(*m_editor, "copyFields");
        click(*m_editor, "removeFields");
        QVERIFY(adso().fields.empty());
        click(*m_editor, "pasteFields");
        QCOMPARE(adso().fields.size(), before.fields.size());
        for (std::size_t row = 0; row < before.fields.size(); ++row) {
            before.fields[row].id = adso().fields[row].id;
        }
        QVERIFY(adso() == before);
    }

    void aColumnPastesDownwardsOrNotAtAll() {
        QGuiApplication::clipboard()->setText("Customer\nAmount\n");
        press(1, Property::Description, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(texts(Property::Description), ",Customer,Amount");
        QGuiApplication::clipboard()->setText("5\nlong\n");
        press(0, Property::Length, Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(answerBox("OK"), "\"long\" is not a whole number");
        QCOMPARE(texts(Property::Length), "10,10,17");
    }

    void aCheckThatEndsLeavesTypingAlone() {
        enter(1, Property::Length, "0");
        typeInCell(table(), 1, column(Property::Name), "buyer");
        QVERIFY(settle(m_editor->document()));
        finishTyping();
        QCOMPARE(texts(Property::Name), "DOC,BUYER,AMOUNT");
    }

    void aCheckThatEndsLeavesANewFieldsNameSelected() {
        table().selectAll();
        click(*m_editor, "removeFields");
        QVERIFY(settle(m_editor->document()));
        m_editor->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Insert);
        Q_EMIT m_editor->document().problemsChanged();
        QTest::keyClicks(QApplication::focusWidget(), "item");
        finishTyping();
        QCOMPARE(texts(Property::Name), "ITEM");
    }

    void lookingThroughTheKindsLosesNothing() {
        showPage(2);
        click(*m_editor, "addIndex");
        showPage(1);
        click(*m_editor, "snapshot");
        const Adso before = adso();
        click(*m_editor, "stagingInbound");
        QVERIFY(adso().indexes.empty());
        click(*m_editor, "dataMart");
        click(*m_editor, "standard");
        QVERIFY(adso() == before);

        click(*m_editor, "stagingCompress");
        showPage(0);
        enter(1, Property::Name, "buyer");
        showPage(1);
        click(*m_editor, "standard");
        QCOMPARE(texts(Property::Name), "DOC,BUYER,AMOUNT");
    }

    void aProblemMarksItsField() {
        enter(1, Property::Length, "0");
        const QModelIndex name = table().model()->index(1, column(Property::Name));
        QTRY_VERIFY(name.data(Qt::DecorationRole).isValid());
        VERIFY_CONTAINS(child<QLabel>(*m_editor, "state").text(), "1 error");
    }

    void onlyValidOptionsAreOffered() {
        showPage(1);
        click(*m_editor, "snapshot");
        QVERIFY(adso().snapshot);
        QVERIFY(!child<QWidget>(*m_editor, "uniqueRecords").isEnabled());
        click(*m_editor, "dataMart");
        QVERIFY(!adso().snapshot);
        QVERIFY(!child<QWidget>(*m_editor, "changeLog").isVisible());
        QCOMPARE(texts(Property::Key), "1,2,");
        click(*m_editor, "stagingInbound");
        QVERIFY(!child<QTabWidget>(*m_editor, "pages").isTabEnabled(2));
    }

    void indexesAndPartitionsAreEdited() {
        showPage(2);
        click(*m_editor, "addIndex");
        auto& fields = child<QListWidget>(*m_editor, "indexFields");
        fields.setCurrentRow(0);
        QTest::keyClick(&fields, Qt::Key_Space);
        QCOMPARE(adso().indexes, (std::vector<Index>{{Name("CUSTOMER"), Name("DOC")}}));
        choose(child<QComboBox>(*m_editor, "partitionField"), "DOC");
        auto& bounds = child<QPlainTextEdit>(*m_editor, "bounds");
        for (const char* bound : {"3", "6"}) {
            QTest::keyClicks(&bounds, bound);
            QTest::keyClick(&bounds, Qt::Key_Return);
        }
        QCOMPARE(adso().partitions, (Partitions{.field = Name("DOC"), .bounds = {"3", "6"}}));
        m_editor->document().undoStack().undo();
        QCOMPARE(bounds.toPlainText(), "");
        click(*m_editor, "removeIndex");
        QVERIFY(adso().indexes.empty());
    }

    void aNewLanguageGetsItsColumn() {
        auto* dialog = new LanguagesDialog(m_editor->document(), m_editor.get());
        dialog->open();
        retype(*child<QComboBox>(*dialog).lineEdit(), "ja");
        child<QDialogButtonBox>(*dialog).button(QDialogButtonBox::Ok)->click();
        const QAbstractItemModel& model = *table().model();
        QCOMPARE(model.headerData(model.columnCount() - 1, Qt::Horizontal).toString(), "Description (ja)");
        retype(child<QLineEdit>(*m_editor, "description-ja"), "x");
        QCOMPARE(textIn(m_editor->object()->descriptions, Language("ja")), "x");
    }
};

TRIBUTARY_TEST(AdsoEditorTest);

} // namespace tributary

#include "adso_editor_test.moc"
