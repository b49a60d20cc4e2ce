#include "views/query/pivot_chart.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace tributary {
namespace {

constexpr int chartMargin = 10;

QColor seriesColor(std::size_t series) {
    using Colors = std::array<QRgb, ChartData::maxSeries>;
    constexpr Colors onLight{0x1f6fc5, 0xd9730d, 0x177d63, 0xb23a76, 0x7c4dbe, 0x8a6d1f, 0x3aa6c4, 0x666666};
    constexpr Colors onDark{0x6fb1f7, 0xf0a069, 0x55c9a8, 0xf08cbd, 0xbb9af0, 0xd6c860, 0xa5e3f0, 0xaaaaaa};
    return {(isDarkPalette() ? onDark : onLight).at(series)};
}

/// 1, 2 or 5 times a power of ten.
double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    const double factor = least / power;
    return power * (factor <= 1 ? 1 : factor <= 2 ? 2 : factor <= 5 ? 5 : 10);
}

/// A category's label has a line for each of the innermost levels.
int categoryLines(const PivotTexts& texts) {
    return std::min(texts.levelCount(Qt::Vertical), 3);
}

} // namespace

PivotChart::PivotChart() : m_unit(new QComboBox) {
    setObjectName("chart");
    setAccessibleName(Tr::tr("Chart"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_unit->setObjectName("chartUnit");
    m_unit->setToolTip(Tr::tr("The chart shows one currency or unit at a time."));
    m_unit->setAccessibleName(m_unit->toolTip());
    m_unit->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_unit, &QComboBox::activated, this, [this](int index) { choose(m_data.units.value(index)); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_unit, 0, Qt::AlignRight | Qt::AlignTop);
}

void PivotChart::present(const PivotTexts& texts, Style style) {
    m_texts = texts;
    m_style = style;
    choose(m_wanted);
    m_unit->clear();
    for (const QString& unit : m_data.units) {
        m_unit->addItem(unit.isEmpty() ? Tr::tr("No unit") : unit);
    }
    m_unit->setCurrentIndex(static_cast<int>(m_data.units.indexOf(m_data.unit)));
    m_unit->setVisible(m_data.units.size() > 1);
}

void PivotChart::choose(const std::optional<QString>& unit) {
    m_wanted = unit;
    m_data = ChartData::of(m_texts, unit);
    update();
}

QString PivotChart::remark() const {
    QStringList sentences;
    if (m_data.hasMixed) {
        sentences << Tr::tr("Figures in mixed currencies or units (*) are left out.");
    }
    if (m_data.isCut) {
        sentences << Tr::tr("There is more than fits the chart. Rows shown: %1. Columns shown: %2.")
                         .arg(countText(std::ssize(m_data.rows)), countText(std::ssize(m_data.columns)));
    }
    if (m_data.rows.empty()) {
        sentences << Tr::tr("There is no number to plot.");
    }
    return sentences.join(' ');
}

double PivotChart::slotWidth() const {
    return m_plot.width() / static_cast<double>(m_data.rows.size());
}

double PivotChart::yOf(double value) const {
    return m_plot.bottom() - ((value - m_bottom) / (m_top - m_bottom) * m_plot.height());
}

void PivotChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRect area = rect().adjusted(chartMargin, chartMargin, -chartMargin, -4);
    painter.setPen(colorOf(Tone::Muted));
    QRect used;
    painter.drawText(area, Qt::TextWordWrap | (m_data.rows.empty() ? Qt::AlignCenter : Qt::AlignBottom), remark(),
                     &used);
    if (m_data.rows.empty()) {
        return;
    }
    area.setBottom(area.bottom() - (remark().isEmpty() ? 0 : used.height()));
    area.setTop(paintLegend(painter));
    paintScale(painter, area);
    paintCategories(painter);
    painter.setRenderHint(QPainter::Antialiasing, m_style == Style::Lines);
    for (std::size_t series = 0; series < m_data.columns.size(); ++series) {
        paintSeries(painter, series);
    }
}

/// Returns where the plot can start.
int PivotChart::paintLegend(QPainter& painter) const {
    const int line = fontMetrics().height();
    const int right = (m_unit->isHidden() ? width() : m_unit->x()) - chartMargin;
    QPoint at(chartMargin, 8);
    painter.setPen(palette().color(QPalette::Text));
    for (std::size_t series = 0; series < m_data.columns.size(); ++series) {
        const QString label = fontMetrics().elidedText(m_texts.labels(Qt::Horizontal, m_data.columns[series]),
                                                       Qt::ElideMiddle, right / 2);
        const int needed = fontMetrics().horizontalAdvance(label) + 14;
        if (label.isEmpty()) {
            continue;
        }
        if (at.x() + needed > right) {
            at = {chartMargin, at.y() + line};
        }
        painter.fillRect(at.x(), at.y() + ((line - 10) / 2), 10, 10, seriesColor(series));
        painter.drawText(at.x() + 14, at.y() + fontMetrics().ascent(), label);
        at.rx() += needed + 12;
    }
    return at.y() + (2 * line);
}

void PivotChart::paintScale(QPainter& painter, QRect area) {
    const int line = fontMetrics().height();
    area.setBottom(std::max(area.top() + line, area.bottom() - (categoryLines(m_texts) * line) - 6));
    const double high = m_data.high - m_data.low > 1e-30 ? m_data.high : 1;
    const double step = roundStep((high - m_data.low) / std::clamp(area.height() / (2 * line), 2, 8));
    const auto first = static_cast<int>(std::floor(m_data.low / step));
    const auto last = static_cast<int>(std::ceil(high / step));
    m_bottom = first * step;
    m_top = last * step;
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step))));
    const auto labelAt = [&](int tick) {
        return (QLocale().toString(tick * step, 'f', decimals) + ' ' + m_data.unit).trimmed();
    };
    const int labels =
        std::max(fontMetrics().horizontalAdvance(labelAt(first)), fontMetrics().horizontalAdvance(labelAt(last)));
    m_plot = area.adjusted(std::min(labels + 8, area.width() / 2), 0, 0, 0);
    for (int tick = first; tick <= last; ++tick) {
        const double y = std::round(yOf(tick * step));
        painter.setPen(colorOf(tick == 0 ? Tone::Muted : Tone::Line));
        painter.drawLine(QPointF(m_plot.left(), y), QPointF(m_plot.right(), y));
        painter.setPen(colorOf(Tone::Muted));
        painter.drawText(QRectF(0, y - line, m_plot.left() - 6, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         labelAt(tick));
    }
}

