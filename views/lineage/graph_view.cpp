#include "views/lineage/graph_view.h"

#include "views/common/colors.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace tributary {
namespace {

constexpr double smallestZoom = 0.02;
constexpr double largestZoom = 4;

} // namespace

GraphView::GraphView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setDragMode(ScrollHandDrag);
    setResizeAnchor(AnchorViewCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void GraphView::adoptScene() {
    m_picture = scene()->itemsBoundingRect();
    // Room to pan the picture's edge to the middle of the view.
    const double room = std::max({m_picture.width(), m_picture.height(), 1000.0});
    scene()->setSceneRect(m_picture.adjusted(-room, -room, room, room));
    if (m_fitted) {
        fit();
    }
}

void GraphView::fit() {
    constexpr double largestFit = 1.25;
    m_fitted = true;
    if (m_picture.isEmpty()) {
        return;
    }
    const double zoom =
        std::min(viewport()->width() / m_picture.width(), (viewport()->height() - 16) / m_picture.height());
    const double bounded = std::clamp(zoom, smallestZoom, largestFit);
    setTransform(QTransform::fromScale(bounded, bounded));
    centerOn(m_picture.center());
}

void GraphView::startAt(const QGraphicsItem* item) {
    constexpr double comfortableZoom = 0.6;
    fit();
    if (item != nullptr && transform().m11() < NodeItem::readableZoom) {
        zoomBy(comfortableZoom / transform().m11());
        centerOn(item);
    }
}

void GraphView::zoomBy(double factor) {
    m_fitted = false;
    const double zoom = std::clamp(transform().m11() * factor, smallestZoom, largestZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
}

NodeItem* GraphView::selectedNode() const {
    return dynamic_cast<NodeItem*>(scene()->selectedItems().value(0));
}

NodeItem* GraphView::nodeAt(QPoint point) const {
    return dynamic_cast<NodeItem*>(itemAt(point));
}

void GraphView::drawBackground(QPainter* painter, const QRectF& rect) {
    constexpr double spacing = 20;
    constexpr double dottedZoom = 0.55;
    const QColor ink = palette().color(QPalette::Text);
    painter->fillRect(rect.adjusted(-1, -1, 1, 1), washOf(ink, 0.025F));
    if (transform().m11() < dottedZoom) {
        return;
    }
    QPolygonF dots;
    for (int column = qFloor(rect.left() / spacing); column <= qCeil(rect.right() / spacing); ++column) {
        for (int row = qFloor(rect.top() / spacing); row <= qCeil(rect.bottom() / spacing); ++row) {
            dots << QPointF(column * spacing, row * spacing);
        }
    }
    painter->setPen(QPen(washOf(ink, 0.22F), 0));
    painter->drawPoints(dots);
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitted) {
        fit();
    }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    // A wheel turns in whole notches and zooms; a touchpad moves in finer steps and pans.
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const int turn = event->angleDelta().y();
    m_fitted = false;
    if (!event->modifiers().testFlag(Qt::ControlModifier) && (turn == 0 || turn % notch != 0)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    const QPoint pointer = event->position().toPoint();
    const QPointF under = mapToScene(pointer);
    zoomBy(std::pow(zoomStep, static_cast<double>(turn) / notch));
    const QPoint drift = mapFromScene(under) - pointer;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(zoomStep); break;
    case Qt::Key_Minus: zoomBy(1 / zoomStep); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Escape: Q_EMIT cleared(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const auto id = selectedNode() != nullptr ? selectedNode()->objectId() : std::nullopt) {
            Q_EMIT opened(*id, {});
        }
        break;
    default:
        m_fitted = m_fitted && (event->key() < Qt::Key_Left || event->key() > Qt::Key_PageDown);
        QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_pressed = event->pos();
        QGraphicsView::mousePressEvent(event);
    } else if (NodeItem* node = nodeAt(event->pos())) {
        scene()->clearSelection();
        node->setSelected(true); // For the context menu.
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    const std::optional<QPoint> pressed = std::exchange(m_pressed, std::nullopt);
    if (!pressed) {
        return;
    }
    if ((event->pos() - *pressed).manhattanLength() >= QApplication::startDragDistance()) {
        m_fitted = false;
    } else if (const NodeItem* node = nodeAt(event->pos())) {
        const Name field = node->fieldAt(mapToScene(event->pos()));
        if (const auto id = node->objectId(); id && !field.isEmpty()) {
            Q_EMIT fieldClicked({.object = *id, .field = field});
        }
    } else if (itemAt(event->pos()) == nullptr) {
        Q_EMIT cleared();
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    const NodeItem* node = nodeAt(event->pos());
    if (const auto id = node != nullptr ? node->objectId() : std::nullopt) {
        Q_EMIT opened(*id, node->fieldAt(mapToScene(event->pos())));
    }
}

} // namespace tributary
