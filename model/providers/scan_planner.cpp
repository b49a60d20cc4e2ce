#include "model/providers/scan_planner.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/segments.h"
#include "model/providers/hash_join.h"
#include "model/providers/outside_plans.h"
#include "model/values/parse.h"

#include <QScopeGuard>

namespace tributary {
namespace {

/// What is wanted of a provider or of a part.
struct Demand {
    std::vector<Field> fields{};
    Filter filter{};
    Grain grain = Grain::Exact;
    bool allIntervals = false;         ///< Of time-dependent master data; else those valid on the key date.
    std::vector<ObjectId> followers{}; ///< The other parts of a HybridProvider.

    void add(const Field& field) {
        if (!indexOf(fields, field.name)) {
            fields.push_back(field);
        }
    }
    /// Adds the fields that these conditions test.
    void addTested(const Filter& conditions, std::span<const Field> all) {
        for (const Condition& condition : conditions) {
            add(*findField(all, condition.field));
        }
    }
};

/// A provider that is made of parts.
struct Whole {
    const Object& object;
    std::vector<Field> fields; ///< All that it offers.
};

std::map<Name, Filter> byField(const Filter& filter) {
    std::map<Name, Filter> groups;
    for (const Condition& condition : filter) {
        groups[condition.field].push_back(condition);
    }
    return groups;
}

void addConditions(Filter& filter, const Filter& conditions, const Name& field) {
    for (const Condition& condition : conditions) {
        filter.emplace_back(condition).field = field;
    }
}

bool accepts(const Filter& conditions, const Field& field, const std::string& cell) {
    return RowFilter(conditions, {&field, 1}).accepts(std::array{Cell(cell)});
}

/// A column that only a join reads. No field can have its name.
Field keyColumn(std::size_t number, const FieldType& type) {
    return {.name = Name('#' + QString::number(number)), .type = type, .role = Role::Characteristic};
}

class ScanPlanner {
public:
    explicit ScanPlanner(ScanContext context) : m_context(std::move(context)), m_catalog(*m_context.catalog) {}

    /// The demand's fields are among the provider's readable ones, and so are those of its filter.
    ScanPlan plan(const Object& provider, const Demand& demand) {
        ++m_context.depth;
        const auto leave = qScopeGuard([this] { --m_context.depth; });
        refuseUnreadable(provider);
        const std::vector<ReadableField> readable = readableFields(provider, m_catalog);
        Demand own = demand;
        own.fields.clear();
        own.filter.clear();
        Demand all = demand;
        all.addTested(demand.filter, plainFields(readable));
        // One look-up for the attributes of a field that depend on time, and one for the others.
        std::map<std::pair<Name, bool>, std::vector<const ReadableField*>> lookUps;
        std::map<Name, Filter> conditions = byField(demand.filter);
        for (const Field& field : all.fields) {
            const ReadableField& wanted = *findReadable(readable, field.name);
            if (wanted.kind == ReadableField::Kind::Navigation) {
                const Field& attribute = *findField(m_catalog.get(wanted.holder).fields(), wanted.attribute);
                lookUps[{wanted.base, attribute.timeDependent}].push_back(&wanted);
                for (const Name& key : findReadable(readable, wanted.base)->key) {
                    own.add(findReadable(readable, key)->field);
                }
            } else if (conditions.contains(field.name) && !field.isKeyFigure()) {
                addConditions(own.filter, conditions.extract(field.name).mapped(), field.name);
            } else if (conditions.contains(field.name)) {
                own.grain = Grain::Exact;
                own.add(field);
            }
            if (wanted.kind != ReadableField::Kind::Navigation && indexOf(demand.fields, field.name)) {
                own.add(field);
            }
        }
        ScanPlan result = planOwn({provider, plainFields(readable)}, own);
        for (const auto& [key, attributes] : lookUps) {
            result = withAttributes(std::move(result), *findReadable(readable, key.first), attributes, key.second);
        }
        Filter rest;
        for (const auto& [field, group] : conditions) {
            addConditions(rest, group, field);
        }
        return narrowed(filtered(std::move(result), rest), demand.fields, m_catalog);
    }

private:
    static Place placeOf(const Object& provider) { return {.object = provider.name.text()}; }

