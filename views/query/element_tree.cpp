#include "views/query/element_tree.h"

#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QAction>
#include <QDragMoveEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tributary {
namespace {

constexpr auto elementMimeType = "application/x-tributary-query-element";
constexpr int elementRole = Qt::UserRole;
constexpr int remarkRole = Qt::AccessibleDescriptionRole;

QString encoded(const DesignElement& element) {
    return QString::number(static_cast<int>(element.area)) + element.name.text();
}

DesignElement decodedElement(const QString& text) {
    const int area = std::min(text.left(1).toInt(), static_cast<int>(DesignArea::Provider));
    return {static_cast<DesignArea>(area), Name(text.mid(1))};
}

DesignArea areaOfItem(const QTreeWidgetItem* item) {
    return item == nullptr ? DesignArea::Filter : decodedElement(item->data(0, elementRole).toString()).area;
}

class RemarkDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, option.fontMetrics.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QStyle* style = option.widget->style();
        style->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
        const QRect rest = style->subElementRect(QStyle::SE_ItemViewItemText, &item, option.widget)
                               .adjusted(item.fontMetrics.horizontalAdvance(item.text) + 10, 0, -2, 0);
        painter->save();
        painter->setFont(option.font);
        painter->setPen(option.state.testFlag(QStyle::State_Selected) ? option.palette.color(QPalette::HighlightedText)
                                                                      : colorOf(Tone::Muted));
        const QString remark = index.data(remarkRole).toString().simplified();
        painter->drawText(rest, Qt::AlignVCenter, option.fontMetrics.elidedText(remark, Qt::ElideRight, rest.width()));
        painter->restore();
    }
};

} // namespace

ElementTree::ElementTree(const char* name, const QString& title) {
    setObjectName(name);
    setAccessibleName(title);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(8);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new RemarkDelegate(this));
    setDragDropMode(DragOnly);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(100, 40);
}

void ElementTree::setLines(const std::vector<ElementLine>& lines) {
    const QSignalBlocker quiet(this);
    const std::optional<DesignElement> current = currentElement();
    const int scrolled = verticalScrollBar()->value();
    clear();
    QTreeWidgetItem* heading = nullptr;
    QFont bold = font();
    bold.setBold(true);
    for (const ElementLine& line : lines) {
        auto* item = new QTreeWidgetItem(QStringList{line.text});
        item->setIcon(0, line.icon);
        item->setData(0, elementRole, encoded(line.element));
        item->setData(0, remarkRole, line.remark);
        item->setToolTip(
            0, plainToolTip(QString("%1\n%2").arg(line.text, line.tip.isEmpty() ? line.remark : line.tip).trimmed()));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                       (line.isHeading ? Qt::ItemIsDropEnabled : Qt::ItemIsDragEnabled));
        (line.isHeading || heading == nullptr ? invisibleRootItem() : heading)->addChild(item);
        if (line.isHeading) {
            item->setFont(0, bold);
            heading = item;
        }
    }
    invisibleRootItem()->setFlags(heading == nullptr ? Qt::ItemIsDropEnabled : Qt::NoItemFlags);
    expandAll();
    if (current) {
        select(*current);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

std::optional<DesignElement> ElementTree::currentElement() const {
    if (currentItem() == nullptr) {
        return std::nullopt;
    }
    return decodedElement(currentItem()->data(0, elementRole).toString());
}

bool ElementTree::select(const DesignElement& element) {
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item) {
        if (decodedElement((*item)->data(0, elementRole).toString()) == element) {
            setCurrentItem(*item);
            return true;
        }
    }
    return false;
}

void ElementTree::takeDrops(Accepts accepts, Dropped dropped) {
    m_accepts = std::move(accepts);
    m_dropped = std::move(dropped);
    setDragDropMode(DragDrop);
}

void ElementTree::setDefaultAction(QAction* action) {
    m_default = action;
    // Queued, since the action may list the lines anew while the view still works on the click.
    connect(this, &QTreeWidget::doubleClicked, action, &QAction::trigger, Qt::QueuedConnection);
}

void ElementTree::keyPressEvent(QKeyEvent* event) {
    if (m_default != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_default->trigger();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

QStringList ElementTree::mimeTypes() const {
    return {elementMimeType};
}

QMimeData* ElementTree::mimeData(const QList<QTreeWidgetItem*>& items) const {
    auto* dragged = new QMimeData;
    dragged->setData(elementMimeType,
                     items.isEmpty() ? QByteArray() : items.front()->data(0, elementRole).toByteArray());
    return dragged;
}

// With a move, the view would shift the lines itself; here only the document changes them.
Qt::DropActions ElementTree::supportedDropActions() const {
    return Qt::CopyAction;
}

bool ElementTree::dropMimeData(QTreeWidgetItem* parent, int index, const QMimeData* data, Qt::DropAction /*action*/) {
    const DesignElement dragged = decodedElement(data->data(elementMimeType));
    const DesignArea area = areaOfItem(parent);
    if (!m_accepts || dragged.name.isEmpty() || !m_accepts(dragged, area)) {
        return false;
    }
    m_dropped(dragged, area, static_cast<std::size_t>(index));
    return true;
}

void ElementTree::dragMoveEvent(QDragMoveEvent* event) {
    QTreeWidget::dragMoveEvent(event);
    const bool fits = m_accepts && m_accepts(decodedElement(event->mimeData()->data(elementMimeType)),
                                             areaOfItem(itemAt(event->position().toPoint())));
    setDropIndicatorShown(fits);
    if (!fits) {
        event->ignore();
    }
}

} // namespace tributary
