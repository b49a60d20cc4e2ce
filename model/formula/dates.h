// Days and periods as the date functions take and give them. All zeros is the initial value, and gives zeros again.
#pragma once

#include "model/formula/kernel.h"

#include <chrono>

namespace tributary::formula {

struct Day {
    int year = 0;
    int month = 0;
    int day = 0;

    /// Fails outside the years 1 to 9999.
    static Day of(std::chrono::sys_days serial);
    bool isInitial() const { return month == 0; }
    std::chrono::sys_days serial() const;
    /// 1 is Monday.
    int weekday() const { return static_cast<int>(std::chrono::weekday(serial()).iso_encoding()); }
    Day plus(int days) const { return isInitial() ? *this : of(serial() + std::chrono::days(days)); }
    Day lastOfMonth() const;
};

/// A year and a number within it, written one after the other.
struct Period {
    int year = 0;
    int number = 0;

    bool isInitial() const { return year == 0; }
};
struct Month : Period {};
struct Week : Period {};
struct Quarter : Period {};
struct FiscalPeriod : Period {};

/// A result like NUMC.
struct Digits {
    int value = 0;
    std::size_t width = 0;
};

template <>
struct Passing<Digits> : PassedAsItIs<Text, ValueKind::Digits> {
    static Text write(Digits digits, Evaluation& evaluation) {
        char* text = evaluation.allocate(digits.width);
        auto rest = static_cast<unsigned>(digits.value);
        for (std::size_t index = digits.width; index > 0; --index, rest /= 10) {
            text[index - 1] = static_cast<char>('0' + rest % 10);
        }
        return {text, digits.width};
    }
};
template <>
struct Passing<Day> : PassedAsItIs<Text, ValueKind::Date> {
    static Day read(Text text) {
        const auto pair = [&](std::size_t index) { return (text[index] - '0') * 10 + (text[index + 1] - '0'); };
        return text.size() < 8 ? Day() : Day{.year = pair(0) * 100 + pair(2), .month = pair(4), .day = pair(6)};
    }
    static Text write(Day day, Evaluation& evaluation);
};
template <std::derived_from<Period> Kind>
struct Passing<Kind> : PassedAsItIs<Text, ValueKind::Text> {
    /// Fails on text that is no such period.
    static Kind read(Text text);
};
template <>
Month Passing<Month>::read(Text text);
template <>
Week Passing<Week>::read(Text text);
template <>
Quarter Passing<Quarter>::read(Text text);
template <>
FiscalPeriod Passing<FiscalPeriod>::read(Text text);

Week weekOf(Day day);
Day mondayOf(Week week);

/// What + and - do with a date.
Kernel addDaysKernel();
Kernel daysBetweenKernel();

} // namespace tributary::formula
