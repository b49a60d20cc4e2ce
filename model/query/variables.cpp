#include "model/query/variables.h"

#include "model/base/tr.h"
#include "model/values/parse.h"

namespace tributary::query {

Variables::Variables(const QueryRun& run) : m_run(run) {
    for (const Variable& variable : run.query.variables) {
        const auto given = run.variables.find(variable.name);
        QStringList values = given != run.variables.end() ? given->second : variable.defaults;
        values.removeIf([](const QString& value) { return value.trimmed().isEmpty(); });
        if (values.isEmpty() && variable.mandatory) {
            throw Error(Error::Code::BadValue, Tr::tr("The variable %1 needs a value.").arg(variable.name.text()));
        }
        m_values.emplace(variable.name, values);
    }
}

Error Variables::refusal(const Name& variable, const QString& reason) const {
    return {Error::Code::BadValue, Tr::tr("Variable %1: %2").arg(variable.text(), reason), {m_run.name.text()}};
}

QDate Variables::keyDate() const {
    const Name name(m_run.query.keyDate);
    const QStringList dates = m_values.contains(name) ? m_values.at(name) : QStringList(m_run.query.keyDate);
    if (dates.size() > 1) {
        throw refusal(name, Tr::tr("The key date must be one date, or a variable that holds one."));
    }
    try {
        const std::string cell = cellFrom({.data = DataType::Dats}, dates.value(0));
        const QDate date = QDate::fromString(QString::fromStdString(cell), "yyyyMMdd");
        return date.isValid() ? date : m_run.today;
    } catch (const Error& error) {
        throw refusal(name, error.message());
    }
}

std::vector<Restriction> Variables::filledIn(const Restriction& restriction, const Source& source) const {
    const auto values = m_values.find(restriction.variable);
    if (values == m_values.end()) {
        throw Error(Error::Code::BadValue, Tr::tr("The query has no variable %1.").arg(restriction.variable.text()));
    }
    const Name& field = restriction.condition.field;
    std::vector<Restriction> filled;
    for (const QString& value : values->second) {
        Restriction& each = filled.emplace_back(
            restriction.hierarchy.isEmpty()
                ? Restriction{.condition = Condition::parse(field, value)}
                : Restriction{.condition = {.field = field}, .hierarchy = restriction.hierarchy, .node = value});
        if (each.condition.exclude && restriction.condition.exclude && values->second.size() > 1) {
            throw refusal(restriction.variable,
                          Tr::tr("The query excludes its values, so they cannot hold an exclusion in turn."));
        }
        each.condition.exclude = each.condition.exclude != restriction.condition.exclude;
    }
    try {
        const Selection trial(source.characteristic(field), filled);
    } catch (const Error& error) {
        throw refusal(restriction.variable, error.message());
    }
    return filled;
}

std::vector<Selection> Variables::selectionsOf(std::span<const Restriction> restrictions, const Source& source) const {
    std::map<Name, std::vector<Restriction>> byField;
    for (const Restriction& restriction : restrictions) {
        for (Restriction& each :
             restriction.variable.isEmpty() ? std::vector{restriction} : filledIn(restriction, source)) {
            byField[restriction.condition.field].push_back(std::move(each));
        }
    }
    std::vector<Selection> selections;
    selections.reserve(byField.size());
    for (const auto& [field, onField] : byField) {
        selections.emplace_back(source.characteristic(field), onField);
    }
    return selections;
}

} // namespace tributary::query
