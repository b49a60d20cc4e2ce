// The nested headings of a pivot's rows or columns. Equal neighbours are one cell, whose label stays in sight.
#pragma once

#include "views/query/pivot_texts.h"

#include <QHeaderView>

namespace tributary {

class PivotHeader : public QHeaderView {
    Q_OBJECT

public:
    /// The texts must outlive it.
    PivotHeader(Qt::Orientation orientation, const PivotTexts& texts, QWidget* parent);

    /// The width of each level of the rows, or the height of each of the columns. The last level takes what is left.
    void setExtents(std::vector<int> extents);
    const std::vector<int>& extents() const { return m_extents; }
    /// What a label needs, with its indentation.
    int widthOf(const HeadingPlace& place) const;
    /// Unset beside the headings.
    std::optional<HeadingPlace> placeAt(const QPoint& position) const;
    /// The merged cell, cut off shortly outside the viewport.
    QRect rectOf(const HeadingPlace& place) const;
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The user has clicked the arrow of a node.
    void toggled(const tributary::HeadingPlace& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    std::pair<int, int> visibleHeadings() const;
    int indentOf(const HeadingPlace& place) const;
    QRect labelRect(const HeadingPlace& place) const;
    void paintCell(QPainter& painter, const HeadingPlace& place) const;
    bool toggleAt(const QPoint& position, bool onLabel);

    const PivotTexts& m_texts;
    std::vector<int> m_extents;
};

/// Fills a heading's cell and draws its right and lower edge.
void paintHeadingCell(QPainter& painter, const QRect& cell, const QColor& background);

} // namespace tributary
