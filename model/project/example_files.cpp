#include "model/project/example_files.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/csv_writer.h"
#include "model/project/example_firm.h"

#include <QDate>
#include <QDir>

#include <algorithm>
#include <map>
#include <random>

namespace tributary::example {
namespace {

using Lines = std::vector<QStringList>;

constexpr int firstYear = 2025;
constexpr int secondYear = 2026;

/// The standard fixes what the engine gives, but not what its distributions make of that.
class Dice {
public:
    int between(int low, int high) {
        return low + static_cast<int>(m_engine() % static_cast<unsigned>(high - low + 1));
    }
    bool oneIn(int times) { return between(1, times) == 1; }
    /// The earlier in the list, the likelier.
    template <typename List>
    const auto& favouriteOf(const List& list) {
        const int last = static_cast<int>(list.size()) - 1;
        const int first = between(0, last);
        return list[static_cast<std::size_t>(std::min(first, between(0, last)))];
    }

private:
    std::mt19937 m_engine{secondYear}; // NOLINT(cert-msc32-c,cert-msc51-cpp): the files are meant to repeat.
};

struct Item {
    int order = 0;
    int number = 0;
    QDate date{};
    QString channel{};
    QString customer{};
    const Country* country = nullptr;
    const Product* product = nullptr;
    int quantity = 0;
    QString unit{};
    qint64 unitsInAMillion = 0; ///< The product's units that a million of `unit` make.
    int discount = 0;           ///< Percent.
    bool isCancelled = false;

