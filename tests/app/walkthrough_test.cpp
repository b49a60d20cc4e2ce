// A modeller's first hour, through the real widgets: from an empty window to active data, lineage and its export.
#include "tests/app/window_fixture.h"
#include "tests/support/suite.h"
#include "views/data/grid_view.h"
#include "views/editors/field_grid.h"
#include "views/flows/mapping_model.h"
#include "views/lineage/graph_view.h"
#include "views/lineage/link_item.h"

#include <QClipboard>
#include <QTreeWidget>

namespace tributary {
using namespace testing;

class WalkthroughTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;

    Tab& tab() const { return *m_window->workbench()->tabs().currentTab(); }
    const Object& object(const QString& name) const { return m_window->document()->working().named(name); }

    /// Also waits for the jobs that painting starts.
    void wait() const {
        for (int round = 0; round < 2; ++round) {
            QVERIFY(settle(*m_window));
            QCoreApplication::processEvents();
        }
    }

    void create(const QString& action, const QString& name, const QString& source, const QString& target = {}) const {
        trigger(*m_window, action);
        const QDialog* dialog = awaitDialog();
        QVERIFY(dialog != nullptr);
        for (const auto& [box, choice] : {std::pair("source", source), std::pair("target", target)}) {
            if (!choice.isEmpty()) {
                choose(child<QComboBox>(*dialog, box), choice);
            }
        }
        retype(child<QLineEdit>(*dialog, "name"), name);
        click(*dialog, "create");
        wait();
        QCOMPARE(tab().title(), name);
    }

    GridView& grid(const QString& table) const {
        auto& page = child<QWidget>(tab(), table);
        child<QTabWidget>(tab(), "dataPages").setCurrentWidget(&page);
        wait();
        return child<GridView>(page);
    }

    const NodeItem* node(const QString& name) const {
        for (const QGraphicsItem* item : child<GraphView>(tab()).items()) {
            if (const auto* found = dynamic_cast<const NodeItem*>(item); found != nullptr && found->name() == name) {
                return found;
            }
        }
        return nullptr;
    }

    void createAProject() {
        click(*m_window, "newProject");
        QVERIFY(pickFile(m_scratch.path("shop")));
        wait();
        QVERIFY(QFile::exists(m_scratch.path("shop.trib")));
    }

    void makeADataSourceFromAFile() {
        click(*m_window, "newDataSource");
        QVERIFY(pickFile(
            m_scratch.write("items.csv", "Doc;Buyer;Amount\n0001;ANNA;10,50\n0002;BEN;20,25\n0003;ANNA;5,00\n")));
        wait();
        QCOMPARE(tab().title(), "DS_ITEMS");
        QVERIFY(object("DS_ITEMS").fields()[0].type.alpha);
        QVERIFY(object("DS_ITEMS").fields()[2].type.isDecimal());
        QTRY_COMPARE(child<QTableView>(tab(), "preview").model()->rowCount(), 3);
    }

    void defineTwoAdsos() {
        create("newInfoArea", "SALES", {});
        create("newAdso", "ITEMS", "DS_ITEMS");
        QCOMPARE(object("ITEMS").infoArea.text(), "SALES");
        QTableView& fields = child<FieldGrid>(tab()).table();
        clickCell(fields, 0, 1);
        QTest::keyClick(&fields, Qt::Key_Left);
        QTest::keyClick(&fields, Qt::Key_Space);
        QCOMPARE(object("ITEMS").as<Adso>()->keys, std::vector{Name("DOC")});
        retype(child<QLineEdit>(tab(), "description-de"), "Positionen");

        create("newAdso", "TOTALS", {});
        QGuiApplication::clipboard()->setText("Name\tKey\tType\tUpdate\tDescription de\n"
                                              "CUSTOMER\tX\tCHAR 20\t\tKunde\n"
                                              "ORIGIN\t\tCHAR 4\t\tHerkunft\n"
                                              "AMOUNT\t\tDEC 17.2\tsum\tBetrag\n");
        click(tab(), "pasteFields");
        QCOMPARE(object("TOTALS").fields().size(), 3U);
    }

    void connectThem() {
        create("newTransformation", "TO_ITEMS", "DS_ITEMS", "ITEMS");
        click(tab(), "dtp");
        QCOMPARE(tab().title(), "LOAD_ITEMS");

        create("newTransformation", "TO_TOTALS", "ITEMS", "TOTALS");
        auto& targets = child<QTableView>(tab(), "targetFields");
        dragRow(child<QTableView>(tab(), "sourceFields"), 1, targets, 0);
        clickCell(targets, 1, 0);
        choose(child<QComboBox>(tab(), "ruleKind"), "Constant");
        retype(child<QLineEdit>(tab(), "ruleValue"), "WEB");
        QCOMPARE(columnText(*targets.model(), MappingModel::RuleText), "BUYER,= 'WEB',AMOUNT,");
        trigger(*m_window, "undo");
        QCOMPARE(columnText(*targets.model(), MappingModel::RuleText), "BUYER,= '',AMOUNT,");
        trigger(*m_window, "redo");
        click(tab(), "dtp");
        QVERIFY(child<QComboBox>(tab(), "mode").currentText().startsWith("Delta"));
    }