void PivotChart::paintCategories(QPainter& painter) const {
    const double least = 10.0 * fontMetrics().averageCharWidth();
    const auto every = static_cast<std::size_t>(std::ceil(least / std::max(slotWidth(), 0.01)));
    const double room = slotWidth() * static_cast<double>(every);
    painter.setPen(palette().color(QPalette::Text));
    for (std::size_t index = 0; index < m_data.rows.size(); index += every) {
        const double middle = m_plot.left() + (slotWidth() * (static_cast<double>(index) + 0.5));
        QRectF place(middle - (room / 2), m_plot.bottom() + 4, room, fontMetrics().height());
        for (int line = 1; line <= categoryLines(m_texts); ++line) {
            const QString label =
                m_texts.label({Qt::Vertical, m_data.rows[index], m_texts.levelCount(Qt::Vertical) - line});
            painter.drawText(place, Qt::AlignCenter,
                             fontMetrics().elidedText(label.simplified(), Qt::ElideRight, static_cast<int>(room) - 4));
            place.translate(0, place.height());
        }
    }
}

void PivotChart::paintSeries(QPainter& painter, std::size_t series) const {
    const QColor color = seriesColor(series);
    const auto count = static_cast<double>(m_data.columns.size());
    const double bar = std::min(slotWidth() * 0.8 / count, 60.0);
    painter.setPen(QPen(color, 2));
    painter.setBrush(color);
    QPointF before;
    bool joins = false;
    for (std::size_t index = 0; index < m_data.rows.size(); ++index) {
        const std::optional<double> value = m_data.valueOf(m_texts.figure(m_data.rows[index], m_data.columns[series]));
        const QPointF point(m_plot.left() + (slotWidth() * (static_cast<double>(index) + 0.5)), yOf(value.value_or(0)));
        if (value && m_style == Style::Bars) {
            const double left = point.x() + (bar * (static_cast<double>(series) - (count / 2)));
            painter.fillRect(QRectF(left, point.y(), std::max(bar - 1, 1.0), yOf(0) - point.y()).normalized(), color);
        } else if (value) {
            painter.drawLine(joins ? before : point, point);
            const double radius = slotWidth() > 8 ? 2 : 0.5;
            painter.drawEllipse(point, radius, radius);
        }
        before = point;
        joins = value.has_value();
    }
}

bool PivotChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (!m_data.rows.empty() && m_plot.contains(help->pos())) {
        const auto index = static_cast<std::size_t>((help->x() - m_plot.left()) / slotWidth());
        const int row = m_data.rows[std::min(index, m_data.rows.size() - 1)];
        lines << m_texts.labels(Qt::Vertical, row);
        for (const int column : m_data.columns) {
            lines << m_texts.labels(Qt::Horizontal, column) + "   " + m_texts.shown(m_texts.figure(row, column));
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n').trimmed()), this);
    return true;
}

} // namespace tributary
