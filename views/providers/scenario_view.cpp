#include "views/providers/scenario_view.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/common/object_drag.h"

#include <QDropEvent>
#include <QPainter>
#include <QPainterPath>

namespace tributary {
namespace {

/// Two circles, filled where the union or the join keeps rows.
void paintVennDiagram(QPainter& painter, QPointF centre, PartKind kind, const QColor& color) {
    QPainterPath left;
    QPainterPath right;
    // Drawn large, since Qt intersects paths coarsely.
    left.addEllipse(QPointF(-40, 0), 70, 70);
    right.addEllipse(QPointF(40, 0), 70, 70);
    painter.save();
    painter.translate(centre);
    painter.scale(0.1, 0.1);
    painter.fillPath(kind == PartKind::Union      ? left.united(right)
                     : kind == PartKind::LeftJoin ? left
                                                  : left.intersected(right),
                     washOf(color, 0.55F));
    painter.strokePath(left, QPen(color, 12));
    painter.strokePath(right, QPen(color, 12));
    painter.restore();
}

QString detailOfCombination(const CompositePart& part) {
    QStringList conditions;
    for (const auto& [left, right] : part.on) {
        conditions << (left == right ? left.text() : left.text() + " = " + right.text());
    }
    return conditions.isEmpty() ? Tr::tr("%Ln part(s)", nullptr, static_cast<int>(part.parts.size()))
                                : Tr::tr("on %1").arg(conditions.join(", "));
}

} // namespace

QString captionOf(const CompositePart& part) {
    return part.kind == PartKind::Provider ? part.provider.text() : labelOf(part.kind);
}

ScenarioView::ScenarioView(Document& document, std::function<bool(const Object&)> takes)
    : m_document(document), m_takes(std::move(takes)) {
    setObjectName("scenario");
    setAccessibleName(Tr::tr("Scenario"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(20);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setDragDropMode(DropOnly);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] { viewport()->update(); });
    connect(this, &QTreeWidget::itemClicked, this, [this] {
        if (isAtGap()) {
            Q_EMIT gapClicked();
        }
    });
}

ScenarioView::Card ScenarioView::cardOf(const Composite& composite, const PartPath& path,
                                        std::span<const Problem> problems) const {
    const CompositePart& part = *partAt(composite, path);
    const Object* provider = m_document.working().provider(part.provider, reportingTypes);
    Card card{.path = path,
              .kind = part.kind,
              .type = provider == nullptr       ? composite.form
                      : segmentOf(provider->id) ? ObjectType::InfoObject
                                                : provider->type(),
              .title = captionOf(part),
              .detail = part.kind == PartKind::Provider
                            ? Tr::tr("%Ln assignment(s)", nullptr, static_cast<int>(part.assignments.size()))
                            : detailOfCombination(part)};
    QStringList tip{card.title, provider != nullptr ? m_document.textOf(provider->descriptions) : card.detail};
    for (const Problem& problem : problems) {
        card.severity = std::max(card.severity.value_or(Severity::Hint), problem.severity);
        tip << (problem.field.isEmpty() ? problem.message : problem.field.text() + ": " + problem.message);
    }
    tip.removeAll(QString());
    card.tip = tip.mid(0, 8).join('\n');
    return card;
}

void ScenarioView::present(const Composite& composite, const std::map<PartPath, std::vector<Problem>>& problems) {
    const std::vector<PartPath> paths = pathsIn(composite);
    std::vector<Card> cards;
    for (const PartPath& path : paths) {
        const auto found = problems.find(path);
        cards.push_back(cardOf(composite, path, found != problems.end() ? found->second : std::span<const Problem>()));
    }
    for (const PartPath& path : paths) {
        if (lacksPart(*partAt(composite, path))) {
            cards.push_back({.path = path, .title = Tr::tr("Add a provider"), .detail = Tr::tr("or drag one here")});
        }
    }
    if (cards == m_cards) {
        return;
    }
    const QSignalBlocker quiet(this);
    const PartPath before = current();
    const bool keepsItems = std::ranges::equal(cards, m_cards, {}, &Card::path, &Card::path);
    if (!keepsItems) {
        m_hovered = nullptr;
        clear();
    }
    m_cards = std::move(cards);
    std::map<PartPath, QTreeWidgetItem*> items;
    for (std::size_t index = 0; index < m_cards.size() && !keepsItems; ++index) {
        const Card& card = m_cards[index];
        QTreeWidgetItem* outer = !card.kind          ? items.at(card.path)
                                 : card.path.empty() ? invisibleRootItem()
                                                     : items.at(PartPath(card.path.begin(), card.path.end() - 1));
        auto* item = new QTreeWidgetItem(outer);
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        item->setSizeHint(0, {0, (2 * fontMetrics().height()) + 18});
        items.emplace(card.path, item);
    }
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        (*item)->setText(0, cardAt(*item).title);
        (*item)->setToolTip(0, plainToolTip(cardAt(*item).tip));
    }
    if (!keepsItems) {
        expandAll();
        choose(before);
    }
    viewport()->update();
}

