// A query's result as a grid whose headings stay in place while the figures scroll.
#pragma once

#include "views/data/grid_view.h"
#include "views/query/pivot_texts.h"

namespace tributary {

class PivotHeader;
class PivotModel;

class PivotTable : public GridView {
    Q_OBJECT

public:
    PivotTable();

    /// With `keepsPlace`, the current cell and the scroll position stay.
    void present(const PivotTexts& texts, bool keepsPlace);
    const PivotTexts& texts() const;

Q_SIGNALS:
    void toggled(const tributary::HeadingPlace& place);
    /// For a label, or for all labels of a cell. A characteristic's title has the heading -1.
    void menuRequested(const std::vector<tributary::HeadingPlace>& places, const QPoint& globalPosition);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void updateGeometries() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Title {
        HeadingPlace place;
        QRect cell;
    };

    std::vector<HeadingPlace> placesOf(const QModelIndex& index) const;
    std::vector<Title> titles() const;
    void measureRowLabels();
    void fitHeaders();
    int widthOfFigure(int row, int column) const;
    void fitFigures();
    void widenForVisibleFigures();
    void paintCorner();

    PivotModel* m_model;
    PivotHeader* m_rows;
    PivotHeader* m_columns;
    QWidget* m_corner; ///< Shows the titles of the characteristics.
    std::vector<int> m_labelWidths;
};

} // namespace tributary
