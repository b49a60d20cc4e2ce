// Decimals inside a user's SQL. SQLite sees doubles, so that they compare, sort and group as numbers. A decimal of up
// to 15 digits is its nearest double. A longer one is given a double of its own close by, which is remembered.
#pragma once

#include "model/routine/sql_decimal.h"

#include <QHash>

#include <cmath>
#include <map>

struct sqlite3_value;

namespace tributary {

class SqlNumbers {
public:
    /// So many digits survive in a double.
    static constexpr int safeDigits = 15;
    /// A decimal of so many digits is its nearest double, however many long ones crowd around it.
    static constexpr int fixedDigits = 9;

    double toReal(SqlDecimal value);
    /// Unset for a floating-point number, which stands for no decimal.
    std::optional<SqlDecimal> toDecimal(double value) const;
    /// The double nearest to what this one stands for.
    double nearestTo(double value) const;
    /// Whether it stands for a long decimal.
    bool isLong(double value) const { return !m_decimals.empty() && m_decimals.contains(std::abs(value)); }
    /// Whether a floating-point number is good for that many decimals.
    static bool vouchesFor(double value, int decimals);
    /// With at least the declared decimals. Unset ones mean FLTP, of which every digit is shown.
    void appendText(std::string& out, double value, std::optional<int> declaredDecimals) const;

    /// A long decimal found no free double between its neighbours. It reads back right, but compares wrongly, so
    /// whatever ran since must run again after reorder().
    bool isDisordered() const { return m_strays > 0; }
    /// Hands out the doubles anew, in order. Throws Error::Code::Refused if that keeps being necessary.
    void reorder();
    /// Between two runs: forgets the long decimals if they are many or crowded, and says so.
    bool tidy();
    std::size_t byteSize() const;

    /// For a query of any size, which cannot remember each quotient: an endless one below a billion is floating-point.
    void floatSmallQuotients() { m_floatsSmallQuotients = true; }
    bool floatsSmallQuotients() const { return m_floatsSmallQuotients; }

private:
    /// A positive decimal as its magnitude and its digits, filled up with zeros. These sort like the decimals.
    using Key = std::pair<int, Int128>;

    double place(SqlDecimal value);
    double preferredFor(SqlDecimal value) const;

    int m_shortDigits = safeDigits;
    std::map<Key, double> m_reals;
    QHash<double, SqlDecimal> m_decimals;
    std::uint64_t m_strays = 0;
    int m_reorderings = 0;
    bool m_floatsSmallQuotients = false;
};

/// The value as text.
std::string_view bytesOf(sqlite3_value* value);

} // namespace tributary
