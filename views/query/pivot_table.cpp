#include "views/query/pivot_table.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/query/pivot_header.h"
#include "views/query/pivot_model.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QScrollBar>

#include <numeric>

namespace tributary {
namespace {

/// About `most` positions from all over the range, and its last few, where the totals are.
std::vector<int> sampleOf(int count, int most) {
    std::vector<int> sample;
    for (int index = 0; index < count; index += 1 + (count / most)) {
        sample.push_back(index);
    }
    for (int index = std::max(0, count - 8); count >= most && index < count; ++index) {
        sample.push_back(index);
    }
    return sample;
}

} // namespace

PivotTable::PivotTable()
    : m_model(new PivotModel(this)),
      m_rows(new PivotHeader(Qt::Vertical, m_model->texts(), this)),
      m_columns(new PivotHeader(Qt::Horizontal, m_model->texts(), this)),
      m_corner(new QWidget(this)) {
    setObjectName("pivot");
    setAccessibleName(Tr::tr("Result"));
    setVerticalHeader(m_rows);
    setHorizontalHeader(m_columns);
    setModel(m_model);
    setCornerButtonEnabled(false);
    setContextMenuPolicy(Qt::DefaultContextMenu);
    m_corner->installEventFilter(this);
    for (PivotHeader* header : {m_rows, m_columns}) {
        connect(header, &PivotHeader::toggled, this, &PivotTable::toggled);
        connect(header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& position) {
            if (const std::optional<HeadingPlace> place = header->placeAt(position)) {
                Q_EMIT menuRequested({*place}, header->mapToGlobal(position));
            }
        });
        // A merged cell reaches beyond the section that has changed.
        connect(header, &QHeaderView::sectionResized, header->viewport(), qOverload<>(&QWidget::update));
    }
}

const PivotTexts& PivotTable::texts() const {
    return m_model->texts();
}

void PivotTable::present(const PivotTexts& texts, bool keepsPlace) {
    const QPoint current(currentIndex().column(), currentIndex().row());
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_model->setTexts(texts);
    measureRowLabels();
    fitHeaders();
    fitFigures();
    updateGeometries();
    if (keepsPlace) {
        setCurrentIndex(m_model->index(current.y(), current.x()));
    }
    horizontalScrollBar()->setValue(keepsPlace ? scrolled.x() : 0);
    verticalScrollBar()->setValue(keepsPlace ? scrolled.y() : 0);
    widenForVisibleFigures();
}

void PivotTable::measureRowLabels() {
    const auto titleWidth = [this](const AxisField* field) {
        return field == nullptr ? 0 : fontMetrics().horizontalAdvance(field->title) + 16;
    };
    m_labelWidths.clear();
    for (int level = 0; level < texts().levelCount(Qt::Vertical); ++level) {
        int widest = titleWidth(texts().field(Qt::Vertical, level));
        for (const int row : sampleOf(m_model->rowCount(), 300)) {
            widest = std::max(widest, m_rows->widthOf({Qt::Vertical, row, level}));
        }
        m_labelWidths.push_back(widest);
    }
    for (int level = 0; level < texts().fieldCount(Qt::Horizontal); ++level) {
        m_labelWidths.resize(std::max<std::size_t>(m_labelWidths.size(), 1));
        const int lacking =
            titleWidth(texts().field(Qt::Horizontal, level)) - std::reduce(m_labelWidths.begin(), m_labelWidths.end());
        m_labelWidths.back() += std::max(0, lacking);
    }
}

void PivotTable::fitHeaders() {
    // The labels do not scroll, so the widest give way until the figures have room.
    std::vector<int> widths = m_labelWidths;
    while (std::reduce(widths.begin(), widths.end()) > std::max(width() * 3 / 5, 100)) {
        int& widest = *std::ranges::max_element(widths);
        widest -= 1 + (widest / 50);
    }
    m_rows->setExtents(widths);
    // The titles of the rows' characteristics need a line below those of the columns'.
    const int lines = std::max(texts().levelCount(Qt::Horizontal),
                               texts().fieldCount(Qt::Horizontal) + std::min(texts().fieldCount(Qt::Vertical), 1));
    m_columns->setExtents(std::vector<int>(static_cast<std::size_t>(lines), m_rows->defaultSectionSize()));
}

int PivotTable::widthOfFigure(int row, int column) const {
    QFont used = font();
    used.setBold(texts().heading(Qt::Vertical, row).isTotal || texts().heading(Qt::Horizontal, column).isTotal);
    const int margin = style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, this) + 1;
    return QFontMetrics(used).horizontalAdvance(texts().shown(texts().figure(row, column))) + (2 * margin) + 6;
}

// The first widths come from a sample, and a number must never be cut.
void PivotTable::widenForVisibleFigures() {
    const int top = std::max(0, rowAt(0));
    const int end = std::min(m_model->rowCount(), top + (viewport()->height() / m_rows->defaultSectionSize()) + 1);
    for (int column = std::max(0, columnAt(0));
         column < m_model->columnCount() && columnViewportPosition(column) < viewport()->width(); ++column) {
        int widest = columnWidth(column);
        for (int row = top; row < end; ++row) {
            widest = std::max(widest, widthOfFigure(row, column));
        }
        setColumnWidth(column, widest);
    }
}

