// The checks of unions and joins.
#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/provider_checks.h"
#include "model/catalog/readable.h"

namespace tributary {
namespace {

/// "ORDERS", or "Union (ORDERS, RETURNS)".
QString titleOf(const CompositePart& part) {
    QStringList providers;
    for (const CompositePart* inner : partsOf(part)) {
        if (inner->kind == PartKind::Provider) {
            providers << inner->provider.name.text();
        }
    }
    return part.kind == PartKind::Provider ? providers.front() : labelOf(part.kind) + " (" + providers.join(", ") + ')';
}

class CompositeCheck {
public:
    CompositeCheck(Checker& checker, const Composite& composite) : m_checker(checker), m_composite(composite) {}

    void checkPart(const CompositePart& part, int depth) {
        if (depth > CompositePart::maxDepth) {
            m_checker.error(Tr::tr("Unions and joins are nested at most %1 deep.").arg(CompositePart::maxDepth));
            return;
        }
        if (part.kind == PartKind::Provider) {
            checkProvider(part);
            return;
        }
        if (!part.provider.name.isEmpty() || !part.assignments.empty()) {
            error(part, Tr::tr("A union or a join has no provider and no assignments of its own; its parts do."));
        }
        if (part.kind != PartKind::Union) {
            checkJoin(part);
        } else if (part.parts.empty()) {
            m_checker.error(Tr::tr("Add at least one provider to the union."));
        } else if (!part.on.empty()) {
            error(part, Tr::tr("Only a join has conditions."));
        }
        for (const CompositePart& inner : part.parts) {
            checkPart(inner, depth + 1);
        }
    }

private:
    void error(const CompositePart& part, const QString& message, const Name& field = {}) {
        m_checker.error(titleOf(part) + ": " + message, field);
    }

    void checkProvider(const CompositePart& part) {
        if (!part.parts.empty() || !part.on.empty()) {
            error(part, Tr::tr("Only a union or a join has parts and conditions; give it a kind."));
        }
        const Object* source = resolveReportable(m_checker, part.provider);
        if (source == nullptr) {
            return;
        }
        checkAssignments(m_checker, part, *source);
    }

    std::optional<FieldType> keyTypeOf(const CompositePart& join, const CompositePart& side, const Name& name) {
        std::vector<Field> fields;
        if (side.kind != PartKind::Provider) {
            const std::set<Name> assigned = assignedBy(side);
            std::ranges::copy_if(m_composite.fields, std::back_inserter(fields),
                                 [&](const Field& field) { return assigned.contains(field.name); });
        } else if (const Object* source = m_checker.catalog.provider(side.provider, reportingTypes)) {
            fields = plainFields(readableFields(*source, m_checker.catalog));
        } else {
            return std::nullopt;
        }
        const Field* field = findField(fields, name);
        if (field == nullptr) {
            error(join, Tr::tr("%1 has no field \"%2\".").arg(titleOf(side), name.text()));
        }
        return field != nullptr ? std::optional(field->type) : std::nullopt;
    }

    void checkJoin(const CompositePart& join) {
        if (join.parts.size() != 2) {
            error(join, Tr::tr("A join has two parts."));
            return;
        }
        if (join.on.empty()) {
            error(join, Tr::tr("A join needs at least one condition."));
        }
        for (const JoinCondition& condition : join.on) {
            const auto left = keyTypeOf(join, join.parts.front(), condition.left);
            const auto right = keyTypeOf(join, join.parts.back(), condition.right);
            if (left && right &&
                (!areAlike(*left, *right) || left->data == DataType::Fltp || right->data == DataType::Fltp)) {
                error(join, Tr::tr("%1 (%2) cannot be joined to %3 (%4).")
                                .arg(condition.left.text(), left->text(), condition.right.text(), right->text()));
            }
        }
        // Where both sides assign a field, the left one counts. That must not relabel an amount of the right.
        const std::set<Name> left = assignedBy(join.parts.front());
        const std::set<Name> right = assignedBy(join.parts.back());
        for (const Field& field : m_composite.fields) {
            if (right.contains(field.name) && !left.contains(field.name) && left.contains(field.unitField) &&
                !isJoinedOn(join, field.unitField)) {
                error(join,
                      Tr::tr("This field comes from the right part, but its unit field %1 from the left one. Give it a "
                             "unit field of its own, or join on that field.")
                          .arg(field.unitField.text()),
                      field.name);
            }
        }
    }

    static bool isJoinedOn(const CompositePart& join, const Name& field) {
        const auto nameIn = [&](const CompositePart& side) {
            const Rule* rule = assignmentOf(side, field);
            const Name* source = rule != nullptr ? rule->directSource() : nullptr;
            return side.kind != PartKind::Provider ? field : source != nullptr ? *source : Name();
        };
        return std::ranges::count(join.on, JoinCondition{nameIn(join.parts.front()), nameIn(join.parts.back())}) > 0;
    }

