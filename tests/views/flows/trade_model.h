// A model for tests of the flow editors: files feed ITEMS, which feeds SALES; CUSTOMER has master data.
#pragma once

#include <QByteArray>

namespace tributary::testing {

inline constexpr auto tradeModel = R"(
    {"type": "infoObject", "name": "REGION", "dataType": "CHAR", "length": 10},
    {"type": "infoObject", "name": "CUSTOMER", "dataType": "CHAR", "length": 10, "texts": true,
     "attributes": [{"name": "REGION", "infoObject": "REGION", "timeDependent": true}]},
    {"type": "dataSource", "name": "DS_ITEMS", "logicalSystem": "FILES", "file": "items*.csv", "fields": [
        {"name": "DOC", "type": "CHAR", "length": 10},
        {"name": "CUSTOMER", "type": "CHAR", "length": 10},
        {"name": "DAY", "type": "DATS"},
        {"name": "AMOUNT", "type": "CURR", "length": 17, "decimals": 2, "unitField": "CURRENCY"},
        {"name": "CURRENCY", "type": "CUKY"}]},
    {"type": "adso", "name": "ITEMS", "keys": ["DOC"], "fields": [
        {"name": "DOC", "type": "CHAR", "length": 10},
        {"name": "CUSTOMER", "infoObject": "CUSTOMER"},
        {"name": "DAY", "type": "DATS"},
        {"name": "AMOUNT", "type": "CURR", "length": 17, "decimals": 2, "unitField": "CURRENCY"},
        {"name": "CURRENCY", "type": "CUKY"},
        {"name": "REGION", "infoObject": "REGION"},
        {"name": "CALMONTH", "type": "NUMC", "length": 6}]},
    {"type": "adso", "name": "SALES", "keys": ["CUSTOMER"], "fields": [
        {"name": "CUSTOMER", "infoObject": "CUSTOMER"},
        {"name": "DAY", "type": "DATS"},
        {"name": "AMOUNT", "type": "DEC", "length": 17, "decimals": 2}]},
    {"type": "transformation", "name": "TO_ITEMS", "source": "DS_ITEMS", "target": "ITEMS", "rules": [
        {"target": "DOC", "kind": "direct", "source": "DOC"},
        {"target": "CUSTOMER", "kind": "direct", "source": "CUSTOMER"},
        {"target": "DAY", "kind": "direct", "source": "DAY"},
        {"target": "AMOUNT", "kind": "direct", "source": "AMOUNT"},
        {"target": "CURRENCY", "kind": "constant", "value": "EUR"}]},
    {"type": "dtp", "name": "LOAD_ITEMS", "source": "DS_ITEMS", "target": "ITEMS"})";

inline constexpr auto itemsHeading = "DOC,CUSTOMER,DAY,AMOUNT,CURRENCY\n";

/// IN feeds OUT through the InfoSources LEFT and RIGHT.
inline QByteArray modelWithTwoWays() {
    QByteArray model = R"(
            {"type": "dataSource", "name": "IN", "logicalSystem": "F", "fields": [{"name": "A", "type": "INT4"}]},
            {"type": "adso", "name": "OUT", "kind": "stagingInbound", "fields": [{"name": "A", "type": "INT4"}]})";
    for (const char* way : {"LEFT", "RIGHT"}) {
        model += QByteArray(R"(,
                {"type": "infoSource", "name": "#", "fields": [{"name": "A", "type": "INT4"}]},
                {"type": "transformation", "name": "TO_#", "source": "IN", "target": "#", "rules": []},
                {"type": "transformation", "name": "FROM_#", "source": "#", "target": "OUT", "rules": []})")
                     .replace('#', way);
    }
    return model;
}

} // namespace tributary::testing