    void refuseUnreadable(const Object& provider) {
        constexpr int maxDepth = 64;
        constexpr int maxProviders = 10'000;
        m_context.job.checkStop();
        if (m_context.depth > maxDepth || ++m_providers > maxProviders) {
            throw Error(
                Error::Code::Refused,
                Tr::tr("Providers can be stacked %1 deep, and read %L2 parts in all.").arg(maxDepth).arg(maxProviders),
                placeOf(provider));
        }
        if (!virtualTypes.contains(provider.type()) || !m_checked.insert(&provider).second) {
            return;
        }
        Checker checker{.object = provider, .catalog = m_catalog};
        std::visit([&](const auto& definition) { check(checker, definition); }, provider.definition);
        if (const auto first = std::ranges::find_if(checker.problems, &Problem::isError);
            first != checker.problems.end()) {
            throw Error(Error::Code::InvalidModel, first->message,
                        {.object = provider.name.text(), .field = first->field.text()});
        }
    }

    /// The plan has the demand's fields, and perhaps more.
    ScanPlan planOwn(const Whole& whole, Demand demand) {
        const Object& provider = whole.object;
        const auto* view = provider.as<OpenOdsView>();
        const auto* artifact = provider.as<HanaArtifact>();
        if (const auto* composite = provider.as<Composite>()) {
            demand.followers.clear();
            for (const CompositePart& part : composite->root.parts) {
                if (composite->form == ObjectType::HybridProvider) {
                    demand.followers.push_back(m_catalog.provider(part.provider, reportingTypes)->id);
                }
            }
            return planPart(whole, composite->root, demand, {});
        }
        if (view != nullptr && !view->external) {
            return planAssigned(whole, partOf(*view), *m_catalog.resolve(view->source, openOdsSourceTypes), demand, {});
        }
        if (const auto* level = provider.as<AggregationLevel>()) {
            return planLevel(provider, *m_catalog.provider(level->provider, reportingTypes), demand);
        }
        demand.addTested(demand.filter, whole.fields);
        if (provider.as<Adso>() != nullptr) {
            return planStored(whole, demand);
        }
        const auto& external = view != nullptr       ? view->external
                               : artifact != nullptr ? artifact->external
                                                     : std::nullopt;
        ScanPlan result;
        if (external) {
            result = externalPlan(m_context, *external, demand.fields, placeOf(provider));
        } else if (const auto* source = provider.as<DataSource>()) {
            result = filePlan(m_context, *source, demand.fields, placeOf(provider));
        } else if (artifact != nullptr && !artifact->sql.trimmed().isEmpty()) {
            result = selectPlan(m_context, artifact->sql, demand.fields, placeOf(provider));
        } else {
            throw Error(Error::Code::Refused,
                        artifact != nullptr ? Tr::tr("This HANA artifact is metadata only. To read data, bind it to a "
                                                     "SELECT, or to a table or view of a SQLite file.")
                                            : Tr::tr("This object holds no data."),
                        placeOf(provider));
        }
        return filtered(std::move(result), demand.filter);
    }

    ScanPlan planStored(const Whole& whole, const Demand& demand) {
        if (!isTimeDependent(whole.object) || demand.allIntervals) {
            return storedPlan(m_context, whole.object, demand.fields, demand.filter, demand.grain, demand.followers);
        }
        const QString day = m_context.keyDate.toString("yyyyMMdd");
        const auto nameOf = [&](FieldId id) { return whole.fields[indexOf(whole.fields, id).value_or(0)].name; };
        const Filter valid{{nameOf(segment_field::dateFrom), Comparison::LessOrEqual, day},
                           {nameOf(segment_field::dateTo), Comparison::GreaterOrEqual, day}};
        Demand dated = demand;
        dated.allIntervals = true;
        dated.addTested(valid, whole.fields);
        return filtered(planStored(whole, dated), valid);
    }

    ScanPlan planLevel(const Object& level, const Object& below, Demand demand) {
        if (demand.grain == Grain::Any) {
            return plan(below, demand);
        }
        for (const Field& field : plainFields(readableFields(level, m_catalog), ReadableField::Kind::Own)) {
            if (!field.isKeyFigure()) {
                demand.add(field);
            }
        }
        // The characteristics in their declared order, which is that of the rows.
        const std::vector<Field> declared = plainFields(readableFields(level, m_catalog));
        std::ranges::sort(demand.fields, {}, [&](const Field& field) { return indexOf(declared, field.name); });
        demand.grain = Grain::Any;
        ScanPlan rows = plan(below, demand);
        // Its rows would have to tell which of their sums they share, and with which other rows.
        if (!rows.repeated.empty() && m_context.depth > 1) {
            throw Error(Error::Code::Refused,
                        Tr::tr("This aggregation level lies on a join, so it cannot be joined or calculated on in "
                               "turn. Use the join's providers instead."),
                        placeOf(level));
        }
        return aggregated(std::move(rows), placeOf(level));
    }

