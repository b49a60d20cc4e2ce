// A small model for tests of the views: a file feeds ORDERS.
#pragma once

namespace tributary::testing {

inline constexpr auto salesModel = R"(
    {"type": "infoArea", "name": "SALES", "descriptions": {"en": "Sales", "de": "Vertrieb"}},
    {"type": "dataSource", "name": "DS_ORDERS", "logicalSystem": "FILES", "file": "orders.csv", "fields": [
        {"name": "DOC", "type": "CHAR", "length": 10},
        {"name": "BUYER", "type": "CHAR", "length": 10},
        {"name": "AMOUNT", "type": "DEC", "length": 17, "decimals": 2}]},
    {"type": "adso", "name": "ORDERS", "infoArea": "SALES", "descriptions": {"en": "Orders", "de": "Aufträge"},
     "keys": ["DOC"], "fields": [
        {"name": "DOC", "type": "CHAR", "length": 10},
        {"name": "CUSTOMER", "type": "CHAR", "length": 10},
        {"name": "AMOUNT", "type": "DEC", "length": 17, "decimals": 2}]},
    {"type": "transformation", "name": "TO_ORDERS", "source": "DS_ORDERS", "target": "ORDERS", "rules": [
        {"target": "DOC", "kind": "direct", "source": "DOC"},
        {"target": "AMOUNT", "kind": "direct", "source": "AMOUNT"}]},
    {"type": "dtp", "name": "LOAD_ORDERS", "source": "DS_ORDERS", "target": "ORDERS", "mode": "full"})";

inline constexpr auto ordersFile = "DOC,BUYER,AMOUNT\n1,ANNA,10.50\n2,BEN,20\n";

} // namespace tributary::testing
