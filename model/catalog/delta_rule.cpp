#include "model/catalog/delta_rule.h"

#include "model/base/tr.h"

namespace tributary {
namespace {

/// The source fields that fill the target's key directly.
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

std::vector<Name> sortedKeys(const Object& source) {
    std::vector<Name> keys = source.as<Adso>() != nullptr ? source.as<Adso>()->keyNames() : std::vector<Name>();
    std::ranges::sort(keys);
    return keys;
}

/// Whether the source's delta holds values that can be added up.
bool deliversDifferences(const Adso& source, const Rule& rule) {
    return source.has(Table::ChangeLog) || source.keyNames().empty() ||
           std::ranges::all_of(rule.sources(), [&](const Name& name) {
               const Field* field = findField(source.fields, name);
               return field == nullptr || source.updateOf(*field) == Update::Sum;
           });
}

bool keepsValueOfKey(const Rule& rule, const Adso& source, const Catalog& catalog, const Transformation& transformation,
                     const Ends& ends) {
    const std::vector<Name> fromSource = keySources(transformation, *ends.target->as<Adso>());
    const std::vector<Name> keys = sortedKeys(*ends.source);
    const bool constant =
        rule.sources().empty() && !ends.target->as<Adso>()->isKeyFigure(*findField(ends.target->fields(), rule.target));
    return constant || source.keyNames().empty() ||
           (passesDeletions(transformation, ends, catalog) && std::ranges::equal(fromSource, keys));
}

} // namespace

bool passesDeletions(const Transformation& transformation, const Ends& ends, const Catalog& catalog) {
    return std::ranges::includes(keySources(transformation, *ends.target->as<Adso>()), sortedKeys(*ends.source)) &&
           catalog.feeders(ends.target->id).size() <= 1;
}

void checkDeltaRule(Checker& checker, const Transformation& transformation, const Ends& ends, DtpMode mode) {
    const Adso* source = ends.source->as<Adso>();
    const Adso& target = *ends.target->as<Adso>();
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
        if (mode == DtpMode::Full) {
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