    ScanPlan withAttributes(ScanPlan facts, const ReadableField& base, std::span<const ReadableField* const> attributes,
                            bool dependOnTime) {
        const Object& holder = m_catalog.get(attributes.front()->holder);
        const std::vector<Field> offered = plainFields(readableFields(holder, m_catalog));
        Join join{.kind = Join::Kind::LeftOuter,
                  .fields = facts.fields,
                  .looksUp = true,
                  .refusesRivals = holder.as<Adso>() == nullptr,
                  .place = placeOf(holder)};
        Demand demand{.allIntervals = !dependOnTime};
        std::vector<Assignment> assignments;
        const auto take = [&](const Name& source, const Field& target) {
            demand.add(*findField(offered, source));
            assignments.push_back({target, DirectRule{source}});
        };
        for (const Field& part : masterKeyOf(m_catalog.get(base.master))) {
            const Field key = keyColumn(join.on.size(), part.type);
            join.on.push_back({base.key[join.on.size()], key.name});
            take(part.name, key);
        }
        for (const ReadableField* attribute : attributes) {
            take(attribute->attribute, join.fields.emplace_back(attribute->field));
        }
        ScanPlan master = assigned(plan(holder, demand), std::move(assignments), m_catalog, join.place);
        return joined(std::move(facts), std::move(master), std::move(join));
    }

    /// The plan has the demand's fields, and then a keyColumn() for each of the keys that a join asks of the part.
    ScanPlan planPart(const Whole& whole, const CompositePart& part, const Demand& demand, std::span<const Name> keys) {
        if (part.kind == PartKind::Provider) {
            return planAssigned(whole, part, *m_catalog.provider(part.provider, reportingTypes), demand, keys);
        }
        Demand inner = demand;
        std::vector<Assignment> assignments;
        for (const Field& field : demand.fields) {
            assignments.push_back({field, DirectRule{field.name}});
        }
        for (std::size_t number = 0; number < keys.size(); ++number) {
            const Field& field = *findField(whole.fields, keys[number]);
            inner.add(field);
            assignments.push_back({keyColumn(number, field.type), DirectRule{field.name}});
        }
        ScanPlan result = part.kind == PartKind::Union ? planUnion(whole, part, inner) : planJoin(whole, part, inner);
        return assigned(std::move(result), std::move(assignments), m_catalog, placeOf(whole.object));
    }

    ScanPlan planUnion(const Whole& whole, const CompositePart& part, const Demand& demand) {
        std::vector<ScanPlan> parts;
        for (const CompositePart& inner : part.parts) {
            parts.push_back(planPart(whole, inner, demand, {}));
        }
        return united(std::move(parts), demand.fields);
    }

    /// The plan has the demand's fields, and perhaps more.
    ScanPlan planJoin(const Whole& whole, const CompositePart& part, const Demand& demand) {
        constexpr std::int64_t rowsHeldForOrder = 100'000;
        const std::set<Name> fromLeft = assignedBy(part.parts.front());
        const std::set<Name> fromRight = assignedBy(part.parts.back());
        const auto isRight = [&](const Name& field) { return fromRight.contains(field) && !fromLeft.contains(field); };
        Join join{.kind = part.kind == PartKind::LeftJoin ? Join::Kind::LeftOuter : Join::Kind::Inner,
                  .number = ++m_joins,
                  .smallRows = m_context.isOrdered ? rowsHeldForOrder : 0,
                  .place = placeOf(whole.object)};
        Demand left;
        Demand right;
        Demand output = demand;
        Filter afterwards;
        for (const auto& [name, conditions] : byField(demand.filter)) {
            const Field& field = *findField(whole.fields, name);
            if (!isRight(name)) {
                addConditions(left.filter, conditions, name);
            } else if (part.kind == PartKind::LeftJoin && accepts(conditions, field, initialCell(field.type))) {
                addConditions(afterwards, conditions, name);
                output.add(field);
            } else {
                // A row without a partner would not pass.
                addConditions(right.filter, conditions, name);
                join.kind = Join::Kind::Inner;
            }
        }
        for (const Field& field : output.fields) {
            (isRight(field.name) ? right : left).add(field);
        }
        join.fields = output.fields;
        std::vector<Name> leftKeys;
        std::vector<Name> rightKeys;
        for (const JoinCondition& condition : part.on) {
            const Name key = keyColumn(join.on.size(), {}).name;
            join.on.push_back({key, key});
            leftKeys.push_back(condition.left);
            rightKeys.push_back(condition.right);
        }
        ScanPlan first = planPart(whole, part.parts.front(), left, leftKeys);
        ScanPlan second = planPart(whole, part.parts.back(), right, rightKeys);
        return filtered(joined(std::move(first), std::move(second), std::move(join)), afterwards);
    }

