// A query's result in words: the labels of its nested headings, and its figures in the user's notation.
#pragma once

#include "model/providers/texts.h"
#include "model/query/pivot.h"
#include "views/common/cell_locale.h"

#include <QRect>

namespace tributary {

/// One label of a row (Qt::Vertical) or a column. An axis has a level for each characteristic, and then one for the
/// key figures if it has them.
struct HeadingPlace {
    Qt::Orientation axis = Qt::Vertical;
    int heading = 0;
    int level = 0;
};

/// Copies share the pivot, so a job can take one.
class PivotTexts {
public:
    explicit PivotTexts(std::shared_ptr<const Pivot> pivot = std::make_shared<Pivot>(),
                        TextDisplay display = TextDisplay::Both);

    const Pivot& pivot() const { return *m_pivot; }
    TextDisplay display() const { return m_display; }
    void setDisplay(TextDisplay display) { m_display = display; }

    const Axis& axis(Qt::Orientation axis) const { return axis == Qt::Vertical ? m_pivot->rows : m_pivot->columns; }
    int count(Qt::Orientation axis) const { return static_cast<int>(this->axis(axis).headings.size()); }
    int fieldCount(Qt::Orientation axis) const { return static_cast<int>(this->axis(axis).fields.size()); }
    int levelCount(Qt::Orientation axis) const;
    const Heading& heading(Qt::Orientation axis, int heading) const;
    /// Both null on the level of the key figures.
    const AxisField* field(Qt::Orientation axis, int level) const;
    const Member* member(const HeadingPlace& place) const;

    /// Empty where a total further out covers the place.
    QString label(const HeadingPlace& place) const;
    /// All labels of a heading.
    QString labels(Qt::Orientation axis, int heading) const;
    bool isCovered(const HeadingPlace& place) const;
    /// Whether the place and the one in the heading before are one merged cell.
    bool continues(const HeadingPlace& place) const;

    const Figure& figure(int row, int column) const;
    /// With thousands marks and the unit.
    QString shown(const Figure& figure) const;
    /// For a spreadsheet. Several cells come with their headings, and with their units in columns of their own.
    QString copied(const QRect& cells, const Job& job) const;

private:
    std::shared_ptr<const Pivot> m_pivot;
    TextDisplay m_display;
    CellLocale m_locale;
};

} // namespace tributary
