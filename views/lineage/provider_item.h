// Any object but a transformation, as a card: a heading, and rows for its first fields and those on the traced path.
#pragma once

#include "views/lineage/node_item.h"

namespace tributary {

class ProviderItem : public NodeItem {
public:
    ProviderItem(const Excerpt::Node& node, const Document& document, bool withFields);

    QPointF port(Direction side, const Name& field) const override;
    Name fieldAt(QPointF scenePoint) const override;
    QPainterPath shape() const override;

protected:
    void paintShapes(QPainter& painter) const override;
    void paintTexts(QPainter& painter) const override;
    QPointF draftMarkCentre() const override;
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* event) override;

private:
    struct Row {
        Name name{};
        QString type{};
        QString toolTip{};
        bool isKey = false;
        bool isTraced = false;
    };

    void addRows(const Excerpt::Node& node, const Document& document, bool withFields);
    void measure();
    QRectF rowBox(std::size_t row) const;
    std::optional<std::size_t> rowAt(QPointF point) const;
    void hover(std::optional<std::size_t> row);

    QString m_caption;
    QString m_toolTip;
    std::vector<Row> m_rows;
    int m_moreFields = 0;
    double m_line = 0; ///< The height of a line of text.
    double m_headHeight = 0;
    std::optional<std::size_t> m_hovered;
};

} // namespace tributary
