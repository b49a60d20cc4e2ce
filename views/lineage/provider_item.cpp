#include "views/lineage/provider_item.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/document/document.h"

#include <QApplication>
#include <QGraphicsSceneHoverEvent>
#include <QPainter>

namespace tributary {
namespace {

constexpr std::size_t usualRows = 10;
constexpr double cardRadius = 8;
constexpr double cardPadding = 10;
constexpr double headIndent = 36;
constexpr double rowIndent = 26;
constexpr double rowScale = 0.92;
constexpr double captionScale = 0.8;

QString captionOf(const Object* object) {
    if (object == nullptr) {
        return Tr::tr("Missing object");
    }
    QString caption = labelOf(object->type());
    if (object->type() == ObjectType::Adso) {
        caption += " · " + labelOf(object->as<Adso>()->kind);
    } else if (const auto* view = object->as<OpenOdsView>()) {
        caption += " · " + labelOf(view->semantics);
    } else if (const auto* artifact = object->as<HanaArtifact>()) {
        caption += " · " + labelOf(artifact->kind);
    } else if (const auto* source = object->as<DataSource>()) {
        caption += " · " + source->logicalSystem.text();
    }
    return caption;
}

QString typeTextOf(const LineageField& listed) {
    switch (listed.kind) {
    case LineageField::Kind::Typed: return listed.field.type.text();
    case LineageField::Kind::Selection: return labelOf(Passage::Selection);
    case LineageField::Kind::Formula: return labelOf(Passage::Formula);
    }
    Q_UNREACHABLE();
}

} // namespace

ProviderItem::ProviderItem(const Excerpt::Node& node, const Document& document, bool withFields)
    : NodeItem(node, document), m_caption(captionOf(node.about.object)) {
    m_toolTip = plainToolTip(QStringList{name(), m_caption, description()}.join('\n').trimmed());
    setToolTip(m_toolTip);
    setAcceptHoverEvents(true);
    addRows(node, document, withFields);
    measure();
}

void ProviderItem::addRows(const Excerpt::Node& node, const Document& document, bool withFields) {
    const std::vector<LineageField>& fields = node.fields;
    // Traced fields take the place of others, so that the card keeps its size.
    const std::size_t room = fields.size() <= usualRows + 1 ? fields.size() : usualRows;
    std::set<Name> traced = node.tracedFields;
    std::size_t untraced = withFields ? room - std::min(room, traced.size()) : 0;
    for (const LineageField& listed : fields) {
        const Field& field = listed.field;
        const bool isTraced = traced.erase(field.name) > 0;
        if (!isTraced && untraced == 0) {
            m_moreFields += withFields ? 1 : 0;
            continue;
        }
        untraced -= isTraced ? 0 : 1;
        const QStringList lines{field.name.text(), typeTextOf(listed), document.textOf(field.descriptions)};
        m_rows.push_back({.name = field.name,
                          .type = typeTextOf(listed),
                          .toolTip = plainToolTip(lines.join('\n').trimmed()),
                          .isKey = listed.isKey,
                          .isTraced = isTraced});
    }
    for (const Name& other : traced) {
        m_rows.push_back(
            {.name = other, .type = isRecordMode(other) ? QString() : Tr::tr("missing"), .isTraced = true});
    }
}

void ProviderItem::measure() {
    const auto widthOf = [](const QString& text, const QFont& used) {
        return QFontMetricsF(used).horizontalAdvance(text.left(100));
    };
    m_line = std::ceil(QFontMetricsF(font(1)).height());
    double width =
        headIndent + std::max({widthOf(name(), font(1.05, QFont::Bold)), widthOf(m_caption, font(captionScale))});
    for (const Row& row : m_rows) {
        width = std::max(width, rowIndent + widthOf(row.name.text(), font(rowScale, QFont::DemiBold)) + cardPadding +
                                    widthOf(row.type, font(captionScale)));
    }
    m_headHeight = (description().isEmpty() ? 2 : 3) * m_line + 14;
    const std::size_t lines = m_rows.size() + (m_moreFields > 0 ? 1 : 0);
    // Cards have one width, unless a name needs more.
    setSize({std::clamp(std::ceil(width) + cardPadding, 12 * m_line, 20 * m_line),
             lines == 0 ? m_headHeight : rowBox(lines).top() + 5});
}

QRectF ProviderItem::rowBox(std::size_t row) const {
    const double height = m_line + 4;
    return {0, m_headHeight + 4 + (static_cast<double>(row) * height), size().width(), height};
}

std::optional<std::size_t> ProviderItem::rowAt(QPointF point) const {
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (rowBox(row).contains(point)) {
            return row;
        }
    }
    return std::nullopt;
}

