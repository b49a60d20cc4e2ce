#include "views/editors/calendar_editors.h"

#include "model/base/tr.h"
#include "model/formula/formula.h"
#include "views/common/cell_locale.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QApplication>
#include <QCalendarWidget>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextCharFormat>
#include <QTreeWidget>

namespace tributary {
namespace {

/// As a formula gives it, so that the editor cannot show anything else.
QString fiscalPeriodText(QDate day, const FiscalVariant& variant) {
    const FormulaContext context{.today = day, .fiscalVariant = [&](const QString&) { return variant; }};
    Column result;
    Faults faults;
    Formula("DATE_FISCPER(SYST-DATUM, 'V')", context).evaluate({}, 1, result, faults);
    return QString::fromUtf8(QByteArrayView(result[0]));
}

QString usageOf(const char* function, const Object& object) {
    return Tr::tr("A formula names it like this: %1")
        .arg(function + QString("(SYST-DATUM, %1)").arg(textInFormula(object.name.text())));
}

} // namespace

FiscalVariantEditor::FiscalVariantEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_firstMonth(new QComboBox),
      m_naming(new QComboBox),
      m_periods(new QTreeWidget),
      m_usage(plainLabel({}, TextStyle::Muted)) {
    m_firstMonth->setObjectName("firstMonth");
    for (int month = 1; month <= 12; ++month) {
        m_firstMonth->addItem(QLocale().standaloneMonthName(month));
    }
    connect(m_firstMonth, &QComboBox::activated, this, [this](int index) {
        editAs<FiscalVariant>(Tr::tr("Change Fiscal Year"),
                              [&](FiscalVariant& variant) { variant.firstMonth = index + 1; });
    });
    m_naming->setObjectName("naming");
    m_naming->addItems({Tr::tr("The year in which it starts"), Tr::tr("The year in which it ends")});
    connect(m_naming, &QComboBox::activated, this, [this](int index) {
        editAs<FiscalVariant>(Tr::tr("Change Fiscal Year"),
                              [&](FiscalVariant& variant) { variant.namedAfterEnd = index == 1; });
    });
    m_periods->setObjectName("periods");
    m_periods->setAccessibleName(Tr::tr("Fiscal periods"));
    m_periods->setRootIsDecorated(false);
    m_periods->setAlternatingRowColors(true);
    m_periods->setHeaderLabels({Tr::tr("Calendar month"), Tr::tr("Fiscal period")});
    m_periods->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance('n') * 26);

    auto* settings = new QHBoxLayout;
    settings->addWidget(captioned(Tr::tr("First month"), m_firstMonth));
    settings->addWidget(captioned(Tr::tr("A fiscal year is named after"), m_naming));
    settings->addStretch();
    body().addLayout(settings);
    body().addWidget(m_periods, 1);
    body().addWidget(m_usage);
    refresh();
}

void FiscalVariantEditor::refresh() {
    const auto& variant = std::get<FiscalVariant>(object()->definition);
    m_firstMonth->setCurrentIndex(variant.firstMonth - 1);
    m_naming->setCurrentIndex(variant.namedAfterEnd ? 1 : 0);
    m_naming->setEnabled(variant.firstMonth != 1);
    m_usage->setText(usageOf("DATE_FISCPER", *object()));
    m_periods->clear();
    const QDate first(QDate::currentDate().year(), variant.firstMonth, 1);
    for (int months = 0; months < 12 && first.isValid(); ++months) {
        const QDate day = first.addMonths(months);
        new QTreeWidgetItem(m_periods, {QLocale().toString(day, u"MMMM yyyy"), fiscalPeriodText(day, variant)});
    }
}

CalendarEditor::CalendarEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_month(new QCalendarWidget),
      m_holidays(new QListWidget),
      m_usage(plainLabel({}, TextStyle::Muted)) {
    m_month->setObjectName("month");
    m_month->setAccessibleName(Tr::tr("Calendar month"));
    m_month->setFirstDayOfWeek(Qt::Monday);
    connect(m_month, &QCalendarWidget::activated, this, [this](QDate day) {
        std::ranges::count(calendar().holidays, day) > 0 ? removeHolidays({day}) : addHolidays({day});
    });
    auto* month = new QVBoxLayout;
    month->addWidget(m_month, 1);
    month->addWidget(
        plainLabel(Tr::tr("Double-click a day to make it a holiday, or a working day again."), TextStyle::Muted));
    auto* sides = new QHBoxLayout;
    sides->setSpacing(12);
    sides->addLayout(month, 1);
    sides->addLayout(makeHolidayList(), 1);
    body().addWidget(captioned(Tr::tr("Working days"), makeWorkingDays()));
    body().addSpacing(4);
    body().addLayout(sides, 1);
    body().addWidget(m_usage);
    refresh();
}

