#include "views/flows/mapping_view.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/editors/controls.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace tributary {
namespace {

Side opposite(Side side) {
    return side == Side::Source ? Side::Target : Side::Source;
}

QPainterPath curveBetween(QPointF from, QPointF to) {
    const qreal middle = (from.x() + to.x()) / 2;
    QPainterPath path(from);
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    return path;
}

void drawConnection(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    painter.strokePath(curveBetween(from, to - QPointF(5, 0)), pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawEllipse(from + QPointF(2, 0), 2.5, 2.5);
    painter.drawPolygon(QPolygonF({to, to + QPointF(-7, -3.5), to + QPointF(-7, 3.5)}));
}

} // namespace

MappingView::MappingView(QWidget* sourceTitle, QWidget* targetTitle)
    : m_sourceModel(new MappingModel(Side::Source, this)),
      m_targetModel(new MappingModel(Side::Target, this)),
      m_source(makeTable(Side::Source)),
      m_target(makeTable(Side::Target)),
      m_overlay(new QWidget(this)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(0);
    layout->addWidget(sourceTitle, 0, 0);
    layout->addWidget(targetTitle, 0, 2);
    layout->addWidget(m_source, 1, 0);
    layout->addWidget(m_target, 1, 2);
    layout->setColumnMinimumWidth(1, 60);
    layout->setColumnStretch(0, 32);
    layout->setColumnStretch(1, 8);
    layout->setColumnStretch(2, 60);
    layout->setRowStretch(1, 1);
    m_overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlay->installEventFilter(this);
    m_overlay->raise();
    setFocusProxy(m_target);
}

QTableView* MappingView::makeTable(Side side) {
    auto* table = new QTableView(this);
    styleTable(*table);
    table->setObjectName(side == Side::Source ? "sourceFields" : "targetFields");
    table->setAccessibleName(side == Side::Source ? Tr::tr("Source fields") : Tr::tr("Target fields"));
    table->setModel(&model(side));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(side == Side::Source ? QAbstractItemView::SingleSelection
                                                 : QAbstractItemView::ExtendedSelection);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(MappingModel::Description, QHeaderView::Stretch);
    if (side == Side::Target) {
        table->horizontalHeader()->setSectionResizeMode(MappingModel::RuleText, QHeaderView::Stretch);
    }
    table->horizontalHeader()->setResizeContentsPrecision(50);
    table->viewport()->installEventFilter(this);
    connect(table->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { m_overlay->update(); });
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this, side] {
        if (side == Side::Target && !m_drag) {
            bringInputIntoSight();
        }
        m_overlay->update();
        Q_EMIT currentChanged();
    });
    return table;
}

void MappingView::setMapping(const Mapping& mapping) {
    m_lines.clear();
    for (const Side side : {Side::Source, Side::Target}) {
        const Name before = current(side);
        model(side).setRows(mapping.rows(side));
        // Where no target field has a description, the rules get that room.
        const bool stretches =
            side == Side::Source || std::ranges::any_of(mapping.rows(side), [](const MappingRow& row) {
                return !row.description.isEmpty() && !isRecordMode(row.name);
            });
        const auto mode = stretches ? QHeaderView::Stretch : QHeaderView::ResizeToContents;
        if (QHeaderView* header = table(side).horizontalHeader();
            header->sectionResizeMode(MappingModel::Description) != mode) {
            header->setSectionResizeMode(MappingModel::Description, mode);
        }
        if (!table(side).currentIndex().isValid()) {
            select(side, model(side).rowOf(before) < 0 && side == Side::Target ? model(side).nameAt(0) : before);
        }
    }
    int target = 0;
    for (const MappingRow& row : mapping.rows(Side::Target)) {
        for (const auto& [field, flows] : row.inputs) {
            if (const int source = m_sourceModel->rowOf(field); source >= 0) {
                m_lines.push_back({.source = source, .target = target, .flows = flows, .isInherited = row.isInherited});
            }
        }
        ++target;
    }
    m_overlay->update();
}

Name MappingView::current(Side side) const {
    return model(side).nameAt(table(side).currentIndex().row());
}

std::vector<Name> MappingView::selectedTargets() const {
    std::vector<Name> names;
    for (const QModelIndex& index : m_target->selectionModel()->selectedRows()) {
        names.push_back(m_targetModel->nameAt(index.row()));
    }
    return names;
}

void MappingView::select(Side side, const Name& field) {
    if (const QModelIndex index = model(side).index(model(side).rowOf(field), 0); index.isValid()) {
        table(side).selectionModel()->setCurrentIndex(index,
                                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        table(side).scrollTo(index);
    }
}

QRect MappingView::rowsRect(Side side) const {
    return table(side).viewport()->geometry().translated(table(side).pos());
}

QRect MappingView::rowRect(Side side, int row) const {
    const QRect rows = rowsRect(side);
    return {rows.left(), rows.top() + table(side).rowViewportPosition(row), rows.width(), table(side).rowHeight(row)};
}

QPointF MappingView::anchor(Side side, int row) const {
    const QRectF frame = table(side).geometry();
    return {side == Side::Source ? frame.right() : frame.left(), QRectF(rowRect(side, row)).center().y()};
}

int MappingView::rowAt(Side side, QPoint point) const {
    return rowsRect(side).contains(point) ? table(side).rowAt(point.y() - rowsRect(side).top()) : -1;
}

bool MappingView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint && watched == m_overlay) {
        paintLines();
        return true;
    }
    // The rule panel below has just taken or given room.
    if (event->type() == QEvent::Resize && watched == m_target->viewport() && m_target->currentIndex().isValid()) {
        QMetaObject::invokeMethod(
            this, [this] { m_target->scrollTo(m_target->currentIndex().siblingAtColumn(0)); }, Qt::QueuedConnection);
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event); mouse != nullptr && watched != m_overlay) {
        return follow(watched == m_source->viewport() ? Side::Source : Side::Target, *mouse);
    }
    return false;
}

