#include "tests/support/suite.h"
#include "tests/views/data/orders_data.h"
#include "views/data/master_data_tab.h"

#include <QClipboard>
#include <QTreeView>

namespace tributary::testing {
namespace {

constexpr auto landModel = R"(
    {"type": "infoObject", "name": "LAND", "dataType": "CHAR", "length": 2, "texts": true, "hierarchies": true,
     "attributes": [{"name": "CAPITAL", "type": "CHAR", "length": 20}]})";

void loadSegment(OpenProject& project, Segment segment, const QByteArray& rows) {
    loadFile(project->project(), idOfSegment(project.id("LAND"), segment),
             {.file = project.scratch().write("rows.csv", rows)}, {});
    project->refresh();
}

} // namespace

class MasterDataTabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gridsShowKeysTextsOrBoth() {
        OpenProject project(landModel);
        loadSegment(project, Segment::Attributes, "LAND,CAPITAL\nAT,Wien\nFR,Paris\n");
        MasterDataTab tab(project.document(), project.id("LAND"));
        tab.showView(View::Data, project.id("LAND"));
        QVERIFY(showChecked(tab) && settle(project.document()));
        auto& grid = child<GridView>(tab);
        QTRY_COMPARE(columnText(*grid.model(), 0), "AT,FR");
        QVERIFY(!child<QAction>(tab, "activate").isVisible());

        loadSegment(project, Segment::Texts, "LAND,LANGU,TXTSH\nAT,E,Austria\nAT,D,Österreich\n");
        QTRY_COMPARE(columnText(*grid.model(), 0), "AT · Austria,FR");
        project->setLanguage(Language("de"));
        choose(child<QComboBox>(tab, "textDisplay"), "Text");
        QTRY_COMPARE(columnText(*grid.model(), 0), "Österreich,FR");
        choose(child<QComboBox>(tab, "textDisplay"), "Key and text");
        grid.selectAll();
        grid.copyAction()->trigger();
        QTRY_COMPARE(QApplication::clipboard()->text(), "AT\tÖsterreich\tWien\nFR\t\tParis\n");
    }

    void aHierarchyIsATree() {
        OpenProject project(landModel);
        loadSegment(project, Segment::Texts, "LAND,TXTSH\nAT,Austria\n");
        loadSegment(project, Segment::Hierarchy,
                    "HIENM,NODEID,PARENTID,NODENAME,LAND\nGEO,1,,World,\nGEO,2,1,Alps,\nGEO,3,2,,AT\nGEO,4,1,,"
                    "FR\nTRADE,1,,Union,\n");
        MasterDataTab tab(project.document(), project.id("LAND"));
        tab.showView(View::Data, idOfSegment(project.id("LAND"), Segment::Hierarchy));
        QVERIFY(showChecked(tab));
        const QAbstractItemModel& tree = *child<QTreeView>(tab, "hierarchyTree").model();
        QTRY_COMPARE(columnText(tree, 0), "World");
        QCOMPARE(columnText(tree, 0, tree.index(0, 0)), "Alps,FR");
        QCOMPARE(columnText(tree, 1, tree.index(0, 0, tree.index(0, 0))), "Austria");
        choose(child<QComboBox>(tab, "hierarchyName"), "TRADE");
        QTRY_COMPARE(columnText(tree, 0), "Union");

        click(tab, "texts");
        QTRY_COMPARE(columnText(*child<GridView>(tab).model(), 2), "Austria");
    }
};

TRIBUTARY_TEST(MasterDataTabTest);

} // namespace tributary::testing

#include "master_data_tab_test.moc"
