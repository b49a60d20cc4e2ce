#include "views/query/restriction_texts.h"

#include "model/values/parse.h"
#include "views/common/cell_locale.h"

namespace tributary {

QString localValue(const FieldType& type, const QString& exact) {
    const bool isSpelled = type.isNumber() || type.data == DataType::Dats || type.data == DataType::Tims;
    std::string cell;
    if (!isSpelled || exact.isEmpty() || parseCell(cell, type, exact.toStdString()) != Parsed::Exact) {
        return exact;
    }
    const QString local = CellLocale().plain(type, cell);
    return local.isEmpty() ? "#" : local;
}

QString valueTextOf(const Condition& condition) {
    QString text = Condition{.comparison = condition.comparison, .low = condition.low, .high = condition.high}.text();
    if (text.startsWith('=')) {
        text.remove(0, 1);
    }
    return (condition.exclude ? "!" : "") + (text.isEmpty() ? "#" : text);
}

QString restrictionText(const FieldType& type, const Restriction& restriction) {
    Condition condition = restriction.condition;
    const QString sign = condition.exclude ? "!" : "";
    if (!restriction.variable.isEmpty()) {
        return sign + '$' + restriction.variable.text();
    }
    if (!restriction.hierarchy.isEmpty()) {
        return sign + QString("%1 (%2)").arg(restriction.node, restriction.hierarchy);
    }
    if (condition.comparison != Comparison::Pattern) {
        condition.low = localValue(type, condition.low);
        condition.high = localValue(type, condition.high);
    }
    return valueTextOf(condition);
}

QString restrictionsText(const FieldType& type, const std::vector<Restriction>& restrictions) {
    QStringList texts;
    for (const Restriction& restriction : restrictions) {
        texts << restrictionText(type, restriction);
    }
    return texts.join("; ");
}

QString variableValuesText(const FieldType& type, const QStringList& values) {
    QStringList texts;
    for (const QString& value : values) {
        texts << restrictionText(type, {.condition = Condition::parse({}, value)});
    }
    return texts.join("; ");
}

std::vector<Restriction> typedRestrictions(const Field& field, const QString& typed) {
    std::vector<Restriction> restrictions;
    const CellLocale locale;
    for (const QString& part : typed.split(';')) {
        const Condition raw = Condition::parse(field.name, part);
        for (const Condition& condition : raw.low == "#" ? Filter{raw} : locale.conditions(field, part)) {
            restrictions.push_back({.condition = condition});
        }
    }
    return restrictions;
}

QString memberText(const FieldType& type, const Member& member, TextDisplay display) {
    const QString key = member.kind == Member::Kind::Value ? localValue(type, member.key) : member.key;
    if (member.text.isEmpty() || member.text == key || display == TextDisplay::Key) {
        return key;
    }
    return display == TextDisplay::Text ? member.text : key + " · " + member.text;
}

} // namespace tributary
