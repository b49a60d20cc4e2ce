#include "model/catalog/delta_rule.h"

#include "model/base/tr.h"

namespace tributary {
namespace {

std::vector<Name> directSources(const Rule& rule) {
    return rule.directSource() != nullptr ? std::vector{*rule.directSource()} : std::vector<Name>();
}

bool isSummed(const Rule& rule, const Adso& target) {
    const Field* field = findField(target.fields, rule.target);
    return field != nullptr && rule.update.value_or(target.updateOf(*field)) == Update::Sum;
}

bool isZeroFilled(const FieldType& type) {
    return type.alpha || type.data == DataType::Numc;
}

/// Whether different values stay different.
bool keepsApart(const FieldType& from, const FieldType& to) {
    if (from.isNumber()) {
        return !to.isExact() || (from.isExact() && to.decimals >= from.decimals);
    }
    const bool isFreeText = (from.data == DataType::Char && !from.alpha) || from.data == DataType::String;
    return !isFreeText || (to.data == DataType::Char && !to.alpha) || to.data == DataType::String;
}

/// Whether a target field gets the same from a source field's values after the source field was retyped.
bool survivesRetyping(const FieldType& from, const FieldType& to, const FieldType& target, bool lostValues) {
    if (from.isNumber() || to.isNumber()) {
        return from == to || (from.isNumber() && to.isNumber() && !lostValues);
    }
    const bool sameZeros = (!isZeroFilled(from) && !isZeroFilled(to)) || isZeroFilled(target);
    return from == to || (sameZeros && !lostValues);
}

/// Whether several source rows may meet in one sum although the source's key maps to the target's.
bool mayShareSums(const Transformation& transformation, const Ends& ends, std::span<const Name> sourceKeys) {
    const Adso target = ends.target->shape();
    if (std::ranges::none_of(transformation.rules, [&](const Rule& rule) { return isSummed(rule, target); })) {
        return false;
    }
    return std::ranges::any_of(ends.source->fields(), [&](const Field& field) {
        // Without a key, any characteristic that is left behind may be what tells the source's rows apart.
        const bool tellsApart = sourceKeys.empty() ? !field.isKeyFigure() && !isRecordMode(field.name)
                                                   : std::ranges::binary_search(sourceKeys, field.name);
        return tellsApart && std::ranges::none_of(transformation.rules, [&](const Rule& rule) {
                   const Field* to = findField(target.fields, rule.target);
                   return directSources(rule) == std::vector{field.name} &&
                          (sourceKeys.empty() ||
                           (to != nullptr && target.isKey(*to) && keepsApart(field.type, to->type)));
               });
    });
}

/// Whether the rule gives what the earlier rule of its target field gave.
bool givesTheSame(const Rule& rule, const Field& target, const Rule* old, const Ends& ends, const Object& oldSource,
                  bool lostValues) {
    const auto* direct = std::get_if<DirectRule>(&rule.logic);
    const Field* source = direct != nullptr ? findField(ends.source->fields(), direct->source) : nullptr;
    if (source == nullptr) {
        return old != nullptr && old->logic == rule.logic;
    }
    const auto before = indexOf(oldSource.fields(), source->id);
    if (!before) {
        // A field that is new in the source is initial in all of its earlier rows.
        return old == nullptr;
    }
    const Field& oldField = oldSource.fields()[*before];
    return old != nullptr && directSources(*old) == std::vector{oldField.name} &&
           survivesRetyping(oldField.type, source->type, target.type, lostValues);
}

/// Whether a rule reads differences or candidates, which only the source's activation turns into a row's value.
bool readsUnmergedValues(const Adso& source, const Rule& rule) {
    return source.fullTables().back() == Table::Inbound &&
           std::ranges::any_of(directSources(rule), [&](const Name& name) {
               const Field* field = findField(source.fields, name);
               return field != nullptr && source.updateOf(*field) != Update::Overwrite &&
                      source.updateOf(*field) != Update::None;
           });
}

std::vector<Name> sortedKeys(const Object& source) {
    std::vector<Name> keys = source.as<Adso>() != nullptr ? source.as<Adso>()->keyNames() : std::vector<Name>();
    std::ranges::sort(keys);
    return keys;
}

/// Whether the source's delta holds values that can be added up.
bool deliversDifferences(const Adso& source, const Rule& rule) {
    return source.has(Table::ChangeLog) || source.keyNames().empty() ||
           std::ranges::all_of(directSources(rule), [&](const Name& name) {
               const Field* field = findField(source.fields, name);
               return field == nullptr || source.updateOf(*field) == Update::Sum;
           });
}

bool keepsValueOfKey(const Rule& rule, const Adso& source, const Catalog& catalog, const Transformation& transformation,
                     const Ends& ends) {
    const std::vector<Name> fromSource = keySources(transformation, *ends.target->as<Adso>());
    const std::vector<Name> keys = sortedKeys(*ends.source);
    const bool constant = directSources(rule).empty() &&
                          !ends.target->as<Adso>()->isKeyFigure(*findField(ends.target->fields(), rule.target));
    return constant || source.keyNames().empty() ||
           (passesDeletions(transformation, ends, catalog) && std::ranges::equal(fromSource, keys));
}

} // namespace

std::vector<Name> keySources(const Transformation& transformation, const Adso& target) {
    std::vector<Name> sources;
    for (const Name& key : target.keyNames()) {
        if (const Rule* rule = transformation.ruleFor(key); rule != nullptr && rule->kind() == RuleKind::Direct) {
            sources.push_back(std::get<DirectRule>(rule->logic).source);
        }
    }
    std::ranges::sort(sources);
    return sources;
}

bool passesDeletions(const Transformation& transformation, const Ends& ends, const Catalog& catalog) {
    const std::vector<Name> keys = sortedKeys(*ends.source);
    return std::ranges::includes(keySources(transformation, *ends.target->as<Adso>()), keys) &&
           catalog.feeders(ends.target->id).size() <= 1 && !mayShareSums(transformation, ends, keys);
}

std::optional<Name> fieldThatChangedItsValues(const Catalog& earlier, const Transformation& transformation,
                                              const Ends& ends, bool sourceLostValues) {
    const Object& oldTarget = earlier.get(ends.target->id);
    const Transformation& oldRules = *earlier.feeders(oldTarget.id).at(0)->as<Transformation>();
    const Adso target = ends.target->shape();
    const bool hasSums =
        std::ranges::any_of(transformation.rules, [&](const Rule& rule) { return isSummed(rule, target); });
    for (const Rule& rule : transformation.rules) {
        const Field* field = findField(target.fields, rule.target);
        if (field == nullptr || !target.has(Table::Active) || !(target.isKey(*field) || isSummed(rule, target))) {
            continue;
        }
        const auto index = indexOf(oldTarget.fields(), field->id);
        const Field* oldField = index ? &oldTarget.fields()[*index] : nullptr;
        const Rule* old = oldField != nullptr ? oldRules.ruleFor(oldField->name) : nullptr;
        const bool splitsSums = hasSums && oldField != nullptr && target.isKey(*field) &&
                                !oldTarget.as<Adso>()->isKey(*oldField) &&
                                !std::ranges::includes(keySources(oldRules, *oldTarget.as<Adso>()),
                                                       sortedKeys(earlier.get(ends.source->id)));
        if (splitsSums || !givesTheSame(rule, *field, old, ends, earlier.get(ends.source->id), sourceLostValues)) {
            return field->name;
        }
    }
    return std::nullopt;
}

void checkDeltaRule(Checker& checker, const Transformation& transformation, const Ends& ends, DtpMode mode) {
    const Adso* source = ends.source->as<Adso>();
    const Adso target = ends.target->shape();
    if (source == nullptr || !target.has(Table::Active)) {
        return;
    }
    for (const Rule& rule : transformation.rules) {
        const Field* field = findField(target.fields, rule.target);
        if (field == nullptr || target.isKey(*field)) {
            continue;
        }
        const auto warn = [&](const QString& message) { checker.add(Severity::Warning, message, field->name); };
        const Update update = rule.update.value_or(target.updateOf(*field));
        if (update == Update::Overwrite && readsUnmergedValues(*source, rule)) {
            warn(
                Tr::tr("The source's inbound records are yet to be added up or compared, so overwriting keeps only the "
                       "last. Use the source field's update here too."));
        } else if (mode == DtpMode::Full) {
            if (update == Update::Sum) {
                warn(Tr::tr("Each full load adds the whole source to this sum again. Use a delta DTP, or delete the "
                            "target's data before each load."));
            }
        } else if (update == Update::Sum && !deliversDifferences(*source, rule)) {
            warn(Tr::tr("The source delivers new values without the old ones, so a changed row is added twice. "
                        "Feed this sum from a change log."));
        } else if ((update == Update::Min || update == Update::Max) && source->has(Table::ChangeLog)) {
            warn(Tr::tr("A minimum or maximum keeps values that the source has since changed or deleted. Rebuild the "
                        "target with a full load when that matters."));
        } else if (update == Update::Overwrite &&
                   !keepsValueOfKey(rule, *source, checker.catalog, transformation, ends)) {
            warn(Tr::tr("Changes and deletions in the source can leave an old value in this overwritten field. Use the "
                        "source's key and a single feeding transformation, or only sums."));
        }
    }
}

} // namespace tributary
