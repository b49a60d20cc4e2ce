#include "views/lineage/node_item.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/document/document.h"
#include "views/lineage/provider_item.h"
#include "views/lineage/transformation_item.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace tributary {

QColor traceColor() {
    return colorOf(ObjectType::Transformation);
}

QString stepText(const Excerpt::Step& step, const Document& document) {
    const Rule* rule = step.how.rule;
    const QStringList lines = rule != nullptr ? QStringList{rule->target.text() + " ← " + originText(*rule),
                                                            labelOf(rule->kind()), document.textOf(rule->descriptions)}
                                              : QStringList{step.to.text() + " ← " + step.from.text(),
                                                            labelOf(step.how.passage), step.how.formula.simplified()};
    return lines.join('\n').trimmed();
}

std::unique_ptr<NodeItem> NodeItem::make(const Excerpt::Node& node, const Document& document, bool withFields) {
    if (node.about.object != nullptr && node.about.object->type() == ObjectType::Transformation) {
        return std::make_unique<TransformationItem>(node, document);
    }
    return std::make_unique<ProviderItem>(node, document, withFields);
}

NodeItem::NodeItem(const Excerpt::Node& node, const Document& document)
    : m_name(node.about.reference.name.text()),
      m_icon(iconOf(Icon::Warning)),
      m_hiddenSources(node.hiddenSources),
      m_hiddenTargets(node.hiddenTargets) {
    setFlag(ItemIsSelectable);
    if (const Object* object = node.about.object) {
        m_id = object->id;
        m_type = object->type();
        m_description = document.textOf(object->descriptions);
        m_icon = iconOf(object->type());
        m_draft = document.stateOf(object->id) != DraftState::Deployed;
    }
}

Name NodeItem::fieldAt(QPointF /*scenePoint*/) const {
    return {};
}

QRectF NodeItem::boundingRect() const {
    constexpr double marks = 26;
    return QRectF({}, m_size).adjusted(-marks, -marks * 0.8, marks, marks / 2);
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {

    paintShapes(*painter);
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) < readableZoom) {
        return;
    }
    paintTexts(*painter);
    if (m_draft) {
        paintMark(*painter, draftMarkCentre(), Tr::tr("Draft"), colorOf(Tone::Warning));
    }
    for (const auto& [count, x] : {std::pair(m_hiddenSources, 0.0), std::pair(m_hiddenTargets, m_size.width())}) {
        if (count > 0) {
            paintMark(*painter, {x, m_size.height() - 2}, '+' + QLocale().toString(count), colorOf(Tone::Muted));
        }
    }
}

void NodeItem::paintMark(QPainter& painter, QPointF centre, const QString& text, const QColor& color) const {
    const QFont small = font(0.78, QFont::DemiBold);
    QRectF pill({}, QFontMetricsF(small).size(0, text) + QSizeF(12, 3));
    pill.moveCenter(centre);
    painter.setPen(washOf(color, 0.6F));
    painter.setBrush(washOf(color));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    paintText(painter, pill, text, small, color, Qt::AlignHCenter);
}

QColor NodeItem::color() const {
    return m_type ? colorOf(*m_type) : colorOf(Tone::Bad);
}

QPen NodeItem::outline(bool strong) const {
    return {strong ? color() : washOf(color(), 0.5F), strong ? 2.0 : 1.0,
            m_draft || !m_id ? Qt::DashLine : Qt::SolidLine};
}

void NodeItem::paintIcon(QPainter& painter, QPointF centre) const {
    constexpr int side = 18;
    m_icon.paint(&painter, QRect(centre.toPoint() - QPoint(side / 2, side / 2), QSize(side, side)));
}

QFont NodeItem::font(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // Or widths would jump with the zoom.
    return font;
}

void NodeItem::paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                         const QColor& color, Qt::Alignment alignment) {
    constexpr int longest = 200;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text.left(longest).simplified(), Qt::ElideRight, box.width() + 1));
}

} // namespace tributary
