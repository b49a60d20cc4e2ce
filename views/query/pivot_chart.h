// A query's result as bars or lines. It shows one currency or unit at a time.
#pragma once

#include "views/query/chart_data.h"

#include <QWidget>

class QComboBox;

namespace tributary {

class PivotChart : public QWidget {
public:
    enum class Style : std::uint8_t { Bars, Lines };

    PivotChart();

    void present(const PivotTexts& texts, Style style);
    const ChartData& chartData() const { return m_data; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void choose(const std::optional<QString>& unit);
    QString remark() const;
    int paintLegend(QPainter& painter) const;
    void paintScale(QPainter& painter, QRect area);
    void paintCategories(QPainter& painter) const;
    void paintSeries(QPainter& painter, std::size_t series) const;
    double slotWidth() const;
    double yOf(double value) const;

    PivotTexts m_texts;
    ChartData m_data;
    Style m_style = Style::Bars;
    QComboBox* m_unit;
    std::optional<QString> m_wanted;
    QRectF m_plot;
    double m_bottom = 0; ///< The values at the plot's edges.
    double m_top = 1;
};

} // namespace tributary
