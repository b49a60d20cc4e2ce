#include "model/catalog/adso.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"

#include <set>

namespace tributary {
namespace {

template <typename Range, typename Value>
bool holds(const Range& range, const Value& value) {
    return std::ranges::find(range, value) != range.end();
}

void checkForm(Checker& checker, const Adso& adso) {
    using enum AdsoKind;
    if (adso.form == ObjectType::InfoCube && adso.kind != DataMart) {
        checker.error(Tr::tr("An InfoCube is always of the kind \"%1\".").arg(labelOf(DataMart)));
    } else if (adso.form == ObjectType::ClassicDso && adso.kind == DataMart) {
        checker.error(
            Tr::tr("A classic DataStore object cannot be of the kind \"%1\". Use an InfoCube.").arg(labelOf(DataMart)));
    }
}

void checkKeys(Checker& checker, const Adso& adso) {
    const std::vector<Name> keys = adso.keyNames();
    if (keys.empty() && adso.has(Table::Active)) {
        checker.error(adso.kind == AdsoKind::DataMart ? Tr::tr("A data mart needs at least one characteristic.")
                                                      : Tr::tr("Mark at least one field as a key."));
    } else if (keys.size() > Adso::maxKeys) {
        checker.error(Tr::tr("An ADSO has at most %1 key fields.").arg(Adso::maxKeys));
        return;
    }
    std::set<Name> seen;
    for (const Name& key : keys) {
        const Field* field = findField(adso.fields, key);
        if (field == nullptr) {
            checker.error(Tr::tr("The key %1 is not among the fields.").arg(key.text()));
        } else if (!seen.insert(key).second) {
            checker.error(Tr::tr("The field is in the key twice."), key);
        } else if (!field->type.canBeKey()) {
            checker.error(Tr::tr("A %1 field cannot be a key.").arg(keyword(field->type.data)), key);
        } else if (field->role == Role::KeyFigure) {
            checker.error(Tr::tr("A key figure cannot be a key."), key);
        }
    }
}

void checkIndexes(Checker& checker, const Adso& adso) {
    std::set<Index> seen;
    for (const Index& index : adso.indexes) {
        if (index.empty() || std::set(index.begin(), index.end()).size() < index.size()) {
            checker.error(Tr::tr("An index needs at least one field, and each field once."));
        } else if (!seen.insert(index).second) {
            checker.error(Tr::tr("Two indexes have the same fields."), index.front());
        }
        for (const Name& name : index) {
            if (findField(adso.fields, name) == nullptr) {
                checker.error(Tr::tr("The index field %1 does not exist.").arg(name.text()));
            }
        }
    }
}

void checkPartitions(Checker& checker, const Adso& adso, const Partitions& partitions) {
    const Field* field = findField(adso.fields, partitions.field);
    if (field == nullptr || !adso.isKey(*field)) {
        checker.error(Tr::tr("Partitions need a key field, and \"%1\" is none.").arg(partitions.field.text()));
        return;
    }
    if (partitions.bounds.isEmpty() || std::cmp_greater_equal(partitions.bounds.size(), Partitions::maxCount)) {
        checker.error(Tr::tr("Partitions need from 1 to %1 bounds.").arg(Partitions::maxCount - 1), field->name);
        return;
    }
    try {
        std::optional<std::string> previous;
        for (const QString& bound : partitions.bounds) {
            std::string cell = cellFrom(field->type, bound);
            if (previous && cell <= *previous) {
                checker.error(Tr::tr("Partition bounds must rise, but \"%1\" does not.").arg(bound), field->name);
            }
            previous = std::move(cell);
        }
    } catch (const Error& error) {
        checker.error(Tr::tr("A partition bound is not valid: %1").arg(error.message()), field->name);
    }
}

} // namespace

QString labelOf(AdsoKind kind) {
    switch (kind) {
    case AdsoKind::Standard: return Tr::tr("Standard");
    case AdsoKind::StagingInbound: return Tr::tr("Staging, inbound only");
    case AdsoKind::StagingCompress: return Tr::tr("Staging, compress");
    case AdsoKind::StagingReporting: return Tr::tr("Staging, reporting-enabled");
    case AdsoKind::DataMart: return Tr::tr("Data mart");
    case AdsoKind::DirectUpdate: return Tr::tr("Direct update");
    }
    Q_UNREACHABLE();
}

QString labelOf(Table table) {
    switch (table) {
    case Table::Inbound: return Tr::tr("Inbound table");
    case Table::Active: return Tr::tr("Active table");
    case Table::ChangeLog: return Tr::tr("Change log");
    }
    Q_UNREACHABLE();
}

std::vector<Name> Adso::keyNames() const {
    std::vector<Name> names = keys;
    if (kind == AdsoKind::DataMart) {
        for (const Field& field : fields) {
            if (!field.isKeyFigure() && !holds(keys, field.name)) {
                names.push_back(field.name);
            }
        }
    }
    return names;
}

bool Adso::isKey(const Field& field) const {
    return (kind == AdsoKind::DataMart && !field.isKeyFigure()) || holds(keys, field.name);
}

Update Adso::updateOf(const Field& field) const {
    const Update usual = allowedUpdates(field).front();
    const Update byAggregation = field.aggregation == Aggregation::Min   ? Update::Min
                                 : field.aggregation == Aggregation::Max ? Update::Max
                                                                         : Update::Sum;
    return field.update.value_or(usual == Update::Sum ? byAggregation : usual);
}

std::vector<Update> Adso::allowedUpdates(const Field& field) const {
    if (isKey(field) || (snapshot && offersOptions())) {
        return {Update::Overwrite};
    }
    if (!field.isKeyFigure()) {
        return {Update::Overwrite, Update::None};
    }
    if (kind == AdsoKind::DataMart) {
        return {Update::Sum, Update::Min, Update::Max};
    }
    return allValues<Update>();
}

bool Adso::has(Table table) const {
    switch (table) {
    case Table::Inbound: return kind != AdsoKind::DirectUpdate;
    case Table::Active: return kind != AdsoKind::StagingInbound;
    case Table::ChangeLog: return kind == AdsoKind::Standard && changeLog;
    }
    Q_UNREACHABLE();
}

std::vector<Table> Adso::reportingTables() const {
    switch (kind) {
    case AdsoKind::StagingInbound: return {};
    case AdsoKind::DataMart: return {Table::Active, Table::Inbound};
    default: return {Table::Active};
    }
}

std::vector<Table> Adso::fullTables() const {
    switch (kind) {
    case AdsoKind::StagingInbound:
    case AdsoKind::StagingReporting: return {Table::Inbound};
    case AdsoKind::StagingCompress:
    case AdsoKind::DataMart: return {Table::Active, Table::Inbound};
    default: return {Table::Active};
    }
}

std::optional<Table> Adso::deltaTable() const {
    if (kind == AdsoKind::Standard || kind == AdsoKind::DirectUpdate) {
        return has(Table::ChangeLog) ? std::optional(Table::ChangeLog) : std::nullopt;
    }
    return Table::Inbound;
}

void Adso::changeKind(AdsoKind newKind) {
    if (newKind == kind) {
        return;
    }
    kind = newKind;
    changeLog = offersOptions();
    snapshot = false;
    uniqueRecords = false;
    if (!has(Table::Active)) {
        indexes.clear();
        partitions.reset();
    }
    for (Field& field : fields) {
        if (field.update && !holds(allowedUpdates(field), *field.update)) {
            field.update.reset();
        }
    }
}

void Adso::renameField(std::size_t index, const Name& name) {
    const Name old = std::exchange(fields.at(index).name, name);
    if (old.isEmpty() || findField(fields, old) != nullptr) {
        return;
    }
    std::ranges::replace(keys, old, name);
    for (Index& secondary : indexes) {
        std::ranges::replace(secondary, old, name);
    }
    for (Field& field : fields) {
        if (field.unitField == old) {
            field.unitField = name;
        }
    }
    if (partitions && partitions->field == old) {
        partitions->field = name;
    }
}

void Adso::removeField(std::size_t index) {
    renameField(index, {});
    fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(index));
    std::erase(keys, Name());
    for (Index& secondary : indexes) {
        std::erase(secondary, Name());
    }
    std::erase(indexes, Index());
    if (partitions && partitions->field.isEmpty()) {
        partitions.reset();
    }
}

