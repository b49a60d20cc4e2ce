#include "model/catalog/filter_overlap.h"

#include "model/base/error.h"
#include "model/values/parse.h"

namespace tributary {
namespace {

Filter conditionsOn(Filter filter, const Name& field) {
    std::erase_if(filter, [&](const Condition& condition) { return condition.field != field; });
    return filter;
}

bool isPattern(const Condition& condition) {
    return condition.comparison == Comparison::Pattern;
}

/// Each inclusion of one filter is an exclusion of the other.
bool excludesAllOf(const Filter& excluding, const Filter& including) {
    const auto isExcluded = [&](Condition condition) {
        return std::exchange(condition.exclude, true) || std::ranges::count(excluding, condition) > 0;
    };
    return !std::ranges::all_of(including, &Condition::exclude) && std::ranges::all_of(including, isExcluded);
}

/// Both include only patterns and single values, and no two of these begin alike.
bool beginDifferently(const Filter& one, const Filter& other, const FieldType& type) {
    const auto beginnings = [&](const Filter& filter) {
        QStringList texts;
        for (const Condition& condition : filter) {
            if (!condition.exclude) {
                texts << (isPattern(condition) ? condition.low.section('*', 0, 0).section('+', 0, 0)
                          : condition.comparison == Comparison::Equal && !type.isNumber()
                              ? QString::fromStdString(cellFrom(type, condition.low))
                              : QString());
            }
        }
        return texts.isEmpty() ? QStringList(QString()) : texts;
    };
    return std::ranges::none_of(beginnings(one), [others = beginnings(other)](const QString& text) {
        return std::ranges::any_of(others, [&](const QString& second) {
            return text.startsWith(second, Qt::CaseInsensitive) || second.startsWith(text, Qt::CaseInsensitive);
        });
    });
}

/// Without patterns, a filter's answer changes only at its bounds. So it is enough to try each bound, something
/// just above it, and something below all. Those cells need not be values; that only errs towards an overlap.
bool shareNoValue(const Filter& one, const Filter& other, const Field& field) {
    const RowFilter first(one, {&field, 1});
    const RowFilter second(other, {&field, 1});
    std::vector<std::string> probes{std::string()};
    for (const Filter* filter : {&one, &other}) {
        for (const Condition& condition : *filter) {
            for (const QString& bound :
                 {condition.low, condition.comparison == Comparison::Between ? condition.high : condition.low}) {
                probes.push_back(cellFrom(field.type, bound));
                probes.push_back(probes.back() + '\0');
            }
        }
    }
    return std::ranges::none_of(probes,
                                [&](Cell cell) { return first.accepts({&cell, 1}) && second.accepts({&cell, 1}); });
}

} // namespace

bool areDisjoint(const Filter& one, const Filter& other, std::span<const Field> fields) {
    return std::ranges::any_of(fields, [&](const Field& field) {
        const Filter first = conditionsOn(one, field.name);
        const Filter second = conditionsOn(other, field.name);
        try {
            if (std::ranges::none_of(first, isPattern) && std::ranges::none_of(second, isPattern)) {
                return !first.empty() && !second.empty() && shareNoValue(first, second, field);
            }
            return excludesAllOf(first, second) || excludesAllOf(second, first) ||
                   beginDifferently(first, second, field.type);
        } catch (const Error&) {
            return false;
        }
    });
}

} // namespace tributary
