#include "views/lineage/transformation_item.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QApplication>
#include <QPainter>

namespace tributary {
namespace {

constexpr double discRadius = 16;
constexpr double labelScale = 0.8;
constexpr double labelOverhang = 8;

QString rulesText(const Transformation& transformation) {
    constexpr std::size_t listed = 20;
    QStringList lines;
    for (const Rule& rule : transformation.rules | std::views::take(listed)) {
        lines << rule.target.text() + " ← " + originText(rule);
    }
    if (transformation.rules.size() > listed) {
        lines << Tr::tr("%Ln more rule(s)", nullptr, static_cast<int>(transformation.rules.size() - listed));
    }
    return lines.join('\n');
}

} // namespace

QString originText(const Rule& rule) {
    const QString summary = rule.summary();
    return summary.startsWith("= ") ? summary.sliced(2) : summary;
}

TransformationItem::TransformationItem(const Excerpt::Node& node, const Document& document)
    : NodeItem(node, document), m_line(std::ceil(QFontMetricsF(font(labelScale)).height())) {
    const QString heading = (name() + '\n' + description()).trimmed();
    setToolTip(plainToolTip(
        (heading + "\n\n" + rulesText(std::get<Transformation>(node.about.object->definition))).trimmed()));
    if (node.tracedRules.size() == 1) {
        const Rule& rule = *node.tracedRules.front();
        m_tracedRule = rule.kind() == RuleKind::Constant ? originText(rule) : labelOf(rule.kind());
    } else if (!node.tracedRules.empty()) {
        m_tracedRule = Tr::tr("%Ln rule(s)", nullptr, static_cast<int>(node.tracedRules.size()));
    }
    // The labels may reach into the gaps between the columns.
    const double label = std::max(QFontMetricsF(font(labelScale, QFont::DemiBold)).horizontalAdvance(name()),
                                  QFontMetricsF(font(labelScale)).horizontalAdvance(description().left(100)));
    setSize({std::clamp(std::ceil(label) - (2 * labelOverhang), 3 * discRadius, 7.5 * m_line),
             2 * (discRadius + m_line + 4)});
}

QPointF TransformationItem::port(Direction side, const Name& /*field*/) const {
    return mapToScene(centre() + QPointF(side == Direction::Upstream ? -discRadius : discRadius, 0));
}

QPainterPath TransformationItem::shape() const {
    QPainterPath path;
    path.addRect(centre().x() - (1.5 * discRadius), 0, 3 * discRadius, size().height());
    return path;
}

QPointF TransformationItem::draftMarkCentre() const {
    return {centre().x(), -8};
}

void TransformationItem::paintShapes(QPainter& painter) const {
    painter.setPen(outline(isSelected() || !m_tracedRule.isEmpty()));
    painter.setBrush(washOf(color(), isSelected() ? 0.28F : 0.13F));
    painter.drawEllipse(centre(), discRadius, discRadius);
}

void TransformationItem::paintTexts(QPainter& painter) const {
    paintIcon(painter, centre());
    const QRectF above(-labelOverhang, 1, size().width() + (2 * labelOverhang), m_line);
    const QRectF below = above.translated(0, size().height() - m_line - 2);
    paintText(painter, above, name(), font(labelScale, QFont::DemiBold), QApplication::palette().color(QPalette::Text),
              Qt::AlignHCenter);
    if (m_tracedRule.isEmpty()) {
        paintText(painter, below, description(), font(labelScale), colorOf(Tone::Muted), Qt::AlignHCenter);
    } else {
        paintText(painter, below, m_tracedRule, font(labelScale, QFont::DemiBold), traceColor(), Qt::AlignHCenter);
    }
}

} // namespace tributary
