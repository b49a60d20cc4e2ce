#include "views/query/chart_data.h"

namespace tributary {
namespace {

std::vector<int> plottedHeadings(const PivotTexts& texts, Qt::Orientation axis) {
    std::vector<int> headings;
    for (int heading = 0; heading < texts.count(axis); ++heading) {
        bool isSum = texts.fieldCount(axis) > 0 && texts.heading(axis, heading).isTotal;
        for (int level = 0; level < texts.fieldCount(axis); ++level) {
            const Member& member = *texts.member({axis, heading, level});
            isSum = isSum || (member.canExpand && member.isExpanded);
        }
        if (!isSum) {
            headings.push_back(heading);
        }
    }
    return headings;
}

} // namespace

ChartData ChartData::of(const PivotTexts& texts, const std::optional<QString>& wanted) {
    ChartData chart;
    const std::vector<int> rows = plottedHeadings(texts, Qt::Vertical);
    const std::vector<int> columns = plottedHeadings(texts, Qt::Horizontal);
    for (const int row : rows) {
        for (const int column : columns) {
            const Figure& figure = texts.figure(row, column);
            chart.hasMixed = chart.hasMixed || figure.state == Figure::State::Mixed;
            if (figure.state == Figure::State::Number && !chart.units.contains(figure.unit)) {
                chart.units << figure.unit;
            }
        }
    }
    chart.unit = wanted && chart.units.contains(*wanted) ? *wanted : chart.units.value(0);
    const auto isPlotted = [&](int row, int column) {
        const Figure& figure = texts.figure(row, column);
        return figure.state == Figure::State::Number && figure.unit == chart.unit;
    };
    std::ranges::copy_if(columns, std::back_inserter(chart.columns), [&](int column) {
        return std::ranges::any_of(rows, [&](int row) { return isPlotted(row, column); });
    });
    chart.isCut = chart.columns.size() > maxSeries;
    chart.columns.resize(std::min(chart.columns.size(), maxSeries));
    // A row whose figures are mixed keeps its place, so that a line shows a gap there.
    std::ranges::copy_if(rows, std::back_inserter(chart.rows), [&](int row) {
        return std::ranges::any_of(chart.columns, [&](int column) {
            return isPlotted(row, column) || texts.figure(row, column).state >= Figure::State::Mixed;
        });
    });
    chart.isCut = chart.isCut || chart.rows.size() > maxCategories;
    chart.rows.resize(std::min(chart.rows.size(), maxCategories));
    for (const int row : chart.rows) {
        for (const int column : chart.columns) {
            const double value = chart.valueOf(texts.figure(row, column)).value_or(0);
            chart.low = std::min(chart.low, value);
            chart.high = std::max(chart.high, value);
        }
    }
    return chart;
}

std::optional<double> ChartData::valueOf(const Figure& figure) const {
    if (figure.state != Figure::State::Number || figure.unit != unit) {
        return std::nullopt;
    }
    constexpr double largest = 1e300; // An exact number can exceed a double.
    return std::clamp(figure.value.toDouble(), -largest, largest);
}

} // namespace tributary