void PivotTable::fitFigures() {
    constexpr int mostMeasured = 200;
    const int unit = fontMetrics().averageCharWidth();
    const int columns = std::min(m_model->columnCount(), mostMeasured);
    const std::vector<int> rows = sampleOf(m_model->rowCount(), std::max(10, 2000 / std::max(columns, 1)));
    std::vector<int> widths;
    for (int column = 0; column < columns; ++column) {
        int widest = 8 * unit;
        for (int level = 0; level < texts().levelCount(Qt::Horizontal); ++level) {
            const HeadingPlace place{Qt::Horizontal, column, level};
            const bool isMerged = texts().continues(place) || (column + 1 < m_model->columnCount() &&
                                                               texts().continues({place.axis, column + 1, level}));
            widest = std::max(widest, std::min(m_columns->widthOf(place) / (isMerged ? 2 : 1), 30 * unit));
        }
        for (const int row : rows) {
            widest = std::max(widest, widthOfFigure(row, column));
        }
        widths.push_back(widest);
    }
    m_columns->setDefaultSectionSize(widths.empty() ? 8 * unit : std::ranges::max(widths));
    for (int column = 0; column < columns; ++column) {
        setColumnWidth(column, widths[static_cast<std::size_t>(column)]);
    }
}

std::vector<HeadingPlace> PivotTable::placesOf(const QModelIndex& index) const {
    std::vector<HeadingPlace> places;
    for (const Qt::Orientation axis : {Qt::Vertical, Qt::Horizontal}) {
        for (int level = 0; index.isValid() && level < texts().fieldCount(axis); ++level) {
            places.push_back({axis, axis == Qt::Vertical ? index.row() : index.column(), level});
        }
    }
    return places;
}

std::vector<PivotTable::Title> PivotTable::titles() const {
    std::vector<Title> all;
    const int line = m_rows->defaultSectionSize();
    for (int level = 0; level < texts().fieldCount(Qt::Horizontal); ++level) {
        all.push_back({{Qt::Horizontal, -1, level}, QRect(0, level * line, m_corner->width(), line)});
    }
    for (int level = 0, left = 0; level < texts().fieldCount(Qt::Vertical); ++level) {
        const int extent = m_rows->extents()[static_cast<std::size_t>(level)];
        all.push_back({{Qt::Vertical, -1, level}, QRect(left, m_corner->height() - line, extent, line)});
        left += extent;
    }
    return all;
}

void PivotTable::paintCorner() {
    QPainter painter(m_corner);
    paintHeadingCell(painter, m_corner->rect(), palette().window().color());
    painter.setPen(colorOf(Tone::Muted));
    for (const auto& [place, cell] : titles()) {
        paintHeadingCell(painter, cell, palette().window().color());
        const QRect label = cell.adjusted(6, 0, -6, -1);
        painter.drawText(
            label, Qt::AlignVCenter | (place.axis == Qt::Vertical ? Qt::AlignLeft : Qt::AlignRight),
            fontMetrics().elidedText(texts().field(place.axis, place.level)->title, Qt::ElideRight, label.width()));
    }
}

bool PivotTable::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_corner && event->type() == QEvent::Paint) {
        paintCorner();
        return true;
    }
    if (watched == m_corner && event->type() == QEvent::ContextMenu) {
        const auto* menu = static_cast<QContextMenuEvent*>(event);
        for (const auto& [place, cell] : titles()) {
            if (cell.contains(menu->pos())) {
                Q_EMIT menuRequested({place}, menu->globalPos());
            }
        }
        return true;
    }
    return GridView::eventFilter(watched, event);
}

void PivotTable::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    Q_EMIT menuRequested(placesOf(byKey ? currentIndex() : indexAt(event->pos())), event->globalPos());
}

void PivotTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Plus && event->key() != Qt::Key_Minus) {
        GridView::keyPressEvent(event);
        return;
    }
    for (const HeadingPlace& place : placesOf(currentIndex())) {
        const Member& member = *texts().member(place);
        if (member.canExpand && member.isExpanded == (event->key() == Qt::Key_Minus)) {
            Q_EMIT toggled(place);
            return;
        }
    }
}

void PivotTable::resizeEvent(QResizeEvent* event) {
    fitHeaders();
    GridView::resizeEvent(event);
    widenForVisibleFigures();
}

void PivotTable::scrollContentsBy(int dx, int dy) {
    GridView::scrollContentsBy(dx, dy);
    (dx != 0 ? m_columns : m_rows)->viewport()->update();
    widenForVisibleFigures();
}

void PivotTable::updateGeometries() {
    GridView::updateGeometries();
    m_corner->setGeometry(QRect(contentsRect().topLeft(), viewport()->pos() - QPoint(1, 1)));
    m_corner->raise();
    m_corner->update();
}

} // namespace tributary
