// What a workbook's number format makes of a stored number: a date, a time, or digits with zeros around them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tributary {

enum class DateSystem : std::uint8_t { From1900, From1904 };

struct CellFormat {
    enum class Shows : std::uint8_t { Number, Date, Time, DateAndTime, Duration };

    Shows shows = Shows::Number;
    std::uint8_t wholeDigits = 0; ///< At least, as in 00000 for postal codes.
    std::uint8_t decimals = 0;    ///< At least. A format never takes digits away.

    static CellFormat builtIn(std::size_t id);
    /// From a code such as `#,##0.00` or `dd.mm.yyyy`.
    static CellFormat of(std::string_view code);

    /// Appends the stored number as 1234.5, 2026-01-31 or 09:30:00, in the 15 digits that a spreadsheet shows of it.
    /// False where `stored` is no number.
    bool append(std::string& out, std::string_view stored, DateSystem system) const;
    /// The same for a date or time that is stored as text, such as 2026-01-31T09:30:00.
    void appendIsoDate(std::string& out, std::string_view stored) const;
};

} // namespace tributary