    qint64 listEuroCents() const { return quantity * unitsInAMillion * product->price / 1'000'000; }
    qint64 netEuroCents() const { return listEuroCents() * (100 - discount) / 100; }
};

QString withDecimals(qint64 scaled, int decimals, char point = '.') {
    return QString::number(scaled).rightJustified(decimals + 1, '0').insert(-decimals, point);
}

QString numberOf(const Customer& customer) {
    return QString::number(1010 + (10 * (&customer - customers.data())));
}

const Country& countryOf(const Customer& customer) {
    return *std::ranges::find(countries, std::string_view(customer.country), &Country::code);
}

Lines customerLines() {
    Lines lines{{"CUSTOMER", "NAME", "CITY", "COUNTRY", "SALES_REP", "VALID_FROM", "VALID_TO"}};
    for (const Customer& customer : customers) {
        const QStringList lasting{numberOf(customer), customer.name, customer.city, customer.country};
        const QString representative =
            regions.at(static_cast<std::size_t>(countryOf(customer).region - 1)).representative;
        const bool isHandedOver = (&customer - customers.data()) % 3 == 2;
        lines.push_back(lasting +
                        QStringList{representative, "2020-01-01", isHandedOver ? "2026-03-31" : "9999-12-31"});
        if (isHandedOver) {
            lines.push_back(lasting + QStringList{newRepresentative, "2026-04-01", "9999-12-31"});
        }
    }
    return lines;
}

Lines regionLines() {
    Lines lines{{"NODE", "PARENT", "REGION", "CUSTOMER"}};
    for (const Region& region : regions) {
        lines.push_back({QString::number(lines.size()), QString::number(region.parent), region.name, ""});
    }
    for (const Customer& customer : customers) {
        lines.push_back(
            {QString::number(lines.size()), QString::number(countryOf(customer).region), "", numberOf(customer)});
    }
    return lines;
}

Lines productLines() {
    Lines lines{{"PRODUCT", "NAME_EN", "NAME_DE", "CATEGORY", "BASE_UNIT", "UNIT_COST"}};
    for (const Product& product : products) {
        lines.push_back({product.code, product.english, product.german, product.category, product.unit,
                         withDecimals(product.cost, 2)});
    }
    return lines;
}

Lines codeLines() {
    Lines lines{{"LIST", "CODE", "LANGUAGE", "TEXT"}};
    const auto add = [&](const char* list, const auto& entries) {
        for (const auto& entry : entries) {
            lines.push_back({list, entry.code, "EN", entry.english});
            lines.push_back({list, entry.code, "DE", entry.german});
        }
    };
    add("COUNTRY", countries);
    add("CATEGORY", categories);
    add("REASON", reasons);
    return lines;
}

Lines carrierLines() {
    Lines lines{{"CARRIER", "NAME", "TRANSPORT"}};
    for (const Carrier& carrier : carriers) {
        lines.push_back({carrier.code, carrier.name, carrier.transport});
    }
    return lines;
}

Lines rateLines(Dice& dice) {
    Lines lines{{"KURST", "FCURR", "TCURR", "GDATU", "UKURS"}};
    for (Currency currency : foreignCurrencies) {
        for (QDate month(firstYear, 1, 1); month.year() <= secondYear; month = month.addMonths(1)) {
            lines.push_back(
                {"M", currency.code, euro.code, month.toString("yyyyMMdd"), withDecimals(currency.rate, 5)});
            currency.rate += dice.between(-1200, 1200);
        }
    }
    return lines;
}

void chooseQuantity(Item& item, Dice& dice) {
    const Product& product = *item.product;
    const int usual = item.channel == "TRADE" ? product.usualQuantity : std::max(product.usualQuantity / 3, 1);
    item.quantity = dice.between((usual + 1) / 2, usual * 3 / 2);
    item.unit = product.unit;
    item.unitsInAMillion = 1'000'000;
    if (item.unit == "KG" && std::string_view(item.country->code) == "US") {
        std::tie(item.quantity, item.unit, item.unitsInAMillion) = std::tuple(2 * item.quantity, "LB", 453'592);
    } else if (item.unit == "KG" && usual < 3) {
        std::tie(item.quantity, item.unit, item.unitsInAMillion) = std::tuple(250 * dice.between(2, 9), "G", 1000);
    } else if (item.unit == "PC" && item.quantity >= 24) {
        std::tie(item.quantity, item.unit, item.unitsInAMillion) = std::tuple(item.quantity / 12, "DZ", 12'000'000);
    }
}

void addOrder(std::vector<Item>& items, QDate date, Dice& dice) {
    const Customer& customer = dice.favouriteOf(customers);
    const bool isTrade = !dice.oneIn(3);
    Item item{.order = items.empty() ? 41'001 : items.back().order + 1,
              .date = date,
              .channel = isTrade ? "TRADE" : "WEB",
              .customer = numberOf(customer),
              .country = &countryOf(customer),
              .discount = isTrade ? 4 * dice.between(0, 3) : 0};
    std::vector<const Product*> ordered;
    for (int tries = dice.between(1, 5); tries > 0; --tries) {
        item.product = &dice.favouriteOf(products);
        if (std::ranges::count(ordered, item.product) == 0) {
            ordered.push_back(item.product);
            item.number += 10;
            chooseQuantity(item, dice);
            items.push_back(item);
        }
    }
}

/// Business grows in the second year, and is best in the cold months.
std::vector<Item> itemsUntil(QDate last, Dice& dice) {
    std::vector<Item> items;
    for (QDate date(firstYear, 1, 2); date <= last; date = date.addDays(1)) {
        const int most = 4 + (date.year() - firstYear) + (date.month() >= 10 || date.month() <= 2 ? 1 : 0);
        for (int orders = date.dayOfWeek() <= Qt::Friday ? dice.between(1, most) : 0; orders > 0; --orders) {
            addOrder(items, date, dice);
        }
    }
    return items;
}

Lines orderLines(std::span<const Item> items) {
    Lines lines{{"SALES_ORDER", "ITEM", "ORDER_DATE", "CHANNEL", "CUSTOMER", "PRODUCT", "QUANTITY", "UNIT",
                 "LIST_VALUE", "NET_VALUE", "CURRENCY", "CANCELLED"}};
    for (const Item& item : items) {
        const Currency& currency = item.country->currency;
        const auto billed = [&](qint64 cents) { return withDecimals(cents * euro.rate / currency.rate, 2); };
        lines.push_back({QString::number(item.order), QString::number(item.number), item.date.toString(Qt::ISODate),
                         item.channel, item.customer, item.product->code, QString::number(item.quantity), item.unit,
                         billed(item.listEuroCents()), billed(item.netEuroCents()), currency.code,
                         item.isCancelled ? "X" : ""});
    }
    return lines;
}

/// Corrections and cancellations of recent items, then the day's new orders.
std::vector<Item> nextDayAfter(std::vector<Item> items, QDate day, Dice& dice) {
    std::vector<Item> changes;
    for (std::size_t change = 1; change <= 12; ++change) {
        Item& item = changes.emplace_back(items.at(items.size() - (9 * change)));
        item.isCancelled = change % 3 == 0;
        item.quantity *= change % 3 == 1 ? 2 : 1;
        item.discount += change % 3 == 2 ? 10 : 0;
    }
    items = {items.back()};
    for (int orders = 5; orders > 0; --orders) {
        addOrder(items, day, dice);
    }
    changes.insert(changes.end(), items.begin() + 1, items.end());
    return changes;
}

Lines shipmentLines(std::span<const Item> items, Dice& dice) {
    Lines lines{{"SALES_ORDER", "CARRIER", "FREIGHT", "TRANSIT_DAYS"}};
    for (const Item& item : items) {
        if (item.number == 10) {
            const bool isOverseas = std::string_view(item.country->code) == "US";
            const Carrier& carrier =
                isOverseas ? carriers.back() : dice.favouriteOf(std::span(carriers).first(carriers.size() - 1));
            lines.push_back({QString::number(item.order), carrier.code,
                             withDecimals(carrier.basePrice + dice.between(0, 2500), 2),
                             QString::number(carrier.days + dice.between(0, 2))});
        }
    }
    return lines;
}

Lines returnLines(std::span<const Item> items, Dice& dice) {
    Lines lines{{"Auftrag", "Position", "Datum", "Artikel", "Grund", "Erstattung"}};
    for (const Item& item : items) {
        const QDate date = item.date.addDays(dice.between(5, 20));
        const bool isFragile = std::string_view(item.product->category) == "EQUIPMENT";
        if (dice.oneIn(isFragile ? 12 : 40) && date <= items.back().date) {
            lines.push_back({QString::number(item.order), QString::number(item.number), date.toString("dd.MM.yyyy"),
                             item.product->code, dice.favouriteOf(reasons).code,
                             withDecimals(item.netEuroCents() / dice.between(1, 2), 2, ',')});
        }
    }
    return lines;
}

/// A year's plan lies near what is then sold, spread over the seasons and rounded to hundreds.
Lines planLines(std::span<const Item> items, Dice& dice) {
    std::map<std::pair<int, const Product*>, qint64> sold;
    for (const Item& item : items) {
        sold[{item.date.year(), item.product}] += item.netEuroCents() / 100;
    }
    Lines lines{{"PLAN_YEAR", "PRODUCT", "Q1", "Q2", "Q3", "Q4"}};
    for (const auto& [key, euros] : sold) {
        const qint64 planned = euros * dice.between(88, 114) / 100;
        QStringList& line = lines.emplace_back(QStringList{QString::number(key.first), key.second->code});
        for (const int percent : {26, 23, 23, 28}) {
            line << QString::number(((planned * percent / 10'000) + 1) * 100);
        }
    }
    return lines;
}

/// Adds what a real shop sends too: a trial order, and an order from a customer who is not yet in the list.
void addStrays(std::vector<Item>& items, Dice& dice) {
    const auto addChanged = [&](QString Item::* member, const QString& value) {
        const std::size_t known = items.size();
        addOrder(items, items.back().date, dice);
        for (Item& item : std::span(items).subspan(known)) {
            item.*member = value;
        }
    };
    addChanged(&Item::channel, "TEST");
    addChanged(&Item::customer, "1999");
}

void writeLines(const QString& path, const Lines& lines, char separator = ',') {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        CsvWriter csv(file, CsvWriter::Audience::Machines, separator);
        for (const QStringList& line : lines) {
            csv.addRow(line);
        }
        csv.finish();
    }
    if (!file.isOpen() || !file.flush()) {
        throw Error(Error::Code::Storage, Tr::tr("The example's file cannot be written."), {.file = path});
    }
}

} // namespace

void writeFiles(const QString& folder) {
    const QDir target(folder);
    Dice dice;
    writeLines(target.filePath("customers.csv"), customerLines());
    writeLines(target.filePath("regions.csv"), regionLines());
    writeLines(target.filePath("products.csv"), productLines());
    writeLines(target.filePath("codes.csv"), codeLines());
    writeLines(target.filePath("carriers.csv"), carrierLines());
    writeLines(target.filePath("rates.csv"), rateLines(dice));

    const QDate lastDay(secondYear, 12, 29);
    std::vector<Item> items = itemsUntil(lastDay, dice);
    writeLines(target.filePath("shipments.csv"), shipmentLines(items, dice));
    writeLines(target.filePath("returns.csv"), returnLines(items, dice), ';');
    writeLines(target.filePath("plan.csv"), planLines(items, dice));
    addStrays(items, dice);
    const auto fileOf = [](QDate day) -> QString { return "orders-" + day.toString(Qt::ISODate) + ".csv"; };
    writeLines(target.filePath(fileOf(lastDay)), orderLines(items));
    const QDate nextDay = lastDay.addDays(1);
    writeLines(target.filePath("next-day/" + fileOf(nextDay)), orderLines(nextDayAfter(items, nextDay, dice)));
}

} // namespace tributary::example
