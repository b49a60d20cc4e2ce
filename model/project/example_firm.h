// The invented wholesaler of the bundled example: what it sells, and to whom.
#pragma once

#include <array>

namespace tributary::example {

struct Product {
    const char* code;
    const char* english;
    const char* german;
    const char* category;
    const char* unit;
    int price; ///< In euro cents for one unit,
    int cost;  ///< as is this.
    int usualQuantity;
};
/// The first sell best.
inline constexpr std::array products{
    Product{"COF-100", "House espresso", "Hausespresso", "COFFEE", "KG", 1840, 1120, 40},
    Product{"COF-110", "Ethiopian filter roast", "Äthiopischer Filterkaffee", "COFFEE", "KG", 2690, 1710, 20},
    Product{"TEA-200", "Assam breakfast tea", "Assam-Frühstückstee", "TEA", "KG", 2850, 1490, 8},
    Product{"SYR-300", "Vanilla syrup", "Vanillesirup", "SYRUP", "L", 890, 410, 24},
    Product{"COF-120", "Colombian decaf", "Kolumbianer, entkoffeiniert", "COFFEE", "KG", 2350, 1540, 12},
    Product{"EQP-400", "Espresso cup", "Espressotasse", "EQUIPMENT", "PC", 460, 215, 60},
    Product{"TEA-210", "Sencha green tea", "Sencha-Grüntee", "TEA", "KG", 4120, 2380, 5},
    Product{"COF-130", "Sumatra dark roast", "Sumatra, dunkle Röstung", "COFFEE", "KG", 2480, 1620, 16},
    Product{"SYR-310", "Hazelnut syrup", "Haselnusssirup", "SYRUP", "L", 940, 455, 18},
    Product{"EQP-410", "Milk jug", "Milchkännchen", "EQUIPMENT", "PC", 1250, 690, 24},
    Product{"TEA-220", "Alpine herbal tea", "Alpenkräutertee", "TEA", "KG", 3300, 1575, 4},
    Product{"COF-140", "Kenyan peaberry", "Kenianische Perlbohne", "COFFEE", "KG", 3890, 2710, 8},
    Product{"SYR-320", "Elderflower cordial", "Holunderblütensirup", "SYRUP", "L", 1080, 520, 12},
    Product{"EQP-420", "Glass teapot", "Teekanne aus Glas", "EQUIPMENT", "PC", 2400, 1430, 12},
    Product{"EQP-430", "Burr grinder", "Scheibenmühle", "EQUIPMENT", "PC", 64900, 47800, 2},
};

struct Currency {
    const char* code;
    int rate; ///< The euros that 100,000 of it are worth at the start.
};
inline constexpr Currency euro{"EUR", 100'000};
inline constexpr std::array foreignCurrencies{Currency{"CHF", 106'000}, Currency{"GBP", 118'000},
                                              Currency{"USD", 92'000}};

struct Region {
    const char* name;
    int parent; ///< Counted from 1; 0 for none.
    const char* representative;
};
inline constexpr std::array regions{Region{"EMEA", 0, ""}, Region{"DACH", 1, "Jana Ostertag"},
                                    Region{"BENELUX", 1, "Pim Verhagen"}, Region{"UKI", 1, "Orla Tennant"},
                                    Region{"AMER", 0, "Mateo Quill"}};
/// Takes over every third customer in the second year.
inline constexpr const char* newRepresentative = "Noor Halabi";

struct Country {
    const char* code;
    const char* english;
    const char* german;
    Currency currency;
    int region; ///< Counted from 1.
};
inline constexpr std::array countries{
    Country{"DE", "Germany", "Deutschland", euro, 2},
    Country{"AT", "Austria", "Österreich", euro, 2},
    Country{"CH", "Switzerland", "Schweiz", foreignCurrencies[0], 2},
    Country{"NL", "Netherlands", "Niederlande", euro, 3},
    Country{"BE", "Belgium", "Belgien", euro, 3},
    Country{"GB", "United Kingdom", "Vereinigtes Königreich", foreignCurrencies[1], 4},
    Country{"IE", "Ireland", "Irland", euro, 4},
    Country{"US", "United States", "Vereinigte Staaten", foreignCurrencies[2], 5},
};

struct Customer {
    const char* name;
    const char* city;
    const char* country;
};
/// The first order most.
inline constexpr std::array customers{
    Customer{"Hotel Drei Erlen", "Freiburg", "DE"},        Customer{"Wren & Kettle Ltd", "Bristol", "GB"},
    Customer{"Café Morgentau", "Leipzig", "DE"},           Customer{"Confiserie Firnlicht AG", "Luzern", "CH"},
    Customer{"Tin Heron Coffee, Inc.", "Portland", "US"},  Customer{"Koffiehuis De Reigerpoort", "Utrecht", "NL"},
    Customer{"Kaffeehaus am Färbersteg", "München", "DE"}, Customer{"Konditorei Zirbenhof", "Graz", "AT"},
    Customer{"Brasserie du Quai Vert", "Liège", "BE"},     Customer{"Kantine Werftblick GmbH", "Kiel", "DE"},
    Customer{"O'Dowd's Reading Room", "Galway", "IE"},     Customer{"Larch Street Diner", "Burlington", "US"},
    Customer{"Berggasthaus Dohlenfluh", "Chur", "CH"},     Customer{"The Crooked Teaspoon", "York", "GB"},
    Customer{"Bäckerei Sonnwend", "Kassel", "DE"},         Customer{"Theesalon Het Zilte Uur", "Leiden", "NL"},
    Customer{"Espressobar Murnebel", "Leoben", "AT"},      Customer{"Campuscafé Nordlicht", "Rostock", "DE"},
    Customer{"Bakkerij Vlasbloem", "Gent", "BE"},          Customer{"Harbour Thistle Hotel", "Dundee", "GB"},
    Customer{"Juniper Ferry Bakery", "Duluth", "US"},      Customer{"Bistro Spindelgasse", "Augsburg", "DE"},
    Customer{"Tea-Room Les Trois Cygnes", "Vevey", "CH"},  Customer{"Rösterei Kranichzug", "Potsdam", "DE"},
};

struct Code {
    const char* code;
    const char* english;
    const char* german;
};
inline constexpr std::array categories{Code{"COFFEE", "Coffee", "Kaffee"}, Code{"TEA", "Tea", "Tee"},
                                       Code{"SYRUP", "Syrups", "Sirup"}, Code{"EQUIPMENT", "Equipment", "Zubehör"}};
inline constexpr std::array reasons{
    Code{"DAMAGED", "Damaged in transit", "Transportschaden"}, Code{"WRONG", "Wrong product", "Falsches Produkt"},
    Code{"QUALITY", "Quality complaint", "Qualitätsmangel"}, Code{"LATE", "Delivered too late", "Zu spät geliefert"}};

struct Carrier {
    const char* code;
    const char* name;
    const char* transport;
    int basePrice; ///< In euro cents.
    int days;
};
/// Only the last crosses the ocean.
inline constexpr std::array carriers{
    Carrier{"DACS", "Dachsweg Spedition", "ROAD", 1800, 2}, Carrier{"PUFF", "Puffin Parcels", "ROAD", 2600, 1},
    Carrier{"IRON", "Ironbark Rail Cargo", "RAIL", 1200, 4}, Carrier{"PETR", "Petrel Air Freight", "AIR", 9500, 3}};

} // namespace tributary::example
