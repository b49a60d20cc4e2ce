#include "model/formula/exchange_rates.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/formula/rational.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <charconv>
#include <map>
#include <unordered_map>

namespace tributary {
namespace {

bool isPlainDay(int date) {
    return isCalendarDate(date / 10'000, date / 100 % 100, date % 100);
}

/// 0 for anything but eight digits.
int numberOfDate(Cell cell) {
    int date = 0;
    if (cell.size() == 8 && isDigits(cell)) {
        std::from_chars(cell.begin(), cell.end(), date);
    }
    return date;
}

/// No eight digits are a date both ways, since an inverted month is 87 to 98.
int validFrom(Cell cell) {
    const int date = numberOfDate(cell);
    for (const int reading : {date, 99'999'999 - date}) {
        if (isPlainDay(reading)) {
            return reading;
        }
    }
    throw Error(Error::Code::BadValue,
                Tr::tr("%1 is neither a date nor an inverted date, as exchange rates need.").arg(inQuotes(cell)));
}

/// What is valid from each date on.
template <typename Value>
class History {
public:
    struct Entry {
        Value value;
        bool contradicted = false; ///< Another row gives a different value for the same date.
    };

    void add(int date, const Value& value) {
        Entry& entry = m_entries.try_emplace(date, Entry{value}).first->second;
        entry.contradicted = entry.contradicted || entry.value != value;
    }
    bool isEmpty() const { return m_entries.empty(); }
    const Entry* at(int date) const {
        const auto found = m_entries.lower_bound(date);
        return found == m_entries.end() ? nullptr : &found->second;
    }

private:
    std::map<int, Entry, std::greater<>> m_entries;
};

/// The to-factor over the from-factor.
std::optional<Rational> ratioOf(ExchangeRates::Factors factors) {
    return factors.from > 0 && factors.to > 0 ? std::optional(Rational(factors.to, factors.from)) : std::nullopt;
}

struct Quotation {
    Rational rate; ///< As a direct quotation.
    std::optional<Rational> ratio;

    bool operator==(const Quotation&) const = default;
};

struct CurrencyPair {
    History<Quotation> rates;
    History<Rational> ratios;
};

/// Fills in the currencies, the rate type and the date.
QString about(const QString& message, const ExchangeRates::Key& key) {
    const auto text = [](Cell cell) { return QString::fromUtf8(QByteArrayView(cell)); };
    return message.arg(inQuotes(key.from), inQuotes(key.to), text(key.type),
                       text(key.date).insert(6, u'-').insert(4, u'-'));
}

} // namespace

struct ExchangeRates::Tables {
    std::unordered_map<std::string, CurrencyPair> pairs;
    std::string name;

    const std::string& nameOf(Cell type, Cell from, Cell to) {
        return name.assign(type).append(1, '\0').append(from).append(1, '\0').append(to);
    }

    const CurrencyPair& pairOf(Cell type, Cell from, Cell to) {
        static const CurrencyPair unknown;
        const auto found = pairs.find(nameOf(type, from, to));
        return found == pairs.end() ? unknown : found->second;
    }

    /// What to multiply an amount by, or why there is no such number.
    std::variant<Rational, QString> multiplier(const Key& key, int date) {
        const CurrencyPair* pair = &pairOf(key.type, key.from, key.to);
        const bool isInverse = pair->rates.at(date) == nullptr;
        const Cell from = isInverse ? key.to : key.from;
        const Cell to = isInverse ? key.from : key.to;
        pair = isInverse ? &pairOf(key.type, from, to) : pair;
        const auto* quotation = pair->rates.at(date);
        if (quotation == nullptr || quotation->value.rate.sign() == 0) {
            return about(Tr::tr("There is no exchange rate from %1 to %2 of type %3 on or before %4."), key);
        }
        bool contradicted = quotation->contradicted;
        Rational ratio = quotation->value.ratio.value_or(Rational(1));
        if (!quotation->value.ratio) {
            const bool isSwapped = pair->ratios.isEmpty();
            const History<Rational>& ratios = isSwapped ? pairOf(key.type, to, from).ratios : pair->ratios;
            if (const auto* valid = ratios.at(date)) {
                ratio = isSwapped ? Rational(1) / valid->value : valid->value;
                contradicted = contradicted || valid->contradicted;
            } else if (!ratios.isEmpty()) {
                return about(Tr::tr("The factors from %1 to %2 of type %3 only start after %4."), key);
            }
        }
        if (contradicted) {
            return about(Tr::tr("Two different exchange rates from %1 to %2 of type %3 are valid on %4."), key);
        }
        const Rational direct = quotation->value.rate * ratio;
        return isInverse ? Rational(1) / direct : direct;
    }
};

ExchangeRates::ExchangeRates() : m_tables(std::make_unique<Tables>()) {}
ExchangeRates::ExchangeRates(ExchangeRates&& other) noexcept = default;
ExchangeRates& ExchangeRates::operator=(ExchangeRates&& other) noexcept = default;
ExchangeRates::~ExchangeRates() = default;

void ExchangeRates::addRate(const Key& key, const FieldType& rateType, Cell rate, Factors factors) {
    const Rational quoted = Rational::of(rateType, rate);
    m_tables->pairs[m_tables->nameOf(key.type, key.from, key.to)].rates.add(
        validFrom(key.date), {.rate = quoted.sign() < 0 ? Rational(-1) / quoted : quoted, .ratio = ratioOf(factors)});
}

void ExchangeRates::addFactors(const Key& key, Factors factors) {
    if (const auto ratio = ratioOf(factors)) {
        m_tables->pairs[m_tables->nameOf(key.type, key.from, key.to)].ratios.add(validFrom(key.date), *ratio);
    }
}

ExchangeRates::Outcome ExchangeRates::convert(std::string& out, const FieldType& target, const FieldType& amountType,
                                              Cell amount, const Key& key) {
    Rational value = Rational::of(amountType, amount);
    if (value.sign() != 0 && key.from != key.to) {
        const int date = numberOfDate(key.date);
        if (!isPlainDay(date)) {
            return {.failure =
                        Tr::tr("%1 is not a date for which an exchange rate can be found.").arg(inQuotes(key.date))};
        }
        const auto multiplier = m_tables->multiplier(key, date);
        if (const auto* failure = std::get_if<QString>(&multiplier)) {
            return {.failure = *failure};
        }
        value = value * std::get<Rational>(multiplier);
    }
    try {
        const Parsed result = value.appendCell(out, target);
        return {.rounded = result == Parsed::Rounded,
                .failure = succeeded(result) ? QString() : describe(result, target, value.text())};
    } catch (const Error& error) {
        return {.failure = error.message()};
    }
}

} // namespace tributary
