// The steps and links of a chain's picture.
#pragma once

#include "model/catalog/chain_editing.h"
#include "views/common/colors.h"
#include "views/common/icons.h"

#include <QGraphicsItem>

namespace tributary {

QIcon iconOf(StepKind kind);

/// What the editor or the monitor has to say about a step.
struct StepLook {
    QString caption{};
    QString toolTip{};
    std::optional<Tone> tone{}; ///< Unset: the colour of its kind.
    std::optional<Icon> badge{};

    bool operator==(const StepLook&) const = default;
};

class ChainItem : public QGraphicsItem {
public:
    const ChainPart& part() const { return m_part; }
    void setChosen(bool chosen);

protected:
    explicit ChainItem(ChainPart part) : m_part(std::move(part)) {}
    bool isChosen() const { return m_chosen; }

private:
    ChainPart m_part;
    bool m_chosen = false;
};

class StepItem : public ChainItem {
public:
    /// `withPort` draws the dot that invites a link.
    StepItem(const ChainStep& step, StepLook look, const QRectF& box, bool withPort);

    static double widthFor(const ChainStep& step);
    const StepLook& look() const { return m_look; }
    const QRectF& box() const { return m_box; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintTexts(QPainter& painter, QRectF room) const;

    StepKind m_kind;
    StepLook m_look;
    QRectF m_box;
    bool m_withPort;
};

class StepLinkItem : public ChainItem {
public:
    StepLinkItem(const ChainLink& link, QList<QPointF> points);

    QPointF middle() const { return m_path.pointAtPercent(0.5); }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    LinkCondition m_condition;
    QPainterPath m_path;
    QPolygonF m_arrow;
    QRectF m_label;
};

} // namespace tributary
