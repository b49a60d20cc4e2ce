#include "model/catalog/provider_checks.h"

#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/readable.h"
#include "model/catalog/rule_check.h"
#include "model/catalog/segments.h"
#include "model/routine/routine_names.h"

#include <deque>

namespace tributary {
namespace {

std::vector<Reference> providersReadBy(const Object& object) {
    std::vector<Reference> read;
    if (const auto* composite = object.as<Composite>()) {
        std::ranges::transform(partsOf(composite->root), std::back_inserter(read), &CompositePart::provider);
    } else if (const auto* view = object.as<OpenOdsView>()) {
        read.push_back(view->source);
    } else if (const auto* level = object.as<AggregationLevel>()) {
        read.push_back(level->provider);
    } else if (const auto* artifact = object.as<HanaArtifact>()) {
        std::ranges::transform(artifact->sources, std::back_inserter(read), &HanaSource::object);
        for (const SqlTableName& table : providersNamedIn(artifact->sql)) {
            read.push_back({.name = Name(table.name)});
        }
    }
    return read;
}

class AssignmentCheck {
public:
    AssignmentCheck(Checker& checker, const CompositePart& part, const Object& source)
        : m_checker(checker),
          m_part(part),
          m_source{.name = source.name,
                   .definition = InfoSource{plainFields(readableFields(source, checker.catalog))}} {}

    void check(const Rule& rule, const Field& target) {
        if (rule.kind() == RuleKind::Direct) {
            checkDirect(*rule.directSource(), target);
        } else if (rule.kind() == RuleKind::Constant) {
            checkRule(m_checker, rule, target, m_source);
        } else if (rule.kind() == RuleKind::Formula) {
            checkRule(m_checker, rule, target, m_source);
            checkFormulaUnit(rule, target);
        } else {
            m_checker.error(Tr::tr("An assignment is direct, a constant or a formula."), target.name);
        }
    }

private:
    QString pathOf(const Name& field) const { return m_source.name.text() + '.' + field.text(); }

    void checkDirect(const Name& name, const Field& target) {
        const Field* field = findField(m_source.fields(), name);
        if (field == nullptr) {
            m_checker.error(Tr::tr("%1 has no field \"%2\".").arg(m_source.name.text(), name.text()), target.name);
            return;
        }
        const FieldType& from = field->type;
        const FieldType& to = target.type;
        const QString typed = pathOf(name) + " (" + from.text() + ')';
        if (!areAlike(from, to)) {
            m_checker.error(Tr::tr("The type of %1 does not match %2.").arg(typed, to.text()), target.name);
            return;
        }
        if (to.isExact() && (from.data == DataType::Fltp || from.decimals > to.decimals)) {
            m_checker.add(Severity::Warning, Tr::tr("Values of %1 are rounded to fit %2.").arg(typed, to.text()),
                          target.name);
        } else if (to.data != DataType::Fltp && to.data != DataType::String &&
                   (from.data == DataType::String || from.size() - from.decimals > to.size() - to.decimals)) {
            m_checker.add(Severity::Warning,
                          Tr::tr("A value of %1 that does not fit %2 stops the reading.").arg(typed, to.text()),
                          target.name);
        }
        if (target.isKeyFigure()) {
            checkDirectUnit(*field, target);
        }
    }

    void checkDirectUnit(const Field& field, const Field& target) {
        const Rule* unit = target.unitField.isEmpty() ? nullptr : assignmentOf(m_part, target.unitField);
        if (!field.unitField.isEmpty()) {
            if (unit == nullptr ||
                std::ranges::count(unit->inputs(m_source.fields()), field.unitField, &RuleInput::field) == 0) {
                refuseLostUnit(field, target);
            }
            return;
        }
        const QString fixed = fixedUnitOf(field, m_checker.catalog);
        const auto* constant = unit != nullptr ? std::get_if<ConstantRule>(&unit->logic) : nullptr;
        const QString given = !target.unitField.isEmpty() ? (constant != nullptr ? constant->value : QString())
                                                          : fixedUnitOf(target, m_checker.catalog);
        if (!fixed.isEmpty() && given != fixed) {
            m_checker.error(
                Tr::tr("%1 is always in %2. Give this field the same InfoObject, or a unit field with that constant.")
                    .arg(pathOf(field.name), fixed),
                target.name);
        }
    }