    Checker& m_checker;
    const Composite& m_composite;
};

/// The objects that transformations take data from on its way into the target.
std::set<const Object*> upstreamOf(const Object& target, const Object* skipped, const Catalog& catalog) {
    std::set<const Object*> found;
    for (std::vector open{&target}; !open.empty();) {
        const Object* reached = open.back();
        open.pop_back();
        for (const Object* feeder : catalog.feeders(reached->id)) {
            const Object* source = catalog.endsOf(*feeder->as<Transformation>()).source;
            if (source != nullptr && (reached != &target || source != skipped) && found.insert(source).second) {
                open.push_back(source);
            }
        }
    }
    return found;
}

/// Only then do the target and the delta that it has yet to fetch hold each record once.
bool feedsByWholeDelta(const Object& source, const Object& target, const Catalog& catalog) {
    const auto isOther = [&](const Object* object) {
        const Dtp* dtp = object->as<Dtp>();
        return dtp != nullptr && catalog.endsOf(*dtp) == Ends{&source, &target} &&
               (catalog.modeOf(*dtp) != DtpMode::Delta || !dtp->filter.empty());
    };
    return source.shape().has(Table::ChangeLog) && target.shape().kind == AdsoKind::DataMart &&
           std::ranges::none_of(catalog.dependants(target.id), isOther) &&
           !upstreamOf(target, &source, catalog).contains(&source);
}

void checkHybrid(Checker& checker, const Composite& hybrid) {
    const Catalog& catalog = checker.catalog;
    std::vector<const Object*> stores;
    for (const CompositePart& part : hybrid.root.parts) {
        const Object* store = catalog.provider(part.provider, reportingTypes);
        if (store != nullptr && (!adsoTypes.contains(store->type()) || std::ranges::count(stores, store) > 0)) {
            checker.error(Tr::tr("%1: The parts of a HybridProvider are DataStore objects and InfoCubes, each once.")
                              .arg(part.provider.text()));
        } else if (store != nullptr) {
            stores.push_back(store);
        }
    }
    const bool addsUp =
        std::ranges::all_of(hybrid.fields, [](const Field& field) { return field.aggregation == Aggregation::Sum; });
    // A formula or a constant would take the before images of the change log for rows.
    const auto isDirect = [&](const CompositePart& part) {
        return std::ranges::all_of(part.assignments, [&](const Rule& rule) {
            const Field* field = findField(hybrid.fields, rule.target);
            const Object* store = catalog.provider(part.provider, reportingTypes);
            const auto isKeyFigure = [&](const RuleInput& input) {
                const Field* read = store != nullptr ? findField(store->fields(), input.field) : nullptr;
                return read != nullptr && store->shape().isKeyFigure(*read);
            };
            return field == nullptr || (field->isKeyFigure() ? rule.kind() == RuleKind::Direct
                                                             : std::ranges::none_of(rule.inputs({}), isKeyFigure));
        });
    };
    std::set<const Object*> feeding;
    for (const Object* target : stores) {
        const std::set<const Object*> upstream = upstreamOf(*target, nullptr, catalog);
        for (const Object* source : stores) {
            if (source != target && upstream.contains(source) &&
                (!addsUp || !std::ranges::all_of(hybrid.root.parts, isDirect) || !feeding.insert(source).second ||
                 !feedsByWholeDelta(*source, *target, catalog))) {
                checker.add(Severity::BlocksRun,
                            Tr::tr("%1 feeds %2, so records would count twice. A part may feed only one InfoCube or "
                                   "data mart: directly, from its change log, by a delta without a filter, with key "
                                   "figures that are sums and are assigned directly.")
                                .arg(source->name.text(), target->name.text()));
            }
        }
    }
}

void checkClassicForm(Checker& checker, const Composite& composite) {
    const std::vector<const CompositePart*> parts = partsOf(composite.root);
    const auto count = [&](PartKind kind) { return std::ranges::count(parts, kind, &CompositePart::kind); };
    if (composite.form == ObjectType::InfoSet) {
        if (count(PartKind::Union) > 0) {
            checker.error(Tr::tr("An InfoSet has only joins. Use a CompositeProvider for a union."));
        }
    } else if (composite.root.kind != PartKind::Union || count(PartKind::Provider) + 1 != std::ssize(parts)) {
        checker.error(Tr::tr("A %1 is one union of providers. Use a CompositeProvider for anything else.")
                          .arg(labelOf(composite.form)));
    } else if (composite.form == ObjectType::HybridProvider) {
        checkHybrid(checker, composite);
    }
}

} // namespace

void check(Checker& checker, const Composite& composite) {
    check(checker, composite.fields);
    if (composite.fields.size() > Field::maxPerObject) {
        return;
    }
    checkCircle(checker);
    CompositeCheck(checker, composite).checkPart(composite.root, 0);
    if (composite.form != ObjectType::CompositeProvider) {
        checkClassicForm(checker, composite);
    }
    const std::set<Name> assigned = assignedBy(composite.root);
    for (const Field& field : assigned.empty() ? std::span<const Field>() : composite.fields) {
        if (!assigned.contains(field.name) && field.name != infoProviderField().name) {
            checker.add(Severity::Warning, Tr::tr("No part is assigned to this field."), field.name);
        }
    }
    std::set<int> numbers;
    for (const CompositePart* part : partsOf(composite.root)) {
        for (const Rule& rule : part->assignments) {
            if (rule.number < 0 || (rule.number > 0 && !numbers.insert(rule.number).second)) {
                checker.error(Tr::tr("Each rule needs a positive number of its own."), rule.target);
            }
        }
    }
}

} // namespace tributary