void members(JsonMembers& json, Partitions& partitions) {
    json.required("field", partitions.field);
    json.required("bounds", partitions.bounds);
}

void members(JsonMembers& json, Adso& adso) {
    json.optional("kind", adso.kind, adso.form == ObjectType::InfoCube ? AdsoKind::DataMart : AdsoKind::Standard);
    json.required("fields", adso.fields);
    json.optional("keys", adso.keys);
    json.optional("changeLog", adso.changeLog, adso.offersOptions());
    json.optional("snapshot", adso.snapshot);
    json.optional("uniqueRecords", adso.uniqueRecords);
    json.optional("indexes", adso.indexes);
    json.optional("partitions", adso.partitions);
}

void check(Checker& checker, const Adso& adso) {
    check(checker, adso.fields);
    if (adso.fields.size() > Field::maxPerObject) {
        return;
    }
    if (checker.object.name.text().startsWith("SQLITE_")) {
        checker.error(Tr::tr("Names that start with SQLITE_ are reserved."));
    }
    checkForm(checker, adso);
    checkKeys(checker, adso);
    if (!adso.offersOptions() && (adso.changeLog || adso.snapshot || adso.uniqueRecords)) {
        checker.error(Tr::tr("Only a standard ADSO can have a change log, snapshot support or unique records."));
    } else if (adso.snapshot && adso.uniqueRecords) {
        checker.error(
            Tr::tr("Snapshot support and unique records exclude each other: each snapshot repeats its keys."));
    }
    for (const Field& field : adso.fields) {
        if (isReserved(field.name)) {
            checker.error(Tr::tr("This name is reserved for a technical field."), field.name);
        }
        checkUpdate(checker, adso, field, field.update);
    }
    if (!adso.has(Table::Active) && (!adso.indexes.empty() || adso.partitions)) {
        checker.error(Tr::tr("Indexes and partitions need an active table."));
        return;
    }
    checkIndexes(checker, adso);
    if (adso.partitions && std::ranges::none_of(checker.problems, &Problem::isError)) {
        checkPartitions(checker, adso, *adso.partitions);
    }
}

void checkUpdate(Checker& checker, const Adso& adso, const Field& field, std::optional<Update> update) {
    if (!update || holds(adso.allowedUpdates(field), *update)) {
        return;
    }
    const QString word = keyword(*update);
    if (adso.isKey(field)) {
        checker.error(Tr::tr("A key field cannot have the update \"%1\".").arg(word), field.name);
    } else if (adso.snapshot) {
        checker.error(Tr::tr("Snapshot support allows only overwrite, not \"%1\".").arg(word), field.name);
    } else if (!field.isKeyFigure()) {
        checker.error(Tr::tr("Only a key figure can have the update \"%1\".").arg(word), field.name);
    } else {
        checker.error(Tr::tr("A data mart allows only sum, min and max, not \"%1\".").arg(word), field.name);
    }
}

} // namespace tributary
