// Currency conversion by the rates of TCURR and the factors of TCURF. An amount is rounded once, at the end.
#pragma once

#include "model/values/cell.h"

#include <memory>

namespace tributary {

/// Fill it first. Then convert() is for one thread at a time.
class ExchangeRates {
public:
    /// What a row of either table is about.
    struct Key {
        Cell type{}; ///< KURST, such as M.
        Cell from{};
        Cell to{};
        /// Eight digits. A row's may be YYYYMMDD or, as in GDATU, 99999999 minus that.
        Cell date{};
    };
    /// So many units of one currency go with the rate times so many of the other.
    struct Factors {
        std::int64_t from = 0;
        std::int64_t to = 0;
    };
    struct Outcome {
        bool rounded = false;
        QString failure{}; ///< Empty if the amount was converted.
    };

    ExchangeRates();
    ExchangeRates(ExchangeRates&& other) noexcept;
    ExchangeRates& operator=(ExchangeRates&& other) noexcept;
    ~ExchangeRates();

    /// A row of TCURR; `rateType` is any number type. The row's own factors count where neither is 0.
    /// Rows may come in any order. Both throw Error::Code::BadValue for a date that is none.
    void addRate(const Key& key, const FieldType& rateType, Cell rate, Factors factors);
    /// A row of TCURF. A pair without any has the factors 1 and 1.
    void addFactors(const Key& key, Factors factors);

    /// Appends the amount in the currency `key.to`, at the plain date `key.date`, as a cell of the number type
    /// `target`. On failure `out` is unchanged.
    Outcome convert(std::string& out, const FieldType& target, const FieldType& amountType, Cell amount,
                    const Key& key);

private:
    struct Tables;
    std::unique_ptr<Tables> m_tables;
};

} // namespace tributary
