#include "model/catalog/open_hub.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"
#include "model/catalog/open_hub_rules.h"

#include <QDir>

namespace tributary {
namespace {

bool sharesDestination(const Object& one, const Object& other) {
    const auto* first = one.as<OpenHub>();
    const auto* second = other.as<OpenHub>();
    return second != nullptr && one.id != other.id && QDir::cleanPath(first->file) == QDir::cleanPath(second->file) &&
           (first->destination == Destination::Csv || second->destination == Destination::Csv ||
            destinationTableOf(one).compare(destinationTableOf(other), Qt::CaseInsensitive) == 0);
}

void checkDestination(Checker& checker, const OpenHub& hub) {
    const QString table = destinationTableOf(checker.object);
    if (hub.destination == Destination::Sqlite &&
        (table.startsWith("sqlite_", Qt::CaseInsensitive) || table.startsWith("trib$", Qt::CaseInsensitive) ||
         table.compare(deliveryLedger, Qt::CaseInsensitive) == 0 || table.contains(QChar::Null))) {
        checker.error(Tr::tr("A table cannot have the name \"%1\".").arg(table));
    }
    if (std::string_view(",;\t|").find(hub.separator) == std::string_view::npos) {
        checker.error(Tr::tr("The separator is a comma, a semicolon, a tab or a pipe."));
    }
    if (hub.file.isEmpty()) {
        checker.add(Severity::BlocksRun, Tr::tr("Choose the file to write to."));
        return;
    }
    for (const Object* other : checker.catalog.objects()) {
        if (sharesDestination(checker.object, *other)) {
            checker.add(Severity::BlocksRun,
                        Tr::tr("%1 writes to the same place. Choose another.").arg(other->name.text()));
        }
    }
}

void checkFeeders(Checker& checker) {
    std::vector<const Object*> dtps = checker.catalog.dependants(checker.object.id);
    std::erase_if(dtps, [](const Object* object) { return object->type() != ObjectType::Dtp; });
    for (const Object* dtp : dtps) {
        if (dtps.size() > 1 && checker.catalog.modeOf(std::get<Dtp>(dtp->definition)) == DtpMode::Full) {
            checker.add(Severity::Warning,
                        Tr::tr("%1 is a full DTP, so its runs replace what other DTPs have delivered. Give "
                               "it a destination of its own.")
                            .arg(dtp->name.text()));
        }
    }
}

} // namespace

QString destinationTableOf(const Object& hub) {
    const QString& table = std::get<OpenHub>(hub.definition).table;
    return table.isEmpty() ? hub.name.text() : table;
}

void members(JsonMembers& json, OpenHub& hub) {
    json.required("fields", hub.fields);
    json.optional("destination", hub.destination);
    json.required("file", hub.file);
    json.optional("table", hub.table);
    json.optional("separator", hub.separator, ',');
    json.optional("exact", hub.exact);
}

void check(Checker& checker, const OpenHub& hub) {
    check(checker, checker.object.shape());
    checkDestination(checker, hub);
    checkFeeders(checker);
}

} // namespace tributary
