#include "tests/support/suite.h"
#include "tests/views/query/sales_query.h"
#include "views/query/pivot_chart.h"
#include "views/query/pivot_header.h"
#include "views/query/result_tab.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QElapsedTimer>
#include <QLabel>
#include <QScrollBar>

namespace tributary::testing {
namespace {

constexpr auto piecesByLand = R"("rows": [{"field": "LAND"}], "free": [{"field": "ITEM"}],
    "keyFigures": [{"name": "PIECES", "keyFigure": "PIECES"}])";

struct ShownResult : SalesQuery {
    explicit ShownResult(const QByteArray& members) : SalesQuery(members), tab(project.document(), project.id("Q")) {}

    PivotTable& table() const { return child<PivotTable>(tab); }
    PivotHeader& rows() const { return *qobject_cast<PivotHeader*>(table().verticalHeader()); }
    /// Opens the menu of a row's label, and triggers the first entry that starts with the text.
    [[nodiscard]] bool pick(int row, int level, const QString& text) const {
        Q_EMIT rows().customContextMenuRequested(rows().rectOf({Qt::Vertical, row, level}).center());
        auto& menu = child<QMenu>(tab, "resultMenu");
        const QList<QAction*> entries = menu.findChildren<QAction*>();
        const auto found = std::ranges::find_if(entries, [&](QAction* each) { return each->text().startsWith(text); });
        if (found != entries.end()) {
            (*found)->trigger();
        }
        menu.close();
        return found != entries.end();
    }

    ResultTab tab;
};

} // namespace

class ResultViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void headingsMergeAndFiguresShowTheirUnits() {
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::German));
        const auto restore = qScopeGuard([&] { QLocale::setDefault(before); });
        ShownResult result(R"("rows": [{"field": "LAND"}, {"field": "ITEM"}],
                              "keyFigures": [{"name": "AMOUNT", "keyFigure": "AMOUNT"}])");
        QVERIFY(showChecked(result.tab));
        const QAbstractItemModel& model = *result.table().model();
        QTRY_COMPARE(columnText(model, 0), "1.000,50 EUR,200,00 EUR,1.200,50 EUR,30,00 CHF,30,00 CHF,*");
        QVERIFY(model.index(5, 0).data(Qt::ToolTipRole).toString().contains("different currencies"));
        QVERIFY(model.index(2, 0).data(Qt::FontRole).value<QFont>().bold());
        QCOMPARE(result.rows().rectOf({Qt::Vertical, 1, 0}).height(), 3 * result.rows().defaultSectionSize());
        QCOMPARE(result.rows().rectOf({Qt::Vertical, 5, 0}).width(), result.rows().width());

        result.table().selectionModel()->select({model.index(0, 0), model.index(1, 0)}, QItemSelectionModel::Select);
        result.table().copyAction()->trigger();
        QTRY_COMPARE(QApplication::clipboard()->text(),
                     "LAND\tITEM\tAMOUNT\t\nAT · Österreich\tInk\t1000,50\tEUR\nAT · Österreich\tPen\t200,00\tEUR\n");
    }

    void navigationLeavesTheDefinitionAlone() {
        ShownResult result(piecesByLand);
        const Query defined = result.query();
        QVERIFY(showChecked(result.tab));
        choose(child<QComboBox>(result.tab, "textDisplay"), "Key");
        QTRY_COMPARE(resultIn(result.tab), "AT=3; CH=4; Total=7");
        QVERIFY(result.pick(0, 0, "Keep Only AT"));
        QTRY_COMPARE(resultIn(result.tab), "AT=3; Total=3");
        QVERIFY(result.pick(0, 0, "ITEM"));
        QTRY_COMPARE(resultIn(result.tab), "AT / Ink=1; AT / Pen=2; AT / Total=3; Total=3");
        QVERIFY(result.pick(0, 0, "Drill Up"));
        QTRY_COMPARE(resultIn(result.tab), "Ink=1; Pen=2; Total=3");
        child<QAction>(result.tab, "swapAxes").trigger();
        QTRY_COMPARE(resultIn(result.tab), "PIECES=1,2,3");
        child<QWidget>(result.tab, "resultFilters").actions().constFirst()->trigger();
        QTRY_COMPARE(resultIn(result.tab), "PIECES=1,6,7");
        child<QAction>(result.tab, "back").trigger();
        QTRY_COMPARE(resultIn(result.tab), "PIECES=1,2,3");
        child<QAction>(result.tab, "resetResult").trigger();
        QTRY_COMPARE(resultIn(result.tab), "AT=3; CH=4; Total=7");
        QVERIFY(result.query() == defined && !result.project->undoStack().canUndo());
    }

    void nodesOpenByMouseAndCloseByKey() {
        ShownResult result(R"("rows": [{"field": "LAND", "hierarchy": "GEO", "totals": false}],
                              "keyFigures": [{"name": "PIECES", "keyFigure": "PIECES"}])");
        QVERIFY(showChecked(result.tab));
        QTRY_COMPARE(resultIn(result.tab), "World=7; Alps=7");
        QTest::mouseClick(result.rows().viewport(), Qt::LeftButton, {},
                          result.rows().rectOf({Qt::Vertical, 1, 0}).topLeft() + QPoint(26, 8));
        QTRY_COMPARE(resultIn(result.tab), "World=7; Alps=7; AT · Austria=3; CH=4");
        clickCell(result.table(), 0, 0);
        QTest::keyClick(&result.table(), Qt::Key_Minus);
        QTRY_COMPARE(resultIn(result.tab), "World=7");
    }

    void itFollowsDataAndLanguage() {
        ShownResult result(piecesByLand);
        QVERIFY(showChecked(result.tab));
        QTRY_COMPARE(resultIn(result.tab), "AT · Austria=3; CH=4; Total=7");
        result.sell("4,,Pen,1,EUR,10\n");
        QTRY_COMPARE(resultIn(result.tab), "#=10; AT · Austria=3; CH=4; Total=17");
        result.project->setLanguage(Language("de"));
        choose(child<QComboBox>(result.tab, "textDisplay"), "Text");
        QTRY_COMPARE(resultIn(result.tab), "#=10; Österreich=3; CH=4; Total=17");
    }

    void aCancelledQueryShowsNoOldFigures() {
        ShownResult result(piecesByLand);
        QVERIFY(showChecked(result.tab));
        QTRY_VERIFY(!resultIn(result.tab).isEmpty());
        QVERIFY(settle(result.project.document()));
        child<QAction>(result.tab, "swapAxes").trigger();
        child<QAction>(result.tab, "cancelQuery").trigger();
        QVERIFY(settle(result.project.document()));
        QCOMPARE(resultIn(result.tab), "");
        QVERIFY(!child<QAction>(result.tab, "exportResult").isEnabled());
        result.tab.run();
        QTRY_COMPARE(resultIn(result.tab), "PIECES=3,4,7");
    }

    void aMandatoryVariableIsAskedFor() {
        ShownResult result(piecesByLand + QByteArray(R"(, "filter": [{"field": "ITEM", "variable": "WHAT"}],
                                                        "variables": [{"name": "WHAT", "mandatory": true}])"));
        QVERIFY(showChecked(result.tab));
        result.tab.run();
        auto& prompt = child<QWidget>(result.tab, "variablePrompt");
        click(prompt, "accept");
        QCOMPARE(child<QLabel>(prompt, "problem").text(), "WHAT needs a value.");
        retype(child<QLineEdit>(prompt, "WHAT"), "I*; Ruler");
        click(prompt, "accept");
        QTRY_COMPARE(resultIn(result.tab), "AT · Austria=1; Total=1");
    }

    void aChartHoldsOneCurrency() {
        ShownResult result(R"("rows": [{"field": "ITEM"}], "columns": [{"field": "LAND"}],
                              "keyFigures": [{"name": "AMOUNT", "keyFigure": "AMOUNT"}])");
        QVERIFY(showChecked(result.tab));
        choose(child<QComboBox>(result.tab, "resultForm"), "Bar");
        const ChartData& chart = child<PivotChart>(result.tab).chartData();
        QTRY_COMPARE(chart.units, QStringList({"EUR", "CHF"}));
        QVERIFY(chart.columns == std::vector{0} && chart.rows == std::vector({0, 1}));
        QCOMPARE(chart.high, 1000.5);
        choose(child<QComboBox>(result.tab, "chartUnit"), "CHF");
        QVERIFY(chart.columns == std::vector{1} && chart.rows == std::vector{1});
        QCOMPARE(chart.high, 30.0);
    }

    void exportWritesWhatIsShown() {
        ShownResult result(piecesByLand);
        QVERIFY(showChecked(result.tab));
        QTRY_VERIFY(!resultIn(result.tab).isEmpty());
        QVERIFY(result.pick(1, 0, "Exclude CH"));
        QTRY_COMPARE(resultIn(result.tab), "AT · Austria=3; Total=3");
        QFile csv(result.project.scratch().path("out.csv"));
        QFile xlsx(result.project.scratch().path("out.xlsx"));
        child<ResultView>(result.tab).exportTo(csv.fileName());
        child<ResultView>(result.tab).exportTo(xlsx.fileName());
        QVERIFY(settle(result.project.document()) && csv.open(QFile::ReadOnly) && xlsx.open(QFile::ReadOnly));
        const QByteArray text = csv.readAll();
        QVERIFY2(text.contains("Austria,3") && !text.contains("CH"), text.constData());
        QCOMPARE(xlsx.read(2), "PK");
    }

    void aLargeResultIsPaintedByThePage() {
        constexpr std::uint32_t rows = 300'000;
        auto pivot = std::make_shared<Pivot>();
        pivot->rows.fields = {{.members = {{.key = "all"}}}, {}};
        pivot->columns.headings = {{.keyFigure = 0}};
        pivot->keyFigures = {{.title = "N"}};
        for (std::uint32_t row = 0; row < rows; ++row) {
            pivot->rows.fields[1].members.push_back({.key = QString::number(row)});
            pivot->rows.headings.push_back({.members = {0, row}});
            pivot->figures.push_back({.state = Figure::State::Number, .value = Rational(row, 1), .decimals = 0});
        }
        pivot->figures[200'003].value = Rational(123'456'789'012'345, 1);
        PivotTable table;
        table.resize(1000, 600);
        table.show();
        QVERIFY(QTest::qWaitForWindowExposed(&table));
        QElapsedTimer timer;
        timer.start();
        table.present(PivotTexts(pivot), false);
        const qint64 shown = timer.restart();
        for (int page = 1; page <= 20; ++page) {
            table.verticalScrollBar()->setValue(page * 10'000);
            table.repaint();
        }
        qInfo("shown in %lld ms, 20 pages in %lld ms", shown, timer.elapsed());
        const auto* header = qobject_cast<PivotHeader*>(table.verticalHeader());
        QCOMPARE(table.rowAt(0), 200'000);
        QVERIFY(table.columnWidth(0) >= table.sizeHintForIndex(table.model()->index(200'003, 0)).width());
        QVERIFY(header->rectOf({Qt::Vertical, 200'005, 0}).height() < 2 * table.height());
    }
};

TRIBUTARY_TEST(ResultViewTest);

} // namespace tributary::testing

#include "result_view_test.moc"
