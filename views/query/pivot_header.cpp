#include "views/query/pivot_header.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/messages.h"
#include "views/query/pivot_model.h"
#include "views/query/restriction_texts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace tributary {
namespace {

constexpr int headingMargin = 6;
constexpr int arrowWidth = 14;

} // namespace

void paintHeadingCell(QPainter& painter, const QRect& cell, const QColor& background) {
    painter.fillRect(cell, colorOf(Tone::Line));
    painter.fillRect(cell.adjusted(0, 0, -1, -1), background);
}

PivotHeader::PivotHeader(Qt::Orientation orientation, const PivotTexts& texts, QWidget* parent)
    : QHeaderView(orientation, parent), m_texts(texts) {
    setSectionsClickable(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    if (orientation == Qt::Vertical) {
        setMinimumSectionSize(1);
        setSectionResizeMode(Fixed);
        setDefaultSectionSize(fontMetrics().height() + 6);
    }
}

void PivotHeader::setExtents(std::vector<int> extents) {
    m_extents = std::move(extents);
    viewport()->update();
}

QSize PivotHeader::sizeHint() const {
    const int across = std::reduce(m_extents.begin(), m_extents.end());
    return orientation() == Qt::Vertical ? QSize(across, 0) : QSize(0, across);
}

int PivotHeader::indentOf(const HeadingPlace& place) const {
    const Member* member = m_texts.member(place);
    if (member == nullptr || member->kind == Member::Kind::Total ||
        m_texts.field(place.axis, place.level)->hierarchy.isEmpty()) {
        return 0;
    }
    return arrowWidth * (place.axis == Qt::Vertical ? member->level + 1 : member->canExpand ? 1 : 0);
}

int PivotHeader::widthOf(const HeadingPlace& place) const {
    QFont used = font();
    used.setBold(m_texts.heading(place.axis, place.heading).isTotal);
    return QFontMetrics(used).horizontalAdvance(m_texts.label(place)) + indentOf(place) + (2 * headingMargin) + 2;
}

std::pair<int, int> PivotHeader::visibleHeadings() const {
    const int last = logicalIndexAt((orientation() == Qt::Vertical ? height() : width()) - 1);
    return {std::max(0, logicalIndexAt(0)), last < 0 ? count() - 1 : last};
}

std::optional<HeadingPlace> PivotHeader::placeAt(const QPoint& position) const {
    HeadingPlace place{orientation(), logicalIndexAt(position), 0};
    const int levels = std::min(m_texts.levelCount(orientation()), static_cast<int>(m_extents.size()));
    if (place.heading < 0 || levels == 0) {
        return std::nullopt;
    }
    int across = orientation() == Qt::Vertical ? position.x() : position.y();
    for (; place.level + 1 < levels && across >= m_extents[static_cast<std::size_t>(place.level)]; ++place.level) {
        across -= m_extents[static_cast<std::size_t>(place.level)];
    }
    while (m_texts.isCovered(place)) {
        --place.level;
    }
    return place;
}

QRect PivotHeader::rectOf(const HeadingPlace& place) const {
    const auto [firstShown, lastShown] = visibleHeadings();
    int first = place.heading;
    int last = place.heading;
    while (first > firstShown && m_texts.continues({place.axis, first, place.level})) {
        --first;
    }
    while (last <= lastShown && last + 1 < count() && m_texts.continues({place.axis, last + 1, place.level})) {
        ++last;
    }
    int end = place.level + 1;
    while (m_texts.isCovered({place.axis, place.heading, end})) {
        ++end;
    }
    const auto edge = [this](int level) {
        return std::reduce(m_extents.begin(),
                           level < m_texts.levelCount(orientation()) ? m_extents.begin() + level : m_extents.end());
    };
    const int start = sectionViewportPosition(first);
    const int length = sectionViewportPosition(last) + sectionSize(last) - start;
    const int across = edge(end) - edge(place.level);
    return place.axis == Qt::Vertical ? QRect(edge(place.level), start, across, length)
                                      : QRect(start, edge(place.level), length, across);
}

QRect PivotHeader::labelRect(const HeadingPlace& place) const {
    QRect label = rectOf(place);
    if (place.axis == Qt::Vertical) {
        label.setTop(std::min(std::max(label.top(), 0), label.bottom() + 1 - defaultSectionSize()));
        label.setHeight(defaultSectionSize());
    } else {
        label.setLeft(std::max(label.left(), 0));
    }
    return label.adjusted(headingMargin + indentOf(place), 0, -headingMargin, -1);
}

void PivotHeader::paintCell(QPainter& painter, const HeadingPlace& place) const {
    const Member* member = m_texts.member(place);
    const Heading& heading = m_texts.heading(place.axis, place.heading);
    const bool isTotal = member != nullptr ? member->kind == Member::Kind::Total : heading.isTotal;
    paintHeadingCell(painter, rectOf(place), isTotal ? totalWash(heading.isGrandTotal) : palette().window().color());
    const QRect label = labelRect(place);
    if (member != nullptr && member->canExpand) {
        QStyleOption arrow;
        arrow.initFrom(this);
        arrow.rect = QRect(label.left() - arrowWidth, label.center().y() - 5, 11, 11);
        style()->drawPrimitive(member->isExpanded ? QStyle::PE_IndicatorArrowDown : QStyle::PE_IndicatorArrowRight,
                               &arrow, &painter, this);
    }
    QFont used = font();
    used.setBold(isTotal);
    painter.setFont(used);
    painter.setPen(palette().color(QPalette::WindowText));
    const bool isOverFigures =
        place.axis == Qt::Horizontal && place.level + 1 == m_texts.levelCount(place.axis) && indentOf(place) == 0;
    painter.drawText(label, Qt::AlignVCenter | (isOverFigures ? Qt::AlignRight : Qt::AlignLeft),
                     QFontMetrics(used).elidedText(m_texts.label(place).simplified(), Qt::ElideRight, label.width()));
}

void PivotHeader::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    const auto [first, last] = visibleHeadings();
    const int levels = std::min(m_texts.levelCount(orientation()), static_cast<int>(m_extents.size()));
    for (int level = 0; level < levels; ++level) {
        for (int heading = first; heading <= last; ++heading) {
            const HeadingPlace place{orientation(), heading, level};
            if (!m_texts.isCovered(place) && (heading == first || !m_texts.continues(place))) {
                paintCell(painter, place);
            }
        }
    }
}

bool PivotHeader::toggleAt(const QPoint& position, bool onLabel) {
    const std::optional<HeadingPlace> place = placeAt(position);
    const Member* member = place ? m_texts.member(*place) : nullptr;
    if (member == nullptr || !member->canExpand || onLabel == (position.x() < labelRect(*place).left())) {
        return false;
    }
    Q_EMIT toggled(*place);
    return true;
}

void PivotHeader::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleAt(event->position().toPoint(), false)) {
        QHeaderView::mousePressEvent(event);
    }
}

void PivotHeader::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleAt(event->position().toPoint(), true)) {
        QHeaderView::mouseDoubleClickEvent(event);
    }
}

bool PivotHeader::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QHeaderView::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const std::optional<HeadingPlace> place = placeAt(help->pos())) {
        tip = m_texts.label(*place);
        if (const Member* member = m_texts.member(*place)) {
            const AxisField& field = *m_texts.field(place->axis, place->level);
            tip = field.title + ": " + memberText(field.type, *member, TextDisplay::Both);
            if (member->key.split('/').contains("#")) {
                tip += '\n' + Tr::tr("# stands for the initial value: these records have no value here.");
            }
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
    return true;
}

} // namespace tributary
