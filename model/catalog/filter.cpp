#include "model/catalog/filter.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/values/format.h"
#include "model/values/parse.h"

#include <QRegularExpression>

namespace tributary {
namespace {

/// Longer signs come first.
constexpr std::array<std::pair<QStringView, Comparison>, 5> signs{{{u"<=", Comparison::LessOrEqual},
                                                                   {u">=", Comparison::GreaterOrEqual},
                                                                   {u"<", Comparison::Less},
                                                                   {u">", Comparison::Greater},
                                                                   {u"=", Comparison::Equal}}};

QRegularExpression expressionFor(const QString& pattern) {
    // Each part between two stars takes its first match and keeps it, so that many stars cannot backtrack for ever.
    QStringList parts = pattern.split('*');
    for (QString& part : parts) {
        part = QRegularExpression::escape(part).replace("\\+", ".");
    }
    QString expression = parts.takeFirst();
    while (parts.size() > 1) {
        expression += "(?>.*?" + parts.takeFirst() + ')';
    }
    if (!parts.isEmpty()) {
        expression += ".*" + parts.front();
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::DotMatchesEverythingOption);
}

/// A value that was rounded to fit would select other rows than the user named.
std::string boundFrom(const FieldType& type, const QString& text) {
    std::string cell;
    const std::string utf8 = text.toStdString();
    if (parseCell(cell, type, utf8) == Parsed::Rounded) {
        throw Error(Error::Code::BadValue, Tr::tr("%1 has more decimals than %2.").arg(inQuotes(utf8), type.text()));
    }
    return cellFrom(type, text);
}

} // namespace

Condition Condition::parse(const Name& field, const QString& text) {
    Condition condition{.field = field, .low = text.trimmed()};
    if (condition.low.startsWith("<>")) {
        condition.low.replace(0, 2, "!=");
    }
    if (condition.low.startsWith('!')) {
        condition.exclude = true;
        condition.low = condition.low.sliced(1).trimmed();
    }
    for (const auto& [sign, comparison] : signs) {
        if (condition.low.startsWith(sign)) {
            condition.comparison = comparison;
            condition.low = condition.low.sliced(sign.size()).trimmed();
            return condition;
        }
    }
    if (const qsizetype dots = condition.low.indexOf(".."); dots > 0 && dots + 2 < condition.low.size()) {
        condition.comparison = Comparison::Between;
        condition.high = condition.low.sliced(dots + 2).trimmed();
        condition.low = condition.low.first(dots).trimmed();
    } else if (condition.low.contains('*')) {
        condition.comparison = Comparison::Pattern;
    }
    return condition;
}

Condition Condition::parse(const QString& text) {
    const auto sign = std::ranges::find_if(text, [](QChar c) { return QStringView(u"!=<>").contains(c); });
    if (sign == text.begin() || sign == text.end()) {
        throw Error(Error::Code::BadValue,
                    Tr::tr("%1 is no condition. Write FIELD=VALUE, FIELD=LOW..HIGH or FIELD>=VALUE.")
                        .arg(inQuotes(text.toStdString())));
    }
    QString rest = text.sliced(sign - text.begin());
    if (rest.startsWith('=') || rest.startsWith("!=")) {
        rest.remove(rest.indexOf('='), 1);
    }
    return parse(Name(text.first(sign - text.begin())), rest);
}

QString Condition::text() const {
    const QString start = field.text() + (exclude ? "!" : "");
    switch (comparison) {
    case Comparison::Between: return start + '=' + low + ".." + high;
    case Comparison::Pattern: return start + '=' + low;
    case Comparison::Equal:
        return start + (parse(field, low) == Condition{.field = field, .low = low} ? "=" : "==") + low;
    default:
        return start + std::ranges::find(signs, comparison, &decltype(signs)::value_type::second)->first.toString() +
               low;
    }
}

RowFilter::Test RowFilter::compile(const Condition& condition, const FieldType& type) {
    if (condition.comparison == Comparison::Pattern) {
        return {.matches = [type, expression = expressionFor(condition.low)](
                               Cell cell) { return expression.match(textOf(type, cell)).hasMatch(); },
                .range = {}};
    }
    const std::string low = boundFrom(type, condition.low);
    switch (condition.comparison) {
    case Comparison::Between: {
        const std::string high = boundFrom(type, condition.high);
        return {[low, high](Cell cell) { return cell >= low && cell <= high; }, {low, high}};
    }
    case Comparison::Less: return {[low](Cell cell) { return cell < low; }, {.high = low}};
    case Comparison::LessOrEqual: return {[low](Cell cell) { return cell <= low; }, {.high = low}};
    case Comparison::Greater: return {[low](Cell cell) { return cell > low; }, {.low = low}};
    case Comparison::GreaterOrEqual: return {[low](Cell cell) { return cell >= low; }, {.low = low}};
    default: return {[low](Cell cell) { return cell == low; }, {low, low}};
    }
}

bool RowFilter::includesEverything(const std::vector<Test>& inclusions) {
    const CellRange& last = inclusions.back().range;
    return std::ranges::any_of(inclusions, [&](const Test& test) {
        const CellRange& upward = last.low ? last : test.range;
        const CellRange& downward = last.low ? test.range : last;
        return upward.low && !upward.high && downward.high && !downward.low && upward.low < downward.high;
    });
}

RowFilter::RowFilter(const Filter& filter, std::span<const Field> fields) {
    for (const Condition& condition : filter) {
        const auto index = indexOf(fields, condition.field);
        if (!index) {
            throw Error(Error::Code::NotFound, Tr::tr("There is no field %1.").arg(condition.field.text()));
        }
        try {
            FieldTests& tests = m_fields[*index];
            (condition.exclude ? tests.exclusions : tests.inclusions)
                .push_back(compile(condition, fields[*index].type));
        } catch (const Error& error) {
            throw error.within({.field = condition.field.text()});
        }
        if (!condition.exclude && includesEverything(m_fields[*index].inclusions)) {
            throw Error(
                Error::Code::BadValue,
                Tr::tr("Conditions on one field are alternatives, so a lower and an upper bound select every row. "
                       "Write a range as LOW..HIGH."),
                {.field = condition.field.text()});
        }
    }
}

bool RowFilter::accepts(std::span<const Cell> row) const {
    return std::ranges::all_of(m_fields, [&](const auto& entry) {
        const auto matches = [&](const Test& test) { return test.matches(row[entry.first]); };
        const FieldTests& tests = entry.second;
        return (tests.inclusions.empty() || std::ranges::any_of(tests.inclusions, matches)) &&
               std::ranges::none_of(tests.exclusions, matches);
    });
}

CellRange RowFilter::rangeOf(std::size_t field) const {
    const auto found = m_fields.find(field);
    if (found == m_fields.end() || found->second.inclusions.empty()) {
        return {};
    }
    CellRange hull = found->second.inclusions.front().range;
    for (const Test& test : found->second.inclusions) {
        hull.low = std::min(hull.low, test.range.low);
        hull.high = hull.high && test.range.high ? std::max(hull.high, test.range.high) : std::nullopt;
    }
    return hull;
}

} // namespace tributary