    void loadAndActivate() {
        click(openByName(*m_window, "LOAD_ITEMS"), "run");
        VERIFY_CONTAINS(answerBox("Deploy and Go On"), "ADSO ITEMS");
        wait();
        QCOMPARE(columnText(*child<QTreeWidget>(tab(), "runs").model(), 2), "3");
        click(tab(), "manage");
        QCOMPARE(grid("inbound").model()->rowCount(), 3);
        child<QAction>(tab(), "activate").trigger();
        wait();
        QCOMPARE(columnText(*grid("active").model(), 2), "10.50,20.25,5.00");

        click(openByName(*m_window, "LOAD_TOTALS"), "runAndActivate");
        VERIFY_CONTAINS(answerBox("Deploy and Go On"), "ADSO TOTALS");
        wait();
        click(tab(), "showData");
        QCOMPARE(columnText(*grid("active").model(), 2), "15.50,20.25");
        QCOMPARE(columnText(*grid("active").model(), 1), "WEB,WEB");
    }

    void loadAChangeAndItsDelta() {
        // As a spreadsheet saves it, without the leading zeros.
        m_scratch.write("change.csv", "Doc;Buyer;Amount\n1;ANNA;12,00\n");
        retype(child<QLineEdit>(openByName(*m_window, "LOAD_ITEMS"), "file"), "change.csv");
        click(tab(), "runAndActivate");
        wait();
        click(tab(), "showData");
        const QAbstractItemModel& log = *grid("changelog").model();
        QCOMPARE(columnText(log, 6), "10.50,20.25,5.00,-10.50,12.00");
        QVERIFY(log.index(3, 4).data(Qt::BackgroundRole) != log.index(4, 4).data(Qt::BackgroundRole));

        openByName(*m_window, "LOAD_TOTALS");
        trigger(*m_window, "runAndActivate");
        wait();
        click(tab(), "showData");
        GridView& totals = grid("active");
        QCOMPARE(columnText(*totals.model(), 2), "17.00,20.25");
        auto& filter = child<QLineEdit>(totals, "filter AMOUNT");
        retype(filter, ">18");
        QTest::keyClick(&filter, Qt::Key_Return);
        wait();
        QCOMPARE(columnText(*totals.model(), 0), "BEN");
    }

    void traceAField() {
        choose(child<QComboBox>(*m_window, "descriptionLanguage"), "Deutsch");
        click(openByName(*m_window, "TOTALS"), "showLineage");
        wait();
        QVERIFY(node("DS_ITEMS") != nullptr && node("ITEMS") != nullptr && node("TOTALS") != nullptr);
        QVERIFY(node("DS_ITEMS")->x() < node("ITEMS")->x() && node("ITEMS")->x() < node("TOTALS")->x());
        QCOMPARE(node("ITEMS")->description(), "Positionen");

        const auto& view = child<GraphView>(tab());
        const auto rowOf = [&](const QString& name, const QString& field) {
            return view.mapFromScene(node(name)->port(Direction::Upstream, Name(field)) + QPointF(30, 0));
        };
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, rowOf("TOTALS", "CUSTOMER"));
        wait();
        const auto isTraced = [](const QGraphicsItem* item) {
            const auto* link = dynamic_cast<const LinkItem*>(item);
            return link != nullptr && link->style() == LinkItem::Style::Trace;
        };
        QCOMPARE(std::ranges::count_if(view.items(), isTraced), 4);
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, rowOf("ITEMS", "BUYER"));
        QCOMPARE(tab().title(), "ITEMS");
        QCOMPARE(child<FieldGrid>(tab()).table().currentIndex().data().toString(), "BUYER");
    }

    void exportTheLineage() {
        for (const QString format : {"XML", "CSV"}) {
            trigger(*m_window, "exportLineage");
            const QDialog* dialog = awaitDialog();
            QVERIFY(dialog != nullptr);
            choose(child<QComboBox>(*dialog, "format"), format);
            click(*dialog, "accept");
            wait();
            VERIFY_CONTAINS(contentOf(m_scratch.path("lineage/Relations." + format.toLower())), "DS_ITEMS|FILES|RSDS");
            VERIFY_CONTAINS(contentOf(m_scratch.path("lineage/Details." + format.toLower())), "Positionen");
        }
    }

    void loadAnotherFileInOneStep() {
        trigger(*m_window, "loadFile");
        QVERIFY(pickFile(m_scratch.write("buyers.csv", "Buyer,City\nANNA,Graz\nBEN,Linz\n")));
        const QDialog* dialog = awaitDialog();
        QVERIFY(dialog != nullptr);
        QTRY_VERIFY(child<QWidget>(*dialog, "load").isEnabled());
        click(*dialog, "load");
        wait();
        QCOMPARE(columnText(*grid("active").model(), 1), "Graz,Linz");
    }

    void closeWithNothingLeftToSave() {
        m_window->close();
        QTRY_VERIFY(!m_window->isVisible());
    }

private Q_SLOTS:
    void fromAFileToExportedLineage() {
        m_window = std::make_unique<MainWindow>();
        QVERIFY(showChecked(*m_window));
        using Test = WalkthroughTest;
        for (const auto step :
             {&Test::createAProject, &Test::makeADataSourceFromAFile, &Test::defineTwoAdsos, &Test::connectThem,
              &Test::loadAndActivate, &Test::loadAChangeAndItsDelta, &Test::traceAField, &Test::exportTheLineage,
              &Test::loadAnotherFileInOneStep, &Test::closeWithNothingLeftToSave}) {
            (this->*step)();
            if (QTest::currentTestFailed()) {
                return;
            }
        }
    }

    void cleanup() { m_window.reset(); }
};

TRIBUTARY_TEST(WalkthroughTest);

} // namespace tributary

#include "walkthrough_test.moc"
