// A transformation as a disc on the line, with its name above and its description, or the traced rule, below.
#pragma once

#include "views/lineage/node_item.h"

namespace tributary {

/// What a rule takes its value from: "NETAMOUNT", "'WEB'".
QString originText(const Rule& rule);

class TransformationItem : public NodeItem {
public:
    TransformationItem(const Excerpt::Node& node, const Document& document);

    QPointF port(Direction side, const Name& field) const override;
    QPainterPath shape() const override;

protected:
    void paintShapes(QPainter& painter) const override;
    void paintTexts(QPainter& painter) const override;
    QPointF draftMarkCentre() const override;

private:
    QPointF centre() const { return QRectF({}, size()).center(); }

    QString m_tracedRule;
    double m_line;
};

} // namespace tributary