// The viewport in which the button went down gets all further mouse events, wherever the pointer goes.
bool MappingView::follow(Side side, const QMouseEvent& event) {
    const QPoint point = event.position().toPoint() + rowsRect(side).topLeft();
    if (event.type() == QEvent::MouseButtonPress) {
        const int row = event.button() == Qt::LeftButton ? rowAt(side, point) : -1;
        m_drag = row < 0 ? std::nullopt : std::optional(Drag{.from = side, .row = row, .start = point, .now = point});
        m_overlay->update();
        return false;
    }
    if (!m_drag) {
        return false;
    }
    m_overlay->update();
    if (event.type() == QEvent::MouseMove) {
        m_drag->now = point;
        if (!m_drag->moved && (point - m_drag->start).manhattanLength() >= QApplication::startDragDistance()) {
            m_drag->moved = true;
            m_scrolling.start(30, this);
        }
        return true;
    }
    const Name dragged = model(side).nameAt(m_drag->row);
    const Name dropped = model(opposite(side)).nameAt(rowAt(opposite(side), point));
    if (!dropped.isEmpty()) {
        select(opposite(side), dropped);
    } else if (side == Side::Target && !m_drag->moved) {
        bringInputIntoSight();
    }
    m_drag.reset();
    if (!dropped.isEmpty()) {
        Q_EMIT connected(side == Side::Source ? dragged : dropped, side == Side::Source ? dropped : dragged);
    }
    return false;
}

// While a line is dragged near the top or the bottom of the other table, that table scrolls.
void MappingView::timerEvent(QTimerEvent* /*event*/) {
    if (!m_drag) {
        m_scrolling.stop();
        return;
    }
    const QRect calm = rowsRect(opposite(m_drag->from)).adjusted(0, 10, 0, -10);
    if (const QPoint now = m_drag->now; now.x() >= calm.left() && now.x() <= calm.right()) {
        QScrollBar* bar = table(opposite(m_drag->from)).verticalScrollBar();
        bar->setValue(bar->value() + now.y() - std::max(calm.top(), std::min(now.y(), calm.bottom())));
    }
}

void MappingView::resizeEvent(QResizeEvent* /*event*/) {
    m_overlay->setGeometry(rect());
}

void MappingView::mousePressEvent(QMouseEvent* event) {
    const QPainterPathStroker reach(QPen(Qt::black, 9));
    for (const Line& line : m_lines) {
        const QPainterPath curve = curveBetween(anchor(Side::Source, line.source), anchor(Side::Target, line.target));
        if (curve.controlPointRect().adjusted(0, -5, 0, 5).contains(event->position()) &&
            reach.createStroke(curve).contains(event->position())) {
            select(Side::Source, m_sourceModel->nameAt(line.source));
            select(Side::Target, m_targetModel->nameAt(line.target));
            m_target->setFocus();
            return;
        }
    }
}

void MappingView::bringInputIntoSight() {
    const auto line = std::ranges::find(m_lines, m_target->currentIndex().row(), &Line::target);
    if (line != m_lines.end()) {
        m_source->scrollTo(m_sourceModel->index(line->source, 0));
    }
}

void MappingView::paintLines() {
    QPainter painter(m_overlay);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect rows = rowsRect(Side::Target);
    painter.setClipRect(0, rows.top(), width(), rows.height());
    const QColor color = colorOf(ObjectType::Transformation);
    const auto isInSight = [&](QPointF point) { return point.y() >= rows.top() && point.y() <= rows.bottom(); };
    for (const bool chosen : {false, true}) {
        for (const Line& line : m_lines) {
            const QPointF from = anchor(Side::Source, line.source);
            const QPointF to = anchor(Side::Target, line.target);
            if ((line.target == m_target->currentIndex().row()) == chosen && (isInSight(from) || isInSight(to))) {
                const float strength = isInSight(from) && isInSight(to) && !line.isInherited ? 0.65F : 0.35F;
                drawConnection(painter, from, to,
                               QPen(chosen ? color : washOf(color, strength), chosen ? 2.2 : 1.3,
                                    line.flows ? Qt::SolidLine : Qt::DashLine));
            }
        }
    }
    if (m_drag && m_drag->moved) {
        paintDrag(painter, *m_drag);
    }
}

void MappingView::paintDrag(QPainter& painter, const Drag& drag) const {
    const QColor color = palette().color(QPalette::Highlight);
    const int row = rowAt(opposite(drag.from), drag.now);
    const QPointF end = row < 0 ? QPointF(drag.now) : anchor(opposite(drag.from), row);
    painter.strokePath(curveBetween(anchor(drag.from, drag.row), end), QPen(color, 2, Qt::DashLine));
    if (row >= 0) {
        painter.setPen(QPen(color, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rowRect(opposite(drag.from), row).adjusted(1, 1, -1, -1), 3, 3);
    }
}

} // namespace tributary
