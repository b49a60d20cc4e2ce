#include "views/chains/chain_items.h"

#include "views/chains/chain_layout.h"
#include "views/common/messages.h"

#include <QApplication>
#include <QPainter>

namespace tributary {
namespace {

constexpr int stepIconSide = 18;
constexpr double stepPadding = 10;

QFont stepFont(double scale, QFont::Weight weight = QFont::Normal) {
    QFont font(QApplication::font().family(), -1, weight);
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * scale);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont stepTitleFont() {
    return stepFont(0.95, QFont::DemiBold);
}

bool isSignpost(StepKind kind) {
    return kind == StepKind::Start || isCollector(kind);
}

QColor colorOfStep(StepKind kind) {
    switch (kind) {
    case StepKind::Dtp: return colorOf(ObjectType::Dtp);
    case StepKind::Chain: return colorOf(ObjectType::ProcessChain);
    case StepKind::Activate:
    case StepKind::CleanLog: return colorOf(ObjectType::Adso);
    default: return colorOf(Tone::Muted);
    }
}

QColor chosenColor() {
    return QApplication::palette().color(QPalette::Active, QPalette::Highlight);
}

void paintStepIcon(QPainter& painter, const QIcon& icon, double left, double middle) {
    icon.paint(&painter, QRect(qRound(left), qRound(middle) - (stepIconSide / 2), stepIconSide, stepIconSide));
}

} // namespace

QIcon iconOf(StepKind kind) {
    switch (kind) {
    case StepKind::Start: return iconOf(Icon::Run);
    case StepKind::Dtp: return iconOf(ObjectType::Dtp);
    case StepKind::Activate: return iconOf(Icon::Activate);
    case StepKind::CleanLog: return iconOf(Icon::Clean);
    case StepKind::Chain: return iconOf(ObjectType::ProcessChain);
    default: return iconOf(Icon::Link);
    }
}

void ChainItem::setChosen(bool chosen) {
    if (std::exchange(m_chosen, chosen) != chosen) {
        update();
    }
}

StepItem::StepItem(const ChainStep& step, StepLook look, const QRectF& box, bool withPort)
    : ChainItem({.step = step.name}), m_kind(step.kind), m_look(std::move(look)), m_box(box), m_withPort(withPort) {
    setToolTip(plainToolTip((step.name.text() + '\n' + m_look.toolTip).trimmed()));
}

double StepItem::widthFor(const ChainStep& step) {
    const QFontMetricsF metrics(stepTitleFont());
    const double around = (2 * stepIconSide) + (4 * stepPadding);
    if (isSignpost(step.kind)) {
        return std::ceil(metrics.horizontalAdvance(labelOf(step.kind)) + around - stepPadding);
    }
    return std::ceil(std::clamp(metrics.horizontalAdvance(step.name.text()) + around, 200.0, 300.0));
}

QRectF StepItem::boundingRect() const {
    return m_box.adjusted(-16, -8, 16, 8);
}

QPainterPath StepItem::shape() const {
    QPainterPath path;
    path.addRect(m_box.adjusted(0, 0, 0, 5));
    return path;
}

void StepItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const QColor color = m_look.tone ? colorOf(*m_look.tone) : colorOfStep(m_kind);
    const double radius = isSignpost(m_kind) ? m_box.height() / 2 : 6;
    const bool isIdle = m_look.tone == Tone::Muted;
    painter->setPen(QPen(washOf(color, 0.6F), 1, isIdle ? Qt::DashLine : Qt::SolidLine));
    painter->setBrush(washOf(color, isIdle ? 0.0F : 0.12F));
    painter->drawRoundedRect(m_box, radius, radius);
    if (isChosen()) {
        painter->setPen(QPen(chosenColor(), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(m_box.adjusted(-2, -2, 2, 2), radius + 2, radius + 2);
    }
    if (m_withPort) {
        painter->setPen(QPen(isChosen() ? chosenColor() : washOf(color, 0.7F), 1.2));
        painter->setBrush(washOf(color, 0.0F));
        painter->drawEllipse(QPointF(m_box.center().x(), m_box.bottom()), 3.5, 3.5);
    }
    QRectF room = m_box.adjusted(stepPadding, 3, -stepPadding, -5);
    if (m_look.badge) {
        paintStepIcon(*painter, iconOf(*m_look.badge), room.right() - stepIconSide, room.center().y());
        room.adjust(0, 0, -stepIconSide - 4, 0);
    }
    paintTexts(*painter, room);
}

void StepItem::paintTexts(QPainter& painter, QRectF room) const {
    painter.setFont(stepTitleFont());
    painter.setPen(m_look.tone == Tone::Muted ? colorOf(Tone::Muted) : QApplication::palette().color(QPalette::Text));
    if (isSignpost(m_kind)) {
        painter.drawText(room, Qt::AlignCenter, labelOf(m_kind));
        return;
    }
    paintStepIcon(painter, iconOf(m_kind), room.left(), room.center().y());
    room.adjust(stepIconSide + stepPadding, 0, 0, 0);
    const auto paintLine = [&](const QString& text, int alignment) {
        painter.drawText(room, alignment | Qt::TextSingleLine | Qt::TextDontClip,
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, room.width() + 1));
    };
    paintLine(part().step.text(), Qt::AlignTop);
    painter.setFont(stepFont(0.85));
    painter.setPen(colorOf(m_look.tone.value_or(Tone::Muted)));
    paintLine(m_look.caption, Qt::AlignBottom);
}

StepLinkItem::StepLinkItem(const ChainLink& link, QList<QPointF> points)
    : ChainItem({link.from, link.to}), m_condition(link.on) {
    constexpr double arrow = 7;
    const QPointF tip = points.last();
    points.last().ry() -= arrow;
    m_path = curveThrough(points);
    m_arrow << tip << tip + QPointF(-arrow / 2, -arrow) << tip + QPointF(arrow / 2, -arrow);
    if (link.on != LinkCondition::Success) {
        m_label.setSize(QFontMetricsF(stepFont(0.78)).size(0, labelOf(link.on)) + QSizeF(10, 0));
        m_label.moveCenter(middle() + QPointF(0, 1));
    }
    setZValue(link.on == LinkCondition::Success ? -2 : -1);
    setToolTip(plainToolTip(link.from.text() + " → " + link.to.text() + '\n' + labelOf(link.on)));
}

QRectF StepLinkItem::boundingRect() const {
    return (m_path.controlPointRect().adjusted(-8, -8, 8, 8) | m_label).adjusted(-1, -1, 1, 1);
}

QPainterPath StepLinkItem::shape() const {
    QPainterPath path = QPainterPathStroker(QPen(Qt::black, 14)).createStroke(m_path);
    path.setFillRule(Qt::WindingFill);
    path.addRect(m_label);
    return path;
}

void StepLinkItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    constexpr std::array tones{Tone::Muted, Tone::Bad, Tone::Info};
    const QColor color = isChosen() ? chosenColor() : colorOf(tones.at(static_cast<std::size_t>(m_condition)));
    const Qt::PenStyle style = m_condition == LinkCondition::Error ? Qt::DashLine : Qt::SolidLine;
    painter->strokePath(m_path, QPen(color, isChosen() ? 3 : 1.4, style));
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawPolygon(m_arrow);
    if (!m_label.isNull()) {
        painter->setPen(washOf(color, 0.6F));
        painter->setBrush(washOf(color, 0.08F));
        painter->drawRoundedRect(m_label, m_label.height() / 2, m_label.height() / 2);
        painter->setPen(color);
        painter->setFont(stepFont(0.78));
        painter->drawText(m_label, Qt::AlignCenter, labelOf(m_condition));
    }
}

} // namespace tributary
