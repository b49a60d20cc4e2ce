// A transformation's source and target fields side by side, with a line for each field that a rule reads, dashed
// where it only steers the result. Dragging from a field on one side to a field on the other asks for a new line.
#pragma once

#include "views/flows/mapping_model.h"

#include <QBasicTimer>
#include <QWidget>

class QTableView;

namespace tributary {

class MappingView : public QWidget {
    Q_OBJECT

public:
    /// The two widgets go above the tables.
    MappingView(QWidget* sourceTitle, QWidget* targetTitle);

    void setMapping(const Mapping& mapping);
    QTableView& table(Side side) const { return *(side == Side::Source ? m_source : m_target); }
    /// Empty if there is none.
    Name current(Side side) const;
    std::vector<Name> selectedTargets() const;
    void select(Side side, const Name& field);

Q_SIGNALS:
    void connected(const tributary::Name& source, const tributary::Name& target);
    void currentChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    struct Line {
        int source = 0;
        int target = 0;
        bool flows = true;
        bool isInherited = false;
    };
    struct Drag {
        Side from = Side::Source;
        int row = 0;
        QPoint start{};
        QPoint now{};
        bool moved = false;
    };

    QTableView* makeTable(Side side);
    MappingModel& model(Side side) const { return *(side == Side::Source ? m_sourceModel : m_targetModel); }
    QRect rowsRect(Side side) const;
    QRect rowRect(Side side, int row) const;
    QPointF anchor(Side side, int row) const;
    int rowAt(Side side, QPoint point) const;
    bool follow(Side side, const QMouseEvent& event);
    void bringInputIntoSight();
    void paintLines();
    void paintDrag(QPainter& painter, const Drag& drag) const;

    MappingModel* m_sourceModel;
    MappingModel* m_targetModel;
    QTableView* m_source;
    QTableView* m_target;
    QWidget* m_overlay;
    std::vector<Line> m_lines;
    std::optional<Drag> m_drag;
    QBasicTimer m_scrolling;
};

} // namespace tributary
