// The canvas of the lineage picture: zooming and panning by mouse and keys, and what clicks on objects mean.
#pragma once

#include "views/lineage/node_item.h"

#include <QGraphicsView>

namespace tributary {

class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;

    explicit GraphView(QWidget* parent = nullptr);

    /// Call it once the scene has its new items.
    void adoptScene();
    /// Shows the whole picture, and keeps doing so until the user zooms or pans.
    void fit();
    /// Fits the picture, or, where that would be too small to read, shows the surroundings of this item.
    void startAt(const QGraphicsItem* item);
    void zoomBy(double factor);
    NodeItem* selectedNode() const;

Q_SIGNALS:
    /// A click on a field's row.
    void fieldClicked(const tributary::FieldChoice& field);
    /// A click on the background, or Escape.
    void cleared();
    /// A double-click, or Enter.
    void opened(tributary::ObjectId id, const tributary::Name& field);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    NodeItem* nodeAt(QPoint point) const;

    QRectF m_picture;
    bool m_fitted = true;
    std::optional<QPoint> m_pressed;
};

} // namespace tributary