const ScenarioView::Card& ScenarioView::cardAt(const QTreeWidgetItem* item) const {
    return m_cards.at(item->data(0, Qt::UserRole).toULongLong());
}

PartPath ScenarioView::current() const {
    return currentItem() != nullptr ? cardAt(currentItem()).path : PartPath();
}

bool ScenarioView::isAtGap() const {
    return currentItem() != nullptr && !cardAt(currentItem()).kind;
}

void ScenarioView::choose(const PartPath& path) {
    QTreeWidgetItem* item = topLevelItem(0);
    for (const std::size_t place : path) {
        QTreeWidgetItem* inner = item->child(static_cast<int>(place));
        if (inner == nullptr || !cardAt(inner).kind) {
            break;
        }
        item = inner;
    }
    setCurrentItem(item);
}

QRectF ScenarioView::frameOf(const QTreeWidgetItem* item) const {
    return QRectF(visualItemRect(item)).adjusted(6.5, 6.5, -6.5, -0.5);
}

void ScenarioView::paintEvent(QPaintEvent* /*event*/) {
    executeDelayedItemsLayout();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        if (const QTreeWidgetItem* outer = (*item)->parent()) {
            const QPointF from = frameOf(outer).bottomLeft() + QPointF(9, 0);
            const QPointF to(frameOf(*item).left(), frameOf(*item).center().y());
            QPainterPath line(from);
            line.lineTo(from.x(), to.y() - 8);
            line.quadTo({from.x(), to.y()}, to);
            painter.strokePath(line, QPen(washOf(colorOf(cardAt(outer).type), 0.6F), 1.5));
        }
        paintCard(painter, *item);
    }
}

void ScenarioView::paintCard(QPainter& painter, const QTreeWidgetItem* item) const {
    const Card& card = cardAt(item);
    const QRectF frame = frameOf(item);
    const QColor color = card.kind ? colorOf(card.type) : colorOf(Tone::Muted);
    const bool isMarked = item == (m_hovered != nullptr ? m_hovered : currentItem());
    painter.setPen(QPen(isMarked ? palette().color(QPalette::Highlight) : washOf(color, 0.5F),
                        isMarked ? (hasFocus() || m_hovered != nullptr ? 2.5 : 1.8) : 1,
                        card.kind ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(washOf(color, isMarked ? 0.16F : card.kind ? 0.06F : 0.0F));
    painter.drawRoundedRect(frame, 6, 6);

    const QPointF centre(frame.left() + 18, frame.center().y());
    const QRect symbol = QRectF(centre - QPointF(8, 8), QSizeF(16, 16)).toRect();
    if (card.kind && card.kind != PartKind::Provider) {
        paintVennDiagram(painter, centre, *card.kind, color);
    } else {
        (card.kind ? iconOf(card.type) : iconOf(Icon::Add)).paint(&painter, symbol);
    }
    if (card.severity) {
        iconOf(*card.severity).paint(&painter, symbol.translated(static_cast<int>(frame.width()) - 32, 0));
    }
    const QRectF text = frame.adjusted(36, 5, card.severity ? -26 : -6, -5);
    const auto write = [&](const QString& words, Qt::Alignment place, bool isTitle) {
        QFont style = font();
        style.setBold(isTitle && card.kind);
        painter.setFont(style);
        painter.setPen(isTitle ? palette().color(QPalette::Text) : colorOf(Tone::Muted));
        painter.drawText(text, place.toInt() | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(text.width())));
    };
    write(card.title, Qt::AlignTop, true);
    write(card.detail, Qt::AlignBottom, false);
}

/// The root, for a drop beside all cards.
QTreeWidgetItem* ScenarioView::dropTargetAt(const QDropEvent& event) const {
    const Object* object = m_document.working().find(draggedObject(*event.mimeData()));
    QTreeWidgetItem* item = itemAt(event.position().toPoint());
    return object == nullptr || !m_takes(*object) ? nullptr : item != nullptr ? item : topLevelItem(0);
}

void ScenarioView::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void ScenarioView::dragMoveEvent(QDragMoveEvent* event) {
    m_hovered = dropTargetAt(*event);
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_hovered != nullptr);
    viewport()->update();
}

void ScenarioView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_hovered = nullptr;
    viewport()->update();
}

void ScenarioView::dropEvent(QDropEvent* event) {
    dragLeaveEvent(nullptr);
    if (const QTreeWidgetItem* item = dropTargetAt(*event)) {
        const PartPath path = cardAt(item).path;
        event->setDropAction(Qt::CopyAction);
        event->accept();
        setFocus();
        Q_EMIT dropped(path, draggedObject(*event->mimeData()));
    }
}

} // namespace tributary