    /// What a formula makes of an amount is known only from the target's type. The amounts that flow into it must
    /// have its unit, unless it can convert them: by looking at their unit, or with a rate from another field.
    void checkFormulaUnit(const Rule& rule, const Field& target) {
        const std::vector<RuleInput> inputs = rule.inputs(m_source.fields());
        std::vector<const Field*> amounts;
        bool hasRate = false;
        for (const RuleInput& input : inputs) {
            if (const Field* field = findField(m_source.fields(), input.field);
                input.flows && field != nullptr && field->type.isNumber()) {
                const bool isAmount = hasUnit(*field) && (field->type.data == target.type.data ||
                                                          !isAmountType(field->type) || !isAmountType(target.type));
                hasRate = hasRate || !isAmount;
                amounts.insert(amounts.end(), isAmount ? 1 : 0, field);
            }
        }
        if (!isAmountType(target.type) && !hasUnit(target)) {
            if (amounts.size() == 1 && !hasRate && target.isKeyFigure()) {
                m_checker.add(Severity::Warning,
                              Tr::tr("The currency or unit of %1 is lost here, so different ones are added up.")
                                  .arg(pathOf(amounts.front()->name)),
                              target.name);
            }
            return;
        }
        const bool namesUnit =
            assignmentOf(m_part, target.unitField) != nullptr || !fixedUnitOf(target, m_checker.catalog).isEmpty();
        for (const Field* amount : amounts) {
            if (!namesUnit || (!hasRate && std::ranges::count(inputs, amount->unitField, &RuleInput::field) == 0)) {
                checkDirectUnit(*amount, target);
            }
        }
    }

    static bool isAmountType(const FieldType& type) {
        return type.data == DataType::Curr || type.data == DataType::Quan;
    }
    bool hasUnit(const Field& field) const {
        return !field.unitField.isEmpty() || !fixedUnitOf(field, m_checker.catalog).isEmpty();
    }

    void refuseLostUnit(const Field& field, const Field& target) {
        m_checker.error(Tr::tr("The currency or unit of %1 is in %2. Give this field a unit field that is assigned "
                               "from there, or different ones would be added up.")
                            .arg(pathOf(field.name), pathOf(field.unitField)),
                        target.name);
    }

    Checker& m_checker;
    const CompositePart& m_part;
    Object m_source; ///< With every readable field as its own.
};

} // namespace

void checkCircle(Checker& checker) {
    std::map<const Object*, const Object*> readerOf;
    for (std::deque open{&checker.object}; !open.empty(); open.pop_front()) {
        for (const Reference& reference : providersReadBy(*open.front())) {
            const Object* read = checker.catalog.resolve(reference, reportingTypes);
            if (read != nullptr && read->id == checker.object.id) {
                QStringList way{checker.object.name.text()};
                for (const Object* step = open.front(); step != nullptr; step = readerOf[step]) {
                    way.prepend(step->name.text());
                }
                checker.error(Tr::tr("The providers read one another in a circle: %1.").arg(way.join(" → ")));
                return;
            }
            if (read != nullptr && readerOf.emplace(read, open.front()).second) {
                open.push_back(read);
            }
        }
    }
}

const Object* resolveReportable(Checker& checker, const Reference& reference) {
    const Object* provider = checker.resolveProvider(reference, reportingTypes);
    if (const Adso* adso = provider != nullptr ? provider->as<Adso>() : nullptr;
        adso != nullptr && adso->reportingTables().empty()) {
        checker.error(Tr::tr("%1 has no active table to read.").arg(provider->name.text()));
    }
    return provider;
}

bool areAlike(const FieldType& one, const FieldType& other) {
    const auto fits = [](const FieldType& first, const FieldType& second) {
        const bool isText = second.data == DataType::Char || second.data == DataType::String;
        switch (first.data) {
        case DataType::Numc: return isText || (second.isExact() && second.decimals == 0);
        case DataType::Dats:
        case DataType::Tims: return (isText || second.data == DataType::Numc) && second.size() == first.size();
        default: return first.isNumber() ? second.isNumber() : isText;
        }
    };
    return one.data == other.data || fits(one, other) || fits(other, one);
}

void checkAssignments(Checker& checker, const CompositePart& part, const Object& source) {
    AssignmentCheck assignment(checker, part, source);
    std::set<Name> targets;
    for (const Rule& rule : part.assignments) {
        const Field* target = findField(checker.object.fields(), rule.target);
        if (target == nullptr) {
            checker.error(Tr::tr("%1 is assigned to \"%2\", which is not among the fields.")
                              .arg(source.name.text(), rule.target.text()));
        } else if (!targets.insert(rule.target).second) {
            checker.error(Tr::tr("%1 has two assignments to this field.").arg(source.name.text()), rule.target);
        } else {
            assignment.check(rule, *target);
        }
    }
}

QString fixedUnitOf(const Field& field, const Catalog& catalog) {
    const Object* infoObject = infoObjectOf(field, catalog);
    return infoObject != nullptr ? infoObject->as<InfoObject>()->fixedUnit : QString();
}

} // namespace tributary
