#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/widgets.h"
#include "views/common/messages.h"
#include "views/editors/field_grid.h"
#include "views/editors/info_object_editor.h"

#include <QAction>
#include <QCompleter>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

namespace tributary::testing {
namespace {

constexpr auto costModel = R"(
    {"type": "infoObject", "name": "AREA", "dataType": "CHAR", "length": 4},
    {"type": "infoObject", "name": "CENTRE", "dataType": "NUMC", "length": 6, "descriptions": {"en": "Cost centre"},
     "compounding": [{"infoObject": "AREA"}], "attributes": [{"name": "OWNER", "type": "CHAR", "length": 20}]},
    {"type": "infoObject", "name": "TASK", "dataType": "CHAR", "length": 2},
    {"type": "adso", "name": "COSTS", "keys": ["FIELD1"], "fields": [
        {"name": "FIELD1", "type": "CHAR", "length": 10},
        {"name": "COST", "type": "CURR", "length": 9, "decimals": 2, "unitField": "MONEY", "descriptions": {"en": "Cost"}},
        {"name": "MONEY", "type": "CUKY"}, {"name": "DAY", "type": "CHAR", "length": 8}]},
    {"type": "infoSource", "name": "BETWEEN", "fields": [{"name": "JOB", "infoObject": "TASK"}]})";

QString cellsOf(const FieldGrid& grid, Property property) {
    return columnText(grid.model(), grid.model().columnOf(property));
}

void enterInfoObject(const FieldGrid& grid, int row, const QString& name) {
    QVERIFY(
        grid.model().setData(grid.model().index(row, grid.model().columnOf(Property::InfoObject)), name, Qt::EditRole));
}

} // namespace

class InfoObjectEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFieldTakesItsInfoObjectAndItsCompounding() {
        OpenProject project(costModel);
        FieldGrid grid(project.document(), project.id("COSTS"));
        QVERIFY(showChecked(grid));
        enterInfoObject(grid, 0, "centre");
        enterInfoObject(grid, 4, "0CALDAY");
        QCOMPARE(cellsOf(grid, Property::Name), "AREA,CENTRE,COST,MONEY,DAY");
        QCOMPARE(cellsOf(grid, Property::Key), "1,2,,,");
        QCOMPARE(cellsOf(grid, Property::Type), "CHAR,NUMC,CURR,CUKY,DATS");
        QCOMPARE(cellsOf(grid, Property::Description), ",Cost centre,Cost,,Calendar day");
        QVERIFY(!grid.model().index(1, grid.model().columnOf(Property::Length)).flags().testFlag(Qt::ItemIsEditable));
        QVERIFY(problemsOf(project->working()).empty());
        project->undoStack().setIndex(0);
        QVERIFY(project->drafts().empty());
    }

    void infoObjectsAreFoundByTheirDescription() {
        OpenProject project(costModel);
        FieldGrid grid(project.document(), project.id("BETWEEN"));
        QVERIFY(showChecked(grid));
        typeInCell(grid.table(), 0, grid.model().columnOf(Property::InfoObject), "st cen");
        QCOMPARE(child<QLineEdit>(grid.table()).completer()->completionCount(), 1);
        QCOMPARE(child<QLineEdit>(grid.table()).completer()->currentCompletion(), "CENTRE");
    }

    void aKeyFigureBecomesAnInfoObjectWithItsUnit() {
        OpenProject project(costModel);
        FieldGrid grid(project.document(), project.id("COSTS"));
        QVERIFY(showChecked(grid));
        clickCell(grid.table(), 1, grid.model().columnOf(Property::Name));
        click(grid, "makeInfoObject");
        QCOMPARE(cellsOf(grid, Property::InfoObject), ",COST,MONEY,");
        const Object& cost = project.object("COST");
        QCOMPARE(cost.as<InfoObject>()->kind, InfoObjectKind::KeyFigure);
        QCOMPARE(cost.as<InfoObject>()->unit.text(), "MONEY");
        QCOMPARE(textIn(cost.descriptions, Language("en")), "Cost");
        QVERIFY(problemsOf(project->working()).empty());
    }

    void usersFollowTheTypeAndAreListed() {
        OpenProject project(costModel);
        InfoObjectEditor editor(project.document(), project.id("TASK"));
        QVERIFY(showChecked(editor));
        choose(child<QComboBox>(editor, "dataType"), "NUMC");
        child<QSpinBox>(editor, "length").setValue(5);
        QCOMPARE(project.object("BETWEEN").fields().front().type.text(), "NUMC 5");
        QCOMPARE(columnText(*child<QAbstractItemView>(editor, "objects").model(), 3), "JOB");
        QVERIFY(!child<QAction>(editor, "showData").isEnabled());
        click(editor, "texts");
        QVERIFY(child<QAction>(editor, "showData").isEnabled());
        choose(child<QComboBox>(editor, "addCompounding"), "CENTRE");
        QCOMPARE(project->working().namedProvider("TASK|TEXTS").as<Adso>()->keys.size(), 4U);
        QVERIFY(problemsOf(project->working()).empty());
    }

    void lookingThroughTheKindsKeepsTheAttributes() {
        OpenProject project(costModel);
        InfoObjectEditor editor(project.document(), project.id("CENTRE"));
        QVERIFY(showChecked(editor));
        for (const char* kind : {"Key figure", "Time", "Unit", "Characteristic"}) {
            choose(child<QComboBox>(editor, "kind"), kind);
            QVERIFY(labelOf(project.object("CENTRE").as<InfoObject>()->kind).startsWith(kind));
            QVERIFY(std::ranges::none_of(problemsOf(project->working()), &Problem::isError));
        }
        QVERIFY(project->drafts().empty());
        FieldModel& attributes = child<FieldGrid>(editor).model();
        attributes.setData(attributes.index(0, attributes.columnOf(Property::TimeDependent)), Qt::Checked,
                           Qt::CheckStateRole);
        QVERIFY(findField(project->working().namedProvider("CENTRE").fields(), Name("DATETO")) != nullptr);
    }

    void theStandardInfoObjectsAreOneStep() {
        OpenProject project;
        addStandardInfoObjects(project.document(), {});
        QCOMPARE(project.object("0CALQUARTER").as<InfoObject>()->type.text(), "NUMC 5");
        addStandardInfoObjects(project.document(), {});
        QCOMPARE(project->undoStack().count(), 1);
    }
};

TRIBUTARY_TEST(InfoObjectEditorTest);

} // namespace tributary::testing

#include "info_object_editor_test.moc"
