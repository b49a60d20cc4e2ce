// Decimals inside a user's SQL. SQLite sees them as floating-point numbers, so that they compare and sort as numbers;
// what is read, passed through or summed still comes out exact.
#pragma once

#include "model/values/cell.h"

#include <optional>
#include <unordered_map>

struct sqlite3;

namespace tributary {

struct Decimal {
    Int128 scaled = 0;
    int decimals = 0;

    /// False on overflow.
    bool add(Decimal other);
    /// Without trailing zeros.
    Decimal shortest() const;
};

class SqlNumbers {
public:
    /// Throws Error::Code::Refused if a different decimal had the same floating-point number.
    double toReal(Decimal value);
    /// The decimal that gave this number, else the number at 15 significant digits; unset if that is too large or
    /// small.
    std::optional<Decimal> toDecimal(double value) const;

    /// Replaces sum() and total() with exact ones. This object must outlive the connection's statements.
    void installSums(sqlite3* connection);

private:
    /// Up to 15 digits survive as a double. Longer decimals are remembered, without their sign.
    std::unordered_map<double, Decimal> m_long;
};

} // namespace tributary