    RuleLogic logicOf(const Field& field, const CompositePart& part, const Object& source) const {
        if (const Rule* rule = assignmentOf(part, field.name)) {
            return rule->logic;
        }
        if (field.name == infoProviderField().name) {
            return ConstantRule{m_catalog.get(ownerOf(source.id)).name.text()};
        }
        return NoUpdateRule{};
    }

    /// Whether the key figure of rows that are not merged adds up to the same.
    static bool keepsAggregation(const Assignment& assignment, std::span<const Field> source) {
        const Field& target = assignment.target;
        const auto* direct = std::get_if<DirectRule>(&assignment.logic);
        const Field* field = direct != nullptr ? findField(source, direct->source) : nullptr;
        if (!target.isKeyFigure()) {
            return std::ranges::none_of(Rule{.logic = assignment.logic}.inputs(source), [&](const RuleInput& input) {
                return findField(source, input.field)->isKeyFigure();
            });
        }
        return std::holds_alternative<NoUpdateRule>(assignment.logic) ||
               (field != nullptr && field->isKeyFigure() && field->aggregation == target.aggregation &&
                field->type.isExact() == target.type.isExact() && field->type.decimals <= target.type.decimals);
    }

    ScanPlan planAssigned(const Whole& whole, const CompositePart& part, const Object& source, const Demand& demand,
                          std::span<const Name> keys) {
        const std::vector<Field> offered = plainFields(readableFields(source, m_catalog));
        Demand below{.grain = demand.grain, .followers = demand.followers};
        std::vector<Assignment> assignments;
        for (const Field& field : demand.fields) {
            assignments.push_back({field, logicOf(field, part, source)});
        }
        std::vector<Field> fields = demand.fields;
        for (std::size_t number = 0; number < keys.size(); ++number) {
            fields.push_back(keyColumn(number, findField(offered, keys[number])->type));
            assignments.push_back({fields.back(), DirectRule{keys[number]}});
        }
        Filter afterwards;
        for (const auto& [name, conditions] : byField(demand.filter)) {
            const Field& field = *findField(whole.fields, name);
            const RuleLogic logic = logicOf(field, part, source);
            const auto* constant = std::get_if<ConstantRule>(&logic);
            const auto* direct = std::get_if<DirectRule>(&logic);
            if (constant != nullptr || std::holds_alternative<NoUpdateRule>(logic)) {
                if (!accepts(conditions, field,
                             cellFrom(field.type, constant != nullptr ? constant->value : QString()))) {
                    return {fields};
                }
            } else if (direct != nullptr && findField(offered, direct->source)->type == field.type &&
                       std::ranges::count(below.filter, direct->source, &Condition::field) == 0) {
                // Conditions on one field are alternatives, so those of a second field cannot join them.
                addConditions(below.filter, conditions, direct->source);
            } else {
                addConditions(afterwards, conditions, name);
                if (!indexOf(fields, name)) {
                    assignments.push_back({field, logic});
                }
            }
        }
        for (const Assignment& assignment : assignments) {
            below.grain = keepsAggregation(assignment, offered) ? below.grain : Grain::Exact;
            for (const RuleInput& input : Rule{.logic = assignment.logic}.inputs(offered)) {
                below.add(*findField(offered, input.field));
            }
        }
        const Place place{.object = Tr::tr("%1, from %2").arg(whole.object.name.text(), source.name.text())};
        ScanPlan result = assigned(plan(source, below), std::move(assignments), m_catalog, place);
        return narrowed(filtered(std::move(result), afterwards), fields, m_catalog);
    }

    ScanContext m_context;
    const Catalog& m_catalog;
    std::set<const Object*> m_checked;
    int m_providers = 0;
    std::uint32_t m_joins = 0;
};

} // namespace

ScanPlan planScanOf(const ScanContext& context, const Object& provider, std::span<const Name> columns,
                    const Filter& filter, Grain grain) {
    const Place place{.object = provider.name.text()};
    if (const auto* adso = provider.as<Adso>(); adso != nullptr && adso->reportingTables().empty()) {
        throw Error(Error::Code::Refused,
                    Tr::tr("This kind of ADSO is not reportable. Read its inbound table instead."), place);
    }
    const std::vector<Field> offered = plainFields(readableFields(provider, *context.catalog));
    Demand demand{.filter = filter, .grain = grain};
    for (const Name& column : columns) {
        const Field* field = findField(offered, column);
        if (field == nullptr) {
            throw Error(Error::Code::NotFound, Tr::tr("There is no field %1.").arg(column.text()), place);
        }
        demand.fields.push_back(*field);
    }
    const RowFilter valid(filter, offered);
    return ScanPlanner(context).plan(provider, demand);
}

} // namespace tributary