QWidget* CalendarEditor::makeWorkingDays() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    int day = 0;
    for (QCheckBox*& box : m_weekdays) {
        box = new QCheckBox(QLocale().standaloneDayName(++day));
        box->setObjectName(QString("weekday%1").arg(day));
        connect(box, &QCheckBox::clicked, this, [this, day](bool works) {
            editAs<FactoryCalendar>(Tr::tr("Change Working Days"), [&](FactoryCalendar& changed) {
                std::erase(changed.workingDays, day);
                if (works) {
                    changed.workingDays.push_back(day);
                }
                std::ranges::sort(changed.workingDays);
            });
        });
        layout->addWidget(box);
    }
    layout->addStretch();
    return row;
}

QLayout* CalendarEditor::makeHolidayList() {
    m_holidays->setObjectName("holidays");
    m_holidays->setAccessibleName(Tr::tr("Holidays"));
    m_holidays->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_holidays->setUniformItemSizes(true);
    m_remove = localAction(this, "removeHolidays", Icon::Remove, Tr::tr("Remove"), QKeySequence::Delete, [this] {
        std::vector<QDate> days;
        for (const QListWidgetItem* item : m_holidays->selectedItems()) {
            days.push_back(item->data(Qt::UserRole).toDate());
        }
        removeHolidays(days);
    });
    m_remove->setEnabled(false);
    connect(m_holidays, &QListWidget::itemSelectionChanged, this,
            [this] { m_remove->setEnabled(!m_holidays->selectedItems().isEmpty()); });
    connect(m_holidays, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { m_month->setSelectedDate(item->data(Qt::UserRole).toDate()); });
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(plainLabel(Tr::tr("Holidays"), TextStyle::Heading), 1);
    addButton(*bar, localAction(this, "addHoliday", Icon::Add, Tr::tr("Add"), Qt::Key_Insert,
                                [this] { addHolidays({m_month->selectedDate()}); }));
    addButton(*bar, localAction(this, "pasteHolidays", Icon::Paste, Tr::tr("Paste"), QKeySequence::Paste,
                                [this] { paste(); }));
    addButton(*bar, m_remove);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_holidays, 1);
    return layout;
}

void CalendarEditor::addHolidays(const std::vector<QDate>& days) {
    editAs<FactoryCalendar>(Tr::tr("Add Holidays"), [&](FactoryCalendar& changed) {
        std::set<QDate> all(days.begin(), days.end());
        all.insert(changed.holidays.begin(), changed.holidays.end());
        changed.holidays.assign(all.begin(), all.end());
    });
}

void CalendarEditor::removeHolidays(const std::vector<QDate>& days) {
    const std::set<QDate> removed(days.begin(), days.end());
    editAs<FactoryCalendar>(Tr::tr("Remove Holidays"), [&](FactoryCalendar& changed) {
        std::erase_if(changed.holidays, [&](QDate day) { return removed.contains(day); });
    });
}

/// A date on each line. What follows a tab or semicolon, such as the holiday's name, is left out.
void CalendarEditor::paste() {
    Field field;
    field.type.data = DataType::Dats;
    const CellLocale locale;
    const QRegularExpression separator("[\t;]");
    std::vector<QDate> days;
    try {
        for (const QString& line : QApplication::clipboard()->text().split('\n')) {
            const QString date = locale.exact(field, line.section(separator, 0, 0).trimmed());
            if (const QDate day = QDate::fromString(date, u"yyyyMMdd"); day.isValid()) {
                days.push_back(day);
            }
        }
    } catch (const Error& error) {
        showError(this, Tr::tr("The holidays cannot be pasted"), error);
        return;
    }
    if (days.empty()) {
        showNote(this, Tr::tr("The holidays cannot be pasted"), Tr::tr("Copy a list with a date on each line."));
    } else {
        addHolidays(days);
    }
}

void CalendarEditor::refresh() {
    m_usage->setText(usageOf("LAST_WORKINGDAY_MONTH", *object()));
    QTextCharFormat dayOff;
    dayOff.setForeground(colorOf(Tone::Bad));
    QTextCharFormat working;
    working.setForeground(palette().text());
    int day = 0;
    for (QCheckBox* box : m_weekdays) {
        box->setChecked(std::ranges::count(calendar().workingDays, ++day) > 0);
        m_month->setWeekdayTextFormat(static_cast<Qt::DayOfWeek>(day), box->isChecked() ? working : dayOff);
    }
    if (m_listed == calendar().holidays) {
        return;
    }
    m_listed = calendar().holidays;
    dayOff.setFontWeight(QFont::Bold);
    dayOff.setBackground(washOf(colorOf(Tone::Bad)));
    m_month->setDateTextFormat({}, {});
    m_holidays->clear();
    const CellLocale locale;
    for (const QDate holiday : std::set(m_listed.begin(), m_listed.end())) {
        m_month->setDateTextFormat(holiday, dayOff);
        const QString text = locale.date(holiday) + "   " + QLocale().standaloneDayName(holiday.dayOfWeek());
        (new QListWidgetItem(text, m_holidays))->setData(Qt::UserRole, holiday);
    }
}

} // namespace tributary
