// The checks of queries, restricted and calculated key figures, and workbooks.
#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/query_names.h"
#include "model/values/parse.h"

namespace tributary {
namespace {

constexpr std::size_t maxCharacteristicsOnAxes = 50;
constexpr std::size_t maxQueryElements = 1000;
constexpr qsizetype maxKeyFigureChain = 64;

/// A problem's field is the element, characteristic or variable that leads to it.
class QueryCheck {
public:
    QueryCheck(Checker& checker, const Object& provider, const Query* query)
        : m_checker(checker),
          m_provider(provider),
          m_query(query),
          m_fields(readableFields(provider, checker.catalog)),
          m_scope{checker.catalog, m_fields} {}

    void checkAxes(const Query& query) {
        std::set<Name> seen;
        for (const auto* axis : {&query.rows, &query.columns, &query.free}) {
            for (const QueryCharacteristic& each : *axis) {
                m_place = each.field;
                if (!seen.insert(each.field).second) {
                    report(Tr::tr("The query has this characteristic twice."));
                }
                if (const Field* field = characteristic(each.field); field != nullptr && !each.hierarchy.isEmpty()) {
                    checkHasHierarchies(*field);
                }
            }
        }
        for (const Restriction& restriction : query.filter) {
            m_place = restriction.condition.field;
            checkRestriction(restriction);
        }
        m_place = {};
        checkAlternatives(query.filter);
    }

    void checkElement(const QueryKeyFigure& element) {
        if (!m_done.contains(&element.measure)) {
            const Name outer = std::exchange(m_place, element.name);
            follow(element.name, element.measure, {m_checker.catalog, m_fields, m_query->keyFigures}, element.name);
            m_place = outer;
        }
    }

    void checkReusable(const Object& object) {
        const ReusableKeyFigure& keyFigure = *object.as<ReusableKeyFigure>();
        const bool isChecked = object.id == m_checker.object.id;
        if (!isChecked && m_checker.catalog.provider(keyFigure.provider, reportingTypes) != &m_provider) {
            report(Tr::tr("%1 is a key figure of the provider %2, not of %3.")
                       .arg(object.name.text(), keyFigure.provider.text(), m_provider.name.text()));
            return;
        }
        follow(object.name, isChecked ? m_checker.object.as<ReusableKeyFigure>()->measure : keyFigure.measure, m_scope,
               {});
    }

private:
    /// Names the way to a reusable key figure that has the problem.
    void report(const QString& message) {
        const bool isOwn = m_path.size() <= 1 || m_names.back() == m_place.text();
        m_checker.error(isOwn ? message : Tr::tr("In %1: %2").arg(m_names.join(" → "), message), m_place);
    }

    void follow(const Name& name, const Measure& measure, const MeasureScope& scope, const Name& self) {
        if (const auto first = std::ranges::find(m_path, &measure); first != m_path.end()) {
            const QStringList circle = m_names.mid(first - m_path.begin()) << name.text();
            m_checker.error(Tr::tr("These key figures use each other in a circle: %1.").arg(circle.join(" → ")),
                            m_place);
            return;
        }
        if (m_done.contains(&measure)) {
            return;
        }
        if (m_names.size() >= maxKeyFigureChain) {
            m_checker.error(
                Tr::tr("Key figures build on each other more than %Ln level(s) deep.", nullptr, maxKeyFigureChain),
                m_place);
            return;
        }
        m_path.push_back(&measure);
        m_names << name.text();
        checkMeasure(measure, scope, self);
        for (const MeasureInput& input : inputsOf(measure)) {
            const NamedKeyFigure used =
                input.use == MeasureInput::Use::Restricts ? NamedKeyFigure() : scope.resolve(input.name, self);
            if (used.element != nullptr) {
                checkElement(*used.element);
            } else if (used.reusable != nullptr) {
                checkReusable(*used.reusable);
            }
        }
        m_names.removeLast();
        m_path.pop_back();
        m_done.insert(&measure);
    }

    void checkMeasure(const Measure& measure, const MeasureScope& scope, const Name& self) {
        if (!measure.isFormula) {
            if (const QString problem = scope.problemWith(measure.keyFigure, self); !problem.isEmpty()) {
                report(problem);
            }
            for (const Restriction& restriction : measure.restrictions) {
                checkRestriction(restriction);
            }
            checkAlternatives(measure.restrictions);
        } else if (const auto error = scope.errorIn(measure.formula, self)) {
            report(error->message());
        }
        if (measure.exception) {
            characteristic(measure.exception->reference);
        }
        if (measure.decimals && (*measure.decimals < 0 || *measure.decimals > FieldType::maxDecimals)) {
            report(Tr::tr("A key figure shows from 0 to %1 decimals.").arg(FieldType::maxDecimals));
        }
    }

    const Field* characteristic(const Name& name) {
        const ReadableField* found = m_scope.field(name);
        if (found == nullptr || found->field.isKeyFigure()) {
            report(name.isEmpty()     ? Tr::tr("Choose a characteristic.")
                   : found == nullptr ? Tr::tr("%1 has no characteristic %2.").arg(m_provider.name.text(), name.text())
                                      : Tr::tr("%1 is a key figure, not a characteristic.").arg(name.text()));
            return nullptr;
        }
        return &found->field;
    }

    void checkHasHierarchies(const Field& field) {
        if (hierarchyOwnerOf(*m_scope.field(field.name), m_checker.catalog) == nullptr) {
            report(Tr::tr("%1 has no InfoObject with hierarchies, or the provider lacks its compounding.")
                       .arg(field.name.text()));
        }
    }

