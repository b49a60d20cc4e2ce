// The editors of a fiscal year variant and of a factory calendar.
#pragma once

#include "views/editors/editor.h"

class QCalendarWidget;
class QCheckBox;
class QListWidget;
class QTreeWidget;

namespace tributary {

class FiscalVariantEditor : public Editor {
public:
    FiscalVariantEditor(Document& document, ObjectId id);

private:
    void refresh() final;

    QComboBox* m_firstMonth;
    QComboBox* m_naming;
    QTreeWidget* m_periods;
    QLabel* m_usage;
};

class CalendarEditor : public Editor {
public:
    CalendarEditor(Document& document, ObjectId id);

private:
    void refresh() final;
    const FactoryCalendar& calendar() const { return std::get<FactoryCalendar>(object()->definition); }
    QWidget* makeWorkingDays();
    QLayout* makeHolidayList();
    void addHolidays(const std::vector<QDate>& days);
    void removeHolidays(const std::vector<QDate>& days);
    void paste();

    std::array<QCheckBox*, 7> m_weekdays{};
    QCalendarWidget* m_month;
    QListWidget* m_holidays;
    QAction* m_remove = nullptr;
    QLabel* m_usage;
    std::vector<QDate> m_listed;
};

} // namespace tributary
