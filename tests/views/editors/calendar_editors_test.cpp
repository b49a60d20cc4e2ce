#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/widgets.h"
#include "views/editors/calendar_editors.h"

#include <QCalendarWidget>
#include <QClipboard>
#include <QListWidget>
#include <QTreeWidget>

namespace tributary {
using namespace testing;

class CalendarEditorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFiscalYearShowsItsPeriods() {
        OpenProject project(R"({"type": "fiscalVariant", "name": "V9", "firstMonth": 1})");
        FiscalVariantEditor editor(project.document(), project.id("V9"));
        QVERIFY(showChecked(editor));
        choose(child<QComboBox>(editor, "firstMonth"), "October");
        choose(child<QComboBox>(editor, "naming"), "The year in which it ends");
        QCOMPARE(*project.object("V9").as<FiscalVariant>(), (FiscalVariant{10, true}));
        const QTreeWidgetItem* first = child<QTreeWidget>(editor, "periods").topLevelItem(0);
        QCOMPARE(first->text(1), QString::number(first->text(0).section(' ', 1).toInt() + 1) + "001");
    }

    void holidaysAreAddedPastedAndRemoved() {
        OpenProject project(R"({"type": "calendar", "name": "DE", "holidays": ["2026-12-25"]})");
        CalendarEditor editor(project.document(), project.id("DE"));
        QVERIFY(showChecked(editor));
        const auto calendar = [&] { return *project.object("DE").as<FactoryCalendar>(); };
        click(editor, "weekday1");
        click(editor, "weekday6");
        QCOMPARE(calendar().workingDays, (std::vector{2, 3, 4, 5, 6}));

        child<QCalendarWidget>(editor).setSelectedDate({2026, 5, 1});
        click(editor, "addHoliday");
        QApplication::clipboard()->setText("2026-01-01\tNew Year\r\n\r\n12/25/2026\r\n");
        click(editor, "pasteHolidays");
        QCOMPARE(calendar().holidays, (std::vector<QDate>{{2026, 1, 1}, {2026, 5, 1}, {2026, 12, 25}}));

        QApplication::clipboard()->setText("2026-10-03\nEaster");
        click(editor, "pasteHolidays");
        VERIFY_CONTAINS(answerBox("OK"), "is not a date");
        child<QListWidget>(editor, "holidays").setCurrentRow(1);
        click(editor, "removeHolidays");
        QCOMPARE(calendar().holidays, (std::vector<QDate>{{2026, 1, 1}, {2026, 12, 25}}));
    }

    void impossibleCalendarsAreRefused() {
        const OpenProject project;
        VERIFY_ERROR(project.applyOutside(R"({"type": "calendar", "name": "A", "holidays": ["2026-02-30"]})"),
                     "\"2026-02-30\" is not a date");
        VERIFY_ERROR(project.applyOutside(R"({"type": "calendar", "name": "A", "workingDays": [0]})"), "1 for Monday");
        VERIFY_ERROR(project.applyOutside(R"({"type": "fiscalVariant", "name": "A", "firstMonth": 13})"), "1 to 12");
    }
};

TRIBUTARY_TEST(CalendarEditorsTest);

} // namespace tributary

#include "calendar_editors_test.moc"
