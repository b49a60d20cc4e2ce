// A line of the lineage picture: between two objects, or on a field's path.
#pragma once

#include "model/lineage/layout.h"

#include <QGraphicsItem>

namespace tributary {

/// Boxes that are nearer than this have no column between them.
inline constexpr double neighbourDistance = 4 * LayoutTask::columnGap;
bool joinsNeighbours(const Route& route);

class LinkItem : public QGraphicsItem {
public:
    enum class Style : std::uint8_t { Object, Trace, IndirectTrace };

    /// Follows the layout's route, but starts and ends at the given ports.
    LinkItem(const Route& route, QPointF from, QPointF to, Style style, bool withArrow);
    /// An arch beside a card, between two ports on its right side.
    LinkItem(QPointF from, QPointF to, Style style);

    Style style() const { return m_style; }
    const QPainterPath& path() const { return m_path; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QPainterPath m_path;
    QPolygonF m_arrow;
    Style m_style;
};

} // namespace tributary
