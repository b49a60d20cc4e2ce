#include "views/data/grid_view.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>

namespace tributary {

GridView::GridView(QWidget* parent)
    : QTableView(parent),
      m_emptyState(new EmptyState(iconOf(Icon::Data), {}, {}, this)),
      m_copy(new QAction(iconOf(Icon::Copy), Tr::tr("&Copy"), this)) {
    setFrameShape(QFrame::NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_emptyState->hide();
    m_copy->setObjectName("copyCells");
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(m_copy);
}

QRect GridView::selectedCells() const {
    QRect cells;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        cells |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    return cells;
}

void GridView::fitColumns() {
    constexpr int sampledRows = 30;
    const int unit = fontMetrics().averageCharWidth();
    // Qt keeps a square free for the sort arrow, which needs less.
    const int spare = horizontalHeader()->isSortIndicatorShown() ? unit : 0;
    const int margins = 2 * (style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, this) + 1);
    const int top = std::max(0, rowAt(0));
    for (int column = 0; column < model()->columnCount(); ++column) {
        int width = 0;
        for (int row = top; row < std::min(top + sampledRows, model()->rowCount()); ++row) {
            width = std::max(width, fontMetrics().horizontalAdvance(model()->index(row, column).data().toString()));
        }
        setColumnWidth(column, std::max(std::min(width + margins + unit, 50 * unit),
                                        horizontalHeader()->sectionSizeHint(column) - spare));
    }
}

void GridView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        m_copy->trigger();
        return;
    }
    if (event->modifiers().testFlag(Qt::ControlModifier) &&
        (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)) {
        Q_EMIT endWanted(event->key() == Qt::Key_End);
    }
    QTableView::keyPressEvent(event);
}

void GridView::updateGeometries() {
    QTableView::updateGeometries();
    m_emptyState->setGeometry(viewport()->geometry());
}

} // namespace tributary
