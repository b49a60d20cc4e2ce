// The part of a query's result that a chart shows: its rows as categories and its columns as series, in one unit.
#pragma once

#include "views/query/pivot_texts.h"

namespace tributary {

/// Totals and open nodes are left out, since their parts are there.
struct ChartData {
    static constexpr std::size_t maxCategories = 400;
    static constexpr std::size_t maxSeries = 8;

    QStringList units{}; ///< All that the result has; an empty text for plain numbers.
    QString unit{};
    std::vector<int> rows{};
    std::vector<int> columns{};
    bool isCut = false;    ///< There are more rows or columns than it shows.
    bool hasMixed = false; ///< Some figures have no single unit.
    double low = 0;        ///< The range includes zero.
    double high = 0;

    /// In the wanted unit if the result has it, else in its first.
    static ChartData of(const PivotTexts& texts, const std::optional<QString>& wanted);
    /// Unset unless it is a number in the chart's unit.
    std::optional<double> valueOf(const Figure& figure) const;
};

} // namespace tributary
