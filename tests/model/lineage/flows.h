// Small models for lineage tests.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary::testing {

inline std::vector<Field> charFields(const QStringList& names) {
    std::vector<Field> fields;
    for (const QString& name : names) {
        fields.push_back({.name = Name(name), .type = FieldType::usual(DataType::Char)});
    }
    return fields;
}

inline Object adsoWith(const QString& name, const QStringList& fields = {"ID"}) {
    return {.name = Name(name), .definition = Adso{.fields = charFields(fields), .keys = {Name(fields.first())}}};
}

/// A transformation whose name and UID are SOURCE_TARGET. A rule is `TARGET=SOURCE` or `TARGET='constant`.
inline Object flowBetween(const QString& source, const QString& target, const QStringList& rules = {"ID=ID"}) {
    Transformation transformation{.source = Reference::parse(source), .target = Reference::parse(target)};
    for (const QString& rule : rules) {
        const QString value = rule.section('=', 1);
        transformation.setRule(Name(rule.section('=', 0, 0)), value.startsWith('\'')
                                                                  ? RuleLogic(ConstantRule{value.mid(1)})
                                                                  : DirectRule{Name(value)});
    }
    const QString name = source.section('|', 0, 0) + '_' + target.section('|', 0, 0);
    return {.name = Name(name), .uid = name, .definition = transformation};
}

/// FILE -> ITEMS -> TOTALS, with a constant, a DTP, an InfoArea and the unconnected UNUSED.
inline Catalog salesFlow() {
    Catalog catalog;
    catalog.put({.name = Name("SALES"), .definition = InfoArea{}});
    catalog.put({.name = Name("FILE"),
                 .definition = DataSource{.logicalSystem = Name("PC"), .fields = charFields({"ORDER", "VALUE"})}});
    Object items = adsoWith("ITEMS", {"DOC", "NET", "ORIGIN", "NOTE"});
    items.infoArea = Name("SALES");
    items.descriptions = {{Language("en"), "Order items"}, {Language("de"), "Positionen"}};
    catalog.put(items);
    catalog.put(adsoWith("TOTALS", {"ORIGIN", "REVENUE"}));
    catalog.put(adsoWith("UNUSED"));
    catalog.put(flowBetween("FILE", "ITEMS", {"DOC=ORDER", "NET=VALUE", "ORIGIN='WEB"}));
    catalog.put(flowBetween("ITEMS", "TOTALS", {"ORIGIN=ORIGIN", "REVENUE=NET"}));
    catalog.put({.name = Name("LOAD"),
                 .definition = Dtp{.source = Reference::parse("FILE"), .target = Reference::parse("ITEMS")}});
    return catalog;
}

} // namespace tributary::testing