    void checkRestriction(const Restriction& restriction) {
        const Field* field = characteristic(restriction.condition.field);
        if (field == nullptr) {
            return;
        }
        if (!restriction.hierarchy.isEmpty()) {
            checkHasHierarchies(*field);
            if (restriction.node.isEmpty() && restriction.variable.isEmpty()) {
                report(Tr::tr("Choose a node of the hierarchy %1.").arg(restriction.hierarchy));
            }
        } else if (!restriction.node.isEmpty()) {
            report(Tr::tr("The node %1 needs its hierarchy.").arg(restriction.node));
        } else if (restriction.variable.isEmpty()) {
            checkConditions({withInitials(restriction.condition)}, *field);
        }
        if (!restriction.variable.isEmpty() && m_query != nullptr) {
            checkVariable(restriction, *field);
        }
    }

    void checkVariable(const Restriction& restriction, const Field& field) {
        const auto variable = std::ranges::find(m_query->variables, restriction.variable, &Variable::name);
        if (variable == m_query->variables.end()) {
            report(Tr::tr("The query has no variable %1.").arg(restriction.variable.text()));
        } else if (restriction.hierarchy.isEmpty()) {
            Filter defaults;
            for (const QString& text : variable->defaults) {
                defaults.push_back(withInitials(Condition::parse(field.name, text)));
            }
            const Name outer = std::exchange(m_place, variable->name);
            checkConditions(defaults, field);
            m_place = outer;
        }
    }

    /// Conditions that are each right can still be wrong together.
    void checkAlternatives(std::span<const Restriction> restrictions) {
        std::map<Name, Filter> byField;
        for (const Restriction& restriction : restrictions) {
            if (restriction.variable.isEmpty() && restriction.hierarchy.isEmpty()) {
                byField[restriction.condition.field].push_back(withInitials(restriction.condition));
            }
        }
        for (const auto& [name, filter] : byField) {
            if (const ReadableField* found = m_scope.field(name); found != nullptr && m_checker.problems.empty()) {
                checkConditions(filter, found->field);
            }
        }
    }

    void checkConditions(const Filter& filter, const Field& field) {
        try {
            const RowFilter bound(filter, std::span(&field, 1));
        } catch (const Error& error) {
            report(m_place == field.name ? error.message() : field.name.text() + ": " + error.message());
        }
    }

    Checker& m_checker;
    const Object& m_provider;
    const Query* m_query;
    std::vector<ReadableField> m_fields;
    MeasureScope m_scope;
    Name m_place;
    std::vector<const Measure*> m_path;
    QStringList m_names;
    std::set<const Measure*> m_done;
};

const Object* reportedProvider(Checker& checker, const Reference& provider) {
    if (provider.name.isEmpty()) {
        checker.error(Tr::tr("Choose a provider."));
        return nullptr;
    }
    return checker.resolveProvider(provider, reportingTypes);
}

template <typename Named>
void checkNamesInQuery(Checker& checker, const std::vector<Named>& all) {
    std::set<Name> seen;
    for (const Named& each : all) {
        checker.checkName(each.name, each.name);
        if (!seen.insert(each.name).second) {
            checker.error(Tr::tr("The query has this name twice."), each.name);
        }
    }
}

void checkKeyDate(Checker& checker, const Query& query) {
    const auto variable = std::ranges::find(query.variables, Name(query.keyDate), &Variable::name);
    const QStringList dates = variable != query.variables.end() ? variable->defaults : QStringList(query.keyDate);
    std::string cell;
    if (dates.size() > 1 || !succeeded(parseCell(cell, {.data = DataType::Dats}, dates.value(0).toStdString()))) {
        checker.error(Tr::tr("The key date must be one date, or a variable that holds one."));
    }
}

} // namespace

void check(Checker& checker, const ReusableKeyFigure& keyFigure) {
    if (const Object* provider = reportedProvider(checker, keyFigure.provider)) {
        QueryCheck(checker, *provider, nullptr).checkReusable(checker.object);
        if (indexOf(provider->fields(), checker.object.name)) {
            checker.add(Severity::Warning,
                        Tr::tr("The provider has a field of the same name, which queries use instead."));
        }
    }
}

void check(Checker& checker, const Query& query) {
    const Object* provider = reportedProvider(checker, query.provider);
    if (query.rows.size() + query.columns.size() > maxCharacteristicsOnAxes ||
        query.keyFigures.size() > maxQueryElements) {
        checker.error(Tr::tr("A query has at most %1 characteristics in its rows and columns, and %2 key figures.")
                          .arg(maxCharacteristicsOnAxes)
                          .arg(maxQueryElements));
        return;
    }
    if (provider != nullptr) {
        QueryCheck parts(checker, *provider, &query);
        parts.checkAxes(query);
        for (const QueryKeyFigure& element : query.keyFigures) {
            parts.checkElement(element);
        }
    }
    checkNamesInQuery(checker, query.keyFigures);
    checkNamesInQuery(checker, query.variables);
    checkKeyDate(checker, query);
    if (std::ranges::all_of(query.keyFigures, &QueryKeyFigure::hidden) && query.rows.empty() && query.columns.empty()) {
        checker.add(Severity::Warning, Tr::tr("The query shows nothing yet. Add a key figure or a characteristic."));
    }
}

void check(Checker& checker, const AnalysisWorkbook& workbook) {
    std::set<const Object*> seen;
    for (const Reference& reference : workbook.queries) {
        const Object* query = checker.resolve(reference, {ObjectType::Query});
        if (query != nullptr && !seen.insert(query).second) {
            checker.add(Severity::Warning, Tr::tr("The workbook lists the query %1 twice.").arg(query->name.text()));
        }
    }
    if (workbook.queries.empty()) {
        checker.add(Severity::Warning, Tr::tr("The workbook has no queries yet."));
    }
}

} // namespace tributary
