#include "model/formula/calendars.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"
#include "model/values/spelling.h"

namespace tributary {

void members(JsonMembers& json, FiscalVariant& variant) {
    json.required("firstMonth", variant.firstMonth);
    json.optional("namedAfterEnd", variant.namedAfterEnd);
}

void members(JsonMembers& json, FactoryCalendar& calendar) {
    json.optional("workingDays", calendar.workingDays, FactoryCalendar().workingDays);
    std::vector<QString> holidays;
    for (const QDate holiday : calendar.holidays) {
        holidays.push_back(holiday.toString(Qt::ISODate));
    }
    json.optional("holidays", holidays);
    if (!json.isReading()) {
        return;
    }
    calendar.holidays.clear();
    for (const QString& holiday : holidays) {
        const std::string text = holiday.trimmed().toStdString();
        const int date = readDate(text, DateOrder::Ymd).value_or(0);
        if (date == 0) {
            json.refuse(describe(Parsed::NotADate, {.data = DataType::Dats}, text));
        }
        calendar.holidays.emplace_back(date / 10'000, date / 100 % 100, date % 100);
    }
}

void check(Checker& checker, const FiscalVariant& variant) {
    if (variant.firstMonth < 1 || variant.firstMonth > 12) {
        checker.error(Tr::tr("The first month is a number from 1 to 12."));
    }
}

void check(Checker& checker, const FactoryCalendar& calendar) {
    if (calendar.workingDays.empty()) {
        checker.error(Tr::tr("Choose at least one working day."));
    }
    if (std::ranges::any_of(calendar.workingDays, [](int day) { return day < 1 || day > 7; })) {
        checker.error(Tr::tr("Working days are numbers from 1 for Monday to 7 for Sunday."));
    }
}

} // namespace tributary
