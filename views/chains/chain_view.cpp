#include "views/chains/chain_view.h"

#include "views/chains/chain_layout.h"
#include "views/common/object_drag.h"

#include <QDropEvent>

namespace tributary {

ChainView::ChainView(Use use) : m_use(use) {
    setAcceptDrops(use == Use::Editing);
    connect(this, &GraphView::cleared, this, [this] {
        m_loose.reset();
        viewport()->update();
        choose({});
    });
}

void ChainView::showChain(const ProcessChain& chain, const std::vector<StepLook>& looks) {
    if (chain == m_chain && looks == m_looks) {
        return;
    }
    m_chain = chain;
    m_looks = looks;
    m_items.clear();
    scene()->clear();
    std::vector<double> widths;
    std::ranges::transform(chain.steps, std::back_inserter(widths), StepItem::widthFor);
    const ChainLayout layout(ChainGraph(chain), widths);
    for (std::size_t index = 0; index < chain.steps.size(); ++index) {
        m_items.push_back(new StepItem(chain.steps[index], looks[index], layout.boxes[index], m_use == Use::Editing));
    }
    for (const ChainLayout::Link& link : layout.links) {
        m_items.push_back(
            new StepLinkItem({chain.steps[link.from].name, chain.steps[link.to.step].name, link.to.on}, link.points));
    }
    for (ChainItem* item : m_items) {
        scene()->addItem(item);
    }
    adoptScene();
    choose(ChainPart(m_chosen));
}

void ChainView::choose(const ChainPart& part) {
    const ChainPart shown = itemOf(part) != nullptr ? part : ChainPart();
    for (ChainItem* item : m_items) {
        item->setChosen(!shown.step.isEmpty() && item->part() == shown);
    }
    if (std::exchange(m_chosen, shown) != shown) {
        Q_EMIT chosenChanged();
    }
}

void ChainView::chooseAndShow(const ChainPart& part) {
    choose(part);
    if (const ChainItem* item = itemOf(part)) {
        ensureVisible(item, 0, 0);
    }
}

const ChainItem* ChainView::itemOf(const ChainPart& part) const {
    const auto found = std::ranges::find(m_items, part, &ChainItem::part);
    return found == m_items.end() ? nullptr : *found;
}

const StepItem* ChainView::stepItemOf(const Name& step) const {
    return dynamic_cast<const StepItem*>(itemOf({.step = step}));
}

QPoint ChainView::pointOf(const ChainPart& part) const {
    const ChainItem* item = itemOf(part);
    const auto* link = dynamic_cast<const StepLinkItem*>(item);
    return item == nullptr ? viewport()->rect().center()
                           : mapFromScene(link != nullptr ? link->middle() : item->boundingRect().center());
}

ChainPart ChainView::partAt(QPoint point) const {
    const auto* item = dynamic_cast<const ChainItem*>(itemAt(point));
    return item != nullptr && (m_use == Use::Editing || !item->part().isLink()) ? item->part() : ChainPart();
}

void ChainView::chooseNeighbour(QPointF direction) {
    const StepItem* from = stepItemOf(m_chosen.step);
    if (from == nullptr || m_chosen.isLink()) {
        const Name first = m_chain.steps.empty() ? Name() : m_chain.steps.front().name;
        chooseAndShow({.step = from == nullptr ? first : direction.y() > 0 ? m_chosen.to : m_chosen.step});
        return;
    }
    // The next row or the same one comes first, so that every step can be reached.
    std::map<std::pair<double, double>, ChainPart> ahead;
    for (const ChainItem* item : m_items | std::views::take(m_chain.steps.size())) {
        const QPointF way = item->boundingRect().center() - from->box().center();
        if (QPointF::dotProduct(way, direction) > 1) {
            ahead.emplace(std::pair(std::abs(way.y()), std::abs(way.x())), item->part());
        }
    }
    if (!ahead.empty()) {
        chooseAndShow(ahead.begin()->second);
    }
}

void ChainView::chooseNextLink() {
    std::vector<ChainPart> parts{{.step = m_chosen.step}};
    for (const ChainItem* item : m_items) {
        if (item->part().isLink() && item->part().step == m_chosen.step) {
            parts.push_back(item->part());
        }
    }
    const auto position = static_cast<std::size_t>(std::ranges::find(parts, m_chosen) - parts.begin());
    chooseAndShow(parts[(position + 1) % parts.size()]);
}

void ChainView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up: chooseNeighbour({0, -1}); break;
    case Qt::Key_Down: chooseNeighbour({0, 1}); break;
    case Qt::Key_Left: chooseNeighbour({-1, 0}); break;
    case Qt::Key_Right: chooseNeighbour({1, 0}); break;
    case Qt::Key_Space:
        if (m_use == Use::Editing) {
            chooseNextLink();
        }
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_chosen.isLink()) {
            Q_EMIT stepOpened(Name(m_chosen.step));
        }
        break;
    default: GraphView::keyPressEvent(event);
    }
}

void ChainView::mousePressEvent(QMouseEvent* event) {
    const ChainPart part = partAt(event->pos());
    if (part.step.isEmpty() && event->button() == Qt::LeftButton) {
        GraphView::mousePressEvent(event);
        return;
    }
    choose(part);
    if (m_use == Use::Editing && event->button() == Qt::LeftButton && !part.isLink()) {
        m_loose = {part.step, linkTargetsOf(m_chain, part.step), event->pos()};
    }
}

void ChainView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_loose) {
        GraphView::mouseMoveEvent(event);
        return;
    }
    const ChainPart under = partAt(event->pos());
    m_loose->end = event->pos();
    m_loose->to = !under.isLink() && std::ranges::count(m_loose->targets, under.step) > 0 ? under.step : Name();
    viewport()->update();
}

void ChainView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<LooseLink> loose = std::exchange(m_loose, std::nullopt);
    if (!loose) {
        GraphView::mouseReleaseEvent(event);
        return;
    }
    viewport()->update();
    if (!loose->to.isEmpty()) {
        Q_EMIT linkDrawn(loose->from, loose->to);
    }
}

void ChainView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const ChainPart part = partAt(event->pos()); !part.isLink()) {
        Q_EMIT stepOpened(part.step);
    }
}

void ChainView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(m_takes && m_takes(draggedObject(*event->mimeData())));
}

void ChainView::dragMoveEvent(QDragMoveEvent* event) {
    choose(partAt(event->position().toPoint()));
    event->acceptProposedAction();
}

// QGraphicsView would complain that it never saw the drag enter.
void ChainView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {}

void ChainView::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint();
    choose(partAt(point));
    event->acceptProposedAction();
    setFocus();
    Q_EMIT objectDropped(draggedObject(*event->mimeData()), viewport()->mapToGlobal(point));
}

void ChainView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const StepItem* from = m_loose ? stepItemOf(m_loose->from) : nullptr;
    if (!m_loose || from == nullptr || from->contains(mapToScene(m_loose->end))) {
        return;
    }
    const StepItem* to = stepItemOf(m_loose->to);
    const QPointF end = to != nullptr ? QPointF(to->box().center().x(), to->box().top()) : mapToScene(m_loose->end);
    painter->setPen(QPen(palette().color(QPalette::Highlight), 2, to != nullptr ? Qt::SolidLine : Qt::DotLine));
    painter->drawPath(curveThrough({{from->box().center().x(), from->box().bottom()}, end}));
    if (to != nullptr) {
        painter->drawRoundedRect(to->box().adjusted(-2, -2, 2, 2), 8, 8);
    }
}

} // namespace tributary
