#include "views/lineage/link_item.h"

#include "views/common/colors.h"
#include "views/lineage/node_item.h"

#include <QPainter>

namespace tributary {
namespace {

constexpr double arrowLength = 8;
constexpr double hoverWidth = 10;

Route routeBetween(Route route, QPointF from, QPointF to) {
    // Between neighbouring columns nothing is in the way, and one even curve looks calmer than Graphviz's.
    if (joinsNeighbours(route)) {
        return curveBetween(from, to);
    }
    const qsizetype last = route.size() - 1;
    route[1] = {std::max(route[1].x(), from.x() + (LayoutTask::columnGap / 2)), from.y()};
    route[last - 1] = {std::min(route[last - 1].x(), to.x() - (LayoutTask::columnGap / 2)), to.y()};
    route[0] = from;
    route[last] = to;
    return route;
}

} // namespace

bool joinsNeighbours(const Route& route) {
    const double width = route.last().x() - route.first().x();
    return width > 0 && width < neighbourDistance;
}

LinkItem::LinkItem(const Route& route, QPointF from, QPointF to, Style style, bool withArrow)
    : m_path(from), m_style(style) {
    const QPointF end = to - QPointF(withArrow ? arrowLength : 0, 0);
    // From a port inside its box the line runs straight to the box's side, and so stays clear of the labels.
    const Route points = routeBetween(route, {std::max(from.x(), route.first().x()), from.y()},
                                      {std::min(end.x(), route.last().x()), end.y()});
    m_path.lineTo(points.first());
    for (qsizetype index = 1; index + 2 < points.size(); index += 3) {
        m_path.cubicTo(points[index], points[index + 1], points[index + 2]);
    }
    m_path.lineTo(end);
    if (withArrow) {
        m_arrow << to << end - QPointF(0, arrowLength / 2) << end + QPointF(0, arrowLength / 2);
    }
    setZValue(style == Style::Object ? -2 : -1);
}

LinkItem::LinkItem(QPointF from, QPointF to, Style style) : m_path(from), m_style(style) {
    const QPointF end = to + QPointF(arrowLength, 0);
    const double bulge = to.x() + (2.5 * arrowLength) + std::min(std::abs(to.y() - from.y()) / 8, 2 * arrowLength);
    m_path.cubicTo({bulge, from.y()}, {bulge, to.y()}, end);
    m_arrow << to << end - QPointF(0, arrowLength / 2) << end + QPointF(0, arrowLength / 2);
    setZValue(-1);
}

QRectF LinkItem::boundingRect() const {
    return m_path.controlPointRect().adjusted(-hoverWidth, -hoverWidth, hoverWidth, hoverWidth);
}

QPainterPath LinkItem::shape() const {
    return QPainterPathStroker(QPen(Qt::black, hoverWidth)).createStroke(m_path);
}

void LinkItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const bool traced = m_style != Style::Object;
    const QColor color = traced ? traceColor() : washOf(colorOf(Tone::Muted), 0.72F);
    painter->strokePath(m_path, QPen(color, m_style == Style::Trace ? 2.2 : 1.5,
                                     m_style == Style::IndirectTrace ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap));
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawPolygon(m_arrow);
}

} // namespace tributary
