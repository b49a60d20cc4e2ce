#include "model/formula/calendars.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"

namespace tributary {

void members(JsonMembers& json, FiscalVariant& variant) {
    json.required("firstMonth", variant.firstMonth);
    json.optional("namedAfterEnd", variant.namedAfterEnd);
}

void members(JsonMembers& json, FactoryCalendar& calendar) {
    json.optional("workingDays", calendar.workingDays, FactoryCalendar().workingDays);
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
}

} // namespace tributary