QPointF ProviderItem::port(Direction side, const Name& field) const {
    const auto row = field.isEmpty() ? m_rows.end() : std::ranges::find(m_rows, field, &Row::name);
    const double y =
        row == m_rows.end() ? m_headHeight / 2 : rowBox(static_cast<std::size_t>(row - m_rows.begin())).center().y();
    return mapToScene(side == Direction::Upstream ? 0 : size().width(), y);
}

Name ProviderItem::fieldAt(QPointF scenePoint) const {
    const auto row = rowAt(mapFromScene(scenePoint));
    return row ? m_rows[*row].name : Name();
}

QPainterPath ProviderItem::shape() const {
    QPainterPath card;
    card.addRoundedRect(QRectF({}, size()), cardRadius, cardRadius);
    return card;
}

QPointF ProviderItem::draftMarkCentre() const {
    return {size().width() - (2 * m_line), 0};
}

void ProviderItem::paintShapes(QPainter& painter) const {
    const QPainterPath card = shape();
    painter.fillPath(card.translated(0, 2), QColor(0, 0, 0, 18));
    painter.fillPath(card, QApplication::palette().base());
    QPainterPath head;
    head.setFillRule(Qt::WindingFill);
    head.addRoundedRect(QRectF(0, 0, size().width(), m_headHeight), cardRadius, cardRadius);
    if (size().height() > m_headHeight) {
        head.addRect(0, cardRadius, size().width(), m_headHeight - cardRadius);
    }
    painter.fillPath(head, washOf(color(), 0.13F));
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (m_rows[row].isTraced || row == m_hovered) {
            painter.fillRect(rowBox(row), washOf(traceColor(), m_rows[row].isTraced ? 0.2F : 0.08F));
        }
    }
    painter.strokePath(card, outline(isSelected()));
}

void ProviderItem::paintTexts(QPainter& painter) const {
    const QColor ink = QApplication::palette().color(QPalette::Text);
    const QColor muted = colorOf(Tone::Muted);
    const QFont small = font(captionScale);
    const QFont normal = font(rowScale);
    QRectF line(headIndent, 6, size().width() - headIndent - cardPadding, m_line);
    paintIcon(painter, {(headIndent / 2) + 1, line.bottom() + 1});
    paintText(painter, line, m_caption, small, color());
    paintText(painter, line.translated(0, m_line), name().isEmpty() ? "?" : name(), font(1.05, QFont::Bold), ink);
    paintText(painter, line.translated(0, (2 * m_line) + 1), description(), normal, muted);

    const QIcon key = iconOf(Icon::Key);
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        line = rowBox(index).adjusted(rowIndent, 0, -cardPadding, 0);
        if (row.isKey) {
            key.paint(&painter, QRectF(cardPadding - 1, line.center().y() - 6, 12, 12).toRect());
        }
        paintText(painter, line, row.type, small, muted, Qt::AlignRight);
        line.setWidth(line.width() - QFontMetricsF(small).horizontalAdvance(row.type) - 4);
        paintText(painter, line, row.name.text(), row.isTraced ? font(rowScale, QFont::DemiBold) : normal, ink);
    }
    if (m_moreFields > 0) {
        paintText(painter, rowBox(m_rows.size()).adjusted(rowIndent, 0, -cardPadding, 0),
                  Tr::tr("%Ln more field(s)", nullptr, m_moreFields), small, muted);
    }
}

void ProviderItem::hover(std::optional<std::size_t> row) {
    if (std::exchange(m_hovered, row) != row) {
        setToolTip(row ? m_rows[*row].toolTip : m_toolTip);
        update();
    }
}

void ProviderItem::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    hover(rowAt(event->pos()));
}

void ProviderItem::hoverLeaveEvent(QGraphicsSceneHoverEvent* /*event*/) {
    hover(std::nullopt);
}

} // namespace tributary
