#include "model/catalog/delta_rule.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"

#include <ranges>

namespace tributary {
namespace {

auto fieldNumbers(const Adso& adso) {
    return std::views::iota(std::size_t{0}, adso.fields.size());
}

bool isSummed(const FlowPath& path, std::size_t field) {
    return path.fields()[field].isSet && path.updateOf(field) == Update::Sum;
}

std::set<std::size_t> keysOf(const Adso& adso) {
    std::set<std::size_t> keys;
    std::ranges::copy_if(fieldNumbers(adso), std::inserter(keys, keys.end()),
                         [&](std::size_t field) { return adso.isKey(adso.fields[field]); });
    return keys;
}

/// The source fields that arrive directly in the target's fields of this kind.
template <typename Counts>
std::set<std::size_t> arrivingIn(const FlowPath& path, const Counts& counts) {
    std::set<std::size_t> sources;
    for (const std::size_t field : fieldNumbers(path.target)) {
        if (const FieldFlow& flow = path.fields()[field]; flow.direct && counts(path.target.fields[field], flow)) {
            sources.insert(*flow.direct);
        }
    }
    return sources;
}

bool keyArrivesInKey(const FlowPath& path) {
    return std::ranges::includes(
        arrivingIn(path, [&](const Field& field, const FieldFlow& /*flow*/) { return path.target.isKey(field); }),
        keysOf(path.source));
}

/// Whether several source rows may meet in one sum although the source's key maps to the target's.
bool mayShareSums(const FlowPath& path) {
    const bool hasKey = !path.source.keyNames().empty();
    const std::set<std::size_t> kept = arrivingIn(path, [&](const Field& field, const FieldFlow& flow) {
        return !hasKey || (path.target.isKey(field) && flow.keepsApart);
    });
    return hasSums(path) && std::ranges::any_of(fieldNumbers(path.source), [&](std::size_t number) {
               const Field& field = path.source.fields[number];
               // Without a key, any characteristic that is left behind may be what tells the source's rows apart.
               const bool tellsApart =
                   hasKey ? path.source.isKey(field) : !field.isKeyFigure() && !isRecordMode(field.name);
               return tellsApart && !kept.contains(number);
           });
}

bool isZeroFilled(const FieldType& type) {
    return type.alpha || type.data == DataType::Numc;
}

/// Whether a target field gets the same from a source field's values after the source field was retyped.
bool survivesRetyping(const FieldType& from, const FieldType& to, const FieldType& target, bool lostValues) {
    if (from.isNumber() || to.isNumber()) {
        return from == to || (from.isNumber() && to.isNumber() && !lostValues);
    }
    const bool sameZeros = (!isZeroFilled(from) && !isZeroFilled(to)) || isZeroFilled(target);
    return from == to || (sameZeros && !lostValues);
}

/// Whether the target field gets what it got on the earlier path.
bool givesTheSame(const FlowPath& path, std::size_t field, const FlowPath& earlier, const FieldFlow& old,
                  bool lostValues) {
    const FieldFlow& flow = path.fields()[field];
    std::set<std::size_t> oldInputs;
    for (const std::size_t input : flow.inputs) {
        const Field& source = path.source.fields[input];
        const auto before = indexOf(earlier.source.fields, source.id);
        if (!before) {
            // A field that is new in the source is initial in all of its earlier rows.
            return flow.direct && !old.isSet;
        }
        if (!survivesRetyping(earlier.source.fields[*before].type, source.type,
                              flow.direct ? path.target.fields[field].type : FieldType(), lostValues)) {
            return false;
        }
        oldInputs.insert(*before);
    }
    return old.isSet && old.inputs == oldInputs && old.logic == flow.logic;
}

template <typename Test>
bool anyInput(const FlowPath& path, std::size_t field, const Test& test) {
    return std::ranges::any_of(path.fields()[field].inputs,
                               [&](std::size_t input) { return test(path.source.fields[input]); });
}

/// Whether the field reads differences or candidates, which only the source's activation turns into a row's value.
bool readsUnmergedValues(const FlowPath& path, std::size_t field) {
    return path.source.fullTables().back() == Table::Inbound && anyInput(path, field, [&](const Field& input) {
               return path.source.updateOf(input) != Update::Overwrite && path.source.updateOf(input) != Update::None;
           });
}

/// Whether the source's delta holds values that can be added up.
bool deliversDifferences(const FlowPath& path, std::size_t field) {
    return path.source.has(Table::ChangeLog) || path.source.keyNames().empty() ||
           !anyInput(path, field, [&](const Field& input) {
               return !path.source.isKey(input) && path.source.updateOf(input) != Update::Sum;
           });
}

bool keepsValueOfKey(const FlowPath& path, std::size_t field, bool keepsKey) {
    const bool constant = path.fields()[field].inputs.empty() && !path.target.isKeyFigure(path.target.fields[field]);
    return constant || path.source.keyNames().empty() || keepsKey;
}

/// A source field outside the key that decides whether a record arrives.
std::optional<Name> changingSelector(const FlowPath& path, const Filter& filter) {
    for (const std::size_t number : fieldNumbers(path.source)) {
        const Field& field = path.source.fields[number];
        if (!path.source.keyNames().empty() && !path.source.isKey(field) &&
            (path.selection.inputs.contains(number) || std::ranges::count(filter, field.name, &Condition::field) > 0)) {
            return field.name;
        }
    }
    return std::nullopt;
}

QString warningFor(const FlowPath& path, std::size_t field, DtpMode mode, bool keepsKey) {
    const Update update = path.updateOf(field);
    const bool isKey = path.target.isKey(path.target.fields[field]);
    if (!isKey && update == Update::Overwrite && readsUnmergedValues(path, field)) {
        return Tr::tr("The source's inbound records are yet to be added up or compared, so overwriting keeps only the "
                      "last. Use the source field's update here too.");
    }
    if (mode == DtpMode::Full) {
        return update != Update::Sum
                   ? QString()
                   : Tr::tr("Each full load adds the whole source to this sum again. Use a delta DTP, or delete the "
                            "target's data before each load.");
    }
    if ((path.fields()[field].drifts || path.fields()[field].isCorrectable) && (isKey || update == Update::Sum) &&
        path.source.has(Table::ChangeLog)) {
        return Tr::tr(
            "This field is looked up or depends on the day, so a before image may not cancel what its record once "
            "brought. Fill the field in the source ADSO instead, or rebuild the target when those values change.");
    }
    if (isKey) {
        return {};
    }
    if (path.target.fields[field].id == segment_field::dateFrom && !path.source.keyNames().empty() &&
        !std::ranges::includes(keysOf(path.source), path.fields()[field].inputs)) {
        return Tr::tr("When this date moves later, the days before it keep their old values. Put it into the source's "
                      "key, or delete the master data and load it in full.");
    }
    if (update == Update::Sum && !deliversDifferences(path, field)) {
        return Tr::tr("The source delivers new values without the old ones, so a changed row is added twice. "
                      "Feed this sum from a change log.");
    }
    if ((update == Update::Min || update == Update::Max) && path.source.has(Table::ChangeLog)) {
        return Tr::tr("A minimum or maximum keeps values that the source has since changed or deleted. Rebuild the "
                      "target with a full load when that matters.");
    }
    if (update == Update::Overwrite && !keepsValueOfKey(path, field, keepsKey)) {
        return Tr::tr("Changes and deletions in the source can leave an old value in this overwritten field. Use the "
                      "source's key and a single feeding transformation, or only sums.");
    }
    if (update == Update::Overwrite && path.fields()[field].drifts) {
        return Tr::tr(
            "This field is looked up or depends on the day, and a delta renews it only in the rows that change. "
            "Run a full load when those values change.");
    }
    if (update == Update::Sum && !path.fields()[field].direct && path.source.has(Table::Active) &&
        !path.source.has(Table::ChangeLog)) {
        return Tr::tr(
            "The source delivers single records now and their sums after activation. Unless this rule only adds "
            "and scales key figures, the two give different results. Feed it from a change log.");
    }
    return {};
}

} // namespace

bool hasSums(const FlowPath& path) {
    return std::ranges::any_of(fieldNumbers(path.target), [&](std::size_t field) { return isSummed(path, field); });
}

bool passesDeletions(const FlowPath& path) {
    return keyArrivesInKey(path) && path.isOnlyFeeder && !mayShareSums(path) && !(path.merges && hasSums(path));
}

std::optional<Name> fieldThatChangedItsValues(const FlowPath& earlier, const FlowPath& path, bool sourceLostValues) {
    const bool sums = hasSums(path);
    for (const std::size_t number : fieldNumbers(path.target)) {
        const Field& field = path.target.fields[number];
        if (!path.fields()[number].isSet || !path.target.has(Table::Active) ||
            !(path.target.isKey(field) || isSummed(path, number))) {
            continue;
        }
        const auto old = indexOf(earlier.target.fields, field.id);
        const bool splitsSums = sums && old && path.target.isKey(field) &&
                                !earlier.target.isKey(earlier.target.fields[*old]) && !keyArrivesInKey(earlier);
        // Each record was rounded to the sum's decimals, and its before image has to be rounded alike.
        const auto direct = path.fields()[number].direct;
        const int oldDecimals = old ? earlier.target.fields[*old].type.decimals : field.type.decimals;
        const bool roundsAnew =
            isSummed(path, number) && oldDecimals != field.type.decimals &&
            (!direct || path.source.fields[*direct].type.decimals > std::min(oldDecimals, field.type.decimals));
        if (splitsSums || roundsAnew || (isSummed(path, number) && earlier.selection.logic != path.selection.logic) ||
            !givesTheSame(path, number, earlier, old ? earlier.fields()[*old] : FieldFlow(), sourceLostValues)) {
            return field.name;
        }
    }
    return std::nullopt;
}

void checkDeltaRule(Checker& checker, const FlowPath& path, const Filter& filter, DtpMode mode) {
    if (path.ends.source->type() == ObjectType::DataSource || !path.target.has(Table::Active)) {
        return;
    }
    const bool keepsKey = passesDeletions(path) && path.keyInputs() == keysOf(path.source);
    bool overwrites = false;
    for (const std::size_t field : fieldNumbers(path.target)) {
        const Field& target = path.target.fields[field];
        if (!path.fields()[field].isSet) {
            continue;
        }
        overwrites = overwrites || (!path.target.isKey(target) && path.updateOf(field) == Update::Overwrite);
        if (const QString warning = warningFor(path, field, mode, keepsKey); !warning.isEmpty()) {
            checker.add(Severity::Warning, warning, target.name);
        }
    }
    if (mode == DtpMode::Full) {
        return;
    }
    if (const auto selector = changingSelector(path, filter); selector && (overwrites || !hasSums(path))) {
        checker.add(
            Severity::Warning,
            Tr::tr("Records are selected by %1, which can change. A row that no longer qualifies then stays in the "
                   "target. Select by key fields, or use only sums.")
                .arg(selector->text()));
    }
    if (path.selection.drifts) {
        checker.add(
            Severity::Warning,
            Tr::tr("Records are selected by values that are looked up or depend on the day, so a delta and a full "
                   "load may select different ones. Select by fields of the source."));
    }
    if (path.selectsByMode && path.source.has(Table::ChangeLog)) {
        checker.add(Severity::Warning, Tr::tr("A routine selects records by their record mode, so changes and "
                                              "deletions may not cancel what was loaded. Let all record modes pass."));
    }
    if (path.target.snapshot) {
        checker.add(
            Severity::Warning,
            Tr::tr("%1 takes each request as the whole data set, but a delta brings only changes. Use the mode full.")
                .arg(path.ends.target->name.text()));
    }
    if (path.merges) {
        checker.add(
            Severity::Warning,
            Tr::tr("A routine combines records, and a delta shows it only those that changed. Unless it only adds "
                   "them up, use the mode full with a semantic key."));
    }
}

} // namespace tributary
